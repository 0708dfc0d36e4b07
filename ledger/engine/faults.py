"""A breach or doubt as a rule raises it, before it is tied to an event."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from ledger.members import Member
from schemas.documents import Finding, Fix, Level, Suspect

NO_LONGER_FITS = "no-longer-fits"
WRONG_AMOUNT = "wrong-amount"


class Remedy(NamedTuple):
    """Unlike a transfer it has no limit, since a correction can make any amount due."""

    source: str
    target: str
    amount: int


class Condition(NamedTuple):
    """Something that stays wrong, such as an overdraft. It is reported once while it `holds`."""

    subject: str
    holds: Callable[[Any], bool]
    # Faults of other codes about the same subject are the same finding too.
    any_code: bool = False


@dataclass(slots=True)
class Fault:
    level: Level
    code: str
    rule: str
    message: str
    player: Member | None
    refuses: bool
    # The cash that the player has too much, and the transfer that would make it good.
    difference: int | None = None
    remedy: Remedy | None = None
    # Of the difference, where a count is not of money.
    unit: str | None = None
    condition: Condition | None = None
    hints: list[Fix] = field(default_factory=list)
    # The line that mends it later, with `{event}` for its number, where the usual one does not.
    mend: str | None = None
    suspects: tuple[Suspect, ...] = ()
    settled: bool = False
    # It is about other money than the event's other findings, so it needs a `settle` of its own.
    stands_apart: bool = False

    def hint(self, why: str, line: str) -> Self:
        self.hints.append(Fix(fix=line, why=why))
        return self

    def lasting(self, subject: str, holds: Callable[[Any], bool], any_code: bool = False) -> Self:
        self.condition = Condition(subject, holds, any_code)
        return self

    def costing(self, amount: int, source: str, target: str) -> Self:
        """The player gained `amount`, which should go from `source` to `target`."""
        self.difference = amount
        if amount < 0:
            source, target = target, source
        if amount:
            self.remedy = Remedy(source, target, abs(amount))
        return self

    def finding(
        self,
        event: int | None,
        also: tuple[int, ...] = (),
        fix: str | None = None,
    ) -> Finding:
        return Finding(
            event=event,
            level=self.level,
            status="settled" if self.settled else "open",
            code=self.code,
            player=self.player.name if self.player else None,
            rule=self.rule,
            message=self.message,
            difference=self.difference,
            unit=self.unit,
            also=also,
            fix=fix,
            suspects=self.suspects or None,
        )
