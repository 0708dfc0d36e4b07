"""Who owns what, in a game with no rules of its own."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ledger.engine.draft import Draft
from ledger.engine.table import Table
from ledger.members import Member
from schemas.base import MemberId
from schemas.games.open import OpenRules


class Holding(NamedTuple):
    item: str
    owner: MemberId
    price: int
    event: int

    def __deepcopy__(self, memo: dict[int, Any]) -> "Holding":
        return self


@dataclass
class OpenTable(Table[OpenRules]):
    # By folded name. An item that the bank has is not here.
    holdings: dict[str, Holding] = field(default_factory=dict)

    @property
    def may_overdraw(self) -> bool:
        return self.rules.options.overdraft

    @property
    def accounts(self) -> list[Member]:
        return [member for member in self.members.values() if not member.is_player]

    def items(self, member: Member) -> list[str]:
        owned = (key for key, holding in self.holdings.items() if holding.owner == member.id)
        return [self.holdings[key].item for key in sorted(owned)]


OpenDraft = Draft[OpenTable]
