"""The verbs of every game, gathered, with those that keep the book itself."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum
from typing import Any

from ledger.engine.checks import Checks
from ledger.engine.draft import Draft
from ledger.engine.figures import Figure
from ledger.engine.table import Table
from ledger.games.common import disputes, endings, options, seating, words
from ledger.games.common.counts import count_verb
from ledger.language.arguments import EVENT, Rest, Scope
from ledger.language.everyday import Everyday
from ledger.language.verbs import Arg, Subject, Timing, Trait, Verb, never
from schemas.events import Event
from schemas.moves import Amend, Insert, LoseTurn, Move, Note, Undo, Void


def decide_note(draft: Draft[Any], move: Note) -> None:
    draft.say(f"{draft.name} noted: {move.text}" if move.player else f"Noted: {move.text}")


def decide_lose_turn(draft: Draft[Any], move: LoseTurn) -> None:
    draft.say(f"{draft.name} loses a turn")


def evolve_lose_turn(table: Table[Any], move: LoseTurn, event: Event) -> None:
    table.turns.lose(table.member(move.player).id)


def lose_turn_verb(
    timing: Timing, rule: str, *traits: Enum, offered: Callable[[Scope], bool] | None = None
) -> Verb:
    help_text = "The player misses the next turn."
    example = "ann lose-turn"
    return Verb(
        LoseTurn,
        (),
        help_text,
        example,
        decide_lose_turn,
        evolve_lose_turn,
        rule=rule,
        timing=timing,
        traits=traits,
        offered=lambda scope: scope.table.tracks_turns and (offered is None or offered(scope)),
        everyday=words.LOSE_TURN,
    )


def check_face(draft: Draft[Any], number: int, span: tuple[int, int], what: str, rule: str) -> None:
    """A number that the spinner or die cannot show is a breach at every `track`."""
    if not span[0] <= number <= span[1]:
        message = f"The {what} shows {span[0]} to {span[1]}, not {number}."
        draft.breach("impossible-number", rule, message)


def _correction(
    move: type[Move],
    args: tuple[Arg, ...],
    help_text: str,
    example: str,
    everyday: Everyday | None = None,
) -> Verb:
    return Verb(
        move,
        args,
        help_text,
        example,
        subject=Subject.NOBODY,
        timing=Timing.BOOKKEEPING,
        traits=(Trait.TAKES_BACK,) if move in (Undo, Void) else (),
        everyday=everyday,
    )


_BOOK_VERBS = [
    Verb(
        Note,
        (Arg("text", Rest("TEXT")),),
        "A remark.",
        "note pizza break",
        decide_note,
        subject=Subject.OPTIONAL,
        timing=Timing.BOOKKEEPING,
    ),
    endings.END_VERB,
    _correction(
        Undo,
        (),
        "Voids the newest event that still counts; again, the one before.",
        "undo",
        words.UNDO,
    ),
    _correction(
        Void,
        (Arg("event", EVENT),),
        "Event N no longer counts. Voiding a correction restores what it changed.",
        "void 2",
        words.VOID,
    ),
    _correction(
        Amend,
        (Arg("event", EVENT), Arg("line", Rest("MOVE"), optional=True)),
        "MOVE stands in the place of event N. Without MOVE, N is worked out afresh.",
        "amend 2 ann pay 5",
    ),
    _correction(
        Insert,
        (Arg("event", EVENT), Arg("line", Rest("MOVE"))),
        "MOVE happened but was not logged. It belongs after event N.",
        "insert 2 ann pay 5",
    ),
]


def common_verbs(figures: Sequence[Figure], checks: Checks[Any], house_rule: str) -> list[Verb]:
    """All but `pay` and `collect`, which each game times in its own way.

    `house_rule` is the help's example of changing one of the game's own options.
    """
    rare = (*seating.VERBS, options.option_verb(checks, house_rule), *_BOOK_VERBS, *disputes.VERBS)
    return [count_verb(figures), *(replace(verb, is_common=True, offered=never) for verb in rare)]
