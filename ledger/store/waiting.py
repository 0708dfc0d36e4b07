"""Waiting for another program's lock in short steps, since SQLite's own wait ignores Ctrl-C."""

import sqlite3
import time
from collections.abc import Callable
from functools import partial
from typing import Any, Self, TypeVar

V = TypeVar("V")

BUSY_SECONDS = 60
STEP_SECONDS = 0.05


class WaitingConnection(sqlite3.Connection):
    """Open it with `STEP_SECONDS` as its timeout. `check_waiting` ends a wait by raising."""

    check_waiting: Callable[[], None]

    def cursor(self, factory: Any = None) -> Any:
        return super().cursor(factory or _WaitingCursor)

    def commit(self) -> None:
        self.retry(super().commit)

    def retry(self, statement: Callable[[], V]) -> V:
        """A statement that found the file locked has done nothing, so it can be run again."""
        deadline = time.monotonic() + BUSY_SECONDS
        while True:
            try:
                return statement()
            except sqlite3.OperationalError as error:
                if error_code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
            self.check_waiting()


class _WaitingCursor(sqlite3.Cursor):
    def execute(self, sql: str, parameters: Any = (), /) -> Self:
        assert isinstance(self.connection, WaitingConnection)
        return self.connection.retry(partial(super().execute, sql, parameters))


def error_code(error: BaseException | None) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
