"""Reading a game. None of these writes, or creates a file."""

import sys
from typing import Annotated

import typer

from cli.options import AsJson, GameName, LedgerPath, opened


def show(
    at: Annotated[
        int | None, typer.Option(metavar="N", help="As they stood when the log ended at event N.")
    ] = None,
    ledger: LedgerPath = None,
    game: GameName = None,
    as_json: AsJson = False,
) -> None:
    """Show the standings and sheets."""
    from cli.screen import Screen
    from cli.views.standings import show_standings

    with opened(ledger, game) as open_game:
        if as_json:
            Screen(as_json).document(open_game.standings(at))
        else:
            show_standings(Screen(), open_game, at)


def history(
    player: Annotated[str | None, typer.Option(metavar="P", help="Only this player's.")] = None,
    verb: Annotated[str | None, typer.Option(metavar="V", help="Only this verb's.")] = None,
    ledger: LedgerPath = None,
    game: GameName = None,
    as_json: AsJson = False,
) -> None:
    """List the log, with its corrections."""
    from cli.screen import Screen
    from cli.views.log import show_history
    from schemas.documents import LogListing

    with opened(ledger, game) as open_game:
        found = open_game.history(player, verb)
        if as_json:
            Screen(as_json).document(LogListing(game=open_game.name, events=tuple(found)))
        else:
            show_history(Screen(), found, open_game.last_event())


def replay(
    first: Annotated[int | None, typer.Option("--from", metavar="N", help="Start here.")] = None,
    last: Annotated[int | None, typer.Option("--to", metavar="N", help="Stop here.")] = None,
    step: Annotated[bool, typer.Option("--step", help="Wait for Enter after each event.")] = False,
    ledger: LedgerPath = None,
    game: GameName = None,
    as_json: AsJson = False,
) -> None:
    """Replay the game event by event, with running balances."""
    from cli.screen import Screen
    from cli.views.log import show_replay
    from schemas.documents import ReplayListing

    with opened(ledger, game) as open_game:
        found = open_game.steps(first, last)
        if as_json:
            Screen(as_json).document(ReplayListing(game=open_game.name, steps=tuple(found)))
            return
        screen = Screen()
        if step:
            screen.say("Enter shows the next event, and q stops.", "dim")
        show_replay(screen, open_game, found, _wants_more if step else None)


def _wants_more() -> bool:
    return not sys.stdin.buffer.readline().strip().lower().startswith(b"q")
