"""How a game declares a verb. Parsing, help and the views all derive from this."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Any

from ledger.language.arguments import AMOUNT, EventNumber, Face, Kind, Scope
from ledger.language.everyday import Everyday
from ledger.language.names import Names
from ledger.text import fold
from schemas.base import MemberId
from schemas.moves import EACH_ID, Move


class Subject(Enum):
    """Who can stand before the verb."""

    PLAYER = auto()
    MEMBER = auto()  # a player, or an account that is not one
    OPTIONAL = auto()
    NOBODY = auto()


class Timing(Enum):
    STARTS_TURN = auto()
    OWN_TURN = auto()
    ANY_TURN = auto()
    # Keeping the book is no part of play, so it goes on after the game is over.
    BOOKKEEPING = auto()


class Trait(Enum):
    """What the engine needs to know of a verb. A game may add an enum of its own."""

    OWN_TIMING = auto()  # it has more to say than "out of turn", and checks that itself
    AFTER_THE_END = auto()  # no breach once the game is over
    AFTER_THE_RESULT = auto()  # nor once it is won or lost, unless it was stopped
    TAKES_BACK = auto()  # nobody's move, but a link may use it on its own last one
    RECALLED = auto()  # its arguments come off a card, so later games offer them again
    AS_IT_HAPPENED = auto()  # its amounts are all typed, so `paid` and `got` have no meaning
    ENDS_A_PLAYERS_GAME = auto()  # so its form waits for its button
    BY_THE_BANK = auto()  # the bank may stand before it
    KEEPS_SCORE = auto()  # it may go below 0, and the same one twice running is no slip
    # It came after the first release, so it leaves names and short forms the meaning that they had.
    YIELDS = auto()


@dataclass(frozen=True)
class Arg:
    """A field of a move. One with a keyword is optional unless said; one with no kind is a flag.

    `bare` is the value of a keyword that has nothing after it. `offers` gives the values that
    make sense now, in place of all that its kind has; a keyword with none is not offered.
    """

    field: str
    kind: Kind | None = None
    keyword: str = ""
    _: KW_ONLY
    optional: bool = False
    required: bool = False
    bankers_only: bool = False
    bare: Any = None
    aliases: tuple[str, ...] = ()
    offers: Callable[[Scope], Iterable[Any]] | None = None
    # What a form calls it, where its field's name will not do.
    label: str = ""

    @property
    def is_required(self) -> bool:
        return self.required if self.keyword else not self.optional

    @property
    def spellings(self) -> set[str]:
        """A keyword of two words is known by its first."""
        whole = {fold(word) for word in (self.keyword, *self.aliases) if word}
        return whole | {word.split()[0] for word in whole}

    @property
    def usage(self) -> str:
        label = self.kind.label if self.kind else ""
        text = f"{self.keyword} {label if self.bare is None else f'[{label}]'}".strip()
        return text if self.is_required else f"[{text}]"


def flag(field: str, when: Callable[[Scope], bool] | None = None) -> Arg:
    offers = None if when is None else lambda scope: [True] if when(scope) else []
    return Arg(field, keyword=field, offers=offers)


def never(scope: Scope) -> bool:
    """For `offered`, and `when`: what is too rare for a button."""
    return False


CLOSING_ARGS = (
    Arg("paid", AMOUNT, "paid"),
    Arg("got", AMOUNT, "got"),
    Arg("anyway", keyword="anyway", bankers_only=True),
)


@dataclass(frozen=True)
class Verb:
    """`decide(draft, move)` holds its rules. `evolve(table, move, event)` applies it, and
    must not raise, however illegal the history. A correction has neither.

    `resolve(scope, values)` completes arguments whose meaning depends on later ones.
    """

    move: type[Move]
    args: tuple[Arg, ...]
    help: str
    example: str
    decide: Callable[[Any, Any], None] | None = None
    evolve: Callable[[Any, Any, Any], None] | None = None
    _: KW_ONLY
    # What its button says, where its name will not do.
    label: str = ""
    rule: str | None = None
    subject: Subject = Subject.PLAYER
    timing: Timing = Timing.OWN_TURN
    traits: tuple[Enum, ...] = ()
    aliases: tuple[str, ...] = ()
    resolve: Callable[[Scope, dict[str, Any]], None] | None = None
    # The verb with the same arguments that moves the money the other way.
    opposite: str | None = None
    # Whether it makes sense now, beyond what the turn and the rules allow.
    offered: Callable[[Scope], bool] | None = None
    is_common: bool = False
    everyday: Everyday | None = None

    @cached_property
    def name(self) -> str:
        return str(self.move.model_fields["verb"].default)

    @cached_property
    def is_play(self) -> bool:
        return self.timing is not Timing.BOOKKEEPING

    @cached_property
    def names_an_event(self) -> bool:
        return any(isinstance(arg.kind, EventNumber) for arg in self.args)

    @cached_property
    def positional(self) -> tuple[Arg, ...]:
        return tuple(arg for arg in self.args if not arg.keyword)

    @cached_property
    def keywords(self) -> dict[str, Arg]:
        return {word: arg for arg in (*self.args, *CLOSING_ARGS) for word in arg.spellings}

    @cached_property
    def throws(self) -> tuple[tuple[str, Face], ...]:
        """The fields that hold what a spinner or dice showed."""
        kinds = ((arg.field, getattr(arg.kind, "each", arg.kind)) for arg in self.args)
        return tuple((name, kind) for name, kind in kinds if isinstance(kind, Face))

    @property
    def usage(self) -> str:
        subject = {Subject.NOBODY: "", Subject.OPTIONAL: "[PLAYER]"}.get(self.subject, "PLAYER")
        return " ".join([subject, self.name, *(arg.usage for arg in self.args)]).strip()

    @property
    def plain_example(self) -> str:
        return self.everyday.example if self.everyday else self.example

    def parties(self, move: Move) -> tuple[MemberId, ...]:
        """Its members, and `each` where it has that."""
        return (*self.members(move), *[EACH_ID] * (getattr(move, "other", None) == EACH_ID))

    def members(self, move: Move) -> Iterator[MemberId]:
        """Everyone whom the move names."""
        if move.player is not None:
            yield move.player
        for arg in self.args:
            if arg.kind and (value := getattr(move, arg.field)) is not None:
                yield from arg.kind.members(value)


class Vocabulary:
    """A game's verbs, by name."""

    def __init__(self, verbs: Iterable[Verb]) -> None:
        self.verbs = {verb.name: verb for verb in verbs}
        self.names = Names(
            [(name, name) for name in self.verbs]
            + [(alias, verb.name) for verb in self for alias in (*verb.aliases, verb.name + "s")]
        )

    def __iter__(self) -> Iterator[Verb]:
        return iter(self.verbs.values())

    def __getitem__(self, name: str) -> Verb:
        return self.verbs[name]

    def has(self, text: str) -> bool:
        """Whether that is a verb's own name. Other spellings yield to a player's name."""
        name = self.names.get(text)
        return name is not None and fold(name) == fold(text) and not self.yields(name)

    def yields(self, name: str) -> bool:
        return Trait.YIELDS in self.verbs[name].traits
