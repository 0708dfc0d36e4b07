"""What still verifies of a game in a damaged ledger."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from ledger.desk.desk import Desk
from ledger.errors import DamagedLogError
from ledger.inquiry.verify import sound_rows
from ledger.store.chain import MemoryLog


def salvage(path: Path, name: str | None) -> MemoryLog:
    """The longest start of its log that can be read and is sound. It may be empty."""
    with Desk(path, is_damaged=True) as desk:
        stored = desk.game(name).log
        readable, sound = MemoryLog(stored.uuid), MemoryLog(stored.uuid)
        with suppress(DamagedLogError):
            # One at a time, since a query that reaches a bad page gives nothing at all.
            for number in count(1):
                if not (rows := list(stored.rows(number, number))):
                    break
                readable.append(rows)
    with suppress(DamagedLogError):
        for row in sound_rows(readable):
            sound.append([row])
    return sound
