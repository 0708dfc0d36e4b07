"""Every one change to a stretch of history that could explain a wrong count."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ledger.audit.slips import kinds
from ledger.audit.slips.stretch import Lead, Stretch
from ledger.engine.draft import Draft, changes_of
from ledger.engine.game import Regular
from ledger.engine.table import Table
from ledger.language.verbs import Subject
from ledger.language.writer import bare
from ledger.members import Member

# How far apart two entries of one move may lie.
_NEARBY = 12
_MOST_PLACES = 24
_TIMING = {"out-of-turn", "turn-over", "game-over"}


@dataclass
class Search:
    """`counter` counted `account`, and it holds `missing` more than the book says.

    A lead moves the account by just that much. With `loosely`, any that moves it will do.
    """

    stretch: Stretch
    counter: Member
    account: str
    missing: int
    # The events that have an open finding.
    flagged: Collection[int]
    unlogged: Sequence[Regular] = ()
    loosely: bool = False

    def leads(self) -> Iterator[Lead]:
        places = self._places_to_insert()
        for place, table in self.stretch.walk():
            if self.counter.id in table.members:
                if place in places:
                    yield from self._missed(table, place)
                yield from self._mislogged(table, place)

    def _fits(self, changes: dict[str, int]) -> bool:
        change = changes.get(self.account, 0)
        return bool(change) if self.loosely else change == self.missing

    def _places_to_insert(self) -> set[int]:
        """Around her own moves, where what is due may differ and where it is her turn."""
        events, places = self.stretch.events, [self.stretch.start]
        for place in range(self.stretch.start, len(events) - 1):
            if events[place].move.player == self.counter.id:
                places += (place, place + 1)
        return {*places[-_MOST_PLACES:], len(events) - 1}

    def _missed(self, table: Table[Any], place: int) -> Iterator[Lead]:
        counter, game = table.members[self.counter.id], self.stretch.game
        usual = (
            game.regular_moves(table, counter, self.missing)
            if game.regular_moves and counter.is_player
            else ()
        )
        for words, weight, why in (*usual, *self.unlogged):
            draft = self.stretch.read(table, table.line(counter, words), place)
            if draft and self._fits(draft.changes):
                # Of equal places, the latest disturbs the fewest events.
                weight *= _plausibility(draft) * (1 + place * 1e-6)
                yield Lead("insert", place, draft.move, draft.changes, weight, f"{why}.")

    def _mislogged(self, table: Table[Any], place: int) -> Iterator[Lead]:
        event, game = self.stretch.events[place], self.stretch.game
        verb = game.vocabulary[event.move.verb]
        is_flagged = event.number in self.flagged
        if (
            not (verb.is_play and (event.transfers or event.effects or is_flagged))
            or verb.subject is Subject.NOBODY
        ):
            return
        move, stored = bare(event.move), changes_of(event.transfers)
        moved, missing = stored.get(self.account, 0), None if self.loosely else self.missing

        def lead(other: kinds.Meant, drafted: dict[str, int], weight: float) -> Lead:
            why = f"Event {event.number} ({game.write(move, table)}) {other.why}."
            changes, weight = _less(drafted, stored), other.weight * weight
            return Lead("amend" if other.move else "void", place, other.move, changes, weight, why)

        if self._fits(_less({}, stored)):
            yield lead(self._not_at_all(place), {}, 1)
        meant: list[kinds.Meant] = []
        if moved or event.move.player == self.counter.id:
            meant += kinds.other_numbers(verb, move, moved, missing)
        if is_flagged:
            afresh = move.model_copy(update={"paid": None, "got": None})
            meant.append(kinds.Meant(afresh, kinds.AS_DUE, "may have moved just what was due"))
        if missing in (None, -2 * moved):
            meant += kinds.other_directions(game, verb, move)
        is_that_much = abs(self.missing) in map(abs, stored.values())
        if (
            is_that_much
            or self.loosely
            or not stored
            or not any(arg.is_required for arg in verb.args)
        ):
            meant += kinds.other_people(table, verb, move, self.counter, is_that_much)
        for other in meant:
            draft = other.move and self.stretch.decided(table, other.move, event)
            if draft and self._fits(_less(draft.changes, stored)):
                yield lead(other, draft.changes, _plausibility(draft, event.move.anyway))

    def _not_at_all(self, place: int) -> kinds.Meant:
        events = self.stretch.events
        for gap in range(1, min(place, _NEARBY) + 1):
            if bare((earlier := events[place - gap]).move) == bare(events[place].move):
                why = f"may be event {earlier.number} entered twice"
                return kinds.Meant(None, kinds.TWICE / gap, why)
        return kinds.Meant(None, kinds.NEVER_HAPPENED, "may never have happened")


def _plausibility(draft: Draft[Any], was_a_breach: bool = False) -> float:
    """A move that raises a finding is less likely to be what was meant. One that breaks a rule
    is not offered, unless the logged move broke one too or only its timing is wrong."""
    breaches = {fault.code for fault in draft.faults if fault.level == "breach"}
    if "impossible-number" in breaches or (breaches - _TIMING and not was_a_breach):
        return 0
    return 0.1 if breaches else 0.3 if draft.faults else 1


def _less(changes: dict[str, int], stored: dict[str, int]) -> dict[str, int]:
    totals = {one: changes.get(one, 0) - stored.get(one, 0) for one in (*changes, *stored)}
    return {account: amount for account, amount in totals.items() if amount}
