"""Who holds what in any game, what each has scored, and who wins."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ledger.engine.draft import Draft
from ledger.engine.figures import Figure, unit_figure
from ledger.engine.growing_list import GrowingList
from ledger.engine.table import Effects, Table
from ledger.games.common.loans import net_loans
from ledger.language.names import Names, names_of
from ledger.language.verbs import Verb
from ledger.members import BANK, CASH, Member
from ledger.text import clean_name, fold, singular
from schemas import limits
from schemas.base import MemberId
from schemas.events import Event
from schemas.games.open import OpenRules

NET = "net"
POINTS = ("points", "point", "pts")


class Holding(NamedTuple):
    """`owner` is a purse, and `price` the last that was paid for the item."""

    item: str
    owner: MemberId
    price: int
    event: int

    def __deepcopy__(self, memo: dict[int, Any]) -> "Holding":
        return self


@dataclass
class Category:
    name: str
    scores: dict[MemberId, int] = field(default_factory=dict)


@dataclass
class OpenTable(Table[OpenRules]):
    # By folded name. An item that the bank has is not among the holdings.
    holdings: dict[str, Holding] = field(default_factory=dict)
    last_prices: dict[str, int] = field(default_factory=dict)
    categories: dict[str, Category] = field(default_factory=dict)
    # Each round's scores, by purse.
    rounds: GrowingList[dict[MemberId, int]] = field(default_factory=GrowingList)
    round_count: int = 0
    has_scored: bool = False
    bank_broke: bool = False
    had_a_bankruptcy: bool = False

    def finish_seating(self) -> None:
        for place, name in enumerate(self.rules.accounts, 1):
            self.add(
                Member(account_id(place), clean_name(name), account_id(place), is_player=False)
            )
        for player in self.sides:
            if player.team and self.names.get(player.team) is None:
                self.names = self.names.plus(player.team, player.id).plus(player.name, player.id)

    @property
    def may_overdraw(self) -> bool:
        return self.rules.options.overdraft

    @property
    def is_cooperative(self) -> bool:
        return self.rules.options.wins == "together"

    @property
    def is_won_on_points(self) -> bool:
        return not self.is_result_stated and len({one.purse for one in self.playing}) > 1

    @property
    def bank_stock(self) -> int | None:
        return self.rules.options.bank

    @property
    def bank(self) -> int | None:
        return None if self.bank_stock is None else self.bank_stock + self.cash(BANK)

    @property
    def cash_label(self) -> str:
        return "total" if is_in_points(self.rules) else CASH

    @property
    def accounts(self) -> list[Member]:
        return [member for member in self.members.values() if not member.is_player]

    @property
    def unit_names(self) -> Names:
        units = tuple(self.rules.starting_units)
        return names_of(units, _other_forms(units))

    @property
    def scored(self) -> Figure:
        """What `score` and `round` add to."""
        name = self.rules.options.score
        return unit_figure(None if name in (CASH, NET) else name)

    @property
    def has_a_pad(self) -> bool:
        return bool(self.round_count or self.categories)

    def figure_names(self) -> Names:
        """What can be counted. The score is, unless it is worked out."""
        units, score = tuple(self.rules.starting_units), self.rules.options.score
        for_cash = ((word, CASH) for word in ("coins", "money"))
        for_the_score = ((word, score) for word in ("score", *POINTS))
        return names_of((CASH, *units), (*_other_forms(units), *for_cash, *for_the_score))

    def item_names(self) -> Names:
        """Those that are held, and those on the price list."""
        return names_of((*self.rules.items, *(one.item for one in self.holdings.values())))

    def named_things(self) -> Names:
        return names_of(tuple(self.rules.items))

    def listed_price(self, item: str) -> int | None:
        return self.rules.items.get(self.named_things().get(item) or "")

    def items(self, member: Member) -> list[str]:
        owned = (key for key, holding in self.holdings.items() if holding.owner == member.purse)
        return [self.holdings[key].item for key in sorted(owned)]

    def owner_of(self, item: str) -> Member:
        holding = self.holdings.get(fold(item))
        return self.member(holding.owner if holding else None)

    def hand_over(self, item: str, taker: Member, event: Event, price: int | None = None) -> None:
        key = fold(item)
        if price is not None:
            self.last_prices[key] = price
        if taker is BANK:
            self.holdings.pop(key, None)
        else:
            self.holdings[key] = Holding(
                item, taker.purse, self.last_prices.get(key, 0), event.number
            )

    def net(self, player: Member) -> int:
        owned = (one for one in self.holdings.values() if one.owner == player.purse)
        prices = ((self.listed_price(one.item), one.price) for one in owned)
        worth = sum(paid if listed is None else listed for listed, paid in prices)
        return self.cash(player) + worth + net_loans(self, player)

    def score(self, player: Member) -> int:
        name = self.rules.options.score
        return self.net(player) if name == NET else self.balance(player.account(name))

    def merit(self, player: Member) -> tuple[int, ...]:
        if self.is_cooperative:
            return ()
        return (self.score(player) * (-1 if self.rules.options.wins == "lowest" else 1),)

    def apply(self, verb: Verb, event: Event, effects: Effects) -> None:
        options = self.rules.options
        if options.bank is not None and not self.bank_broke:
            self.bank_broke = options.bank + self.cash(BANK) < 0
        super().apply(verb, event, effects)
        if not self.over and (self.had_a_bankruptcy or self.rules.options.goal is not None):
            self._see_if_over()

    def _see_if_over(self) -> None:
        playing, goal = self.playing, self.rules.options.goal
        fewest = 1 if self.is_cooperative else 2
        if self.had_a_bankruptcy and len({player.purse for player in playing}) < fewest:
            self.finish(playing)
        elif goal is not None and any(self.score(player) >= goal for player in playing):
            self.finish(self.leaders())


OpenDraft = Draft[OpenTable]


def is_in_points(rules: OpenRules) -> bool:
    """Whether its cash is only a score."""
    return fold(rules.currency) in POINTS


def account_id(place: int) -> MemberId:
    """Of an account that the rule file lists. Event 1 adds it, after all possible players."""
    return f"p1.{limits.PLAYERS + place}"


def _other_forms(units: tuple[str, ...]) -> tuple[tuple[str, str], ...]:
    return tuple((form, unit) for unit in units for form in (singular(unit), f"{unit}s"))
