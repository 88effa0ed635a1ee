"""Which pages are open, and what a TV can be given: the controls, the sound and another address."""
