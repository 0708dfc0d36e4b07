"""Stopping a game, with the result that the scores give or one that the table states."""

from typing import Any

from ledger.engine.draft import Draft
from ledger.engine.table import Table
from ledger.games.common import words
from ledger.language.arguments import one_of
from ledger.language.verbs import Arg, Subject, Timing, Trait, Verb, never
from ledger.members import Member
from ledger.text import listed
from schemas.documents import BOOKKEEPING
from schemas.events import Event
from schemas.moves import End


def _winners(table: Table[Any], move: End) -> list[Member]:
    """Partners win together."""
    if move.result != "won":
        return []
    purses = {table.member(one).purse for one in move.winners or ()}
    return [player for player in table.playing if not purses or player.purse in purses]


def decide_end(draft: Draft[Any], move: End) -> None:
    table = draft.table
    if move.result is None:
        draft.say("The game was over already" if table.over else "The game was stopped")
        return
    winners = _winners(table, move)
    by = f" by {listed(player.name for player in winners)}" if move.winners else ""
    draft.say(f"The game was {move.result}{by}")
    is_a_tie_break = move.result == table.outcome and {one.id for one in winners} <= {
        *table.winners
    }
    if table.over and not is_a_tie_break:
        had = (
            f"won by {listed(map(table.name_of, table.winners))}"
            if table.winners
            else table.outcome
        )
        draft.doubt("result-changed", BOOKKEEPING, f"The game was over already, and {had}.")


def evolve_end(table: Table[Any], move: End, event: Event) -> None:
    table.stop()
    if move.result is not None:
        table.was_stopped = table.is_result_stated = True
        table.was_abandoned = move.result == "abandoned"
        table.winners = tuple(player.id for player in _winners(table, move))


END_VERB = Verb(
    End,
    (Arg("result", one_of("abandoned", noun="ending"), optional=True),),
    "Stops the game where it is. One that is abandoned has no winner, and counts as unfinished.",
    "end",
    decide_end,
    evolve_end,
    subject=Subject.NOBODY,
    timing=Timing.ANY_TURN,
    traits=(Trait.AFTER_THE_END,),
    offered=never,
    is_common=True,
    label="End the game",
    everyday=words.END,
)
