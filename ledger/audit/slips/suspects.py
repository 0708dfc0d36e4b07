"""The search behind a wrong count: likeliest first, and no surer than the log allows."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ledger.audit.auditor import Auditor
from ledger.audit.slips.counts import Counts
from ledger.audit.slips.explanations import Explainer, Explanation
from ledger.audit.slips.fixes import Checked, checked
from ledger.audit.slips.knock_on import KnockOn
from ledger.audit.slips.mislogged import faults_at
from ledger.audit.slips.questions import next_step
from ledger.audit.slips.timeline import REACH, Timeline
from ledger.audit.tallies import Tally
from ledger.replay.replay import Replay
from schemas.documents import Suspect

# Of the counts in one audit that no one backed slip explains.
MOST_DEEP_SEARCHES = 10
_KNOCK_ON_CUT_SHORT = "The search for a slip that changed later amounts stopped at its bound."
_MOST_SUSPECTS, _MOST_CHECKED = 5, 6
# A guess with less than this share of the best one's weight is not worth reading.
_FAR_FETCHED = 0.003


class Found(NamedTuple):
    """`notes` say how sure that is, and what would tell."""

    suspects: tuple[Suspect, ...]
    notes: tuple[str, ...]


class Search:
    """For the counts of one audit, which share its work and its bound."""

    def __init__(self, replay: Replay, auditor: Auditor) -> None:
        self.replay, self.auditor = replay, auditor
        self._explainer: Explainer | None = None
        self._knock_on, self._deep_searches = KnockOn(), 0

    def behind(self, tally: Tally) -> Found:
        """It looks for what went wrong since the last count of that figure."""
        if tally.previous and tally.previous.counted.stale == -tally.jump != 0:
            why = (
                f"The adjustment at event {tally.previous.event} no longer fits, by just that much."
            )
            return Found(
                (Suspect(fix=f"amend {tally.previous.event}", why=why, evidence="backed"),), ()
            )
        explainer, notes = self._explainer_for(tally), []
        found = self._best(explainer, tally, explainer.singles(tally))
        if not any(one.explanation.is_backed and one.explanation.is_whole for one in found):
            self._deep_searches += 1
            if self._deep_searches > MOST_DEEP_SEARCHES:
                notes.append(
                    f"The search for two slips stopped at its bound, {MOST_DEEP_SEARCHES} counts."
                )
            else:
                more = [*explainer.pairs(tally), *self._knock_on.explanations(explainer, tally)]
                found = _ranked([*found, *self._best(explainer, tally, more)])
                notes += [_KNOCK_ON_CUT_SHORT] * self._knock_on.was_cut_short
        if len(explainer.counts.stretch(tally)) >= REACH:
            notes.append(f"The search stopped at its bound, {REACH:,} entries before the count.")
        found = _shortlist(found)
        advice = next_step(
            explainer.counts, self.auditor.table, tally, [one.explanation for one in found]
        )
        return Found(tuple(one.suspect for one in found), (*advice, *notes))

    def _explainer_for(self, tally: Tally) -> Explainer:
        if self._explainer is None or tally.event not in self._explainer.counts.timeline.places:
            counts = Counts(Timeline(self.replay, tally.event), self.auditor.tallies.all)
            self._explainer = Explainer(counts, self.auditor)
        return self._explainer

    def _best(
        self, explainer: Explainer, tally: Tally, found: Iterable[Explanation]
    ) -> list[Checked]:
        events = explainer.counts.timeline.events

        def promise(one: Explanation) -> tuple[bool, float]:
            """Whether a finding backs it shows only once it is checked."""
            may_be_backed = all(
                lead.kind != "insert" and faults_at(self.auditor, events[lead.place].number)
                for lead in one.leads
            )
            return one.is_backed or may_be_backed, one.weight

        ordered = _varied(sorted(found, key=promise, reverse=True))
        last_resort = [
            one
            for one in ordered[_MOST_CHECKED:]
            if one.is_whole and all(lead.kind == "insert" for lead in one.leads)
        ]
        chosen = sorted(
            (*ordered[:_MOST_CHECKED], *last_resort[:1]),
            key=lambda one: min(lead.place for lead in one.leads),
        )
        return _ranked(
            filter(None, (checked(explainer, self.auditor, tally, one) for one in chosen))
        )


def _ranked(found: Iterable[Checked]) -> list[Checked]:
    distinct = {
        frozenset(one.suspect.why.split(". ")): one
        for one in sorted(found, key=lambda one: one.explanation.merit)
    }
    ordered = sorted(distinct.values(), key=lambda one: one.explanation.merit, reverse=True)
    suspects = {id(one.explanation): one for one in ordered}
    varied = _varied([one.explanation for one in ordered])
    return sorted(
        (suspects[id(one)] for one in varied), key=lambda one: not one.explanation.is_backed
    )


def _shortlist(found: list[Checked]) -> list[Checked]:
    """Without the far-fetched. The best that leaves no count wrong is among the first three."""
    guesses = [one.explanation.weight for one in found if not one.explanation.is_backed]
    least = _FAR_FETCHED * max(guesses, default=0)
    found = [one for one in found if one.explanation.is_backed or one.explanation.weight >= least]
    whole = next((one for one in found if one.explanation.is_whole), None)
    if whole is not None and found.index(whole) > 2:
        return [*found[:2], whole]
    return found[:_MOST_SUSPECTS]


def _varied(found: Sequence[Explanation]) -> list[Explanation]:
    """The best way to each set of balances comes first."""
    firsts: dict[object, Explanation] = {}
    for one in found:
        firsts.setdefault(frozenset(one.changes.items()), one)
    ahead = {id(one) for one in (*found[:1], *firsts.values()) if one.is_whole or one.is_backed}
    return sorted(found, key=lambda one: id(one) not in ahead)
