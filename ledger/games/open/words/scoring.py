"""How people say a score, and a round of them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ledger.errors import InputError
from ledger.games.common.words import GETTING
from ledger.games.open.score_arguments import in_seat_order
from ledger.games.open.table import OpenTable, is_in_points
from ledger.language.amounts import in_smallest_unit
from ledger.language.arguments import Scope
from ledger.language.everyday import (
    UNSURE,
    Everyday,
    Flag,
    Mention,
    Person,
    Sense,
    Series,
    Sum,
    Thing,
    Values,
    Why,
)
from ledger.text import fold
from schemas.games.open import OpenRules, RoundScore

_POINTS = "point, pt, pts"
_SCORER = Person("player", "subject alone to for")
_UNIT = Thing("_unit", lambda table: table.unit_names, counted=True)
_CATEGORY = Why("reason")
_ASK = "What did {} score?"


def _if_scored(scope: Scope, values: Values) -> Iterator[Values]:
    if values.get("_unit") in (None, scope.table.scored.name):
        yield values


def _unless_a_total(scope: Scope, values: Values) -> Iterator[Values]:
    if "_so_far" not in values:
        yield values


def _as_a_loss(scope: Scope, values: Values) -> Iterator[Values]:
    yield values | {"amount": -values["amount"]}


def score(rules: OpenRules) -> Everyday:
    signed = Sum("amount", required=True, signs="+-", keeps_its_minus=True, ask=_ASK)
    lost = Sum("amount", required=True, signs="-")
    # On a score pad, whatever someone gets or loses is points.
    is_a_pad = is_in_points(rules)
    units = {fold(unit).removesuffix("s") for unit in rules.starting_units}

    def of_points(verbs: str) -> str:
        each = [f"{verb} ... {word}" for verb in verbs.split(", ") for word in _POINTS.split(", ")]
        return verbs if is_a_pad else ", ".join(each)

    with_points = [
        Sense(
            of_points(f"{GETTING}, make, add"),
            (_SCORER, signed, _CATEGORY, Flag("_so_far", words="win by, win with")),
            also=_POINTS,
            whole=True,
            preferred=True,
            finish=_unless_a_total,
        ),
        Sense(
            of_points("lose, drop, deduct, forfeit"),
            (Person("player", "subject alone from"), lost, _CATEGORY),
            also=_POINTS,
            whole=True,
            preferred=True,
            finish=_as_a_loss,
        ),
        Sense(
            _POINTS,
            (
                _SCORER,
                signed,
                _CATEGORY,
                Flag("_so_far", words="have, be, total, win by, win with"),
            ),
            whole=True,
            preferred=True,
            finish=_unless_a_total,
        ),
    ]
    unsigned = Sense("", (_SCORER, signed), whole=True, sure=False, preferred=True)
    bare = Sense("", (_SCORER, replace(signed, marked=True), _CATEGORY), whole=True, preferred=True)
    return Everyday(
        "Bob scored 12",
        Sense("score", (_SCORER, signed, _CATEGORY, _UNIT), also=_POINTS, finish=_if_scored),
        *with_points * units.isdisjoint(_POINTS.split(", ")),
        *([bare, unsigned] if is_a_pad else []),
    )


def _read_round(table: OpenTable, said: Sequence[Mention]) -> Iterator[Values]:
    words = {one.value for one in said if one.kind == "word"}
    if words & {"to", "from", "'s", "has", "have", "is", "on", "at", "=", "now"}:
        return  # A payment, or the totals so far.
    said = _without_its_number(said)
    people = [one.value for one in said if one.kind == "person"]
    scores = [one for one in said if one.kind == "number" or one.value in ("sit out", "x")]
    order = "".join(
        "p" if one.kind == "person" else "s"
        for one in said
        if one in scores or one.kind == "person"
    )
    if any(
        one.value in (":", "-") and after.kind == "number" and before.kind == "number"
        for before, one, after in zip(said, said[1:], said[2:], strict=False)
    ):
        return  # A label, or a minus that stands apart.
    is_named = bool(words & {"score", "round", "hand", "point"})
    if len(scores) < 2 or order not in (
        "ps" * len(scores),
        "sp" * len(scores),
        "s" * len(scores) * is_named,
    ):
        return
    if not all(one in table.members and table.members[one].is_player for one in people):
        return
    try:
        decimals = table.rules.score_decimals
        amounts = [
            in_smallest_unit(one.value, decimals) if one.kind == "number" else None
            for one in scores
        ]
        people = people or in_seat_order(table, amounts)
    except InputError:
        return
    is_everyone = {table.members[one].purse for one in people} >= {
        one.purse for one in table.playing
    }
    is_expected = is_named or table.round_count or is_in_points(table.rules)
    yield {
        "scores": tuple(
            RoundScore(player=one, amount=n) for one, n in zip(people, amounts, strict=True)
        ),
        UNSURE: not (is_everyone and is_expected),
    }


def _without_its_number(said: Sequence[Mention]) -> Sequence[Mention]:
    """The 3 of `round 3: Ann 12`."""
    if len(said) > 3 and said[0].value in ("round", "hand") and said[1].kind == "number":
        is_a_label = said[2].value == ":" or any(one.kind == "person" for one in said[2:4])
        return said[2:] if is_a_label else said
    return said


ROUND = Everyday(
    "Ann scored 12 and Bob 7",
    Sense(
        "",
        (Series("_said", _read_round),),
        also=f"score, round, hand, get, take, sit out, x, {_POINTS}",
    ),
)
