"""Where a ledger file meets its games: finding them, and the one write path."""
