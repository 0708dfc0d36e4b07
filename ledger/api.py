"""The public classes. They return frozen documents, never a fold's state."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

from ledger.service.ledger_file import LedgerFile
from ledger.service.open_game import Entry, OpenGame
from schemas.documents import Answer, Audit, Standings


class Game:
    """One game, from `Ledger.start` or `Ledger.game`. It sees moves that others record."""

    def __init__(self, game: OpenGame) -> None:
        self._game = game

    @property
    def name(self) -> str:
        return self._game.name

    def record(self, line: str, *, key: str | None = None) -> Answer:
        """Records one move. A refused one writes nothing, and its answer's `event` is None.

        The same `key` again records nothing and returns the first answer. Raises `InputError`
        for a line that cannot be read.
        """
        return self._game.record(Entry(line, key=key))

    def standings(self, at: int | None = None) -> Standings:
        """The standings now, or as they read when the log ended at event `at`."""
        return self._game.standings(at)

    def audit(self) -> Audit:
        """Every breach and doubt, in history order."""
        return self._game.audit()


class Ledger:
    """A ledger file, from `open_ledger`. Use it from one thread at a time."""

    def __init__(self, ledger_file: LedgerFile) -> None:
        self._file = ledger_file

    def start(
        self,
        rules: str | os.PathLike[str],
        players: Sequence[str],
        *,
        name: str | None = None,
        options: Mapping[str, bool | int | str] | None = None,
        teams: Mapping[str, Sequence[str]] | None = None,
    ) -> Game:
        """Starts a game. `rules` is a built-in name or a rule file; `players` is in seat order."""
        return Game(self._file.start(os.fspath(rules), players, name, options or {}, teams))

    def game(self, name: str | None = None) -> Game:
        """The game of that name, or the one started last."""
        return Game(self._file.game(name))

    def games(self) -> list[str]:
        """The games' names, oldest first."""
        return [game.name for game in self._file.games()]

    def close(self) -> None:
        self._file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def open_ledger(path: str | os.PathLike[str] | None = None) -> Ledger:
    """The ledger at `path`, else the one that `honor` uses. The first game creates the file."""
    return Ledger(LedgerFile(None if path is None else Path(path)))
