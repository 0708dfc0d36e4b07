"""Moves that may never have been logged."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from itertools import chain
from typing import Any, NamedTuple

from ledger.audit.slips import lead as odds
from ledger.audit.slips.counts import Counts, Gaps
from ledger.audit.slips.lead import Lead, less
from ledger.audit.tallies import Tally
from ledger.engine.game import Regular
from ledger.engine.table import Table
from ledger.language.amounts import spell_amount
from ledger.language.lines import spell
from ledger.language.verbs import Timing
from ledger.members import BANK, CASH, Member, figure_of, owner_of
from schemas.moves import Move

_MOST_PLACES, _MOST_TURNS, _LAPS_LOOKED_BACK = 4, 40, 300
# A move of every lap, before the lap can have been gone round. Only a card could have led there.
_BY_A_SHORT_CUT = 0.2


class _Lap(NamedTuple):
    player: str | None
    end: int
    places: list[int]
    moves: list[Move]
    turns: int


class Missed:
    """The leads for one count. `table` is the game's latest."""

    def __init__(self, counts: Counts, table: Table[Any], tally: Tally) -> None:
        self.counts, self.table, self.tally, self.timeline = counts, table, tally, counts.timeline
        self.account, self.stretch = tally.counted.account, counts.stretch(tally)
        self.member = table.member(owner_of(self.account))
        self._laps = cache(self._find_laps)
        self._own = [n for n in self.stretch if self._is_own(n)]
        self._lap_ends = [
            n
            for n in self._own
            if self.timeline.changes[n] and not self.timeline.verb_at(n).positional
        ]

    def payments(self, gaps: Gaps, only_exact: bool = True) -> Iterator[Lead]:
        """With the bank, or with another whose count is wrong too."""
        gap, figure = gaps[self.tally], self.timeline.game.figure(figure_of(self.account))
        if figure is None or not figure.is_stock:
            return
        if self.member is not BANK:
            places = range(self.stretch.start, self.stretch.stop + 1)
            yield self._payment(gap, BANK, places)
            yield from self._trade(gaps, places)
        for other, shared in self.counts.wrong_beside(self.tally):
            party, theirs = (
                self.table.member(owner_of(other.counted.account)),
                gaps.get(other, other.gap),
            )
            if figure_of(other.counted.account) == figure.name and party is not BANK and theirs:
                for amount in {gap} if theirs == -gap else () if only_exact else {gap, -theirs}:
                    yield self._payment(amount, party, shared)

    def _payment(self, gap: int, party: Member, places: range) -> Lead:
        table, member, unit = self.table, self.member, figure_of(self.account)
        figure = self.timeline.game.figure(unit)
        assert figure is not None
        changes = {self.account: gap, party.account(unit): -gap}
        if member is BANK:
            member, party, gap = party, BANK, -gap
        verb, word = ("collect", "from") if gap > 0 else ("pay", "to")
        words = [verb, spell_amount(abs(gap), table.rules.decimals * figure.is_money)]
        words += [spell(unit)] * (unit != CASH)
        words += [word, spell(party.name, ("to", "from", "for"))] * (party is not BANK)
        why = (
            f"{member.name} may have {'got' if gap > 0 else 'paid'} "
            f"{figure.amount(table, abs(gap))} {word} {party.name}, with no entry"
        )
        line, weight = table.line(member, " ".join(words)), self._weight(unit, gap)
        return Lead(
            "insert",
            self._place(gap, places),
            line,
            changes,
            weight,
            why,
            made_to_fit=party is BANK,
        )

    def _trade(self, gaps: Gaps, places: range) -> Iterator[Lead]:
        game = self.timeline.game
        own = {
            one.counted.account: gap
            for one, gap in gaps.items()
            if gap and owner_of(one.counted.account) == self.member.purse
        }
        amounts = {figure_of(account): gap for account, gap in own.items()}
        if game.trade_for and (words := game.trade_for(self.table, amounts)):
            changes = own | {BANK.account(figure): -gap for figure, gap in amounts.items()}
            weight = min(self._weight(figure, gap) for figure, gap in amounts.items())
            line, why = (
                self.table.line(self.member, words),
                f"{self.member.name} may have made a trade, with no entry",
            )
            yield Lead(
                "insert", self._place(-1, places), line, changes, weight, why, made_to_fit=True
            )

    def _weight(self, figure: str, gap: int) -> float:
        """The more moves there were, and the more usual the amount, the likelier one was missed."""
        share = (self.timeline.seen[figure, gap] + 0.3) / (len(self.timeline.events) + 30)
        return odds.MISSED * (len(self._own) + 1) * share

    def _place(self, gap: int, places: range) -> int:
        """After a move of the member's own: early for money in, and late for money out."""
        step = 1 if gap > 0 else -1
        wanted = chain((own + 1 for own in self._own[::step]), places[::step])
        return next((n for n in wanted if n in places and self.timeline.anchor(n)), places[-1])

    def taken_back(self) -> Iterator[Lead]:
        """An entry that was voided may have happened after all."""
        timeline, history = self.timeline, self.timeline.history
        order = [history.place_of(timeline.events[n].number) for n in self.stretch]
        since = timeline.events[self.stretch.start - 1].number if self.stretch.start else 1
        for event in history.corrections.values():
            slot = event.correction.target if event.correction else 0
            is_withdrawn = history.kind(slot) is None and history.voided_by(slot) == event.number
            if is_withdrawn and since < slot < self.tally.event:
                place = self.stretch.start + bisect_left(order, (slot,))
                draft = timeline.decided(place, timeline.reader.event(slot).move)
                if draft and self.account in draft.changes and timeline.anchor(place):
                    why = f"This may have happened after all: {draft.sentence}"
                    evidence = f"It was entered at event {slot}, and taken back."
                    weight = odds.TAKEN_BACK
                    yield Lead("insert", place, draft.move, draft.changes, weight, why, evidence)

    def regulars(self, gap: int) -> Iterator[Lead]:
        """The game's own moves, tried wherever they would come out differently or were due."""
        game = self.timeline.game
        if (
            game.regular_moves is None
            or not self.member.is_player
            or figure_of(self.account)
            not in (CASH, *(one.name for one in game.figures if not one.is_stock))
        ):
            return
        cash = self.counts.next(self.member.cash, self.stretch.stop - 1)
        gain = gap if self.account == self.member.cash else cash.gap if cash else 0
        states: set[object] = set()
        # Where a move of every lap would come out the same: those moves, and the places.
        alike: dict[object, tuple[list[Regular], list[int]]] = {}
        turn_ends = [n + 1 for n in self._own if self._ends_a_turn(n)]
        for place in sorted({*turn_ends[-_MOST_TURNS:], self.stretch.start, self.stretch.stop}):
            table = self.timeline.table_at(place)
            if (player := table.members.get(self.member.id)) is None:
                continue
            due = [one.line for one in game.views.prompts(table) if one.player == player.id]
            figures = tuple(one.of(table, player) for one in game.figures[1:])
            state = (figures, self._laps_before(place), place in turn_ends)
            is_new = place == self.stretch.stop or (
                state not in states and len(states) < _MOST_PLACES
            )
            states.add(state)
            regulars = list(game.regular_moves(table, player, gain)) if due or is_new else []
            if state[:2] not in alike:
                found = regulars or game.regular_moves(table, player, gain)
                alike[state[:2]] = ([one for one in found if one.is_every_lap], [])
            alike[state[:2]][1].append(place)
            for regular in regulars:
                line = table.line(player, regular.words)
                if _is_among(line, due):
                    regular = regular._replace(evidence="The board had it due there.")
                elif regular.is_every_lap:
                    continue
                yield from self._regular(regular, line, place)
        for regulars, places in alike.values():
            in_turn = [one for one in places if one in turn_ends] or places
            for regular in regulars:
                yield from self._lap_move(regular, in_turn)

    def _ends_a_turn(self, place: int) -> bool:
        """Of the member's own. A log may have nobody else's moves between two turns."""
        following = place + 1
        return (
            following == self.stretch.stop
            or not self._is_own(following)
            or self._starts_a_turn(self.timeline.events[following].move)
        )

    def _lap_move(self, regular: Regular, places: list[int]) -> Iterator[Lead]:
        """At the place nearest to where the lap would end."""
        laps = self._laps(regular.words.split()[0])
        lap = next(one for one in laps if one.player == self.member.id and places[0] <= one.end)
        reached = _first_to_reach(regular, lap)
        # With no measure, it was the last thing to happen, or halfway to the next one logged.
        is_open = lap.end == self.stretch.stop or not lap.places
        wanted = reached or (lap.end if is_open else lap.places[(len(lap.places) - 1) // 2] + 1)
        place = min(places, key=lambda one: (one < (reached or 0), abs(one - wanted)))
        if place < (reached or 0):
            regular = regular._replace(weight=regular.weight * _BY_A_SHORT_CUT)
        else:
            regular = regular._replace(evidence=self._overdue(regular, laps, lap))
        table = self.timeline.table_at(place)
        line = table.line(table.member(self.member.id), regular.words)
        yield from self._regular(regular, line, place)

    def _regular(self, regular: Regular, line: str, place: int) -> Iterator[Lead]:
        timeline, evidence = self.timeline, regular.evidence
        if regular.in_place_of is not None:
            place = timeline.places.get(regular.in_place_of, -1)
        draft = (
            timeline.decided(place, line)
            if place in range(self.stretch.start, self.stretch.stop + 1)
            else None
        )
        if draft is None or self.account not in draft.changes:
            return
        weight = regular.weight * (0.1 if draft.faults else 1) * (1 + place * 1e-6)
        if regular.in_place_of is None:
            yield Lead("insert", place, draft.move, draft.changes, weight, regular.why, evidence)
        else:
            changes = less(draft.changes, timeline.changes[place])
            yield Lead("amend", place, draft.move, changes, weight, regular.why, evidence)

    def _laps_before(self, place: int) -> int:
        """Moves that pay by themselves, as a Payday does, part one lap from the next."""
        return bisect_left(self._lap_ends, place)

    def _overdue(self, regular: Regular, laps: list[_Lap], own: _Lap) -> str | None:
        """By the game's own measure, or by far more turns than any other lap has taken."""
        others = [
            one.turns
            for one in laps
            if one is not own and one.end < self.stretch.stop and one.turns
        ]
        is_long = len(others) > 1 and own.turns > max(2, 1.5 * max(others))
        if is_long or (regular.is_overdue and regular.is_overdue(own.moves)):
            return f"{self.member.name} went {own.turns} turns without one."
        return None

    def _find_laps(self, verb: str) -> list[_Lap]:
        """Each player's, in order. The last of each ends at the count."""
        places: dict[str | None, list[int]] = {self.member.id: []}
        ended = []
        for place in range(max(0, self.stretch.start - _LAPS_LOOKED_BACK), self.stretch.stop):
            move = self.timeline.events[place].move
            if move.verb == verb:
                ended.append((move.player, place, places.pop(move.player, [])))
            else:
                places.setdefault(move.player, []).append(place)
        ended.append((self.member.id, self.stretch.stop, places.get(self.member.id, [])))
        return [self._lap(*one) for one in ended]

    def _lap(self, player: str | None, end: int, places: list[int]) -> _Lap:
        moves = [self.timeline.events[place].move for place in places]
        return _Lap(player, end, places, moves, sum(map(self._starts_a_turn, moves)))

    def _starts_a_turn(self, move: Move) -> bool:
        return self.timeline.game.vocabulary[move.verb].timing is Timing.STARTS_TURN

    def _is_own(self, place: int) -> bool:
        mover = self.table.members.get(self.timeline.events[place].move.player or "")
        return (
            mover is not None
            and mover.purse == self.member.purse
            and self.timeline.verb_at(place).is_play
        )


def _is_among(line: str, due: list[str]) -> bool:
    return any(f"{line} ".startswith(f"{one} ") for one in due)


def _first_to_reach(regular: Regular, lap: _Lap) -> int | None:
    """The place just after the move by which the lap can first have been gone round."""
    if (has_come_round := regular.has_come_round) is None:
        return None
    moves = range(1, len(lap.moves) + 1)
    last = bisect_left(moves, True, key=lambda count: has_come_round(lap.moves[:count]))
    return lap.places[last] + 1 if last < len(moves) else None
