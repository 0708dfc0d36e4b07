"""How people say a bankruptcy, and who won."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ledger.games.common import words as common
from ledger.games.open.table import OpenTable
from ledger.language.arguments import Scope
from ledger.language.everyday import (
    UNSURE,
    Everyday,
    Mention,
    Person,
    Sense,
    Series,
    Values,
)

_ASIDES = ("and", ",", ":", "the", "is", "are", "has", "have", "by", "just", "it", "a", "'s", "was")
_OWN_WORDS = ("win", "winner", "victori", "game", "end", "over", "tie break", "tiebreak", "on")


def _read_winners(table: OpenTable, said: Sequence[Mention]) -> Iterator[Values]:
    """Any other word may make it a loser who is named, or only a hand that was won."""
    winners = tuple(dict.fromkeys(one.value for one in said if one.kind == "person"))
    is_plain = all(one.kind == "person" or one.value in (*_ASIDES, *_OWN_WORDS) for one in said)
    if winners and is_plain and {*winners} <= {player.id for player in table.seats}:
        yield {"result": "won", "winners": winners, UNSURE: table.is_cooperative}
        if table.is_cooperative:
            yield {"result": "won", UNSURE: True}


def _by_all(result: str, *cues: str) -> Sense:
    who = ("we", "everyone", "everybody", "game", "table")
    return Sense(
        ", ".join(f"{one} ... {cue}" for one in who for cue in cues),
        (),
        also=f"{', '.join(who)}, all, over, together",
        sets={"result": result},
    )


def _unless_in_rounds(scope: Scope, values: Values) -> Iterator[Values]:
    yield values | {UNSURE: scope.table.may_overdraw or scope.table.has_a_pad}


END = Everyday(
    "Ann won the game",
    *common.END.senses,
    Sense(
        "win, winner, victory",
        (Series("_said", _read_winners),),
        also="game, end, over, tie break, tiebreak",
    ),
    Sense("we ... give up", (), sets={"result": "abandoned"}, sure=False),
    _by_all("won", "win"),
    _by_all("lost", "lose"),
)
LEAVE = Everyday(
    common.LEAVE.example,
    *(
        replace(one, cues=re.sub(r", (bankrupt|be out|'s out)", "", one.cues))
        for one in common.LEAVE.senses
    ),
    # In a card game that is as likely to be the end of a hand.
    *(replace(one, cues="be out, 's out", finish=_unless_in_rounds) for one in common.LEAVE.senses),
)
_DEBTOR = Person("player", "subject alone owner", required=True)
BANKRUPT = Everyday(
    "Bob is bankrupt",
    Sense(
        "bankrupt, bankruptcy, go broke",
        (_DEBTOR, Person("other", "to")),
        also="go, declare, file, out, game",
        forced=True,
    ),
    Sense(
        '"bankrupted", "bankrupts"',
        (Person("other", "subject", required=True), Person("player", "object", required=True)),
        whole=True,
        preferred=True,
    ),
    Sense("broke, bust", (_DEBTOR, Person("other", "to")), whole=True, sure=False),
)
