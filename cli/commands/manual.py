"""Explaining moves and rule sets."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from cli.options import AsJson, GameName, LedgerPath
from cli.screen import Screen
from cli.views.manual import show_help, show_rule_sets
from ledger.errors import InputError
from ledger.service import manual
from ledger.service.ledger_file import LedgerFile
from ledger.service.words import names_of
from schemas.documents import Help, RuleSetListing


def help_on(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[VERB]", help="A verb, or a rule set.")
    ] = None,
    rules: Annotated[
        str | None, typer.Option("--rules", metavar="RULES", help="Else the present game's.")
    ] = None,
    ledger: LedgerPath = None,
    game: GameName = None,
    as_json: AsJson = False,
) -> None:
    """Explain the moves, or one of them."""
    verb = " ".join(words) if words else None
    if verb and names_of(manual.RULE_SETS).get(verb) not in (None, "score"):  # That is a verb too.
        rules, verb = verb, None
    document = manual.moves_of_rules(rules, verb) if rules else _present_moves(ledger, game, verb)
    Screen(as_json).report(
        document, lambda screen: show_help(screen, document, in_full=verb is not None)
    )


def _present_moves(ledger: Path | None, game: str | None, verb: str | None) -> Help:
    """Of the game being played, and failing that of any game."""
    with LedgerFile(ledger) as ledger_file:
        if game is not None or ledger_file.has_games():
            played = ledger_file.game(game)
            with suppress(InputError):
                return manual.moves_of(played, verb)
    return manual.moves_of_any_game(verb)


def rules(
    source: Annotated[
        str | None, typer.Argument(metavar="[RULES]", help="A rule set to print, to edit.")
    ] = None,
    ledger: LedgerPath = None,
    game: GameName = None,
    as_json: AsJson = False,
) -> None:
    """List the rule sets, or print one as a file to edit."""
    screen = Screen(as_json)
    if source is not None:
        rule_set = manual.rule_set(source)
        screen.document(rule_set)
        if not as_json:
            screen.raw(rule_set.text.encode())
        return
    listing = RuleSetListing(rules=tuple(map(manual.rule_set, manual.RULE_SETS)))
    screen.document(listing)
    if not as_json:
        show_rule_sets(screen, listing)
