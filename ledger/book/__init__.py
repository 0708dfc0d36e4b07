"""One game: its log read as a history, and the next line decided against it."""
