"""What the table can do to tell one explanation from another."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from ledger.audit.slips.counts import Counts
from ledger.audit.slips.explanations import Explanation
from ledger.audit.tallies import Tally
from ledger.engine.figures import unit_figure
from ledger.engine.table import Table
from ledger.members import BANK, CASH, figure_of, owner_of
from ledger.text import listed

# An explanation with this share of the best one's weight is as good.
_AS_GOOD = 0.25
_MOST_NAMED = 4


def next_step(
    counts: Counts, table: Table[Any], tally: Tally, found: Sequence[Explanation]
) -> Iterator[str]:
    best = found[0] if found else None
    rivals = [
        one
        for one in found
        if best and one.is_backed == best.is_backed and one.weight >= _AS_GOOD * best.weight
    ]
    if best and best.is_backed:
        if rivals[1:]:
            yield (
                f"The first {len(rivals)} fit about equally well, and the log cannot tell which "
                "it was."
            )
            yield _telling_count(counts, table, rivals) or _question(counts, table, best)
        return
    if found:
        yield "What follows only fits the arithmetic: the log cannot tell if any of it happened."
    yield (
        _uncounted(counts, table, tally)
        or _telling_count(counts, table, found)
        or (
            f"Count again. {_question(counts, table, best)}"
            if best and best.leads[0].kind != "insert"
            else "Count again, and ask who saw it change hands."
        )
    )


def _telling_count(counts: Counts, table: Table[Any], rivals: Sequence[Explanation]) -> str | None:
    """The figure not yet counted on which they differ most evenly."""
    spreads = {
        account: Counter(one.changes.get(account, 0) for one in rivals)
        for rival in rivals
        for lead in rival.leads
        for account in lead.changes
        if counts.next(account, lead.place) is None and _can_be_counted(counts, table, account)
    }
    telling = [account for account, spread in spreads.items() if len(spread) > 1]
    if not telling:
        return None
    account = min(telling, key=lambda one: max(spreads[one].values()))
    name = table.member(owner_of(account)).purse_name
    label = unit_figure(figure_of(account)).label(table)
    return f"Count {name}'s {label} next: that best tells them apart."


def _can_be_counted(counts: Counts, table: Table[Any], account: str) -> bool:
    if owner_of(account) == BANK.id:
        return account == BANK.cash and table.bank_stock is not None
    return counts.timeline.game.figure(figure_of(account)) is not None


def _uncounted(counts: Counts, table: Table[Any], tally: Tally) -> str | None:
    figure, since = figure_of(tally.counted.account), counts.stretch(tally).start
    holders = [*table.sides, *[BANK] * (table.bank_stock is not None and figure == CASH)]
    names = [
        one.purse_name
        for one in holders
        if not one.left and not counts.next(one.account(figure), since)
    ]
    if not names:
        return None
    who = listed(names) if len(names) <= _MOST_NAMED else "everyone"
    what = f" {figure}" * (unit_figure(figure).label(table) == figure)
    return f"Have {who} count{what} next: a count that is off the other way shows where it went."


def _question(counts: Counts, table: Table[Any], best: Explanation) -> str:
    lead = next((one for one in best.leads if one.kind != "insert"), None)
    if lead is None:
        return f"Ask the table: {best.leads[0].why}. Is that so?"
    event = counts.timeline.events[lead.place]
    who = table.name_of(event.move.player) if event.move.player else "the table"
    return f"Ask {who} whether event {event.number} happened just as it is logged."
