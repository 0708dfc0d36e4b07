"""Words, names and amounts: the parts of a line that need no game."""
