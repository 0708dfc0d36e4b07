"""Reads a history event by event, and keeps one case for each cause."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from ledger.audit.review import NO_LONGER_FITS, review
from ledger.engine.evolve import evolve
from ledger.engine.game import AnyGame
from ledger.state.draft import Draft, Occasion
from ledger.state.faults import Fault
from ledger.state.table import Table
from schemas.documents import Finding
from schemas.events import Event


@dataclass
class Case:
    """A fault at its event. `also` holds the later events at which it still held."""

    event: Event
    fault: Fault
    also: list[int] = field(default_factory=list)

    def finding(self) -> Finding:
        stale = self.fault.code in (NO_LONGER_FITS, "wrong-amount")
        fix = f"amend {self.event.number}" if stale else None
        return self.fault.finding(self.event.number, tuple(self.also), fix)


def opening_findings(game: AnyGame, table: Table[Any], first: Event) -> list[Finding]:
    """`table` is as event 1 leaves it."""
    draft = Draft(table, first.move, Occasion(1, first.at))
    game.check_start(draft)
    return [fault.finding(1) for fault in draft.faults]


class Auditor:
    """Moves `table` along as it reads."""

    def __init__(self, game: AnyGame, table: Table[Any]) -> None:
        self.game, self.table = game, table
        self.cases: list[Case] = []
        self._lasting: dict[tuple[str, str], Case] = {}

    def read_all(self, events: Iterable[Event]) -> list[Case]:
        for event in events:
            self.read(event)
        return self.cases

    def read(self, event: Event) -> Draft[Any]:
        draft = review(self.game, self.table, event)
        for fault in draft.faults:
            self._file(event, fault)
        evolve(self.game, self.table, event)
        if self._lasting:
            self._lasting = {
                key: case
                for key, case in self._lasting.items()
                if case.fault.condition and case.fault.condition.holds(self.table)
            }
        return draft

    def _file(self, event: Event, fault: Fault) -> None:
        case = Case(event, fault)
        if fault.condition is not None:
            first = self._lasting.setdefault((fault.code, fault.condition.subject), case)
            if first is not case:
                first.also.append(event.number)
                return
        self.cases.append(case)
