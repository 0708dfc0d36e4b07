"""One slip or two that together account for a wrong count, and for the counts around it."""

from collections.abc import Iterator, Sequence
from functools import cache
from heapq import nlargest
from math import prod
from typing import NamedTuple

from ledger.audit.auditor import Auditor
from ledger.audit.slips import lead as odds
from ledger.audit.slips.counts import Counts, Gaps
from ledger.audit.slips.digits import slips_for
from ledger.audit.slips.lead import Changes, Lead, less
from ledger.audit.slips.mislogged import Mislogged
from ledger.audit.slips.missed import Missed
from ledger.audit.tallies import Tally
from ledger.members import BANK, owner_of
from schemas.moves import Count

# Each is tried with every slip that could make up the rest.
MOST_FIRST_SLIPS = 40
# What another count that agrees, and one that stays wrong, do to the weight.
_AGREES, _STAYS_WRONG = 40.0, 0.0001


class Explanation(NamedTuple):
    """`agreeing` are the other counts that it puts right. `reworked` are the later entries whose
    amounts followed from the slip."""

    leads: tuple[Lead, ...]
    weight: float
    is_backed: bool
    is_whole: bool
    agreeing: tuple[Tally, ...]
    reworked: tuple[Lead, ...] = ()

    @property
    def changes(self) -> Changes:
        total: Changes = {}
        for lead in (*self.leads, *self.reworked):
            total = total if lead.kind == "recount" else less(total, less({}, lead.changes))
        return total

    @property
    def merit(self) -> tuple[bool, float]:
        return self.is_backed, self.weight


class Explainer:
    def __init__(self, counts: Counts, auditor: Auditor) -> None:
        self.counts = counts
        self.mislogged = cache(lambda tally: Mislogged(counts, auditor, tally))
        self.missed = cache(lambda tally: Missed(counts, auditor.table, tally))
        self.regulars = cache(
            lambda tally: [
                *self.missed(tally).regulars(tally.gap),
                *self.missed(tally).taken_back(),
            ]
        )

    def singles(self, tally: Tally) -> list[Explanation]:
        gaps = self.counts.gaps(tally)
        leads = (*self._fitting(tally, gaps), *self._recounts(tally))
        return [found for lead in leads if (found := self.judged(tally, gaps, [lead]))]

    def pairs(self, tally: Tally) -> list[Explanation]:
        gaps, account = self.counts.gaps(tally), tally.counted.account
        firsts = (
            *self.mislogged(tally).fitting(tally.gap),
            *self.mislogged(tally).likeliest(),
            *self.missed(tally).payments(gaps, only_exact=False),
            *self.regulars(tally),
        )
        tried = (
            (lead, self.counts.after(gaps, [lead])) for lead in firsts if lead.changes.get(account)
        )
        possible = [(lead, left) for lead, left in tried if left and any(left.values())]

        def promise(pair: tuple[Lead, Gaps]) -> float:
            return float(pair[0].weight * _AGREES ** list(pair[1].values()).count(0))

        return [
            found
            for first, left in nlargest(MOST_FIRST_SLIPS, possible, key=promise)
            for second in self._fitting(next(one for one, gap in left.items() if gap), left)
            if second.place != first.place or "insert" in (first.kind, second.kind)
            if (found := self.judged(tally, gaps, [first, second])) and found.is_whole
        ]

    def judged(
        self, tally: Tally, gaps: Gaps, leads: Sequence[Lead], reworked: Sequence[Lead] = ()
    ) -> Explanation | None:
        """None unless it puts this count right, and makes no right one wrong."""
        left = self.counts.after(gaps, [*leads, *reworked])
        if left is None or left[tally]:
            return None
        agreeing = tuple(one for one, gap in left.items() if not gap and one is not tally)
        wrong = sum(map(bool, left.values()))
        weight = (
            prod(lead.weight for lead in leads)
            * odds.ANOTHER_SLIP ** (len(leads) - 1)
            * _STAYS_WRONG**wrong
        )
        is_backed = all(
            not lead.is_gainsaid and (lead.evidence or self._is_borne_out(lead, left, len(leads)))
            for lead in leads
        )
        return Explanation(tuple(leads), weight, is_backed, not wrong, agreeing, tuple(reworked))

    def _is_borne_out(self, lead: Lead, left: Gaps, slips: int) -> bool:
        """By two counts, with none left wrong. The bank's is as short when cash was just taken."""
        counts = [
            one for one, _ in self.counts.touched(lead) if owner_of(one.counted.account) != BANK.id
        ]
        is_fitted = lead.made_to_fit or (slips > 1 and isinstance(lead.meant, str))
        return not is_fitted and len(counts) > 1 and not any(left.values())

    def _fitting(self, tally: Tally, gaps: Gaps) -> Iterator[Lead]:
        gap, account = gaps[tally], tally.counted.account
        yield from self.mislogged(tally).fitting(gap)
        yield from self.missed(tally).payments(gaps)
        yield from (lead for lead in self.regulars(tally) if lead.changes[account] == gap)

    def _recounts(self, tally: Tally) -> Iterator[Lead]:
        """The count itself may be the slip, unless the next one bears it out."""
        place, account = self.counts.place(tally), tally.counted.account
        count = self.counts.timeline.events[place].move
        assert isinstance(count, Count)
        booked, later = count.amount - tally.jump, self.counts.next(account, place + 1)
        weight, slip = slips_for(count.amount).get(booked, (0, ""))
        if later and later.jump == -tally.jump:
            weight, why, evidence = (
                odds.TWICE,
                "may be a miscount",
                f"The next count, at {later.event}, fits the book.",
            )
        elif not later and weight > odds.MISTYPED:
            why, evidence = f"may be the book's figure with {slip}", None
        else:
            return
        move = count.model_copy(update={"amount": booked})
        yield Lead("recount", place, move, {account: tally.gap}, weight, why, evidence)
