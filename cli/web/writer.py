"""The one thread that writes. It keeps each game's state, caught up from the log."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

from cli.web.broadcast import Message, message_of
from ledger.errors import ForbiddenError, InputError, UnknownGameError
from ledger.service.ledger_file import LedgerFile
from ledger.service.links import Access
from ledger.service.live import streamed, takes_long
from ledger.service.open_game import Entry, OpenGame, Outcome
from ledger.text import fold, quoted

V = TypeVar("V")

_GAMES_KEPT = 500


Recorded = tuple[Outcome, Message | None]


class _Move(NamedTuple):
    uuid: str
    entry: Entry
    result: Future[Recorded | None]


class Writer:
    def __init__(self, ledger_file: LedgerFile) -> None:
        self.ledger_file = ledger_file
        self._writer = ThreadPoolExecutor(1, "writer")
        self._readers = ThreadPoolExecutor(2, "reader")
        self._corrector = ThreadPoolExecutor(1, "corrector")
        self._waiting: deque[_Move] = deque()
        self._reading: dict[str, asyncio.Future[Any]] = {}
        self._uuids: dict[str, str] = {}
        self._games: OrderedDict[str, OpenGame] = OrderedDict()

    async def do(self, work: Callable[[], V]) -> V:
        """On the writer's thread, which alone may touch `ledger_file`. For quick work."""
        return await asyncio.wrap_future(self._writer.submit(work))

    async def with_game(self, uuid: str, work: Callable[[OpenGame], V]) -> V:
        return await self.do(lambda: work(self._kept(uuid)))

    async def record(self, uuid: str, entry: Entry) -> Recorded | None:
        """Returns once the move is on the disk, or with None for one that would take long."""
        move = _Move(uuid, entry, Future())
        move.result.set_running_or_notify_cancel()
        self._waiting.append(move)
        self._writer.submit(self._record_waiting)
        return await asyncio.wrap_future(move.result)

    async def aside(self, work: Callable[[LedgerFile], V]) -> V:
        """For reading a whole log, so that no move waits for it."""
        return await asyncio.wrap_future(self._readers.submit(self._on_its_own, work))

    async def beside(self, work: Callable[[LedgerFile], V]) -> V:
        """For a long write, which waits for no reader."""
        return await asyncio.wrap_future(self._corrector.submit(self._on_its_own, work))

    def _on_its_own(self, work: Callable[[LedgerFile], V]) -> V:
        with self.ledger_file.for_another_thread() as ledger_file:
            return work(ledger_file)

    async def reading(self, uuid: str, work: Callable[[OpenGame], V]) -> V:
        return await self.in_turn(uuid, lambda ledger_file: work(ledger_file.game(uuid)))

    async def in_turn(self, uuid: str, work: Callable[[LedgerFile], V]) -> V:
        """Aside, and one at a time for a game, so that abandoned reads never start."""
        while (running := self._reading.get(uuid)) is not None and not running.done():
            await asyncio.wait([running])
        read = self._readers.submit(self._on_its_own, work)
        result = asyncio.wrap_future(read)
        self._reading[uuid] = result
        result.add_done_callback(lambda done: self._forget(uuid, done))
        return await asyncio.shield(result)

    def _forget(self, uuid: str, read: asyncio.Future[Any]) -> None:
        if self._reading.get(uuid) is read:
            del self._reading[uuid]

    async def find(self, name: str, access: Access) -> str:
        """The UUID, from that or the exact name. A link to one game learns nothing of others."""
        uuid = self._uuids.get(fold(name))
        if uuid is None and (game := await self.do(lambda: self.ledger_file.find(name))):
            uuid = self._uuids[fold(name)] = game.uuid
        if access.game is not None and uuid != access.game:
            raise ForbiddenError("This link is for another game. Ask the banker for a new one.")
        if uuid is None:
            raise UnknownGameError(f"There is no game {quoted(name)}. GET /api/games lists them.")
        return uuid

    def note_names(self) -> None:
        """After a game may have been renamed. On the writer's thread."""
        self._uuids.clear()
        for log in self.ledger_file.logs.all() if self._games else ():
            if log.uuid in self._games:
                self._games[log.uuid].name = log.name

    def close(self) -> None:
        self._readers.shutdown(cancel_futures=True)
        self._corrector.shutdown()
        self._writer.shutdown()

    def _record_waiting(self) -> None:
        if moves := [self._waiting.popleft() for _ in range(len(self._waiting))]:
            self._record_together(moves)

    def _record_together(self, moves: list[_Move]) -> None:
        """Moves that arrive during one commit share the next, so a slow disk builds no queue."""
        try:
            for move in moves:  # A long fold is done before other programs are made to wait.
                self._kept(move.uuid).load()
            with self.ledger_file.one_commit():
                results = list(map(self._submit, moves))
        except Exception as error:
            for move in moves:
                self._games.pop(move.uuid, None)  # It may be ahead of the file.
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

    def _submit(self, move: _Move) -> Recorded | Exception | None:
        game = self._kept(move.uuid)
        try:
            if takes_long(game, move.entry.line):
                return None
            outcome = game.submit(move.entry)
        except (InputError, ForbiddenError) as error:
            return error
        return outcome, message_of([streamed(game, outcome.row)] if outcome.row else [])

    def _kept(self, uuid: str) -> OpenGame:
        game = self._games.pop(uuid, None) or self.ledger_file.game(uuid)
        self._games[uuid] = game
        if len(self._games) > _GAMES_KEPT:
            self._games.popitem(last=False)
        return game
