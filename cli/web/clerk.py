"""The one thread that writes. It keeps each game's state, caught up from the log."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import TypeVar

from ledger.desk.desk import Desk
from ledger.desk.open_game import OpenGame
from ledger.errors import ForbiddenError, UnknownGameError
from ledger.store.links import Access, Links
from ledger.store.logs import StoredLog
from ledger.text import fold, quoted

V = TypeVar("V")

_GAMES_KEPT = 500


class Clerk:
    def __init__(self, desk: Desk) -> None:
        self.desk, self.links = desk, Links(desk.database)
        self._writer = ThreadPoolExecutor(1, "writer")
        self._readers = ThreadPoolExecutor(2, "reader")
        self._logs: dict[str, StoredLog] = {}
        self._games: OrderedDict[str, OpenGame] = OrderedDict()

    async def do(self, work: Callable[[], V]) -> V:
        """On the writer's thread, which alone may touch `desk`. For quick work."""
        return await asyncio.wrap_future(self._writer.submit(work))

    async def with_game(self, log: StoredLog, work: Callable[[OpenGame], V]) -> V:
        return await self.do(lambda: work(self._kept(log)))

    async def aside(self, work: Callable[[Desk], V]) -> V:
        """For reading a whole log, on a connection of its own, so that no move waits for it."""

        def read() -> V:
            with Desk(self.desk.path) as desk:
                return work(desk)

        return await asyncio.wrap_future(self._readers.submit(read))

    async def reading(self, log: StoredLog, work: Callable[[OpenGame], V]) -> V:
        return await self.aside(lambda desk: work(OpenGame(replace(log, database=desk.database))))

    async def find(self, name: str, access: Access) -> StoredLog:
        """By its exact name or its UUID. A link to one game learns nothing of the others."""
        shelf = self.desk.shelf
        log = self._logs.get(fold(name)) or await self.do(
            lambda: shelf.named(name) or shelf.with_uuid(name)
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

    def _kept(self, log: StoredLog) -> OpenGame:
        game = self._games.pop(log.uuid, None) or OpenGame(log)
        self._games[log.uuid] = game
        if len(self._games) > _GAMES_KEPT:
            self._games.popitem(last=False)
        return game
