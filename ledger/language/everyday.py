"""How a verb declares the ways in which people say it.

Words are given as phrases between commas, in their dictionary form. Tense, plurals and articles
are the reader's business, unless a word is in quotes.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, NamedTuple

from ledger.language.arguments import Face, Kind, Scope
from ledger.language.names import Names

Values = dict[str, Any]

# In the values that a sense's `finish` gives: this reading is offered, and never recorded.
UNSURE = "_unsure"
# The field for the 10 of `4 x $10`, which says what the throw cost or won.
RATE = "_rate"
# Whoever typed the line, in place of an id.
ME = "me"

ANY_ROLE = "subject object owner to from by for with on"


@dataclass(frozen=True, eq=False)
class Slot:
    """Where a part of the line goes: a field of the move or, with a leading `_`, only `finish`.

    `words` mark it, and once one is said the slot must be filled. `ask` is the question when it
    is missing, with `{}` for the mover.
    """

    field: str
    _: KW_ONLY
    words: str = ""
    required: bool = False
    ask: str = ""


@dataclass(frozen=True, eq=False)
class Person(Slot):
    """`roles` are the parts that the name may play: subject, object, owner (`Bob's`), alone
    (the line's only name), each, or the preposition before it. With `bank`, the bank may be the
    only one named.

    A mover who is `required` is never presumed.
    """

    roles: str
    many: bool = False


@dataclass(frozen=True, eq=False)
class Sum(Slot):
    """`hints` point to it less strongly than `words`. One that is `marked` takes no other number.

    `paid` and `got` are held against what is due, and dropped where they agree.
    """

    _: KW_ONLY
    hints: str = ""
    marked: bool = False
    signs: str = ""
    is_money: bool = True
    keeps_its_minus: bool = False
    many: bool = False


@dataclass(frozen=True, eq=False)
class Throw(Sum):
    """Without its words, it takes only what the spinner or die can show."""

    face: Face
    is_money: bool = field(default=False, kw_only=True)


@dataclass(frozen=True, eq=False)
class Thing(Slot):
    """One of the table's `names` or, where it may be `new`, any other words.

    A new name follows the cue, unless it may stand `anywhere`. A `marked` one needs its words.
    One that `leads` is the subject, and stands before the cue. One that is `counted` follows a
    number that is not money, as in `2 wood`.
    """

    names: Callable[[Any], Names] | None = None
    _: KW_ONLY
    new: bool = False
    anywhere: bool = False
    leads: bool = False
    counted: bool = False
    marked: bool = False
    many: bool = False


@dataclass(frozen=True, eq=False)
class Flag(Slot):
    """Its words give the field this value."""

    value: Any = True


@dataclass(frozen=True, eq=False)
class Why(Slot):
    """A reason. Its `words` are known to be reasons; others must follow `for` or the like."""


@dataclass(frozen=True, eq=False)
class Tail(Slot):
    """All that follows its words, read as the strict language reads that kind."""

    kind: Kind


class Mention(NamedTuple):
    """`kind` is `person`, `number`, `word`, or the field of the thing that it is."""

    kind: str
    value: Any
    is_money: bool = False


@dataclass(frozen=True, eq=False)
class Series(Slot):
    """The whole line in its order, for a move whose lists no other slots could hold.

    `read(table, mentions)` gives the values. Each word is filler, or one of the sense's own.
    """

    read: Callable[[Any, Sequence[Mention]], Iterable[Values]]


MOVER = Person("player", ANY_ROLE)
TIMES = Sum(RATE, words="x, times", marked=True)


@dataclass(frozen=True, eq=False)
class Sense:
    """One way of saying a verb. Its `cues` must be there, where `pay ... back` may be split.

    With no cues, its required things imply it. `also` are words that add nothing to it. One that is
    `forced` happens as soon as a player has to. `finish` completes the values, or rules them out.
    One that must be `whole` is too slight a sign to ask for a missing part. One that is
    `preferred` wins over another verb's that fits as well.
    """

    cues: str
    slots: tuple[Slot, ...] = (MOVER,)
    _: KW_ONLY
    also: str = ""
    sets: Mapping[str, Any] = field(default_factory=dict)
    sure: bool = True
    forced: bool = False
    whole: bool = False
    preferred: bool = False
    finish: Callable[[Scope, Values], Iterable[Values]] | None = None


class Everyday:
    """A verb's senses, and an example for help."""

    def __init__(self, example: str, *senses: Sense) -> None:
        self.example, self.senses = example, senses
