"""What the routes share: the writer, the broadcast, and who is asking about which game."""

import hmac
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from fastapi import Depends, Request

from cli.web.broadcast import Broadcast
from cli.web.writer import Writer
from ledger.errors import ForbiddenError
from ledger.service.links import Access, access_of
from ledger.service.open_game import Entry, Outcome

_GIVEN_BANKER = Access(0, "banker", None, None, "")


@dataclass
class Context:
    """`token` is HONOR_TOKEN, and `address` is where other devices reach the server."""

    writer: Writer
    token: str | None = None
    address: str | None = None
    broadcast: Broadcast = field(default_factory=Broadcast)

    async def access_of(self, token: str) -> Access | None:
        if self.token and hmac.compare_digest(token.encode(), self.token.encode(errors="replace")):
            return _GIVEN_BANKER
        access = await self.writer.do(lambda: access_of(self.writer.ledger_file, token))
        # With HONOR_TOKEN set, that is the banker's only token.
        return None if access and access.role == "banker" and self.token else access

    async def record(self, uuid: str, entries: Sequence[Entry]) -> list[Outcome]:
        """All of them or none. What takes long is decided beside the writer, not by it."""
        writer = self.writer
        if not entries[1:]:
            quick = await writer.record(uuid, entries[0])
            if quick is not None:
                if quick[1] is not None:
                    self.broadcast.send(uuid, quick[1])
                return [quick[0]]
        outcomes = await writer.beside(lambda file: file.game(uuid).submit_together(entries))
        self.broadcast.send(uuid)
        return outcomes


class Caller(NamedTuple):
    context: Context
    writer: Writer
    access: Access

    def check_is_banker(self) -> None:
        if self.access.role != "banker":
            raise ForbiddenError("Only the banker's link can do that. Ask the banker.")

    def check_may_write(self) -> None:
        if self.access.role == "watcher":
            raise ForbiddenError("A watcher's link only reads. Ask the banker for a player's.")


async def _caller(request: Request) -> Caller:
    context: Context = request.app.state.context
    return Caller(context, context.writer, request.scope["access"])


async def _game(request: Request, game: str) -> str:
    caller = await _caller(request)
    return await caller.writer.find(game, caller.access)


Who = Annotated[Caller, Depends(_caller)]
# The game's UUID.
Which = Annotated[str, Depends(_game)]
