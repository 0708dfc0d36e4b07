"""A line decided against a game: who may enter it, its event, and its answer."""
