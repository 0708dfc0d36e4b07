"""A fault at its event, as the audit keeps it."""

from dataclasses import dataclass, field

from ledger.engine.faults import Fault
from schemas.documents import Finding

DISPUTED = "disputed"


@dataclass(slots=True)
class Case:
    """`also` holds the later events at which it still held, and `fix` the line that mends it."""

    event: int
    fault: Fault
    fix: str
    also: list[int] = field(default_factory=list)
    was_returned: bool = False
    ruling: str | None = None

    @property
    def is_open(self) -> bool:
        return not self.fault.settled

    def finding(self) -> Finding:
        finding = self.fault.finding(
            self.event, tuple(self.also), self.fix if self.is_open else None
        )
        return finding.model_copy(update={"ruling": self.ruling}) if self.ruling else finding
