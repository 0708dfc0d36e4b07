"""`honor play`."""
