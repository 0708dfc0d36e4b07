"""A plain payment whose reason is a rule's skips all else that the rule does."""

from collections.abc import Callable
from typing import Any

from ledger.engine.checks import Checks
from ledger.engine.draft import Draft, Side
from ledger.engine.faults import WRONG_AMOUNT
from ledger.errors import InputError
from ledger.language.reading import rules_behind
from ledger.language.setting import Setting
from ledger.language.writer import write
from ledger.members import BANK, owner_of
from schemas.documents import BOOKKEEPING
from schemas.moves import Move, Pay, Payment

Decider = Callable[[Move], Draft[Any]]


def check_bypass(
    draft: Draft[Any], payment: Payment, setting: Setting, checks: Checks[Any], decided: Decider
) -> None:
    side: Side = "paid" if isinstance(payment, Pay) else "got"
    for meant, is_whole in rules_behind(setting, payment):
        if not checks.can_be_bypassed(draft.table, setting.vocabulary[meant.verb]):
            continue
        try:
            instead = _as_it_happened(meant, side, draft.really[side], decided)
        except InputError:
            continue
        if instead is not None:
            _doubt(draft, instead, setting, is_priced=is_whole)
            return


def _as_it_happened(meant: Move, side: Side, amount: int, decided: Decider) -> Draft[Any] | None:
    """The rule's move with just the cash that really moved, or None if it is no such payment."""
    by_the_rule = decided(meant.model_copy(update={"paid": None, "got": None}))
    player = by_the_rule.player
    if {owner_of(one) for one in by_the_rule.changes} - {player.purse, BANK.id}:
        return None
    if by_the_rule.changes.get(player.cash) == (amount if side == "got" else -amount):
        return by_the_rule
    if side not in by_the_rule.really:
        return None
    real = {one: amount * (one == side) for one in by_the_rule.really}
    stated = {str(one): n for one, n in real.items() if n != by_the_rule.really[one]}
    return decided(by_the_rule.move.model_copy(update=stated))


def _doubt(draft: Draft[Any], instead: Draft[Any], setting: Setting, is_priced: bool) -> None:
    meant = instead.move.model_copy(update={"anyway": instead.refused})
    line = write(meant, setting.vocabulary, draft.table)
    message = (
        f"This only moves the money. The game has a move for it, {meant.verb}, "
        "which keeps the rest of the book right too."
    )
    is_priced = is_priced and not any(fault.difference for fault in draft.faults)
    fault = draft.doubt(
        "rule-bypassed", setting.vocabulary[meant.verb].rule or BOOKKEEPING, message
    )
    fault.hint("To record it as that:", f"amend {draft.slot} {line}")
    fault.mend = f"amend {{event}} {line}"
    gain = sum(one.difference or 0 for one in instead.faults if one.code == WRONG_AMOUNT)
    # A reason is free text, so it never earns the player a refund.
    if is_priced and gain > 0:
        fault.costing(gain, draft.player.cash, BANK.cash)
