"""Which file was opened and what it last held, to notice another taking its place."""

from pathlib import Path
from typing import NamedTuple

from ledger.errors import LedgerChangedError
from ledger.store.contents import Contents

# A file's size and times, which every write changes, whether SQLite made it or not.
Stamp = tuple[int, int, int]


class Seen(NamedTuple):
    stamp: Stamp | None
    contents: Contents


class OpenedFile:
    """Connections on several threads may share one, so `seen` is only ever replaced whole."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.seen: Seen | None = None
        self._identity: tuple[int, int] | None = None

    @property
    def is_known(self) -> bool:
        return self._identity is not None

    def remember(self) -> None:
        if not self.is_known:
            # A program may change its working folder while it holds a ledger.
            self.path = self.path.absolute()
            status = self.path.stat()
            self._identity = status.st_dev, status.st_ino

    def check_in_place(self) -> None:
        if self.is_known:
            self.stamp()

    def stamp(self) -> Stamp:
        """Raises unless the path still leads to the file that was opened."""
        try:
            status = self.path.stat()
        except (FileNotFoundError, NotADirectoryError):
            raise self._changed(
                "renamed, moved or deleted",
                "Move it back, or start Honorbook again with --ledger and its new name or a backup",
            ) from None
        if (status.st_dev, status.st_ino) != self._identity:
            raise self._changed("replaced by another file", _PUT_IT_BACK)
        return status.st_size, status.st_mtime_ns, status.st_ctime_ns

    def overwritten(self) -> LedgerChangedError:
        return self._changed("overwritten by an older copy, a fork or another file", _PUT_IT_BACK)

    def _changed(self, how: str, step: str) -> LedgerChangedError:
        return LedgerChangedError(
            f"The ledger {self.path} was {how} while it was open. Nothing more is read from it "
            f"or written to it. {step}."
        )


_PUT_IT_BACK = "Put the original back, or start Honorbook again to use the file that is there now"
