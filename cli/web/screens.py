"""The page's own routes. They are no part of the API."""

import asyncio
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, Field

from cli.web.audit_screen import audit_screen
from cli.web.context import Caller, Which, Who
from cli.web.scores_screen import as_it_stood, scores_screen
from ledger.errors import InputError
from ledger.service.open_game import Entry, OpenGame
from ledger.service.screens import effects, log, play, start
from ledger.service.screens.access import Viewer
from schemas.web import Body

router = APIRouter(prefix="/api/page", include_in_schema=False)

_LONGEST_WAIT = 8
_MOST_LINES = 200


class Lines(Body):
    lines: Annotated[list[str], Field(min_length=1, max_length=_MOST_LINES)]
    key: str | None = None
    after: int | None = None


def sent(part: BaseModel) -> Response:
    return Response(part.model_dump_json(exclude_defaults=True), media_type="application/json")


def _viewer(who: Caller) -> Viewer:
    return Viewer(who.access.role, who.access.player)


@router.get("/link")
async def link(who: Who, game: str = "") -> dict[str, str | bool | None]:
    """Who the link is for, and the game to open with."""
    ledger_file = who.writer.ledger_file

    def latest() -> str | None:
        found = ledger_file.find(game) or (ledger_file.game() if ledger_file.has_games() else None)
        return found.uuid if found else None

    opened = who.access.game or await who.writer.do(latest)
    return {"role": who.access.role, "game": opened, "is_on_lan": bool(who.context.address)}


@router.get("/start")
async def start_screen(who: Who) -> Response:
    who.check_is_banker()
    return sent(await who.writer.aside(start.start_screen))


@router.post("/demo")
async def demo(who: Who) -> dict[str, str]:
    who.check_is_banker()
    return {"game": await who.writer.do(lambda: start.demo(who.writer.ledger_file).uuid)}


@router.post("/games/{game}/again")
async def same_again(who: Who, uuid: Which) -> dict[str, str]:
    who.check_is_banker()
    started = await who.writer.with_game(
        uuid, lambda game: start.same_again(who.writer.ledger_file, game)
    )
    return {"game": started.uuid}


@router.get("/games/{game}/state")
async def state(
    who: Who,
    uuid: Which,
    shown: str = "",
    checked: Annotated[int | None, Query(ge=0)] = None,
    chosen: str | None = None,
    wait: bool = False,
) -> Response:
    """Nothing, while the log ends in the hash that is `shown`. With `wait`, not for a while."""

    def is_shown(game: OpenGame) -> bool:
        return game.replay().last_hash == shown

    def read(game: OpenGame) -> Response:
        chain = [] if checked is None else play.chain(game, checked)
        return sent(play.state(game, _viewer(who), chosen).model_copy(update={"chain": chain}))

    with who.context.broadcast.listening(uuid) as inbox:
        if await who.writer.with_game(uuid, is_shown):
            if wait and not who.context.broadcast.is_closed:
                with suppress(TimeoutError):
                    await asyncio.wait_for(inbox.get(), _LONGEST_WAIT)
            return Response(status_code=204)
    return await who.writer.with_game(uuid, read)


@router.post("/games/{game}/record")
async def record(who: Who, uuid: Which, body: Lines) -> Response:
    """All of the lines, or none."""
    who.check_may_write()
    entries = [
        Entry(
            line,
            key=body.key and f"{body.key}.{nth}",
            after=None if nth else body.after,
            player=who.access.player,
        )
        for nth, line in enumerate(body.lines)
    ]
    try:
        answers = await who.context.record(uuid, entries)
    except InputError as unread:
        error = unread
        return sent(await who.writer.with_game(uuid, lambda game: effects.unread(game, error)))
    return sent(
        await who.writer.with_game(
            uuid, lambda game: effects.recorded(game, [one.answer for one in answers], body.lines)
        )
    )


@router.post("/games/{game}/preview")
async def preview(who: Who, uuid: Which, body: Lines) -> Response:
    return sent(await who.writer.reading(uuid, lambda game: effects.previewed(game, body.lines)))


@router.get("/games/{game}/log")
async def log_screen(
    who: Who, uuid: Which, pages: Annotated[int, Query(ge=1, le=1_000)] = 1
) -> Response:
    return sent(
        await who.writer.in_turn(
            uuid, lambda file: log.log(file, file.game(uuid), _viewer(who), pages)
        )
    )


@router.get("/games/{game}/entries/{number}")
async def entry(who: Who, uuid: Which, number: int) -> Response:
    return sent(await who.writer.reading(uuid, lambda game: log.entry(game, _viewer(who), number)))


@router.get("/games/{game}/audit")
async def audit(who: Who, uuid: Which) -> Response:
    return sent(await who.writer.reading(uuid, lambda game: audit_screen(game, _viewer(who))))


@router.get("/games/{game}/scores")
async def scores(who: Who, uuid: Which, at: int | None = None) -> Response:
    def read(game: OpenGame) -> Response:
        return sent(scores_screen(game, _viewer(who)) if at is None else as_it_stood(game, at))

    return await who.writer.reading(uuid, read)
