"""Counting cash, or reading a paper sheet, against the book."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from ledger.engine.draft import Counted, Draft
from ledger.engine.faults import NO_LONGER_FITS
from ledger.engine.figures import Figure
from ledger.errors import InputError
from ledger.games.common.words import counting
from ledger.language.amounts import spell_amount
from ledger.language.arguments import QUANTITY, one_of
from ledger.language.names import Names
from ledger.language.verbs import Arg, Subject, Timing, Trait, Verb
from ledger.members import BANK, CASH
from schemas.documents import BOOKKEEPING
from schemas.moves import Count

WRONG_COUNT = "wrong-count"


def decide_count(figures: dict[str, Figure], draft: Draft[Any], move: Count) -> None:
    table, figure = draft.table, figures[move.figure or CASH]
    if draft.player is BANK and (table.bank_stock is None or figure.name != CASH):
        raise InputError(
            "The book keeps only the bank's cash, and only once it knows what the bank started "
            "with. Set that, as in: option bank=15000"
        )
    account = draft.player.account(figure.name)
    booked = figure.of(table, draft.player)
    difference = move.amount - booked
    stale = _check_adjustment(draft, figure, difference) if move.adjust else 0
    draft.counted = Counted(account, figure.sign, difference, move.adjust, stale)
    name = "The bank" if draft.player is BANK else draft.name
    counted = f"{name} counted {figure.named(table, move.amount)}"
    if not difference:
        draft.say(f"{counted}, as in the book")
        return
    draft.say(f"{counted}, and the book is moved to match" if move.adjust else counted)
    fault = draft.breach(
        WRONG_COUNT,
        BOOKKEEPING,
        f"{counted}, and the book has {figure.worded(table, booked)}: "
        f"{figure.worded(table, abs(difference))} {'over' if difference > 0 else 'short'}.",
    )
    fault.refuses, fault.difference, fault.settled = False, difference, move.adjust
    fault.unit = None if figure.is_money else figure.name
    if move.adjust:
        figure.give(draft, difference, "adjustment")
    else:
        amount = spell_amount(move.amount, table.rules.decimals * figure.is_money)
        words = " ".join(filter(None, ("count", move.figure, amount, "adjust")))
        fault.mend = f"amend {{event}} {draft.line(words)}"


def _check_adjustment(draft: Draft[Any], figure: Figure, needed: int) -> int:
    """How far a stored one is out. It moved only the book, so nobody has anything to hand back."""
    if draft.recorded is None:
        return 0
    account = draft.player.account(figure.name)
    moved = figure.sign * draft.real_changes().get(account, 0)
    if moved != needed:
        was, now = (figure.worded(draft.table, one, signed=bool(one)) for one in (moved, needed))
        message = (
            f"This adjusted {draft.name}'s {figure.name} by {was}, and the count now needs {now}. "
            "Work it out afresh: no money changes hands."
        )
        fault = draft.breach(NO_LONGER_FITS, BOOKKEEPING, message)
        fault.mend = "amend {event}"
        if figure.name == CASH:  # A `settle` puts the book right too.
            fault.costing(moved - needed, account, BANK.cash).difference = None
    return moved - needed


def count_verb(
    figures: Sequence[Figure],
    *traits: Trait,
    names: Callable[[Any], Names] | None = None,
    is_signed: bool = False,
) -> Verb:
    """`names` gives what a table calls its figures, where that is more than their own names."""
    by_name = {figure.name: figure for figure in figures}
    figure = one_of(*by_name, noun="figure", coins=CASH, money=CASH)
    if names:
        figure = replace(figure, names=lambda scope: names(scope.table))
    return Verb(
        Count,
        (
            Arg("figure", figure, optional=True),
            Arg("amount", replace(QUANTITY, is_signed=is_signed)),
            Arg("adjust", keyword="adjust", bankers_only=True, offers=lambda _: ()),
        ),
        "Checks what a player really holds against the book. Never refused. "
        "adjust also moves the book to the count.",
        "ann count 640",
        partial(decide_count, by_name),
        subject=Subject.MEMBER,
        timing=Timing.BOOKKEEPING,
        traits=traits,
        aliases=("counted",),
        is_common=True,
        label="Count",
        everyday=counting(figures, names, is_signed, Trait.BY_THE_BANK in traits),
    )
