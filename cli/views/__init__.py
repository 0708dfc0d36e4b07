"""Documents as people read them: at 80 columns, with or without color."""
