"""A finding with all that can be said of it: its suspects, what would decide it, the ways out."""

from functools import cached_property

from ledger.audit.auditor import Auditor
from ledger.audit.cases import DISPUTED, Case
from ledger.audit.slips.suspects import Search
from ledger.audit.tallies import Tally
from ledger.audit.witnesses import ways_to_end, what_bears_on
from ledger.games.common.counts import WRONG_COUNT
from ledger.replay.replay import Replay
from schemas.documents import Finding, Fix

# A game with more wrong counts than this needs its first slips mended before the rest make sense.
MOST_SEARCHES = 40


class Adviser:
    def __init__(self, replay: Replay, auditor: Auditor) -> None:
        self.replay, self.auditor = replay, auditor
        self._search, self._searches = Search(replay, auditor), 0

    @cached_property
    def _tallies(self) -> dict[int, Tally]:
        return {tally.event: tally for tally in self.auditor.tallies.all}

    def finding(self, case: Case) -> Finding:
        return self.advised(case.finding())

    def advised(self, finding: Finding) -> Finding:
        if finding.status != "open" or finding.event is None:
            return finding
        if finding.code == WRONG_COUNT:
            return self._about_a_count(finding, self._tallies.get(finding.event))
        if finding.code == DISPUTED:
            notes = what_bears_on(self.replay, self.auditor, finding.event)
            return finding.model_copy(
                update={"notes": notes, "ways": ways_to_end(self.replay, finding.event)}
            )
        return finding

    def _about_a_count(self, finding: Finding, tally: Tally | None) -> Finding:
        """One that is off as before has the first one's suspects."""
        case = tally.case if tally else None
        if case is None or not case.is_open:
            return _as_before(finding, case)
        self._searches += 1
        if self._searches > MOST_SEARCHES:
            note = (
                f"The search stopped at its bound, {MOST_SEARCHES} wrong counts. Mend those first."
            )
            return finding.model_copy(update={"notes": (note,)})
        suspects, notes = self._search.behind(self._tallies[case.event])
        why = "If it is handed back:" if (finding.difference or 0) > 0 else "If it is made good:"
        ways = (
            Fix(why=why, fix=f"settle {case.event} returned"),
            Fix(why="To move the book to the count:", fix=case.fix),
        )
        is_backed = any(one.evidence == "backed" for one in suspects)
        return finding.model_copy(
            update={
                "message": finding.message
                + " Nothing in the log accounts for it." * (not is_backed),
                "fix": suspects[0].fix if is_backed else ways[0].fix,
                "suspects": suspects,
                "notes": notes,
                "ways": ways,
            }
        )


def _as_before(finding: Finding, case: Case | None) -> Finding:
    """A difference that the table has settled is no new breach when it is counted again."""
    if case is None:
        return finding.model_copy(update={"suspects": ()})
    note = f"It is the same difference as at event {case.event}, which is settled."
    return finding.model_copy(
        update={"status": "settled", "suspects": (), "ruling": case.ruling, "notes": (note,)}
    )
