"""A log as rows, and the hash chain that binds them."""

from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from typing import NamedTuple, Protocol

from ledger.errors import DamagedLogError

NO_HASH = "00" * 32


class Row(NamedTuple):
    number: int
    is_correction: bool
    key: str | None
    hash: str
    body: bytes


class Log(Protocol):
    """One game's rows, unchecked. Ranges include both ends."""

    @property
    def uuid(self) -> str: ...

    def last_number(self) -> int: ...

    def rows(self, first: int, last: int) -> Iterable[Row]: ...

    def corrections(self, first: int, last: int) -> Sequence[Row]: ...

    def append(self, rows: Sequence[Row]) -> None: ...


class MemoryLog:
    """Rows that are in no ledger: an import before it is stored, or a trial on top of `base`."""

    def __init__(self, uuid: str, base: Log | None = None, base_last: int = 0) -> None:
        self.uuid = uuid
        self.added: list[Row] = []
        self._base, self._base_last = base, base_last

    def last_number(self) -> int:
        return self._base_last + len(self.added)

    def rows(self, first: int, last: int) -> Iterator[Row]:
        if self._base is not None:
            yield from self._base.rows(first, min(last, self._base_last))
        yield from self._added(first, last)

    def corrections(self, first: int, last: int) -> Sequence[Row]:
        earlier = self._base.corrections(first, min(last, self._base_last)) if self._base else ()
        return [*earlier, *(row for row in self._added(first, last) if row.is_correction)]

    def append(self, rows: Sequence[Row]) -> None:
        self.added.extend(rows)

    def _added(self, first: int, last: int) -> list[Row]:
        return self.added[max(0, first - 1 - self._base_last) : max(0, last - self._base_last)]


def link(previous: str, body: bytes) -> str:
    return sha256(bytes.fromhex(previous) + body).hexdigest()


def hash_at(log: Log, number: int) -> str:
    if number == 0:
        return NO_HASH
    for row in log.rows(number, number):
        return row.hash
    raise DamagedLogError(number, f"event {number} is missing")


def checked_rows(log: Log, first: int, last: int) -> Iterator[Row]:
    """The rows in order, each given out only once it is shown to follow the one before."""
    previous, expected = bytes.fromhex(hash_at(log, first - 1)), first
    for row in log.rows(first, last):
        if row.number != expected:
            break
        previous = sha256(previous + (row.body or b"")).digest()
        if previous.hex() != row.hash:
            raise DamagedLogError(expected, f"event {expected} does not match its hash")
        yield row
        expected += 1
    if expected <= last:
        raise DamagedLogError(expected, f"event {expected} is missing")


def check_chain(log: Log, last: int) -> None:
    for _ in checked_rows(log, 1, last):
        pass
