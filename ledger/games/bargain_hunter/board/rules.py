"""The board's rules, laid over each verb's own. At another `track` they do nothing."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ledger.games.bargain_hunter.board import demands, exits, movement, prices, prompts
from ledger.games.bargain_hunter.board.drift import adrift
from ledger.games.bargain_hunter.credit import starts_turn
from ledger.games.bargain_hunter.table import HunterDraft, HunterTable, follows_board
from ledger.language.arguments import Scope
from ledger.language.verbs import Timing, Verb
from ledger.members import Member
from schemas.events import Event
from schemas.games.bargain_hunter import Charge, Send, Spin
from schemas.moves import Move

_CHECKS: dict[str, Callable[[HunterDraft, Any], None]] = {
    "spin": movement.check_spin,
    "use": movement.check_use,
    "goto": demands.check_goto,
    "buy": prices.check_buy,
    "sale": prices.check_sale,
    "penalty": demands.check_penalty,
    "tag-sale": demands.check_tag_sale,
    "payday": demands.check_payday,
    "sweepstakes": lambda draft, _: exits.check_card_is_due(draft),
    "rich-uncle": lambda draft, _: exits.check_card_is_due(draft),
}
_NOTES: dict[str, Callable[[HunterTable, Any, Event], None]] = {
    "buy": prices.note_buy,
    "sale": prices.note_sale,
    "draw": prices.note_draw,
    "penalty": demands.note_penalty,
    "tag-sale": demands.note_tag_sale,
    "payday": demands.note_payday,
}
# Faults that a wrong position can cause, and that then belong to its finding.
_BY_POSITION = (
    "penalty-outstanding",
    "payday-outstanding",
    "move-card-outside",
    "not-in-a-store",
    "both-choices",
    "no-such-move",
    "card-not-held",
    "hand-limit",
    "space-used",
    "wrong-price",
)
# On the board these come as prompts, where they are due, and need no keys of their own.
_PROMPTED = ("tag-sale", "sale", "penalty")


def check(draft: HunterDraft, verb: Verb) -> None:
    """After the verb's own rules."""
    if _starts_turn(draft.table, verb, draft.move):
        demands.check_nothing_outstanding(draft)
    if verb.name != "goto":
        exits.check_one_choice(draft, exits.choice_in(draft.table, draft.move))
    if verb.name in _CHECKS:
        _CHECKS[verb.name](draft, draft.move)
    for fault in draft.faults:
        if fault.code in _BY_POSITION and not fault.difference:
            lost = (
                one
                for one in (fault.player, *_sent(draft))
                if one and draft.table.pawns[one.id].is_adrift
            )
            if player := next(lost, None):
                adrift(fault, player)


def _sent(draft: HunterDraft) -> list[Member]:
    move = draft.move
    return [one for one in draft.table.seats if isinstance(move, Send) and move.other == one.id]


def before_event(table: HunterTable, verb: Verb, event: Event) -> None:
    if _starts_turn(table, verb, event.move):
        demands.note_new_turn(table)
    exits.note_choice(table, event.move)
    if isinstance(event.move, Spin):
        movement.note_spin(table, event.move, event)


def after_event(table: HunterTable, verb: Verb, event: Event) -> None:
    if verb.name in _NOTES:
        _NOTES[verb.name](table, event.move, event)


def _starts_turn(table: HunterTable, verb: Verb, move: Move) -> bool:
    is_a_turns_charge = isinstance(move, Charge) and starts_turn(table, table.member(move.player))
    return is_a_turns_charge or verb.timing is Timing.STARTS_TURN


def on_the_board(verb: Verb) -> Verb:
    """The verb, completed and offered as the pawn's space allows."""

    def offered(scope: Scope) -> bool:
        is_usual = verb.offered is None or verb.offered(scope)
        return is_usual and (not follows_board(scope) or _is_due(verb.name, scope))

    def resolve(scope: Scope, values: dict[str, Any]) -> None:
        if follows_board(scope):
            prices.complete_buy(scope, values)
        elif verb.resolve is not None:
            verb.resolve(scope, values)

    args = tuple(
        replace(arg, offers=prompts.landings) if arg.field == "into" else arg for arg in verb.args
    )
    return replace(
        verb, args=args, offered=offered, resolve=resolve if verb.name == "buy" else verb.resolve
    )


def _is_due(verb: str, scope: Scope) -> bool:
    table: HunterTable = scope.table
    pawn = table.pawns[scope.player.id]
    if verb == "buy":
        return bool(prices.items_at(table, pawn.space)) and not pawn.is_used
    if verb == "payday":
        return bool(pawn.paydays_due or pawn.may_have_payday)
    return verb not in _PROMPTED and (verb not in exits.CARD_VERBS or exits.may_draw(scope))
