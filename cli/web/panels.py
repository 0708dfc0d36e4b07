"""The parts of the page, as HTML. They are the page's own, and no part of the API."""

from functools import cache

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from cli.web.api import GAME
from cli.web.drawing import draw
from cli.web.links import links_to
from cli.web.service import Caller, Which, Who
from exports.formats import FORMATS
from exports.pages import render
from ledger import games, rulefiles
from ledger.desk.open_game import OpenGame
from ledger.desk.recall import recall
from ledger.guide.keypad import Taps, keypad
from ledger.views.audit import audit_sheets, limits_of, verdict
from ledger.views.charts import charts
from ledger.views.log import entries
from ledger.views.standings import standings as standings_of
from ledger.views.standings import standings_sheet, status_line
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
    shelf = who.clerk.desk.shelf
    log = await who.clerk.do(lambda: shelf.with_uuid(who.access.game or game) or shelf.latest())
    return {"role": who.access.role, "game": who.access.game or (log.uuid if log else None)}


@cache
def _rule_sets() -> list[tuple[str, str]]:
    return [(name, rulefiles.built_in(name).rules.title) for name in games.NAMES]


@router.get("/api/panel/games")
async def game_list(who: Who) -> HTMLResponse:
    who.check_is_banker()
    logs = await who.clerk.do(who.clerk.desk.shelf.all)
    return _panel(who, "games", games=logs[::-1], rule_sets=_rule_sets())


@router.get(f"{_PANEL}/now")
async def now(who: Who, log: Which) -> HTMLResponse:
    def read(game: OpenGame) -> HTMLResponse:
        book, standings = game.book(), game.standings()
        me = book.table.members.get(who.access.player or "")
        return _panel(
            who,
            "now",
            standings=standings,
            status=status_line(standings),
            picture=book.game.picture(book.table),
            ranking=standings_sheet(standings),
            recent=list(entries(book, first=max(1, book.last - _RECENT + 1))),
            me=me.name if me else who.access.role,
        )

    return await who.clerk.with_game(log, read)


@router.get(f"{_PANEL}/sheets")
async def sheets(who: Who, log: Which, at: int | None = None) -> HTMLResponse:
    def read(game: OpenGame) -> HTMLResponse:
        book = game.book_at(at)
        entry = None if at is None else next(entries(book, first=at))
        standings = standings_of(book, game.name, entry.time if entry else None)
        values = {"ranking": standings_sheet(standings), "picture": book.game.picture(book.table)}
        return _panel(who, "sheets", standings=standings, entry=entry, **values)

    return await (who.clerk.with_game if at is None else who.clerk.reading)(log, read)


@router.post(f"{_PANEL}/keys")
async def keys(who: Who, log: Which, taps: Taps) -> HTMLResponse:
    who.check_may_write()

    def read(game: OpenGame) -> HTMLResponse:
        book = game.book()
        wants_recall = any(
            taps.head.endswith(one.name) for one in book.game.vocabulary if one.recalled
        )
        recalled = recall(who.clerk.desk, book.game) if wants_recall else {}
        return _panel(
            who, "keys", pad=keypad(book, taps, who.access.player, recalled), last=book.last
        )

    return await who.clerk.with_game(log, read)


@router.get(f"{_PANEL}/log")
async def log_panel(who: Who, log: Which, pages: int = 1) -> HTMLResponse:
    def read(game: OpenGame) -> HTMLResponse:
        book = game.book()
        first = max(1, book.last - _PAGE * max(1, pages) + 1)
        return _panel(
            who, "log", entries=list(entries(book, first=first))[::-1], has_more=first > 1
        )

    return await who.clerk.reading(log, read)


@router.get(f"{_PANEL}/charts")
async def chart_panel(who: Who, log: Which) -> HTMLResponse:
    return await who.clerk.reading(
        log, lambda game: _panel(who, "charts", charts=charts(game.book()))
    )


@router.get(f"{_PANEL}/audit")
async def audit_panel(who: Who, log: Which) -> HTMLResponse:
    def read(game: OpenGame) -> HTMLResponse:
        audit = game.audit()
        texts = {"verdict": verdict(audit), "limits": limits_of(audit), "currency": game.currency}
        return _panel(who, "audit", findings=audit.findings, sheets=audit_sheets(audit), **texts)

    return await who.clerk.reading(log, read)


@router.post(f"{_PANEL}/whatif")
async def what_if_panel(who: Who, log: Which, body: MoveBody) -> HTMLResponse:
    what_if = await who.clerk.reading(log, lambda game: game.what_if(body.move))
    return _panel(who, "whatif", what_if=what_if)


@router.get(f"{_PANEL}/share")
async def share(who: Who, log: Which) -> HTMLResponse:
    standings = await who.clerk.with_game(log, lambda game: game.standings())
    links = await links_to(who, log) if who.access.role == "banker" else ()
    values = {"standings": standings, "formats": FORMATS, "is_on_lan": bool(who.service.address)}
    return _panel(who, "share", links=links, own_link=who.access.id, **values)
