"""The verbs of every game."""
