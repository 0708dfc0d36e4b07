"""Explaining moves and rule sets."""

from typing import Annotated

import typer

from cli.options import AsJson, GameName, LedgerPath, ledger_at
from cli.screen import Screen
from cli.views.manual import show_help, show_rule_sets
from ledger import games
from ledger.engine.game import AnyGame
from ledger.errors import InputError
from ledger.games import rulefiles
from ledger.language.names import names_of
from ledger.projections import manual
from ledger.replay.reader import Reader
from schemas.documents import RuleSetListing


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
    if verb and names_of(games.NAMES).get(verb):
        rules, verb = verb, None
    played: AnyGame | None = rulefiles.load(rules).game if rules else None
    with ledger_at(ledger) as ledger_file:
        if played is None and (game is not None or ledger_file.has_games()):
            played = Reader(ledger_file.game(game).log).game
    try:
        document = manual.moves_of(played, verb) if played else manual.moves_of_any_game(verb)
    except InputError:
        if rules:
            raise
        document = manual.moves_of_any_game(verb)
    Screen(as_json).report(
        document, lambda screen: show_help(screen, document, in_full=verb is not None)
    )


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
    listing = RuleSetListing(rules=tuple(map(manual.rule_set, games.NAMES)))
    screen.document(listing)
    if not as_json:
        show_rule_sets(screen, listing)
