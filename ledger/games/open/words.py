"""How people say the moves of any game."""

from collections.abc import Iterator

from ledger.games.common import words as common
from ledger.games.common.words import BUYING, GETTING, MOVING, PAYING, THROWING
from ledger.games.open.table import OpenTable
from ledger.language.arguments import DIE, SPIN, Scope
from ledger.language.everyday import (
    MOVER,
    UNSURE,
    Everyday,
    Person,
    Sense,
    Sum,
    Thing,
    Throw,
    Values,
)
from ledger.language.names import Names, names_of
from ledger.text import fold

_REASONS = (
    "jail, get out of jail, chance, community chest, mortgage, hospital, doctor, school, "
    "sale of stock, holiday fund, beauty contest, utilities, in favor, in favour"
)
_LENDING = "back, repay, pay back"

PAY = common.paying(
    f"{_REASONS}, hotel, house, stock, shares, auction", "lend, loan, repay, pass", _LENDING
)
COLLECT = common.collecting(_REASONS, "borrow", "back")


def _items(table: OpenTable) -> Names:
    return names_of(tuple(holding.item for holding in table.holdings.values()))


def _from_its_owner(scope: Scope, values: Values) -> Iterator[Values]:
    """An item that someone holds is not the bank's to sell, so its owner is likely meant."""
    holding = scope.table.holdings.get(fold(values.get("item", "")))
    if holding and "other" not in values and holding.owner != scope.player.id:
        values = values | {"other": holding.owner, UNSURE: True}
    yield values


def _if_an_item(scope: Scope, values: Values) -> Iterator[Values]:
    """One gets and pays for much that is no item. A capital letter or an owner shows one."""
    item = values["item"]
    if fold(item) in scope.table.holdings or item[0].isupper():
        yield from _from_its_owner(scope, values)


def _if_held(scope: Scope, values: Values) -> Iterator[Values]:
    holding = scope.table.holdings.get(fold(values["item"]))
    yield values | {UNSURE: not (holding and holding.owner == scope.player.id)}


def _if_paid(scope: Scope, values: Values) -> Iterator[Values]:
    """`Your go, Ann` is no Payday."""
    yield from _if_salaried(scope, values | {UNSURE: "got" not in values})


def _if_salaried(scope: Scope, values: Values) -> Iterator[Values]:
    if scope.table.rules.options.salary or "got" not in values:
        yield values


_ITEM = Thing("item", _items, new=True, required=True, ask="What was it?")
_COST = Sum("price", required=True, signs="-", ask="How much did {} pay for it?")
_PROCEEDS = Sum("price", required=True, signs="+", ask="How much did {} get for it?")
_BUYER, _SELLER = Person("player", "subject"), Person("other", "from owner")
_DEALING = "auction, price, cost, deal, property, deed, cheap, back"

BUY = Everyday(
    "Ann bought the old mill for $400",
    Sense(
        f"{BUYING}, win ... auction",
        (_BUYER, _SELLER, _ITEM, _COST),
        also=f"{PAYING}, land, {_DEALING}",
        finish=_from_its_owner,
    ),
    Sense(
        "get, win, take",
        (_BUYER, _SELLER, _ITEM, Sum("price", words="for, at, pay", required=True, marked=True)),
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
    ),
    Sense(
        "to",
        (
            _BUYER,
            Person("other", "to", required=True),
            Thing("item", _items, required=True),
            _PROCEEDS,
        ),
        whole=True,
        sure=False,
        finish=_if_held,
    ),
)
_SALARY = Sum("got", signs="+")
PAYDAY = Everyday(
    "Ann passed Go",
    Sense(
        "payday, pay day, salary, wages, paycheck, pass go, past go, through go, pass start, "
        "land on go, "
        "advance to go, round board, around board",
        (MOVER, _SALARY),
        also=f'{GETTING}, {MOVING}, pass, get pay, be pay, bank pay, draw, round, "go"',
        finish=_if_salaried,
    ),
    Sense('"go"', (Person("player", "subject alone"), _SALARY), also=GETTING, finish=_if_paid),
    Sense("get pay", (Person("player", "subject"),)),
)
SPIN_WORDS = Everyday(
    "Ann spun a five",
    Sense(
        "spin, spinner",
        (MOVER, Throw("number", SPIN, words="spin, get", required=True, ask="What did {} spin?")),
    ),
)
ROLL = Everyday(
    "Ann rolled a 3 and a 4",
    Sense(
        THROWING.replace("spin, ", "").replace("spinner, ", ""),
        (
            MOVER,
            Throw(
                "dice",
                DIE,
                words="roll, throw, get, total",
                many=True,
                required=True,
                ask="What did {} roll?",
            ),
        ),
        also="double",
        finish=common.without_a_total,
    ),
    Sense(
        "",
        (MOVER, Throw("dice", DIE, many=True, required=True)),
        whole=True,
        sure=False,
        finish=common.if_two_dice,
    ),
)
ACCOUNT = Everyday(
    "Open an account called pot",
    Sense(
        "account",
        (Thing("name", new=True, anywhere=True, required=True, ask="Under what name?"),),
        also="open, add, create, make, set up, start, call, name",
    ),
)
