"""How a game is laid out on the page. What it leaves alone comes from its verbs and figures."""

from collections.abc import Iterable, Sequence
from typing import Generic

from ledger.engine.draft import T
from ledger.engine.figures import Figure
from ledger.language.arguments import Scope
from ledger.language.verbs import Vocabulary
from ledger.members import CASH, Member
from schemas.base import Time
from schemas.documents import Sheet
from schemas.forms import Action, Clock, Due, Panel, Summary
from schemas.moves import Move


class PageLayout(Generic[T]):
    # Verbs that are at the top of More, even while they make little sense.
    at_hand: tuple[str, ...] = ()

    def __init__(self, table: T, verbs: Vocabulary, figures: Sequence[Figure]) -> None:
        self.table, self.verbs, self.figures = table, verbs, figures

    def scope(self, member: Member) -> Scope:
        return Scope(self.table, member)

    def summary(self, member: Member) -> Summary:
        table = self.table
        others = (one for one in self.figures if one.name != CASH and one.of(table, member))
        details = [one.named(table, one.of(table, member)) for one in others]
        return Summary(figure=table.money(table.cash(member)), details=details)

    def panels(self, member: Member) -> Iterable[Panel]:
        """The member's sheet."""
        return ()

    def actions(self, member: Member) -> dict[str, Action | None]:
        """By verb, in place of the form that it would get. Another name adds an action, and None
        takes one away that the sheet or a menu has."""
        return {}

    def main(self, member: Member) -> Sequence[str] | None:
        """The three to five actions that are always in view. Else the first that make sense."""
        return None

    def corrections(self, move: Move) -> Iterable[Action]:
        """For a move whose parts are no plain arguments. Each form's line is the move as mended."""
        return ()

    def dues(self) -> Iterable[Due]:
        return ()

    def clock(self, now: Time) -> Clock | None:
        return None

    def squares_up(self) -> bool:
        """Whether what one wins the others lose, so that the game ends in payouts."""
        return False

    def pad(self) -> Sheet | None:
        """A sheet that is everyone's."""
        return None
