"""The Log screen: entries as sentences, and what can be done about each."""

from collections.abc import Iterator, Sequence
from typing import Any

from ledger.audit.auditor import Auditor, audited
from ledger.audit.cases import DISPUTED
from ledger.audit.review import review
from ledger.audit.witnesses import what_bears_on
from ledger.engine.draft import Draft, changes_of
from ledger.engine.figures import Figure
from ledger.engine.forms import options
from ledger.engine.table import Table
from ledger.language.lines import spell
from ledger.members import CASH
from ledger.projections.wording import how_it_started, what_moved
from ledger.recording.permissions import own_last_move
from ledger.replay.replay import Replay, check_exists
from ledger.service.game_view import GameView
from ledger.service.ledger_file import LedgerFile
from ledger.service.recall import recall
from ledger.service.screens.access import Viewer
from ledger.suggestions.corrections import corrections
from ledger.text import listed, titled
from schemas.events import BANKER, IMPORTER, Event
from schemas.forms import Action, Field, Form
from schemas.page import EntryDetail, Log, LogRow, Mark

PAGE = 20

# An entry's sentence, and the balances after it.
_Said = tuple[str, str]


def log(ledger_file: LedgerFile, game: GameView, viewer: Viewer, pages: int) -> Log:
    replay = game.replay()
    first, said = max(1, replay.last - PAGE * pages + 1), dict[int, _Said]()
    table, events = replay.rewind()
    said[1] = (how_it_started(table), "")

    def note(event: Event, draft: Draft[Any]) -> None:
        if event.number >= first:
            has_parts = len(_reasons(table, event)) > 1
            text = what_moved(table, event, draft).removesuffix(".") if has_parts else draft.summary
            said[event.number] = (text, _balances(table, replay.game.figures, event))

    auditor = Auditor(replay.game, table, replay.history).read_game(
        replay.reader.first, events, note
    )
    rows = [
        _row(replay, auditor, one, said.get(one.number))
        for one in replay.reader.events(first, replay.last)
    ]
    newest = replay.history.newest_to_undo(replay.last)
    own = newest if viewer.is_banker else viewer.player and own_last_move(replay, viewer.player)
    earlier = recall(ledger_file, replay.game, replay.table) if viewer.role != "watcher" else {}
    return Log(
        event=replay.last,
        rows=rows[::-1],
        has_more=first > 1,
        open_findings=sum(case.is_open for case in auditor.cases),
        undo=None if not own else "undo" if own == newest else f"void {own}",
        undoes=next((row for row in rows if row.event == own), None),
        recalled={
            verb: [Action(label=titled(one.label), lines=[one.text]) for one in words]
            for verb, words in earlier.items()
        },
    )


def _reasons(table: Table[Any], event: Event) -> set[str]:
    """Why the mover's cash changed. One figure for a salary less interest explains nothing."""
    cash = table.member(event.move.player).cash if event.move.player in table.members else None
    return {one.reason for one in event.transfers if cash in (one.source, one.target)}


def _balances(table: Table[Any], figures: Sequence[Figure], event: Event) -> str:
    """The cash that it left each side that it reached, and what else of theirs it changed."""
    changes, mover = changes_of(event.transfers), table.members.get(event.move.player or "")
    own = mover.purse if mover else None
    if changes and table.cash_label != CASH and mover is None:
        totals = (f"{one.purse_name} {table.score_text(table.score(one))}" for one in table.sides)
        return f"now {', '.join(totals)}"
    found = []
    for side in sorted(table.members.values(), key=lambda one: one.id != own):
        parts = [
            f"{one.name} {'up' if one.sign * change > 0 else 'down'} "
            + one.worded(table, abs(change))
            for one in figures
            if one.name != CASH
            and (one.is_money or one.is_stock)
            and (change := changes.get(side.account(one.name)))
        ]
        if change := changes.get(side.cash):
            lead = "" if side.id == own else f"{table.money(change, signed=True)}, "
            parts.insert(0, f"{lead}now {table.money(table.cash(side))}")
        if parts and side.id == side.purse:
            found.append(("" if side.id == own else f"{side.purse_name} ") + ", ".join(parts))
    return " · ".join(found)


def _sentence(replay: Replay, event: Event) -> str:
    if event.correction and event.correction.kind in ("void", "undo"):
        target = replay.reader.event(event.correction.target)
        if target.correction and target.correction.kind in ("void", "undo"):
            return f"Event {target.number}, which took one back, no longer counts"
        return f"Taken back: {_sentence(replay, target)}"
    if event.number == 1:
        return how_it_started(replay.rewind()[0])
    table: Table[Any] = replay.table_at(event.slot, after=False)
    is_seated = all(
        one in table.members
        for one in replay.game.vocabulary[event.move.verb].members(event.move)
        if one != "bank"
    )
    return (review(replay.game, table, event).sentence if is_seated else "") or event.line


def _row(replay: Replay, auditor: Auditor, event: Event, said: _Said | None) -> LogRow:
    mover = replay.table.members.get(event.move.player or "")
    change = changes_of(event.transfers).get(mover.cash, 0) if mover and said else 0
    text, balance = said if said and said[0] else (_sentence(replay, event), "")
    return LogRow(
        event=event.number,
        time=event.at,
        player=event.move.player,
        text=text,
        amount=replay.table.money(change, signed=True) if change else "",
        balance=balance,
        marks=list(_marks(replay, auditor, event)),
        counts=replay.history.changed_by(event.number) is None,
    )


def _marks(replay: Replay, auditor: Auditor, event: Event) -> Iterator[Mark]:
    number, history = event.number, replay.history
    if (changer := history.changed_by(number)) is not None:
        yield Mark(
            text="corrected" if history.kind(changer) == "amend" else "taken back", tone="plain"
        )
    elif event.correction and event.correction.kind in ("amend", "insert"):
        place = "in place of" if event.correction.kind == "amend" else "belongs after"
        yield Mark(text=f"{place} {event.correction.target}", tone="plain")
    if event.by not in (BANKER, IMPORTER):
        yield Mark(text=f"entered by {event.by}", tone="plain")
    if names := auditor.confirmations.get(number):
        yield Mark(text=f"✓ {listed(names)} confirmed", tone="good")
    for fault in (case.fault for case in auditor.open_on(number) if case.event == number):
        if fault.code == DISPUTED:
            yield Mark(
                text=f"disputed by {listed(dict.fromkeys(auditor.disputes[number]))}",
                tone="warning",
            )
        elif fault.level == "breach":
            yield Mark(text="breaks a rule" if fault.refuses else "not as in the book", tone="bad")
        else:
            yield Mark(text="in doubt", tone="warning")


def entry(game: GameView, viewer: Viewer, number: int) -> EntryDetail:
    replay = game.replay()
    check_exists(number, replay.last)
    event, history, auditor = replay.reader.event(number), replay.history, audited(replay)
    counts, changer = history.counts(number), history.changed_by(number)
    is_placed = counts and number > 1 and not replay.game.vocabulary[event.move.verb].names_an_event
    fixes = list(corrections(replay, event)) if is_placed else []
    if counts and number > 1:
        fixes.append(Action(label="It never happened", lines=[f"void {event.slot}"]))
    if event.correction and changer is None and event.correction.kind != "insert":
        fixes.append(Action(label="Take this correction back", lines=[f"void {number}"]))
    if changer is not None:
        fixes.append(Action(label="Bring it back", lines=[f"void {changer}"]))
    if counts and DISPUTED in (case.fault.code for case in auditor.open_on(number)):
        fixes = [_then(one, f"settle {number}") for one in fixes]
    findings = [case.fault.message for case in auditor.open_on(number)]
    return EntryDetail(
        text=_sentence(replay, event),
        notes=[*findings, *what_bears_on(replay, auditor, number)],
        corrections=fixes if viewer.is_banker else [],
        others=list(_opinions(replay, viewer, number)) if counts else [],
        slot=event.slot if viewer.is_banker and counts else None,
        may_replace=viewer.is_banker and is_placed,
    )


def _then(action: Action, line: str) -> Action:
    if action.form is None:
        return action.model_copy(update={"lines": [*action.lines, line]})
    return action.model_copy(update={"form": action.form.model_copy(update={"then": [line]})})


def _opinions(replay: Replay, viewer: Viewer, number: int) -> Iterator[Action]:
    names = options(
        (one.name, spell(one.name)) for one in replay.table.seats if viewer.acts_for(one.id)
    )
    if not names:
        return
    chosen = None if names[1:] else 0
    who = Field(
        label="Who disputes it",
        options=names,
        after=f"dispute {number}",
        chosen=chosen,
        is_required=True,
    )
    why = Field(label="What is wrong", entry="raw", is_required=True)
    yield Action(
        label="Dispute it",
        form=Form(
            title=f"Dispute event {number}", line="", button="Record the dispute", fields=[who, why]
        ),
    )
    who = Field(
        label="Who agrees that it happened",
        options=names,
        after=f"confirm {number}",
        is_required=True,
        finishes=True,
    )
    yield Action(
        label="Confirm it",
        form=Form(title=f"Confirm event {number}", line="", button="Confirm it", fields=[who]),
    )
