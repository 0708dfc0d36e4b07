"""Loans between players. They carry no interest."""

from enum import Enum
from functools import partial
from typing import Any

from ledger.engine.draft import Draft
from ledger.engine.table import Table
from ledger.games.common import words
from ledger.games.common.payments import other_party
from ledger.language.arguments import AMOUNT, PLAYER, Scope
from ledger.language.verbs import Arg, Timing, Verb
from ledger.members import Member
from schemas.base import MemberId
from schemas.documents import BOOKKEEPING
from schemas.moves import Lend, Repay


def _borrowed_account(borrower: Member, lender: Member) -> str:
    return borrower.account(f"borrowed:{lender.purse}")


def borrowed(table: Table[Any], borrower: Member, lender: Member) -> int:
    return -table.balance(_borrowed_account(borrower, lender))


def loans_of(table: Table[Any], player: Member) -> tuple[int, int]:
    """All that the player has borrowed from the others, and all that the player has lent them."""
    return (
        sum(borrowed(table, player, other) for other in table.sides),
        sum(borrowed(table, other, player) for other in table.sides),
    )


def net_loans(table: Table[Any], player: Member) -> int:
    owed, lent = loans_of(table, player)
    return lent - owed


def lenders(scope: Scope) -> list[MemberId]:
    table = scope.table
    return [one.id for one in table.sides if borrowed(table, scope.player, one) > 0]


def add_to_loan(
    draft: Draft[Any], borrower: Member, lender: Member, amount: int, reason: str = "IOU"
) -> None:
    lent_account = lender.account(f"lent:{borrower.purse}")
    draft.transfer(_borrowed_account(borrower, lender), lent_account, amount, reason)


def decide_lend(rule: str, draft: Draft[Any], move: Lend) -> None:
    lender, borrower = draft.player, other_party(draft, move.borrower)
    draft.pay(move.amount, "loan", rule, borrower)
    add_to_loan(draft, borrower, lender, move.amount)
    draft.say(f"{lender.name} lent {draft.money(move.amount)} to {borrower.name}")


def decide_repay(rule: str, draft: Draft[Any], move: Repay) -> None:
    lender, borrower = other_party(draft, move.lender), draft.player
    owed = max(0, borrowed(draft.table, borrower, lender))
    if move.amount > owed:
        draft.breach(
            "repay-too-much",
            rule,
            f"{borrower.name} owes {lender.name} {draft.money(owed)}, "
            f"less than {draft.money(move.amount)}.",
        )
    draft.pay(move.amount, "loan repaid", rule, lender)
    add_to_loan(draft, borrower, lender, -move.amount)
    draft.say(f"{borrower.name} repaid {draft.money(move.amount)} to {lender.name}")


def lend_verb(rule: str | None, *traits: Enum) -> Verb:
    return Verb(
        Lend,
        (Arg("amount", AMOUNT), Arg("borrower", PLAYER, "to", required=True)),
        "Lends to another player, without interest.",
        "bob lend 200 to ann",
        partial(decide_lend, rule or BOOKKEEPING),
        rule=rule,
        timing=Timing.ANY_TURN,
        traits=traits,
        aliases=("lent",),
        everyday=words.LEND,
    )
