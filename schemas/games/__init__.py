"""Each game's moves, effects, rule file and standings."""
