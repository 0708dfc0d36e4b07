"""The two that keep running: the prompt and the page."""

import gc
from typing import Annotated

import typer

from cli.options import AsJson, GameName, LedgerPath


def play(ledger: LedgerPath = None, game: GameName = None) -> None:
    """Log a game at a live prompt."""
    from cli.prompt.loop import run
    from ledger.service.ledger_file import LedgerFile

    _collect_garbage_from_now_on()
    with LedgerFile(ledger) as ledger_file:
        raise typer.Exit(run(ledger_file, game))


def serve(
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free one.")
    ] = 8642,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on this network in.")] = False,
    host: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="The address for phones, if --lan picks wrongly."),
    ] = None,
    no_open: Annotated[
        bool, typer.Option("--no-open", help="Do not open the page in a browser.")
    ] = False,
    ledger: LedgerPath = None,
    game: GameName = None,
    as_json: AsJson = False,
) -> None:
    """Serve the page for every phone, and the HTTP API."""
    from cli.screen import Screen
    from cli.web.server import Reach, run
    from ledger.service.ledger_file import LedgerFile

    _collect_garbage_from_now_on()
    with LedgerFile(ledger) as ledger_file:
        run(ledger_file, game, Reach(port, lan, host, not no_open), Screen(as_json))


def _collect_garbage_from_now_on() -> None:
    gc.freeze()
    gc.enable()
