"""What outlasts a game: its results, the standings, and when the evening itself ends."""
