"""How people say a payday, a throw and a new account."""

from collections.abc import Iterator

from ledger.games.common import words as common
from ledger.games.common.words import GETTING, MOVING, THROWING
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


def _if_paid(scope: Scope, values: Values) -> Iterator[Values]:
    """`Your go, Ann` is no Payday."""
    yield from _if_salaried(scope, values | {UNSURE: "got" not in values})


def _if_salaried(scope: Scope, values: Values) -> Iterator[Values]:
    if scope.table.rules.options.salary or "got" not in values:
        yield values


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
