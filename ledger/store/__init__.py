"""The SQLite file and its hash chain. It holds text, and knows nothing of games."""
