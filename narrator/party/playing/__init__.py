"""The taps of a running game: the players' moves, and the host's controls."""
