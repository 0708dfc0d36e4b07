"""How people say that an item was bought or sold."""

from collections.abc import Iterator
from dataclasses import replace

from ledger.games.common.words import BUYING, PAYING
from ledger.games.open.table import OpenTable
from ledger.language.arguments import Scope
from ledger.language.everyday import (
    UNSURE,
    Everyday,
    Person,
    Sense,
    Sum,
    Thing,
    Values,
)
from ledger.text import fold


def _from_its_owner(scope: Scope, values: Values) -> Iterator[Values]:
    """An item that someone holds is not the bank's to sell, so its owner is likely meant."""
    holding = scope.table.holdings.get(fold(values.get("item", "")))
    if holding and "other" not in values and holding.owner != scope.player.purse:
        values = values | {"other": holding.owner, UNSURE: True}
    yield from _unless_a_unit(scope, values)


def _if_an_item(scope: Scope, values: Values) -> Iterator[Values]:
    """One gets and pays for much that is no item. A capital letter or an owner shows one."""
    item = values["item"]
    if scope.table.item_names().get(item) or item[0].isupper():
        yield from _from_its_owner(scope, values)


def _unless_a_unit(scope: Scope, values: Values) -> Iterator[Values]:
    if not scope.table.unit_names.get(values.get("item", "")):
        yield values


def _if_held(scope: Scope, values: Values) -> Iterator[Values]:
    holding = scope.table.holdings.get(fold(values["item"]))
    yield values | {UNSURE: not (holding and holding.owner == scope.player.purse)}


_ITEM = Thing("item", OpenTable.item_names, new=True, required=True, ask="What was it?")
_COST = Sum("price", required=True, signs="-", ask="How much did {} pay for it?")
_PROCEEDS = Sum("price", required=True, signs="+", ask="How much did {} get for it?")
_BUYER, _SELLER = Person("player", "subject"), Person("other", "from owner")
_DEALING = "auction, price, cost, deal, property, deed, cheap, back"


def buying(has_prices: bool) -> Everyday:
    return Everyday(
        "Ann bought the old mill for $400",
        Sense(
            f"{BUYING}, win ... auction",
            (_BUYER, _SELLER, _ITEM, replace(_COST, required=not has_prices)),
            also=f"{PAYING}, land, {_DEALING}",
            finish=_from_its_owner,
        ),
        Sense(
            "get, win, take",
            (
                _BUYER,
                _SELLER,
                _ITEM,
                Sum("price", words="for, at, pay", required=True, marked=True),
            ),
            also=_DEALING,
            whole=True,
            finish=_if_an_item,
        ),
        Sense(
            PAYING,
            (_BUYER, Person("other", "object to owner"), _ITEM, _COST),
            whole=True,
            sure=False,
            finish=_if_an_item,
        ),
        Sense("", (_BUYER, _SELLER, _ITEM, _COST), whole=True, sure=False, finish=_from_its_owner),
    )


SELL = Everyday(
    "Ann sold the old mill to Bob for $250",
    Sense(
        "sell, sale, flog",
        (_BUYER, Person("other", "object to"), _ITEM, _PROCEEDS),
        also=f"get, receive, {_DEALING}",
        finish=_unless_a_unit,
    ),
    Sense(
        "to",
        (
            _BUYER,
            Person("other", "to", required=True),
            Thing("item", OpenTable.item_names, required=True),
            _PROCEEDS,
        ),
        whole=True,
        sure=False,
        finish=_if_held,
    ),
)
