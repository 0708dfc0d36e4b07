"""The Start screen: the games on offer, who has played lately, and the games in the ledger."""

from functools import cache

from ledger import clock, games
from ledger.games import rulefiles
from ledger.importing.playback import play
from ledger.recording.start import Setup, start_game
from ledger.service.game_view import GameView
from ledger.service.importing import demo_script
from ledger.service.ledger_file import LedgerFile
from ledger.service.open_game import OpenGame
from ledger.suggestions.settings import declared, settings
from ledger.text import fold, listed
from schemas.documents import GameSummary
from schemas.events import BANKER
from schemas.page import Again, Box, GameLink, StartScreen

_MOST_GAMES, _MOST_PLAYERS = 20, 16


def start_screen(ledger_file: LedgerFile) -> StartScreen:
    latest = [
        (one.uuid, one.summary()) for one in list(ledger_file.games())[: -_MOST_GAMES - 1 : -1]
    ]
    names = {fold(name): name for _, one in reversed(latest) for name in reversed(one.players)}
    last = next(((uuid, one) for uuid, one in latest if one.players), None)
    return StartScreen(
        boxes=[_box(name) for name in games.RULE_SETS],
        players=list(names.values())[: -_MOST_PLAYERS - 1 : -1],
        games=[GameLink(game=uuid, name=one.game, about=about(one)) for uuid, one in latest],
        again=Again(game=last[0], label=f"{last[1].title}, with {listed(last[1].players)}")
        if last
        else None,
    )


@cache
def _box(name: str) -> Box:
    rules = rulefiles.built_in(name)
    return Box(
        rules=name,
        title=rules.title,
        about=declared(name).get("about", ""),
        players=rules.players,
        has_teams=bool(games.build(rules).team_sizes),
        settings=settings(name, rules),
    )


def about(game: GameSummary) -> str:
    if game.problem:
        return "cannot be read"
    state = f"{listed(game.winners)} won" if game.winners else game.outcome or "in play"
    day = clock.local(game.started or clock.now())
    return f"{game.title} · {day.day} {day:%b %Y} · {listed(game.players)} · {state}"


def same_again(ledger_file: LedgerFile, game: GameView) -> OpenGame:
    """With the rules that it ended with, and everyone who sat in it."""
    table = game.replay().table
    teams: dict[str, list[str]] = {}
    for player in table.seats:
        teams.setdefault(player.team or player.name, []).append(player.name)
    has_teams = all(player.team for player in table.seats)
    setup = Setup(table.rules, [one.name for one in table.seats], teams=teams if has_teams else {})
    return ledger_file.store(
        start_game(setup, BANKER), None, stem=game.name.rstrip("0123456789").rstrip("- ") or None
    )


def demo(ledger_file: LedgerFile) -> OpenGame:
    """Stopped halfway, so that there is something to look at and something left to do."""
    script = demo_script(games.NAMES[0])
    script.lines = script.lines[: len(script.lines) // 2]
    return ledger_file.store(play(script, "the demo", anyway=True)[0], None, stem="demo")
