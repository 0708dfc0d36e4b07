"""Questions put to a whole book: its audit, the slip behind a count, and its chain."""
