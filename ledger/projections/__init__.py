"""Documents folded from a history: standings, sheets, charts and the log."""
