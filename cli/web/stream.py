"""A game's events as they are recorded, as server-sent events."""

import asyncio
from collections.abc import AsyncIterator
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Header, Query, Request
from fastapi.responses import StreamingResponse

from cli.web import api
from cli.web.gate import token_in
from cli.web.service import Caller, Which, Who
from ledger.book.receipts import receipt_of
from ledger.desk.open_game import OpenGame
from ledger.errors import HonorError
from ledger.store.chain import checked_rows
from ledger.store.logs import StoredLog
from ledger.views.log import Narrator
from schemas.web import StreamedEvent

router = APIRouter(responses=api.router.responses)

# The page takes a longer silence for a lost server.
_HEARTBEAT_SECONDS = 4
_BATCH = 100


@router.get(
    f"{api.GAME}/stream",
    response_class=StreamingResponse,
    responses={200: {"model": StreamedEvent, "content": {"text/event-stream": {}}}},
)
async def stream(
    request: Request,
    who: Who,
    log: Which,
    after: Annotated[int, Query(ge=0)] = 0,
    last_event_id: Annotated[int | None, Header(ge=0)] = None,
) -> StreamingResponse:
    """Every event after `Last-Event-ID` or `after`, else from the first, and then each new one.
    The header `Honor-Receipt` has the receipt of the log as it stands."""
    receipt = await who.clerk.with_game(log, lambda game: receipt_of(game.book()))
    events = _events(
        who, token_in(request.headers), log, after if last_event_id is None else last_event_id
    )
    return StreamingResponse(
        events, media_type="text/event-stream", headers={"honor-receipt": receipt}
    )


async def _events(who: Caller, token: str, log: StoredLog, sent: int) -> AsyncIterator[str]:
    bell = who.service.bell
    yield ": open\n\n"
    with bell.listening(log.uuid) as rung:
        while not bell.is_closed:
            rung.clear()
            try:
                if await who.service.access_of(token) is None:
                    return
                batch = await who.clerk.with_game(log, partial(_batch, sent))
            except HonorError:
                return  # The client's next request is told why.
            if batch:
                yield "".join(
                    f"id: {one.event}\ndata: {one.model_dump_json()}\n\n" for one in batch
                )
                sent = batch[-1].event
            while len(batch) < _BATCH and not rung.is_set():
                try:
                    await asyncio.wait_for(rung.wait(), _HEARTBEAT_SECONDS)
                except TimeoutError:
                    yield ": still here\n\n"


def _batch(sent: int, game: OpenGame) -> list[StreamedEvent]:
    book = game.book()
    if sent >= book.last:
        return []
    narrator, batch = Narrator(book), []
    for row in checked_rows(book.log, sent + 1, min(book.last, sent + _BATCH)):
        entry = narrator.entry(book.reader.decode(row))
        batch.append(StreamedEvent(**dict(entry), hash=row.hash, body=row.body.decode()))
    return batch
