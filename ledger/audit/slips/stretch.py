"""The part of a history that leads up to a wrong count, and what a lead would make of it."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import takewhile
from typing import Any, Literal, NamedTuple

from ledger.engine.decide import decide
from ledger.engine.draft import Draft, Occasion, changes_of
from ledger.engine.evolve import evolve
from ledger.engine.table import Table
from ledger.errors import InputError
from ledger.language.parser import parse
from ledger.replay.replay import Replay
from schemas.events import Event
from schemas.moves import Move

_LONGEST = 2_000


class Lead(NamedTuple):
    """One change to the event at `place`. An insert goes before that event."""

    kind: Literal["void", "amend", "insert"]
    place: int
    move: Move | None
    changes: dict[str, int]
    weight: float
    why: str


class Trial(NamedTuple):
    """`difference` is the count's after the fix, and `reworked` the events worked out afresh."""

    line: str
    difference: int
    reworked: list[int]


class Stretch:
    """`events` ends with the count, and those from `start` on are under suspicion."""

    def __init__(self, replay: Replay, since: int, count: int) -> None:
        self.game, self.history = replay.game, replay.history
        place_of = replay.history.place_of
        end = place_of(count)
        self.after = max(place_of(since), (end[0] - _LONGEST,))
        self._table, events = replay.rewind(max(1, self.after[0] - 1), quickly=True)
        self.events = list(takewhile(lambda event: place_of(event.number) <= end, events))
        self.start = sum(place_of(event.number) <= self.after for event in self.events)

    def walk(self) -> Iterator[tuple[int, Table[Any]]]:
        """Each place under suspicion, with the table just before it."""
        table = deepcopy(self._table)
        for place, event in enumerate(self.events):
            if place >= self.start:
                yield place, table
            evolve(self.game, table, event)

    def decided(self, table: Table[Any], move: Move, event: Event) -> Draft[Any] | None:
        """As if in the place of that event."""
        try:
            return decide(self.game, table, move, Occasion(event.slot, event.at))
        except InputError:
            return None

    def read(self, table: Table[Any], line: str, place: int) -> Draft[Any] | None:
        try:
            return self.decided(table, parse(line, self.game.vocabulary, table), self.events[place])
        except InputError:
            return None

    def try_all(self, leads: Sequence[Lead], rework: bool) -> list[Trial | None]:
        trials: list[Trial | None] = [None] * len(leads)
        for place, table in self.walk():
            for rank, lead in enumerate(leads):
                if lead.place == place:
                    trials[rank] = self._try(deepcopy(table), lead, rework)
        return trials

    def _try(self, table: Table[Any], lead: Lead, rework: bool) -> Trial | None:
        """Reads the fix as it would be typed, and replays from there to the count."""
        event = self.events[lead.place]
        rest = self.events[lead.place + (lead.kind != "insert") :]
        # Voiding an amend would only bring the older move back, so its whole slot goes.
        line, reworked = f"void {event.slot}", []
        if lead.move is not None:
            words = self.game.write(lead.move, table)
            draft = self.read(table, words, lead.place)
            target = event.number if lead.kind == "amend" else self._anchor(lead.place)
            if draft is None or target is None:
                return None
            rest = [_as_drafted(event, draft), *rest]
            line = f"{lead.kind} {target} {words}" + " anyway" * draft.refused
        for later in rest[:-1]:
            if (
                rework
                and (later.transfers or later.effects)
                and self.game.vocabulary[later.move.verb].is_play
            ):
                draft = self.decided(table, later.move, later)
                if draft and draft.changes != changes_of(later.transfers):
                    reworked.append(later.number)
                    later = _as_drafted(later, draft)
            evolve(self.game, table, later)
        draft = self.decided(table, rest[-1].move, rest[-1])
        return Trial(line, draft.counted.difference, reworked) if draft and draft.counted else None

    def _anchor(self, place: int) -> int | None:
        """The event that an insert must name to land just before this place, if there is one."""
        following = self.history.place_of(self.events[place].number)
        anchor = self.events[place - 1].number if place else following[0] - 1
        before = self.history.place_of(anchor)
        is_usable = following[: len(before)] != before and self.history.slot_of(anchor)
        return anchor if is_usable else None


def _as_drafted(event: Event, draft: Draft[Any]) -> Event:
    outcome = {"transfers": tuple(draft.transfers), "effects": tuple(draft.effects)}
    return event.model_copy(update={"move": draft.move, **outcome})
