"""A game's rules that belong to no one verb."""

from collections.abc import Mapping
from typing import Any, ClassVar, Generic

from ledger.engine.draft import Draft, T
from ledger.engine.faults import Fault
from ledger.language.verbs import Verb
from schemas.documents import BOOKKEEPING


class Checks(Generic[T]):
    """They know a verb by its traits, never by its name."""

    # The rulebook's name for the rules that all games share, by breach code.
    citations: ClassVar[Mapping[str, str]] = {}

    def cite(self, code: str) -> str:
        return self.citations.get(code, BOOKKEEPING)

    def check_rules(self, rules: Any) -> None:
        """Raises `InputError` for options that the game cannot be played with."""

    def check_start(self, draft: Draft[T]) -> None:
        """Judges the table as event 1 leaves it."""

    def check_allowed(self, draft: Draft[T], verb: Verb) -> None:
        """Whether the player may use the verb now, whatever its arguments."""

    def follow_up(self, draft: Draft[T], verb: Verb) -> None:
        """What any move can set off, such as paying a bill that was waiting."""

    def advise_short(self, draft: Draft[T], verb: Verb, fault: Fault, shortfall: int) -> None:
        """Adds hints for a player who lacks the cash."""

    def can_be_bypassed(self, table: T, verb: Verb) -> bool:
        """Whether a plain payment in place of that verb leaves anything of the book wrong."""
        return True
