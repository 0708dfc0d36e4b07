"""How people say that cash or a unit changed hands, or that a loan was repaid."""

from collections.abc import Iterator
from dataclasses import replace

from ledger.games.common import loans
from ledger.games.common import words as common
from ledger.language.arguments import Scope
from ledger.language.everyday import UNSURE, Everyday, Person, Sense, Sum, Thing, Values, Why
from schemas.base import MemberId

_REASONS = (
    "jail, get out of jail, chance, community chest, mortgage, hospital, doctor, school, "
    "sale of stock, holiday fund, beauty contest, utilities, in favor, in favour"
)

_UNIT = Thing("unit", lambda table: table.unit_names, counted=True)
_REPAYING = "pay ... back, give ... back, hand ... back"
_PAYER = Person("player", "subject from")
_REPAID = Sum("amount", required=True, signs="-", ask="How much did {} pay back?")


def _owed(scope: Scope, lender: MemberId | None) -> int:
    member = scope.table.members.get(lender)
    return loans.borrowed(scope.table, scope.player, member) if member else 0


def _unless_a_loan(scope: Scope, values: Values) -> Iterator[Values]:
    is_owed = _owed(scope, values["other"]) if "other" in values else loans.lenders(scope)
    if "_bank" in values or "unit" in values or not is_owed:
        yield values


def _if_a_loan(scope: Scope, values: Values) -> Iterator[Values]:
    lenders = [values["lender"]] if "lender" in values else loans.lenders(scope)
    for lender in lenders:
        if owed := _owed(scope, lender):
            yield {"lender": lender, "amount": owed, UNSURE: "amount" not in values} | values


def _unless_with_a_player(scope: Scope, values: Values) -> Iterator[Values]:
    """Only a player's loan is kept in the book."""
    lender = scope.table.members.get(values.get("other"))
    if not (lender and lender.is_player):
        yield values | {UNSURE: not values.keys() & {"other", "_bank"}}


def _with_units(everyday: Everyday, *more: Sense) -> Everyday:
    senses = (*everyday.senses, *more)
    return Everyday(everyday.example, *(replace(one, slots=(*one.slots, _UNIT)) for one in senses))


PAY = _with_units(
    common.paying(
        f"{_REASONS}, hotel, house, stock, shares, auction", "pass, discard, use", "point"
    ),
    Sense(
        _REPAYING,
        (_PAYER, Person("other", "object to"), _REPAID, Why("reason", words="loan, debt")),
        finish=_unless_a_loan,
    ),
    Sense(
        "repay",
        (_PAYER, Person("other", "object to", required=True), _REPAID),
        also="loan",
        whole=True,
        finish=_unless_with_a_player,
    ),
)
COLLECT = _with_units(
    common.collecting(_REASONS, "produce, harvest, gather", "back"),
    Sense(
        "borrow",
        (Person("player", "subject"), Person("other", "from"), Sum("amount", required=True)),
        whole=True,
        finish=_unless_with_a_player,
    ),
)
REPAY = Everyday(
    "Ann repaid Bob $100",
    Sense("repay", (_PAYER, Person("lender", "object to owner"), _REPAID), also="loan, debt"),
    Sense(
        f"{_REPAYING}, pay ... loan, pay off, settle up",
        (_PAYER, Person("lender", "object to owner with"), _REPAID),
        also="loan, debt, back, off",
        finish=_if_a_loan,
    ),
    Sense(
        "get ... back, receive ... back",
        (
            Person("lender", "subject", required=True),
            Person("player", "from", required=True),
            _REPAID,
        ),
        also="loan",
        whole=True,
        preferred=True,
        finish=_if_a_loan,
    ),
)
