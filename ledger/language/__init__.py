"""The move language: verbs as games declare them, read from a line and written back."""
