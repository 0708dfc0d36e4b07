"""How people say the moves of any game."""
