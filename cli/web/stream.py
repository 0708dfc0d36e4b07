"""A game's events as they are recorded, as server-sent events."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Header, Query, Request
from fastapi.responses import StreamingResponse

from cli.web import api
from cli.web.auth import token_in
from cli.web.broadcast import Message, message_of
from cli.web.context import Caller, Which, Who
from ledger.errors import HonorError
from ledger.service import live
from ledger.service.open_game import OpenGame
from schemas.web import StreamedEvent

router = APIRouter(responses=api.router.responses)

# So that a client can tell a quiet table from a lost server.
_HEARTBEAT_SECONDS = 4
_MOST_AT_ONCE = 100


@router.get(
    f"{api.GAME}/stream",
    response_class=StreamingResponse,
    responses={200: {"model": StreamedEvent, "content": {"text/event-stream": {}}}},
)
async def stream(
    request: Request,
    who: Who,
    uuid: Which,
    after: Annotated[int, Query(ge=0)] = 0,
    last_event_id: Annotated[int | None, Header(ge=0)] = None,
) -> StreamingResponse:
    """Every event after `Last-Event-ID` or `after`, else from the first, and then each new one.
    The header `Honor-Receipt` has the receipt of the log as it stands."""
    receipt = await who.writer.with_game(uuid, lambda game: game.receipt().receipt)
    events = _events(
        who, token_in(request.headers), uuid, after if last_event_id is None else last_event_id
    )
    return StreamingResponse(
        events, media_type="text/event-stream", headers={"honor-receipt": receipt}
    )


async def _events(who: Caller, token: str, uuid: str, sent: int) -> AsyncIterator[str]:
    def unsent(game: OpenGame) -> Message | None:
        return message_of(live.events_after(game, sent, _MOST_AT_ONCE))

    broadcast, message = who.context.broadcast, None
    yield ": open\n\n"
    # After a failure the stream just ends, and the client's next request is told why.
    with broadcast.listening(uuid) as inbox, suppress(HonorError):
        while not broadcast.is_closed:
            if message is not None and message.event == sent + 1:
                sent = message.event
                yield message.text
            elif message is None or message.event > sent:
                if await who.context.access_of(token) is None:
                    return
                if batch := await who.writer.with_game(uuid, unsent):
                    sent, message = batch.event, None
                    yield batch.text
                    continue
            try:
                async with asyncio.timeout(_HEARTBEAT_SECONDS):
                    message = await inbox.get()
            except TimeoutError:
                message = Message(sent, "")
                yield ": still here\n\n"
