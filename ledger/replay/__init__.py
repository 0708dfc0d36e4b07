"""From log to history to table."""
