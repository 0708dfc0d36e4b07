"""How people say a rule file's own move: by its name, or the words that the file gives."""

import re
from collections.abc import Iterator
from functools import partial

from ledger.games.common.words import GETTING, PAYING
from ledger.language.arguments import Scope
from ledger.language.english import DETERMINERS
from ledger.language.everyday import (
    Everyday,
    Person,
    Sense,
    Slot,
    Sum,
    Values,
)
from ledger.text import fold
from schemas.base import MemberId
from schemas.games.open import TYPED, FixedRule


def everyday_for(name: str, rule: FixedRule, party: MemberId) -> Everyday:
    is_paid = rule.pay is not None
    sign, verbs = ("-", PAYING) if is_paid else ("+", GETTING)
    slots: list[Slot] = [
        Person("player", "subject alone owner for"),
        Person("_party", "object to each" if is_paid else "from each"),
    ]
    if rule.due == TYPED:
        slots.append(Sum("amount", required=True, signs=sign, ask="For how much?"))
    else:
        slots.append(Sum("paid" if is_paid else "got", words=verbs, signs=sign))
    if rule.per:
        how_many = f"How many {rule.per}?"
        slots.append(
            Sum("number", words=rule.per, required=True, marked=True, is_money=False, ask=how_many)
        )
    cues = ", ".join(filter(None, map(_as_a_cue, (name, *rule.words))))
    sense = Sense(
        cues,
        tuple(slots),
        also=f"{verbs}, land, apiece",
        preferred=True,
        finish=partial(_if_with, party),
    )
    return Everyday(_example(name, rule), sense)


def _as_a_cue(text: str) -> str:
    """Without the marks that have a meaning in a declaration."""
    words = re.findall(r"[^\W_]+(?:'[^\W_]+)?", fold(text))
    return " ".join(words) if {*words} - DETERMINERS else ""


def _if_with(party: MemberId, scope: Scope, values: Values) -> Iterator[Values]:
    if values.get("_party", party) == party:
        yield values


def _example(name: str, rule: FixedRule) -> str:
    does = rule.words[0] if rule.words else f"{'got' if rule.pay is None else 'paid'} {name}"
    rest = " for 20" if rule.due == TYPED else f" for 3 {rule.per}" * bool(rule.per)
    return f"Ann {does}{rest}"
