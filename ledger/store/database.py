"""The SQLite file: opening it, its transactions, and what its failures mean."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, NullPool
from sqlalchemy.exc import DBAPIError
from sqlmodel import SQLModel, create_engine

import schemas.tables  # noqa: F401 (fills SQLModel.metadata)
from ledger.errors import DamagedLogError, HonorError, LedgerError

APPLICATION_ID = int.from_bytes(b"HONR")
FILE_FORMAT = 1
BUSY_SECONDS = 60

# The default rollback journal keeps the file whole at rest; a copy of a WAL file loses rows.
_PRAGMAS = ("synchronous=EXTRA", "fullfsync=ON", "trusted_schema=OFF", "foreign_keys=ON")
# SQLite refuses a file that is shorter than its header says, unless the schema is writable.
_SALVAGE_PRAGMAS = ("writable_schema=ON", "query_only=ON")

# INSERT OR REPLACE skips delete triggers, so the insert triggers refuse a clash on every key.
_TRIGGERS = {
    "events_no_update": "BEFORE UPDATE ON events",
    "events_no_delete": "BEFORE DELETE ON events",
    "events_no_replace": """BEFORE INSERT ON events WHEN
        NEW.number <= (SELECT max(number) FROM events WHERE game_id = NEW.game_id)
        OR EXISTS (SELECT 1 FROM events WHERE game_id = NEW.game_id AND key = NEW.key)""",
    "games_no_update": "BEFORE UPDATE OF id, uuid ON games",
    "games_no_delete": "BEFORE DELETE ON games",
    "games_no_replace": """BEFORE INSERT ON games WHEN EXISTS (SELECT 1 FROM games
        WHERE id = NEW.id OR uuid = NEW.uuid OR folded_name = NEW.folded_name)""",
}


class Database:
    """One connection, opened on first use, for one thread at a time.

    With `is_damaged` it only reads, and does so even from a file that has been cut short.
    """

    def __init__(self, path: Path, is_damaged: bool = False) -> None:
        self.path = path
        self._pragmas = (*_SALVAGE_PRAGMAS * is_damaged, *_PRAGMAS)
        self._connection: Connection | None = None
        self._is_ledger = self._is_writing = False

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection, self._is_ledger = None, False

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Each query stands alone, because a reader blocks writers for as long as it reads."""
        with self._explained():
            connection = self._connect(create=False)
            if not self._holds_ledger(connection):
                raise LedgerError(f"The ledger {self.path} is empty. {_START_ONE}")
            yield connection

    @contextmanager
    def writing(self, create: bool = False) -> Iterator[Connection]:
        """Holds the write lock from before the first read, so that no two writers decide alike.

        Inside another `writing`, it is part of that one's transaction.
        """
        with self._explained():
            connection = self._connect(create)
            if self._is_writing:
                yield connection
                return
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            self._is_writing = True
            try:
                if not self._is_ledger and not self._identify(connection):
                    _lay_out(connection)
                yield connection
                connection.commit()
            except BaseException:
                # Closing rolls back whatever state a failed commit left behind.
                self.close()
                raise
            finally:
                self._is_writing = False

    def version(self) -> int:
        """Changes whenever another connection commits."""
        with self.reading() as connection:
            return int(connection.exec_driver_sql("PRAGMA data_version").scalar_one())

    def copy_to(self, path: Path) -> None:
        """By SQLite's backup API, since a plain copy taken during a write can be damaged."""
        with self.reading() as connection, closing(sqlite3.connect(path)) as copy:
            source = connection.connection.driver_connection
            assert isinstance(source, sqlite3.Connection)
            source.backup(copy)

    def check_integrity(self, name: Path) -> None:
        with self.reading() as connection:
            verdict = connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar()
        if verdict != "ok":
            raise DamagedLogError(None, f"the file {name} is damaged ({verdict})")

    def is_empty(self) -> bool:
        with self._explained():
            return not self.path.exists() or not self._holds_ledger(self._connect(create=False))

    def _connect(self, create: bool) -> Connection:
        if self._connection is None:
            if self.path.is_dir():
                raise LedgerError(f"{self.path} is a folder. Give --ledger the name of a file.")
            if create:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            elif not self.path.exists():
                raise LedgerError(
                    f"There is no ledger at {self.path}. Check --ledger and HONOR_LEDGER. "
                    + _START_ONE
                )
            # Readers open it for writing too, to roll back what a killed writer left half done.
            uri = f"{self.path.absolute().as_uri()}?mode={'rwc' if create else 'rw'}"
            engine = create_engine(
                "sqlite://", creator=lambda: _open(uri, self._pragmas), poolclass=NullPool
            )
            self._connection = engine.connect()
        return self._connection

    def _holds_ledger(self, connection: Connection) -> bool:
        self._is_ledger = self._is_ledger or self._identify(connection)
        return self._is_ledger

    def _identify(self, connection: Connection) -> bool:
        """True for a ledger and False for an empty file. Anything else is refused."""
        application, version, tables = connection.exec_driver_sql(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_application_id, pragma_user_version"
        ).one()
        if application == APPLICATION_ID:
            if version > FILE_FORMAT:
                raise LedgerError(
                    f"{self.path} was written by a newer release of Honorbook (file format "
                    f"{version}). Install a newer release to open it."
                )
            return True
        # SQLite takes a file of one byte for an empty database, and would write over it.
        if application or tables or self.path.stat().st_size == 1:
            raise self._no_ledger()
        return False

    def _no_ledger(self) -> LedgerError:
        return LedgerError(
            f"{self.path} is not a Honorbook ledger, and was left as it is. Give --ledger another "
            "file. To read a transcript, use: honor import FILE"
        )

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except DBAPIError as error:
            raise self._explain(error.orig) from error
        except (sqlite3.Error, UnicodeDecodeError) as error:
            raise self._explain(error) from error
        except OSError as error:
            raise LedgerError(
                f"Cannot use the ledger {self.path}: {error.strerror}. Give --ledger a file in "
                "a folder that you can write to."
            ) from error

    def _explain(self, error: BaseException | None) -> HonorError:
        match getattr(error, "sqlite_errorcode", 0) & 0xFF:
            case sqlite3.SQLITE_NOTADB:
                return self._no_ledger()
            case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
                cause = f"another program has held it for {BUSY_SECONDS} seconds"
                step = "Close that program"
            case sqlite3.SQLITE_FULL:
                cause, step = "the disk is full", "Free some space"
            case sqlite3.SQLITE_IOERR:
                cause, step = "the disk failed or is full", "Check the disk and its free space"
            case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
                cause = "it or its folder is read-only, or not yours to open"
                step = "Change the permissions or copy it elsewhere"
            case _:
                return DamagedLogError(None, f"the file {self.path} is damaged ({error})")
        return LedgerError(
            f"Cannot use the ledger {self.path}: {cause}. Nothing was written. {step}, "
            "then try again."
        )


_START_ONE = "Start a game with: honor new RULES PLAYER..."


def _open(uri: str, pragmas: tuple[str, ...]) -> sqlite3.Connection:
    # No isolation level: the driver's own BEGIN comes too late to cover a read before a write.
    connection = sqlite3.connect(
        uri, uri=True, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )
    try:
        for pragma in pragmas:
            connection.execute(f"PRAGMA {pragma}")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def _lay_out(connection: Connection) -> None:
    tables = SQLModel.metadata.tables
    SQLModel.metadata.create_all(connection, [tables["games"], tables["events"], tables["links"]])
    for name, condition in _TRIGGERS.items():
        connection.exec_driver_sql(
            f"CREATE TRIGGER {name} {condition} "
            "BEGIN SELECT RAISE(ABORT, 'a Honorbook log is append-only'); END"
        )
    connection.exec_driver_sql(f"PRAGMA application_id={APPLICATION_ID}")
    connection.exec_driver_sql(f"PRAGMA user_version={FILE_FORMAT}")
