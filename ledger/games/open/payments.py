"""Paying, lending and counting, in cash or in a game's own units."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from ledger.engine.figures import Figure
from ledger.errors import InputError
from ledger.games.common import loans
from ledger.games.common.counts import count_verb
from ledger.games.common.payments import collect_verb, pay_verb
from ledger.games.open.table import OpenTable
from ledger.games.open.words import paying
from ledger.language.arguments import AMOUNT, PLAYER, Kind, Scope
from ledger.language.lines import Cursor
from ledger.language.verbs import Arg, Timing, Trait, Verb, never
from schemas.documents import BOOKKEEPING
from schemas.games.open import OpenRules
from schemas.moves import Repay


@dataclass(frozen=True)
class Unit(Kind):
    """By its whole name: a player's or a reason's first letters must not pass for one."""

    entry = None

    def read(self, cursor: Cursor, scope: Scope) -> str:
        table: OpenTable = scope.table
        match = next(table.unit_names.exact(cursor.words[cursor.position :]), None)
        if match is None:
            raise table.unit_names.unknown(cursor.word.text, "unit")
        cursor.position += match.length
        return match.values[0]

    def offers(self, scope: Scope) -> list[str]:
        return list(scope.table.unit_names.values())


def _with_the_only_lender(scope: Scope, values: dict[str, Any]) -> None:
    if "lender" not in values:
        lenders = loans.lenders(scope)
        if len(lenders) != 1:
            line = scope.table.line(scope.player, "repay 100 to PLAYER")
            raise InputError(f"Whom did {scope.player.name} repay? Name the lender: {line}")
        values["lender"] = lenders[0]


_REPAY = Verb(
    Repay,
    (Arg("amount", AMOUNT), Arg("lender", PLAYER, "to", offers=loans.lenders)),
    "Repays a player's loan.",
    "ann repay 100 to bob",
    partial(loans.decide_repay, BOOKKEEPING),
    timing=Timing.ANY_TURN,
    traits=(Trait.YIELDS,),
    aliases=("repaid",),
    resolve=_with_the_only_lender,
    offered=lambda scope: bool(loans.lenders(scope)),
    everyday=paying.REPAY,
)


def verbs(rules: OpenRules) -> list[Verb]:
    unit = Unit("UNIT") if rules.starting_units else None
    return [
        replace(loans.lend_verb(None, Trait.YIELDS), offered=never),
        _REPAY,
        pay_verb(paying.PAY, unit=unit),
        collect_verb(paying.COLLECT, unit=unit),
    ]


def count(figures: Sequence[Figure]) -> Verb:
    return count_verb(figures, Trait.BY_THE_BANK, names=OpenTable.figure_names, is_signed=True)
