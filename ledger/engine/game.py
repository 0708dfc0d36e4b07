"""What a game declares. Everything outside its folder works through this."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from importlib.resources import files
from typing import Any, ClassVar, Generic, NamedTuple

from ledger.engine.codec import Codec
from ledger.engine.draft import Draft, T
from ledger.engine.faults import Fault
from ledger.engine.table import Table
from ledger.errors import InputError
from ledger.language.verbs import Verb, Vocabulary
from ledger.language.writer import write
from ledger.members import BANK, CASH, Member
from ledger.text import counted
from schemas.base import MemberId, Time
from schemas.documents import BOOKKEEPING, Column, Picture, Sheet, Standing, Standings
from schemas.events import MONEY, Effect, Event
from schemas.moves import Move
from schemas.rules import Rules


class Figure(NamedTuple):
    """An account that each player can count. What she owes has the `sign` -1."""

    name: str
    unit: str = MONEY
    sign: int = 1
    is_money: bool = True

    def of(self, table: Table[Any], member: Member) -> int:
        return self.sign * table.balance(member.account(self.name))

    def give(self, draft: Draft[Any], amount: int, reason: str) -> None:
        """From the bank to the mover. A negative amount goes back."""
        bank = BANK.cash if self.unit == MONEY else BANK.account(self.unit)
        draft.transfer(bank, draft.player.account(self.name), self.sign * amount, reason, self.unit)

    def named(self, table: Table[Any], amount: int) -> str:
        """`$640 in debt`, `2 stars`, `5 coins`."""
        if not self.is_money:
            return counted(amount, self.name.removesuffix("s"))
        is_plain = self.name == CASH and table.rules.currency.isalpha()
        return table.money(amount) + ("" if is_plain else f" in {self.name}")

    def worded(self, table: Table[Any], amount: int, signed: bool = False) -> str:
        return table.money(amount, signed) if self.is_money else f"{amount:{'+' * signed},}"


CASH_FIGURE = Figure(CASH)


class Regular(NamedTuple):
    """A player's move that tables forget to log, and how likely that is beside other slips."""

    words: str
    weight: float
    why: str


class Prompt(NamedTuple):
    """A line that the state of the game calls for, and the `blank` that is left to fill in.

    One with no player is the banker's.
    """

    player: MemberId | None
    label: str
    line: str
    blank: str = ""


Hook = Callable[[Any, Verb, Event], None]


class Game(ABC, Generic[T]):
    name: ClassVar[str]
    rules_model: ClassVar[type[Rules]]
    table_type: ClassVar[type[Table[Any]]]
    standing_model: ClassVar[type[Standing]]
    standings_model: ClassVar[type[Standings]] = Standings

    verbs: ClassVar[Sequence[Verb]]
    # How each kind of effect is applied: `(table, effect, event)`.
    effects: ClassVar[Mapping[type[Effect], Callable[[Any, Any, Any], None]]] = {}
    figures: ClassVar[Sequence[Figure]] = (CASH_FIGURE,)
    # The fields of a standing that the standings table and the scores show, after score and cash.
    columns: ClassVar[Sequence[Column]] = ()
    # The rulebook's name for the rules that all games share, by breach code.
    citations: ClassVar[Mapping[str, str]] = {}
    # Figures that are only cash not yet paid. When a bill is paid changes nothing that is due.
    deferred: ClassVar[Sequence[str]] = ()
    largest_team: ClassVar[int] = 1

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.verbs)

    @cached_property
    def codec(self) -> Codec:
        stored = [verb.move for verb in self.vocabulary if verb.name not in ("amend", "insert")]
        return Codec(stored, list(self.effects))

    def bundled(self, file_name: str) -> str:
        """A file from the game's own folder: `rules.toml` or `demo.txt`."""
        return files(type(self).__module__).joinpath(file_name).read_text(encoding="utf-8")

    def write(self, move: Move, table: Table[Any]) -> str:
        return write(move, self.vocabulary, table.name_of)

    def cite(self, code: str) -> str:
        return self.citations.get(code, BOOKKEEPING)

    def check_rules(self, rules: Any) -> None:
        """Raises `InputError` for options that the game cannot be played with."""

    def read_teams(
        self, table: Table[Any], teams: Mapping[str, Sequence[str]]
    ) -> dict[MemberId, str]:
        """Each player's team, from the names given at the start."""
        if teams:
            raise InputError(f"{table.rules.title} is not played in teams. Leave them out.")
        return {}

    def check_start(self, draft: Draft[T]) -> None:
        """Judges the table as event 1 leaves it."""

    def before(self, draft: Draft[T], verb: Verb) -> None:
        """Checks that apply to many verbs."""

    def after(self, draft: Draft[T]) -> None:
        """What any move can set off, such as paying a bill that was waiting."""

    def allows_after_the_end(self, table: T, verb: Verb) -> bool:
        return False

    def may_overdraw(self, table: T) -> bool:
        return False

    def advise_short(self, draft: Draft[T], fault: Fault, shortfall: int) -> None:
        """Adds hints for a player who lacks the cash."""

    def hooks(self, table: T) -> tuple[Hook, Hook] | None:
        """What to do to the table before and after each event, for rules that span many verbs."""
        return None

    def picture(self, table: T) -> Picture | None:
        return None

    def prompts(self, table: T) -> list[Prompt]:
        return []

    def regular_moves(self, table: T, player: Member, gain: int) -> Iterable[Regular]:
        """Those that might explain why she counted `gain` more than the book has."""
        return ()

    def unchecked(self, track: str) -> list[str]:
        """What an audit cannot check at that `track`."""
        return ["turn order"] if track == "money" else []

    def next_step(self, table: T, now: Time) -> str | None:
        """What the table does next, in a game that has fixed steps."""
        return None

    def standing(self, table: T, player: Member) -> dict[str, Any]:
        """The game's own fields of `standing_model`."""
        return {}

    def overview(self, table: T) -> dict[str, Any]:
        """The game's own fields of `standings_model`."""
        return {}

    @abstractmethod
    def sheets(self, table: T) -> list[Sheet]:
        """The sheets that people read."""

    @abstractmethod
    def data_sheet(self, table: T) -> Sheet:
        """The game's own sheet with a fact a row, for a spreadsheet."""


AnyGame = Game[Any]
