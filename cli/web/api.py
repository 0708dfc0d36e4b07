"""The routes that read and record games. A game's name may hold a slash, so `show` comes last."""

from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Header, Response

from cli.web.context import Which, Who
from cli.web.responses import document
from exports.base import Source
from exports.formats import FORMATS
from ledger.errors import InputError
from ledger.service import season
from ledger.service.manual import built_in_name
from ledger.service.open_game import Entry, OpenGame
from ledger.text import listed, quoted
from schemas.documents import (
    Answer,
    Audit,
    Failure,
    GameListing,
    IssuedReceipt,
    LogListing,
    Standings,
    Verification,
    WhatIf,
)
from schemas.web import MoveBody, StartBody, VerifyBody

GAME = "/api/games/{game:path}"

router = APIRouter(responses={status: {"model": Failure} for status in (401, 403, 404, 422)})
last_router = APIRouter(responses=router.responses)


@router.get("/api/games", response_model=GameListing)
async def list_games(who: Who) -> Response:
    """The games that the link opens, oldest first."""
    return document(await who.writer.aside(lambda file: season.listing(file, who.access.game)))


@router.post("/api/games", response_model=Standings, status_code=201)
async def start_game(who: Who, body: StartBody) -> Response:
    """Starts a game. For the banker."""
    who.check_is_banker()
    # Only built-in rules: a path would let a request read the server's files.
    rules = built_in_name(body.rules)

    def start() -> Standings:
        ledger_file = who.writer.ledger_file
        return ledger_file.start(
            rules, body.players, body.name, body.options, body.teams
        ).standings()

    return document(await who.writer.do(start), 201)


@router.post(
    f"{GAME}/moves",
    response_model=Answer,
    status_code=201,
    responses={200: {"model": Answer, "description": "A repeated key"}, 409: {"model": Answer}},
)
async def record_move(
    who: Who, uuid: Which, body: MoveBody, idempotency_key: Annotated[str | None, Header()] = None
) -> Response:
    """Records one move. The same `Idempotency-Key` again returns the first answer."""
    who.check_may_write()
    entry = Entry(body.move, key=idempotency_key, after=body.after, player=who.access.player)
    answer, is_repeat, _ = (await who.context.record(uuid, [entry]))[0]
    return document(answer, 409 if answer.event is None else 200 if is_repeat else 201)


@router.get(f"{GAME}/audit", response_model=Audit)
async def audit(who: Who, uuid: Which) -> Response:
    return document(await who.writer.reading(uuid, lambda game: game.audit()))


@router.get(f"{GAME}/history", response_model=LogListing)
async def history(
    who: Who, uuid: Which, player: str | None = None, verb: str | None = None
) -> Response:
    def listing(game: OpenGame) -> LogListing:
        return LogListing(game=game.name, events=tuple(game.history(player, verb)))

    return document(await who.writer.reading(uuid, listing))


@router.post(f"{GAME}/whatif", response_model=WhatIf)
async def what_if(who: Who, uuid: Which, body: MoveBody) -> Response:
    """What a move or correction would change. It writes nothing."""
    return document(await who.writer.reading(uuid, lambda game: game.what_if(body.move)))


@router.get(f"{GAME}/receipt", response_model=IssuedReceipt)
async def receipt(who: Who, uuid: Which) -> Response:
    return document(await who.writer.reading(uuid, lambda game: game.receipt()))


@router.post(f"{GAME}/verify", response_model=Verification)
async def verify(who: Who, uuid: Which, body: VerifyBody) -> Response:
    """Checks the chain, and receipts against it."""
    return document(
        await who.writer.aside(lambda ledger_file: ledger_file.verify(uuid, body.receipts))
    )


@router.get(f"{GAME}/export/{{format}}", response_class=Response)
async def export(who: Who, uuid: Which, format: str) -> Response:
    """Any format of `honor export`, as a file."""
    if (chosen := FORMATS.get(format)) is None:
        raise InputError(f"There is no format {quoted(format)}. Use {listed(FORMATS, 'or')}.")
    content, name = await who.writer.reading(
        uuid, lambda game: (chosen.render(Source(game)), game.name)
    )
    name = quote(f"{name}-{chosen.name}{chosen.extension}", safe="")
    headers = {"content-disposition": f"attachment; filename*=UTF-8''{name}"}
    return Response(chosen.as_file(content), media_type=chosen.media_type, headers=headers)


@last_router.get(GAME, response_model=Standings)
async def show(who: Who, uuid: Which, at: int | None = None) -> Response:
    """The standings and sheets, now or as they read at an event."""
    read = who.writer.with_game if at is None else who.writer.reading
    return document(await read(uuid, lambda game: game.standings(at)))
