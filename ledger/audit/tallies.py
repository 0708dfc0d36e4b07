"""The counts of a history, each beside the one before it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from ledger.audit.cases import Case
from ledger.engine.draft import Counted

_REMEMBERED = 50


@dataclass(slots=True)
class Tally:
    """`jump` is what went wrong since `previous`, the last count of the same account."""

    event: int
    counted: Counted
    previous: "Tally | None" = field(repr=False, compare=False)
    case: Case | None = None

    @property
    def left_over(self) -> int:
        return 0 if self.counted.adjusted else self.counted.difference

    @property
    def jump(self) -> int:
        return self.counted.difference - (self.previous.left_over if self.previous else 0)

    def unmended(self) -> Iterator["Tally"]:
        """The counts before this one, newest first, back to where the book was last right."""
        tally = self.previous
        while tally is not None and tally.left_over:
            yield tally
            tally = tally.previous


class Tallies:
    def __init__(self) -> None:
        self.all: list[Tally] = []
        self.latest: dict[str, Tally] = {}

    def add(self, event: int, counted: Counted, case: Case | None) -> bool:
        """Whether the case is a new one. A count that is off by the same amount again is not."""
        tally = Tally(event, counted, self.latest.get(counted.account), case)
        self.all.append(tally)
        self.latest[counted.account] = tally
        if case is None:
            return False
        if counted.adjusted:
            for earlier in tally.unmended():
                if earlier.case is not None:
                    earlier.case.fault.settled = True
        recent = islice(tally.unmended(), _REMEMBERED)
        same = next((one.case for one in recent if one.left_over == counted.difference), None)
        if same is not None:
            tally.case = same
            same.also.append(event)
        return same is None
