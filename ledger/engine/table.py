"""A fold's working state. Events are immutable; this is updated in place, which is far quicker."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from ledger import text
from ledger.engine.turns import Turns
from ledger.language.lines import spell
from ledger.language.names import Names, names_of
from ledger.language.verbs import Timing, Verb
from ledger.members import BANK, CASH, Member
from schemas.base import MemberId, Time
from schemas.documents import Signed
from schemas.events import Effect, Event
from schemas.moves import Move, Outcome
from schemas.rules import Rules

R = TypeVar("R", bound=Rules)

# How each kind of effect is applied: `(table, effect, event)`.
Effects = Mapping[type[Effect], Callable[[Any, Any, Event], None]]


class Signature(NamedTuple):
    event: int
    how: Signed
    standings: str | None
    lapsed_at: int | None = None


@dataclass
class Table(Generic[R]):
    """What every game keeps. Each game's own table adds to it."""

    rules: R
    started: Time
    members: dict[MemberId, Member] = field(default_factory=dict)
    seats: list[Member] = field(default_factory=list)
    # Former names stay, so that they are reserved and still understood.
    names: Names = field(default_factory=Names)
    # What a member owes is a negative balance.
    balances: defaultdict[str, int] = field(default_factory=lambda: defaultdict(int))
    turns: Turns = field(default_factory=Turns)
    over: bool = False
    # Over by `end` or the clock, and not by a move that won or lost it.
    was_stopped: bool = False
    was_abandoned: bool = False
    winners: tuple[MemberId, ...] = ()
    # The table stated the result, so the scores do not decide it.
    is_result_stated: bool = False
    signatures: dict[MemberId, Signature] = field(default_factory=dict)
    last_move: Move | None = None
    recorded_at: Time = ""

    @property
    def tracks_turns(self) -> bool:
        return self.rules.options.track != "money"

    @property
    def is_timed(self) -> bool:
        return False

    @property
    def may_overdraw(self) -> bool:
        return False

    @property
    def bank_stock(self) -> int | None:
        """What the bank held before the game, where it can run out."""
        return None

    @property
    def cash_label(self) -> str:
        return CASH

    @property
    def unit_names(self) -> Names:
        return names_of(())

    @property
    def outcome(self) -> Outcome | None:
        if not self.over:
            return None
        return "abandoned" if self.was_abandoned else "won" if self.winners else "lost"

    @property
    def is_won_on_points(self) -> bool:
        return self.was_stopped and not self.is_result_stated

    @property
    def playing(self) -> list[Member]:
        return [player for player in self.seats if not player.left]

    @property
    def sides(self) -> list[Member]:
        """A player for each purse: of partners, the first."""
        return [player for player in self.seats if player.id == player.purse]

    @property
    def next_player(self) -> Member | None:
        return self.turns.next(self.seats)

    def presumed_mover(self, starts_turn: bool) -> Member | None:
        if len(self.seats) == 1:
            return self.seats[0]
        if not self.tracks_turns:
            return None
        current = self.turns.current
        return self.members[current] if current and not starts_turn else self.next_player

    def named_things(self) -> Names:
        return names_of(())

    def member(self, member: MemberId | None) -> Member:
        """No id means the bank, as in `pay 50`."""
        return BANK if member is None or member == BANK.id else self.members[member]

    def add(self, member: Member) -> None:
        self.members[member.id] = member
        self.names = self.names.plus(member.name, member.id)
        if member.is_player:
            self.seats.append(member)

    def finish_seating(self) -> None:
        """Once event 1's players are added."""

    def partners(self, player: Member) -> list[Member]:
        """The player is among them."""
        return [seat for seat in self.seats if seat.purse == player.purse]

    def items(self, member: Member) -> list[str]:
        """What the member holds that no balance shows."""
        return []

    def signed(self, player: Member) -> Signed | None:
        signature = self.signatures.get(player.id)
        return signature.how if signature and signature.lapsed_at is None else None

    def balance(self, account: str) -> int:
        return self.balances.get(account, 0)

    def cash(self, member: Member) -> int:
        return self.balances.get(member.cash, 0)

    def money(self, amount: int, signed: bool = False) -> str:
        return text.money(amount, text.Currency.of(self.rules), signed)

    def score_text(self, score: int) -> str:
        return text.money(score, text.Currency("", self.rules.score_decimals))

    def name_of(self, member: MemberId) -> str:
        return self.member(member).name

    def line(self, member: Member, rest: str) -> str:
        """A move of that member's, ready to type."""
        return f"{BANK.id if member is BANK else spell(member.name)} {rest}"

    def start_turn(self, player: Member) -> None:
        self.turns.start(player, self.seats)

    def finish(self, winners: list[Member]) -> None:
        """The first win in the history stands."""
        if not self.over:
            self.over, self.winners = True, tuple(player.id for player in winners)

    def stop(self) -> None:
        self.was_stopped = self.was_stopped or not self.over
        self.finish(self.leaders())

    def leaders(self) -> list[Member]:
        """Who wins if the game is stopped now."""
        ranks = self.ranks()
        return [player for player in self.playing if ranks[player.id] == 1]

    def ranks(self) -> dict[MemberId, int]:
        """Winners come first. Equal standings share a rank: 1, 1, 3."""
        merit = {
            player.id: (2,) if player.id in self.winners else (not player.left, *self.merit(player))
            for player in self.seats
        }
        return {
            player: 1 + sum(other > own for other in merit.values())
            for player, own in merit.items()
        }

    def score(self, player: Member) -> int:
        return self.cash(player)

    def merit(self, player: Member) -> tuple[int, ...]:
        """What ranks players, most important first."""
        return (self.score(player),)

    def is_over_at(self, time: Time, inclusive: bool = False) -> bool:
        """A timed game ends with no event to say so. A move in its very last second counts."""
        return self.over

    def apply(self, verb: Verb, event: Event, effects: Effects) -> None:
        """A game extends this with what any event can change, such as who has won."""
        move = event.move
        self.post(event)
        if verb.timing is Timing.STARTS_TURN:
            self.start_turn(self.member(move.player))
        if verb.evolve is not None:
            verb.evolve(self, move, event)
        for effect in event.effects:
            effects[type(effect)](self, effect, event)
        if verb.is_play:
            self.last_move = move

    def post(self, event: Event) -> None:
        balances = self.balances
        for transfer in event.transfers:
            balances[transfer.source] -= transfer.amount
            balances[transfer.target] += transfer.amount
        self.recorded_at = event.recorded_at
