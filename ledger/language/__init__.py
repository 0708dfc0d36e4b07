"""Words, names and amounts; verbs and their arguments; reading and writing moves."""
