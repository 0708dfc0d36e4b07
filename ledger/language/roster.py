"""What reading a line needs to know of a table."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from ledger.language.names import Names
from ledger.members import Member
from schemas.base import MemberId


class Roster(Protocol):
    @property
    def names(self) -> Names: ...

    @property
    def members(self) -> Mapping[MemberId, Member]: ...

    @property
    def seats(self) -> Sequence[Member]: ...

    def presumed_mover(self, starts_turn: bool) -> Member | None:
        """Whose move it is when a line names nobody, if the table knows."""
