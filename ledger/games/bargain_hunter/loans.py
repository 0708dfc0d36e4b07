"""Loans between players [16]. They carry no interest, and do not hold up a win."""

from ledger.games.bargain_hunter import words
from ledger.games.bargain_hunter.table import (
    HunterDraft,
    HunterTrait,
    borrowed_account,
    lent_account,
)
from ledger.games.common.payments import other_party
from ledger.language.arguments import AMOUNT, PLAYER
from ledger.language.verbs import Arg, Timing, Verb
from schemas.games.bargain_hunter import Lend, Repay


def decide_lend(draft: HunterDraft, move: Lend) -> None:
    lender, borrower = draft.player, other_party(draft, move.borrower)
    draft.pay(move.amount, "loan", "16", borrower)
    draft.transfer(
        borrowed_account(borrower, lender), lent_account(lender, borrower), move.amount, "IOU"
    )
    draft.say(f"{lender.name} lent {draft.money(move.amount)} to {borrower.name}")


def decide_repay(draft: HunterDraft, move: Repay) -> None:
    lender, borrower = other_party(draft, move.lender), draft.player
    owed = max(0, draft.table.borrowed(borrower, lender))
    if move.amount > owed:
        draft.breach(
            "repay-too-much",
            "16",
            f"{borrower.name} owes {lender.name} {draft.money(owed)}, "
            f"less than {draft.money(move.amount)}.",
        )
    draft.pay(move.amount, "loan repaid", "16", lender)
    draft.transfer(
        lent_account(lender, borrower), borrowed_account(borrower, lender), move.amount, "IOU"
    )
    draft.say(f"{borrower.name} repaid {draft.money(move.amount)} to {lender.name}")


VERBS = [
    Verb(
        Lend,
        (Arg("amount", AMOUNT), Arg("borrower", PLAYER, "to", required=True)),
        "Lends to another player, without interest.",
        "bob lend 200 to ann",
        decide_lend,
        rule="16",
        timing=Timing.ANY_TURN,
        traits=(HunterTrait.BARRED_BY_A_BILL,),
        aliases=("lent",),
        everyday=words.LEND,
    ),
]
