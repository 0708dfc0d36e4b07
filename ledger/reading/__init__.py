"""Reading users' files as games."""
