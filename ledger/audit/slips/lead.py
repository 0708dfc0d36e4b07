"""One slip that could have happened, and how likely each kind is."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from schemas.moves import Move

Changes = dict[str, int]

# Beside each other, for one entry. A kind with many forms shares its weight between them.
TWICE, NEVER_HAPPENED, MISSED, TAKEN_BACK = 30.0, 0.3, 3.0, 10.0
WRONG_WAY, WRONG_PLAYER, AS_DUE = 3.0, 3.0, 2.0
SWAPPED, DROPPED, EXTRA, MISTYPED = 2.0, 1.0, 0.3, 0.1
# What a second slip, a finding on the entry, and a confirmation of it do to the weight.
ANOTHER_SLIP, HAS_A_FINDING, CONFIRMED = 0.001, 5.0, 0.01


@dataclass(slots=True)
class Lead:
    """What was meant at `place`: no move for a void, and for a count the right one.

    `changes` is what mending it adds to each account. `why` follows the event's number, but for an
    insert. `evidence` is what points to it besides any count. One that is `made_to_fit` has its
    amounts from the counts, which therefore say nothing for it. One that `is_gainsaid`, by a
    confirmation or by a rule that it would break, is never more than a guess.
    """

    kind: Literal["void", "amend", "insert", "recount"]
    place: int
    meant: Move | str | Callable[[], Move] | None
    changes: Changes
    weight: float
    why: str
    evidence: str | None = None
    made_to_fit: bool = False
    is_gainsaid: bool = False

    @property
    def move(self) -> Move | str | None:
        """Most leads are never looked at, so a move may be made only now."""
        return self.meant() if callable(self.meant) else self.meant


def less(changes: Changes, others: Changes) -> Changes:
    totals = {one: changes.get(one, 0) - others.get(one, 0) for one in (*changes, *others)}
    return {account: amount for account, amount in totals.items() if amount}
