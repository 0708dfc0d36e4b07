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
from ledger import games
from ledger.games import rulefiles
from ledger.projections.audit import audit_sheets, limits_of, verdict
from ledger.projections.charts import charts
from ledger.projections.log import entries
from ledger.projections.standings import standings as standings_of
from ledger.projections.standings import standings_sheet, status_line
from ledger.service.open_game import OpenGame
from ledger.service.recall import recall
from ledger.suggestions.keypad import Taps, keypad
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
    logs = who.writer.ledger_file.logs
    log = await who.writer.do(lambda: logs.with_uuid(who.access.game or game) or logs.latest())
    return {"role": who.access.role, "game": who.access.game or (log.uuid if log else None)}


@cache
def _rule_sets() -> list[tuple[str, str]]:
    return [(name, rulefiles.built_in(name).rules.title) for name in games.NAMES]


@router.get("/api/panel/games")
async def game_list(who: Who) -> HTMLResponse:
    who.check_is_banker()
    logs = await who.writer.do(who.writer.ledger_file.logs.all)
    return _panel(who, "games", games=logs[::-1], rule_sets=_rule_sets())


@router.get(f"{_PANEL}/now")
async def now(who: Who, log: Which) -> HTMLResponse:
    def read(game: OpenGame) -> HTMLResponse:
        replay, standings = game.replay(), game.standings()
        me = replay.table.members.get(who.access.player or "")
        return _panel(
            who,
            "now",
            standings=standings,
            status=status_line(standings),
            picture=replay.game.picture(replay.table),
            ranking=standings_sheet(standings),
            recent=list(entries(replay, first=max(1, replay.last - _RECENT + 1))),
            me=me.name if me else who.access.role,
        )

    return await who.writer.with_game(log, read)


@router.get(f"{_PANEL}/sheets")
async def sheets(who: Who, log: Which, at: int | None = None) -> HTMLResponse:
    def read(game: OpenGame) -> HTMLResponse:
        replay = game.replay_at(at)
        entry = None if at is None else next(entries(replay, first=at))
        standings = standings_of(replay, game.name, entry.time if entry else None)
        values = {
            "ranking": standings_sheet(standings),
            "picture": replay.game.picture(replay.table),
        }
        return _panel(who, "sheets", standings=standings, entry=entry, **values)

    return await (who.writer.with_game if at is None else who.writer.reading)(log, read)


@router.post(f"{_PANEL}/keys")
async def keys(who: Who, log: Which, taps: Taps) -> HTMLResponse:
    who.check_may_write()

    def read(game: OpenGame) -> HTMLResponse:
        replay = game.replay()
        wants_recall = any(
            taps.head.endswith(one.name) for one in replay.game.vocabulary if one.recalled
        )
        recalled = recall(who.writer.ledger_file, replay.game) if wants_recall else {}
        return _panel(
            who, "keys", pad=keypad(replay, taps, who.access.player, recalled), last=replay.last
        )

    return await who.writer.with_game(log, read)


@router.get(f"{_PANEL}/log")
async def log_panel(who: Who, log: Which, pages: int = 1) -> HTMLResponse:
    def read(game: OpenGame) -> HTMLResponse:
        replay = game.replay()
        first = max(1, replay.last - _PAGE * max(1, pages) + 1)
        return _panel(
            who, "log", entries=list(entries(replay, first=first))[::-1], has_more=first > 1
        )

    return await who.writer.reading(log, read)


@router.get(f"{_PANEL}/charts")
async def chart_panel(who: Who, log: Which) -> HTMLResponse:
    return await who.writer.reading(
        log, lambda game: _panel(who, "charts", charts=charts(game.replay()))
    )


@router.get(f"{_PANEL}/audit")
async def audit_panel(who: Who, log: Which) -> HTMLResponse:
    def read(game: OpenGame) -> HTMLResponse:
        audit = game.audit()
        texts = {"verdict": verdict(audit), "limits": limits_of(audit), "currency": game.currency}
        return _panel(who, "audit", findings=audit.findings, sheets=audit_sheets(audit), **texts)

    return await who.writer.reading(log, read)


@router.post(f"{_PANEL}/whatif")
async def what_if_panel(who: Who, log: Which, body: MoveBody) -> HTMLResponse:
    what_if = await who.writer.reading(log, lambda game: game.what_if(body.move))
    return _panel(who, "whatif", what_if=what_if)


@router.get(f"{_PANEL}/share")
async def share(who: Who, log: Which) -> HTMLResponse:
    standings = await who.writer.with_game(log, lambda game: game.standings())
    links = await links_to(who, log) if who.access.role == "banker" else ()
    values = {"standings": standings, "formats": FORMATS, "is_on_lan": bool(who.context.address)}
    return _panel(who, "share", links=links, own_link=who.access.id, **values)
