"""Cards that give or take a figure other than cash, such as equity or stars."""

from enum import Enum
from functools import partial
from typing import Any

from ledger.engine.draft import Draft
from ledger.engine.figures import Figure
from ledger.games.common.words import changing
from ledger.language.arguments import AMOUNT, one_of
from ledger.language.verbs import Arg, Timing, Verb
from schemas.moves import Gain, Lose


def _decide_gain(figure: Figure, draft: Draft[Any], move: Gain) -> None:
    figure.give(draft, move.amount, "card")
    draft.say(f"{draft.name} gained {figure.named(draft.table, move.amount)}")


def _decide_lose(figure: Figure, draft: Draft[Any], move: Lose) -> None:
    amount = min(move.amount, max(0, figure.of(draft.table, draft.player)))
    figure.give(draft, -amount, "card")
    draft.say(f"{draft.name} lost {figure.named(draft.table, amount)}")


def point_verbs(figure: Figure, example: str, said: str, rule: str, *traits: Enum) -> list[Verb]:
    """The strict `example`, and the one as it is `said`, have `{}` in place of the verb."""
    args = (
        Arg("amount", AMOUNT),
        Arg("figure", one_of(figure.name, noun="figure")),
    )
    return [
        Verb(
            move,
            args,
            help_text,
            example.format(move.model_fields["verb"].default),
            partial(decide, figure),
            rule=rule,
            timing=Timing.ANY_TURN,
            traits=traits,
            opposite="lose" if move is Gain else "gain",
            everyday=changing(
                figure, said.format(move.model_fields["verb"].default), "+" if move is Gain else "-"
            ),
        )
        for move, decide, help_text in (
            (Gain, _decide_gain, f"A card gives {figure.name}. For cash, use collect."),
            (Lose, _decide_lose, f"A card takes {figure.name}, down to 0. For cash, use pay."),
        )
    ]
