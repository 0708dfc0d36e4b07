"""The one thread that writes. It keeps each game's state, caught up from the log."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from typing import NamedTuple, TypeVar

from cli.web.broadcast import Message
from cli.web.messages import message_of
from ledger.errors import ForbiddenError, InputError, UnknownGameError
from ledger.recording.propose import Entry
from ledger.service.ledger_file import LedgerFile
from ledger.service.open_game import OpenGame, Outcome
from ledger.store.links import Access, Links
from ledger.store.logs import StoredLog
from ledger.text import fold, quoted

V = TypeVar("V")

_GAMES_KEPT = 500


Recorded = tuple[Outcome, Message | None]


class _Move(NamedTuple):
    log: StoredLog
    entry: Entry
    result: Future[Recorded]


class Writer:
    def __init__(self, ledger_file: LedgerFile) -> None:
        self.ledger_file, self.links = ledger_file, Links(ledger_file.database)
        self._writer = ThreadPoolExecutor(1, "writer")
        self._readers = ThreadPoolExecutor(2, "reader")
        self._waiting: deque[_Move] = deque()
        self._logs: dict[str, StoredLog] = {}
        self._games: OrderedDict[str, OpenGame] = OrderedDict()

    async def do(self, work: Callable[[], V]) -> V:
        """On the writer's thread, which alone may touch `ledger_file`. For quick work."""
        return await asyncio.wrap_future(self._writer.submit(work))

    async def with_game(self, log: StoredLog, work: Callable[[OpenGame], V]) -> V:
        return await self.do(lambda: work(self._kept(log)))

    async def record(self, log: StoredLog, entry: Entry) -> Recorded:
        """Returns once the move is on the disk."""
        move = _Move(log, entry, Future())
        move.result.set_running_or_notify_cancel()
        self._waiting.append(move)
        self._writer.submit(self._record_waiting)
        return await asyncio.wrap_future(move.result)

    async def aside(self, work: Callable[[LedgerFile], V]) -> V:
        """For reading a whole log, on a connection of its own, so that no move waits for it."""

        def read() -> V:
            with LedgerFile(self.ledger_file.path) as ledger_file:
                return work(ledger_file)

        return await asyncio.wrap_future(self._readers.submit(read))

    async def reading(self, log: StoredLog, work: Callable[[OpenGame], V]) -> V:
        return await self.aside(
            lambda ledger_file: work(OpenGame(replace(log, database=ledger_file.database)))
        )

    async def find(self, name: str, access: Access) -> StoredLog:
        """By its exact name or its UUID. A link to one game learns nothing of the others."""
        logs = self.ledger_file.logs
        log = self._logs.get(fold(name)) or await self.do(
            lambda: logs.named(name) or logs.with_uuid(name)
        )
        if access.game is not None and (log is None or log.uuid != access.game):
            raise ForbiddenError("This link is for another game. Ask the banker for a new one.")
        if log is None:
            raise UnknownGameError(f"There is no game {quoted(name)}. GET /api/games lists them.")
        self._logs[fold(name)] = log
        return log

    def close(self) -> None:
        self._readers.shutdown(cancel_futures=True)
        self._writer.shutdown()

    def _record_waiting(self) -> None:
        if moves := [self._waiting.popleft() for _ in range(len(self._waiting))]:
            self._record_together(moves)

    def _record_together(self, moves: list[_Move]) -> None:
        """Moves that arrive during one commit share the next, so a slow disk builds no queue."""
        try:
            for move in moves:  # A long fold is done before other programs are made to wait.
                self._kept(move.log).replay(catch_up=False)
            with self.ledger_file.database.writing():
                results = list(map(self._submit, moves))
        except Exception as error:
            for move in moves:
                self._games.pop(move.log.uuid, None)  # It may be ahead of the file.
            if len(moves) == 1:
                moves[0].result.set_exception(error)
            else:  # One game's trouble must not refuse another's move.
                for move in moves:
                    self._record_together([move])
            return
        for move, result in zip(moves, results, strict=True):
            if isinstance(result, Exception):
                move.result.set_exception(result)
            else:
                move.result.set_result(result)

    def _submit(self, move: _Move) -> Recorded | Exception:
        game = self._kept(move.log)
        try:
            outcome = game.submit(move.entry)
        except (InputError, ForbiddenError) as error:
            return error
        return outcome, message_of(
            game.replay(catch_up=False), [outcome.row]
        ) if outcome.row else None

    def _kept(self, log: StoredLog) -> OpenGame:
        game = self._games.pop(log.uuid, None) or OpenGame(log)
        self._games[log.uuid] = game
        if len(self._games) > _GAMES_KEPT:
            self._games.popitem(last=False)
        return game
