"""Data only: what is stored, read and reported, as frozen models."""
