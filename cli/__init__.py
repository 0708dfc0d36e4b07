"""What people touch: the commands and their views."""
