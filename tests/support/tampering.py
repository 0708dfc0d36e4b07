"""What someone with the file and an SQLite shell can do."""

import hashlib
import json
import sqlite3
from contextlib import closing


def tamper(path, *statements):
    with closing(sqlite3.connect(path)) as file, file:
        for (name,) in file.execute(
            "SELECT name FROM sqlite_master WHERE type='trigger'"
        ).fetchall():
            file.execute(f"DROP TRIGGER {name}")
        for statement in statements:
            file.execute(statement)


def rehash(path):
    previous = bytes(32)
    with closing(sqlite3.connect(path)) as file, file:
        for number, body in file.execute("SELECT number, body FROM events ORDER BY 1").fetchall():
            previous = hashlib.sha256(previous + body.encode()).digest()
            file.execute("UPDATE events SET hash = ? WHERE number = ?", (previous.hex(), number))


def rehashed(bodies):
    """A jsonl file of these events, with every hash made to fit."""
    previous, lines = bytes(32), []
    for number, body in enumerate(bodies, 1):
        previous = hashlib.sha256(previous + body.encode()).digest()
        lines.append(json.dumps({"number": number, "hash": previous.hex(), "body": body}))
    return "\n".join(lines)
