"""Users' files, read as games."""
