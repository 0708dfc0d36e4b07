"""The routes that read and record games. A game's name may hold a slash, so `show` comes last."""

from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Header, Response

from cli.web.context import Which, Who
from cli.web.responses import document
from exports.base import Source
from exports.formats import FORMATS
from ledger.audit.receipts import issued
from ledger.errors import InputError
from ledger.games import rulefiles
from ledger.games.common.options import as_settings
from ledger.projections.log import entries
from ledger.recording.propose import Entry
from ledger.recording.start import Setup
from ledger.service.ledger_file import LedgerFile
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

    def listing(ledger_file: LedgerFile) -> GameListing:
        games = [game for game in ledger_file.games() if who.access.game in (None, game.log.uuid)]
        return GameListing(games=tuple(game.summary() for game in games))

    return document(await who.writer.aside(listing))


@router.post("/api/games", response_model=Standings, status_code=201)
async def start_game(who: Who, body: StartBody) -> Response:
    """Starts a game. For the banker."""
    who.check_is_banker()
    # Only built-in rules: a path would let a request read the server's files.
    setup = Setup(
        rulefiles.built_in(body.rules), body.players, as_settings(body.options), body.teams
    )
    return document(
        await who.writer.do(lambda: who.writer.ledger_file.start(setup, body.name).standings()), 201
    )


@router.post(
    f"{GAME}/moves",
    response_model=Answer,
    status_code=201,
    responses={200: {"model": Answer, "description": "A repeated key"}, 409: {"model": Answer}},
)
async def record_move(
    who: Who, log: Which, body: MoveBody, idempotency_key: Annotated[str | None, Header()] = None
) -> Response:
    """Records one move. The same `Idempotency-Key` again returns the first answer."""
    who.check_may_write()
    entry = Entry(body.move, key=idempotency_key, after=body.after, player=who.access.player)
    (answer, is_repeat, _), message = await who.writer.record(log, entry)
    if message is not None:
        who.context.broadcast.send(log.uuid, message)
    return document(answer, 409 if answer.event is None else 200 if is_repeat else 201)


@router.get(f"{GAME}/audit", response_model=Audit)
async def audit(who: Who, log: Which) -> Response:
    return document(await who.writer.reading(log, lambda game: game.audit()))


@router.get(f"{GAME}/history", response_model=LogListing)
async def history(
    who: Who, log: Which, player: str | None = None, verb: str | None = None
) -> Response:
    events = await who.writer.reading(log, lambda game: tuple(entries(game.replay(), player, verb)))
    return document(LogListing(game=log.name, events=events))


@router.post(f"{GAME}/whatif", response_model=WhatIf)
async def what_if(who: Who, log: Which, body: MoveBody) -> Response:
    """What a move or correction would change. It writes nothing."""
    return document(await who.writer.reading(log, lambda game: game.what_if(body.move)))


@router.get(f"{GAME}/receipt", response_model=IssuedReceipt)
async def receipt(who: Who, log: Which) -> Response:
    return document(await who.writer.reading(log, lambda game: issued(game.replay())))


@router.post(f"{GAME}/verify", response_model=Verification)
async def verify(who: Who, log: Which, body: VerifyBody) -> Response:
    """Checks the chain, and receipts against it."""
    return document(
        await who.writer.aside(lambda ledger_file: ledger_file.verify(log.uuid, body.receipts))
    )


@router.get(f"{GAME}/export/{{format}}", response_class=Response)
async def export(who: Who, log: Which, format: str) -> Response:
    """Any format of `honor export`, as a file."""
    if (chosen := FORMATS.get(format)) is None:
        raise InputError(f"There is no format {quoted(format)}. Use {listed(FORMATS, 'or')}.")
    content = await who.writer.reading(
        log, lambda game: chosen.render(Source.of(game.replay(), log.name))
    )
    name = quote(f"{log.name}-{chosen.name}{chosen.extension}", safe="")
    headers = {"content-disposition": f"attachment; filename*=UTF-8''{name}"}
    return Response(chosen.as_file(content), media_type=chosen.media_type, headers=headers)


@last_router.get(GAME, response_model=Standings)
async def show(who: Who, log: Which, at: int | None = None) -> Response:
    """The standings and sheets, now or as they read at an event."""
    read = who.writer.with_game if at is None else who.writer.reading
    return document(await read(log, lambda game: game.standings(at)))
