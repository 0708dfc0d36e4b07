"""What still verifies of a game in a damaged ledger."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from ledger.audit.verify import sound_rows
from ledger.errors import DamagedLogError
from ledger.service.game_view import GameView
from ledger.service.ledger_file import LedgerFile
from ledger.store.chain import MemoryLog, Row
from ledger.store.logs import StoredLog


def salvage(path: Path, name: str | None) -> tuple[GameView, int]:
    """The longest sound start of its log that can be read, and its length, which may be 0."""
    with LedgerFile(path, is_damaged=True) as ledger_file:
        stored = ledger_file.game(name).log
        # Each way in fails at its own first bad page, so both are tried.
        starts = [_sound_start(stored.uuid, rows) for rows in (_looked_up(stored), stored.scan())]
    longest = max(starts, key=MemoryLog.last_number)
    return GameView(longest, stored.name), longest.last_number()


def _looked_up(log: StoredLog) -> Iterator[Row]:
    """One at a time, since a query that reaches a bad page gives nothing at all."""
    for number in count(1):
        if not (rows := list(log.rows(number, number))):
            return
        yield from rows


def _sound_start(uuid: str, rows: Iterator[Row]) -> MemoryLog:
    readable, sound = MemoryLog(uuid), MemoryLog(uuid)
    with suppress(DamagedLogError):
        for row in rows:
            readable.append([row])
    with suppress(DamagedLogError):
        for row in sound_rows(readable):
            sound.append([row])
    return sound
