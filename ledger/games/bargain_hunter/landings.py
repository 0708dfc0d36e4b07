"""A turn ends on one space, and so has one thing that a space gives or takes [3]."""

from ledger.engine.turn_rules import checks_turns, doubt_second, with_its_gain
from ledger.games.bargain_hunter.table import (
    A_FINDER_CARD,
    A_PAYDAY,
    A_PENALTY,
    A_PURCHASE,
    AN_EVENTS_CARD,
    HunterDraft,
    outcomes_of,
)
from ledger.language.verbs import Verb

_OF_A_SPACE = (A_PURCHASE, A_FINDER_CARD, A_PENALTY, AN_EVENTS_CARD)
# A bargain brings a card.
_GO_TOGETHER = {A_PURCHASE, A_FINDER_CARD}
_RULES = {
    A_PAYDAY: "12",
    A_PURCHASE: "6",
    A_FINDER_CARD: "8",
    AN_EVENTS_CARD: "9",
    A_PENALTY: "11B",
}


def check_once_a_turn(draft: HunterDraft, verb: Verb) -> None:
    table, done = draft.table, draft.table.turns.done
    if (
        not checks_turns(draft)
        or draft.refused
        or draft.move.player not in (None, table.turns.current)
    ):
        return
    for outcome in outcomes_of(verb, draft.move):
        if table.follows_board and (outcome not in (A_FINDER_CARD, AN_EVENTS_CARD) or draft.faults):
            continue  # The pawn's space says more.
        if (
            outcome == A_FINDER_CARD
            and table.follows_board
            and table.pawns[draft.player.id].has_unseen_card
        ):
            continue
        others = () if outcome == A_PAYDAY or table.follows_board else _OF_A_SPACE
        clashes = [outcome, *(one for one in others if {one, outcome} != _GO_TOGETHER)]
        if earlier := next((one for one in clashes if one in done), None):
            with_its_gain(draft, doubt_second(draft, earlier, _RULES[outcome]))
            return
