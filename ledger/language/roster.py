"""What reading a line needs to know of a table."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from ledger.language.names import Names
from ledger.members import Member
from schemas.base import MemberId
from schemas.rules import Rules


class Roster(Protocol):
    @property
    def names(self) -> Names: ...

    @property
    def members(self) -> Mapping[MemberId, Member]: ...

    @property
    def seats(self) -> Sequence[Member]: ...

    @property
    def rules(self) -> Rules: ...

    @property
    def unit_names(self) -> Names: ...

    def name_of(self, member: MemberId) -> str: ...

    def named_things(self) -> Names:
        """What the players have named in this game, and later lines refer to."""

    def presumed_mover(self, starts_turn: bool) -> Member | None:
        """Whose move it is when a line names nobody, if the table knows."""
