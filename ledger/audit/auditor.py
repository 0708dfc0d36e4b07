"""Reads a history event by event, and keeps one case for each cause."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from ledger.audit.cases import DISPUTED, Case
from ledger.audit.luck import Throws
from ledger.audit.review import review, review_start
from ledger.audit.tallies import Tallies
from ledger.engine.draft import Draft
from ledger.engine.evolve import evolve
from ledger.engine.faults import NO_LONGER_FITS, WRONG_AMOUNT, Fault
from ledger.engine.game import AnyGame
from ledger.engine.table import Table
from ledger.games.common.counts import WRONG_COUNT
from ledger.replay.history import History
from ledger.replay.replay import Replay
from schemas import limits
from schemas.documents import BOOKKEEPING
from schemas.events import BANKER, IMPORTER, Event
from schemas.moves import Confirm, Dispute, Settle


def audited(replay: Replay) -> "Auditor":
    table, events = replay.rewind()
    auditor = Auditor(replay.game, table, replay.history)
    return auditor.read_game(
        replay.reader.first, events, struck_out=struck_out_confirmations(replay)
    )


def struck_out_confirmations(replay: Replay) -> dict[tuple[int, str], int]:
    """The confirmations that the banker voided, by event and name. A link may withdraw its own."""
    history, found = replay.history, {}
    for void in history.corrections.values():
        target = void.correction.target if void.correction else void.number
        if void.by in (BANKER, IMPORTER) and history.voided_by(target) == void.number:
            move = replay.reader.event(target).move
            if isinstance(move, Confirm) and move.player in replay.table.members:
                found[move.event, replay.table.name_of(move.player or "")] = target
    return found


class Auditor:
    """Moves `table` along as it reads."""

    def __init__(self, game: AnyGame, table: Table[Any], history: History) -> None:
        self.game, self.table, self.history = game, table, history
        self.cases: list[Case] = []
        self.tallies = Tallies()
        self.throws = Throws()
        # Each `track` at which something was played.
        self.tracks: set[str] = set()
        # By event: who agreed to it, and who challenged it.
        self.confirmations: dict[int, list[str]] = {}
        self.disputes: dict[int, list[str]] = {}
        self._by_event: defaultdict[int, list[Case]] = defaultdict(list)
        self._lasting: dict[tuple[str, str], Case] = {}
        self._settled: set[int] = set()
        self._changes_doubted: set[tuple[int, str]] = set()

    def read_game(
        self,
        first: Event,
        events: Iterable[Event],
        each: Callable[[Event, Draft[Any]], None] | None = None,
        struck_out: Mapping[tuple[int, str], int] | None = None,
    ) -> "Auditor":
        """A whole history, and then what only the whole can show. `each` sees every event."""
        self.read_start(first, struck_out or {})
        for event in events:
            draft = self.read(event)
            if each:
                each(event, draft)
        for number, fault in self.throws.doubts():
            fault.settled = number in self._settled
            self._add(Case(number, fault, f"settle {number}"))
        self.cases.sort(key=lambda case: self.history.place_of(case.event))
        return self

    def read_start(self, first: Event, struck_out: Mapping[tuple[int, str], int]) -> None:
        for fault in review_start(self.game, self.table, first):
            self._add(Case(1, fault, "settle 1"))
        for (confirmed, name), number in struck_out.items():
            self._doubt_a_change(confirmed, name, number)

    def read(self, event: Event) -> Draft[Any]:
        move = event.move
        verb = self.game.vocabulary[move.verb]
        settled = self.closed_by_settling(move.event) if isinstance(move, Settle) else []
        draft = review(self.game, self.table, event, [case.fault for case in settled])
        if verb.is_play:
            self.tracks.add(self.table.rules.options.track)
            self.throws.note(verb, self.table, event)
        elif isinstance(move, Dispute):
            self._dispute(move, draft)
        elif isinstance(move, Settle):
            self._settled.add(move.event)
            for case in settled:
                case.fault.settled, case.ruling = True, _ruling(move)
                if move.returned and case.fault.code == WRONG_COUNT:
                    self.tallies.hand_back(case)
        elif isinstance(move, Confirm):
            self._confirm(move, draft, event.number)
        if draft.faults or draft.counted:
            self._file(event, draft)
        evolve(self.game, self.table, event)
        if self._lasting:
            self._lasting = {
                key: case
                for key, case in self._lasting.items()
                if case.is_open and case.fault.condition and case.fault.condition.holds(self.table)
            }
        return draft

    def closed_by_settling(self, number: int) -> list[Case]:
        """Settling one breach must not wave through other money that the event moved."""
        cases = self.open_on(number)
        return [case for case in cases if not case.fault.stands_apart] or cases

    def open_on(self, number: int) -> list[Case]:
        """A dispute stays with its slot, whatever is amended into it, and when it is void."""
        history, slot = self.history, self.history.slot_of(number)
        is_void = slot is not None and history.shown_in(slot) is None
        numbers = history.numbers_of(slot) if slot and is_void else (history.goes_by(number),)
        return [
            case
            for shown in numbers
            for case in self._by_event.get(shown, ())
            if case.is_open and (shown == number or case.fault.code == DISPUTED)
        ]

    def _dispute(self, move: Dispute, draft: Draft[Any]) -> None:
        number = self.history.goes_by(move.event)
        message = f"{f'{draft.name} disputes this' if move.player else 'Disputed'}: {move.text}"
        fault = Fault("doubt", DISPUTED, BOOKKEEPING, message, None, refuses=False)
        self._add(Case(number, fault, f"settle {number}"))
        self.disputes.setdefault(number, []).append(draft.name if move.player else "the table")

    def _confirm(self, move: Confirm, draft: Draft[Any], number: int) -> None:
        names = self.confirmations.setdefault(move.event, [])
        if draft.name in names:
            return
        names.append(draft.name)
        self._doubt_a_change(move.event, draft.name, number)

    def _doubt_a_change(self, confirmed: int, name: str, number: int) -> None:
        changer = self.history.changed_by(confirmed)
        if changer is not None and (confirmed, name) not in self._changes_doubted:
            self._changes_doubted.add((confirmed, name))
            message = f"This changes event {confirmed}, which {name} confirmed at event {number}."
            if voider := self.history.voided_by(number):
                message += f" Event {voider} voided that confirmation."
            fault = Fault("doubt", "confirmed-changed", BOOKKEEPING, message, None, refuses=False)
            self._add(Case(changer, fault, f"settle {changer}"))

    def _file(self, event: Event, draft: Draft[Any]) -> None:
        miscount = None
        for fault in draft.faults:
            fault.stands_apart |= self._is_unexplained(event, fault)
            case = Case(event.number, fault, _fix(event, fault))
            if fault.code == WRONG_COUNT:
                miscount = case
            elif (first := self._first_of(case)) is case:
                self._add(case)
            elif event.number not in (first.event, *first.also[-1:]):
                first.also.append(event.number)
        if draft.counted and self.tallies.add(event.number, draft.counted, miscount) and miscount:
            self._add(miscount)

    def _is_unexplained(self, event: Event, fault: Fault) -> bool:
        """Money that neither the move nor a correction accounts for, so a forger's."""
        is_declared = fault.code == WRONG_AMOUNT and (event.move.paid, event.move.got) != (
            None,
            None,
        )
        if fault.code not in (NO_LONGER_FITS, WRONG_AMOUNT) or is_declared:
            return False
        history, root = self.history, self.history.root_of(event.number)
        return not any(n > event.number and history.root_of(n) <= root for n in history.corrections)

    def _first_of(self, case: Case) -> Case:
        """The case under which a condition that still lasts was first reported."""
        condition = case.fault.condition
        if condition is None:
            return case
        code = case.fault.level if condition.any_code else case.fault.code
        return self._lasting.setdefault((code, condition.subject), case)

    def _add(self, case: Case) -> None:
        self.cases.append(case)
        self._by_event[case.event].append(case)


def _ruling(move: Settle) -> str | None:
    return move.because or ("waived" if move.waived else "returned" if move.returned else None)


def _fix(event: Event, fault: Fault) -> str:
    if fault.mend is not None:
        return fault.mend.replace("{event}", str(event.number), 1)
    if fault.remedy and fault.remedy.amount > limits.AMOUNT:
        return f"settle {event.number} waived"
    if fault.code == NO_LONGER_FITS and fault.remedy is None:
        return f"amend {event.number}"
    is_a_payment_to_take_back = fault.level == "breach" and event.transfers and not fault.condition
    return (
        f"{'void' if is_a_payment_to_take_back and not fault.remedy else 'settle'} {event.number}"
    )
