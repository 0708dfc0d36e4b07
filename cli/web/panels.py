"""The parts of the page, as HTML. They are the page's own, and no part of the API."""

from functools import cache

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from cli.web.api import GAME
from cli.web.context import Caller, Which, Who
from cli.web.drawing import draw
from cli.web.links import links_to
from exports.formats import FORMATS
from exports.pages import render
from exports.presenting import audit_sheets, limits_of, status_line
from ledger.service import live
from ledger.service.live import Taps
from ledger.service.manual import RULE_SETS, rule_set
from ledger.service.open_game import OpenGame
from schemas.web import MoveBody

router = APIRouter(include_in_schema=False)

_PANEL = f"{GAME}/panel"
_RECENT, _PAGE = 3, 60


def _panel(who: Caller, name: str, **values: object) -> HTMLResponse:
    return HTMLResponse(
        render(f"{name}.html", "cli.web", role=who.access.role, draw=draw, **values)
    )


@router.get("/api/panel/start")
async def start(who: Who, game: str = "") -> dict[str, str | None]:
    """Who the link is for, and the game to open with."""
    ledger_file = who.writer.ledger_file

    def latest() -> str | None:
        found = ledger_file.find(game) or (ledger_file.game() if ledger_file.has_games() else None)
        return found.uuid if found else None

    return {"role": who.access.role, "game": who.access.game or await who.writer.do(latest)}


@cache
def _rule_sets() -> list[tuple[str, str]]:
    return [(name, rule_set(name).title) for name in RULE_SETS]


@router.get("/api/panel/games")
async def game_list(who: Who) -> HTMLResponse:
    who.check_is_banker()
    games = await who.writer.do(lambda: list(who.writer.ledger_file.games()))
    return _panel(who, "games", games=games[::-1], rule_sets=_rule_sets())


@router.get(f"{_PANEL}/now")
async def now(who: Who, uuid: Which) -> HTMLResponse:
    def read(game: OpenGame) -> HTMLResponse:
        standings = game.standings()
        return _panel(
            who,
            "now",
            standings=standings,
            status=status_line(standings),
            picture=live.picture(game),
            ranking=game.ranking(standings),
            recent=list(game.history(first=max(1, standings.events - _RECENT + 1))),
            me=live.player_name(game, who.access.player) or who.access.role,
        )

    return await who.writer.with_game(uuid, read)


@router.get(f"{_PANEL}/sheets")
async def sheets(who: Who, uuid: Which, at: int | None = None) -> HTMLResponse:
    def read(game: OpenGame) -> HTMLResponse:
        standings = game.standings(at)
        entry = None if at is None else next(game.history(first=at))
        values = {
            "ranking": game.ranking(standings),
            "picture": live.picture(game, at),
        }
        return _panel(who, "sheets", standings=standings, entry=entry, **values)

    return await (who.writer.with_game if at is None else who.writer.reading)(uuid, read)


@router.post(f"{_PANEL}/keys")
async def keys(who: Who, uuid: Which, taps: Taps) -> HTMLResponse:
    who.check_may_write()

    def read(game: OpenGame) -> HTMLResponse:
        pad = live.keys(who.writer.ledger_file, game, taps, who.access.player)
        return _panel(who, "keys", pad=pad, last=game.last_event())

    return await who.writer.with_game(uuid, read)


@router.get(f"{_PANEL}/log")
async def log_panel(who: Who, uuid: Which, pages: int = 1) -> HTMLResponse:
    def read(game: OpenGame) -> HTMLResponse:
        first = max(1, game.last_event() - _PAGE * max(1, pages) + 1)
        return _panel(who, "log", entries=list(game.history(first=first))[::-1], has_more=first > 1)

    return await who.writer.reading(uuid, read)


@router.get(f"{_PANEL}/charts")
async def chart_panel(who: Who, uuid: Which) -> HTMLResponse:
    return await who.writer.reading(uuid, lambda game: _panel(who, "charts", charts=game.charts()))


@router.get(f"{_PANEL}/audit")
async def audit_panel(who: Who, uuid: Which) -> HTMLResponse:
    def read(game: OpenGame) -> HTMLResponse:
        audit = game.audit()
        texts = {
            "verdict": " ".join(audit.verdict),
            "limits": limits_of(audit),
            "currency": game.currency,
        }
        return _panel(who, "audit", findings=audit.findings, sheets=audit_sheets(audit), **texts)

    return await who.writer.reading(uuid, read)


@router.post(f"{_PANEL}/whatif")
async def what_if_panel(who: Who, uuid: Which, body: MoveBody) -> HTMLResponse:
    what_if = await who.writer.reading(uuid, lambda game: game.what_if(body.move))
    return _panel(who, "whatif", what_if=what_if)


@router.get(f"{_PANEL}/share")
async def share(who: Who, uuid: Which) -> HTMLResponse:
    standings = await who.writer.with_game(uuid, lambda game: game.standings())
    links = await links_to(who, uuid) if who.access.role == "banker" else ()
    values = {"standings": standings, "formats": FORMATS, "is_on_lan": bool(who.context.address)}
    return _panel(who, "share", links=links, own_link=who.access.id, **values)
