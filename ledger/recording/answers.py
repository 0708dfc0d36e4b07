"""What the banker is told about a line, whether it is recorded or only tried."""

from ledger.audit.auditor import Auditor, opening_faults
from ledger.audit.cases import DISPUTED, Case
from ledger.audit.report import suspects_for
from ledger.engine.faults import Fault
from ledger.games.common.counts import WRONG_COUNT
from ledger.projections.comparison import comparison, result_change
from ledger.projections.log import Narrator
from ledger.projections.standings import standings
from ledger.projections.wording import how_it_started, what_is_held, what_moved
from ledger.recording.propose import Entry, Proposal, propose
from ledger.replay.replay import Replay
from ledger.text import outcome, printable
from schemas.documents import Answer, Finding, Fix, WhatIf
from schemas.events import Event

_CLOCK_WENT_BACK = (
    "This computer's clock has gone back since the last event. The order of play is not affected."
)


def opening(replay: Replay) -> Answer:
    first = replay.reader.first
    faults = opening_faults(replay.game, replay.table, first)
    return Answer(
        event=1,
        move=Narrator(replay).move(first),
        summary=how_it_started(replay.table),
        findings=tuple(fault.finding(1) for fault in faults),
    )


def refusal(replay: Replay, proposal: Proposal, may_force: bool = True) -> Answer:
    assert proposal.draft is not None
    event, faults = proposal.event, proposal.draft.faults
    narrator = Narrator(replay)
    forced = event.model_copy(update={"move": event.move.model_copy(update={"anyway": True})})
    hints = [hint for fault in faults if fault.refuses for hint in fault.hints]
    return Answer(
        event=None,
        move=narrator.move(event),
        summary="Not recorded.",
        findings=tuple(fault.finding(None) for fault in faults),
        hints=tuple(dict.fromkeys(hints)),
        anyway=narrator.move(forced) if may_force else None,
    )


def overtaken(replay: Replay, line: str, after: int) -> Answer:
    summary = f"Not recorded. The log is at event {replay.last}, not {after}. Look, then try again."
    return Answer(event=None, move=printable(line), summary=summary, findings=())


def preview(replay: Replay, entry: Entry) -> Answer:
    """What a line would do, quickly enough to ask at every key. It writes nothing."""
    proposal = propose(replay, entry)
    event, draft = proposal.event, proposal.draft
    if proposal.refused:
        return refusal(replay, proposal, entry.player is None)
    if event.correction is None:
        trial = replay.fork()
        trial.append(event)
        summary = _move_summary(trial, proposal)
    else:
        summary = _correction_summary(replay, replay, proposal)
    findings = tuple(fault.finding(event.number) for fault in (draft.faults if draft else ()))
    return Answer(
        event=event.number, move=Narrator(replay).move(event), summary=summary, findings=findings
    )


def recorded(replay: Replay, name: str, proposal: Proposal, before: Replay | None) -> Answer:
    """`replay` holds the event. `before` is the book without it, and is needed for a correction."""
    event, draft, table = proposal.event, proposal.draft, replay.table
    faults = draft.faults if draft else []
    hints = [hint for fault in faults if not fault.refuses for hint in fault.hints]
    hints += (
        Fix(why=f"{one.label}:", fix=f"{one.line} {one.blank}".strip())
        for one in replay.game.prompts(table)
    )
    answer = Answer(
        event=event.number,
        move=Narrator(before or replay).move(event),
        summary="",
        findings=tuple(_finding(replay, event, fault) for fault in faults),
        notices=tuple(draft.notices if draft else ()),
        hints=tuple(dict.fromkeys(hints)),
    )
    if event.correction is None:
        assert draft is not None
        summary = _move_summary(replay, proposal)
        has_ended = table.over and not draft.was_over
        notices = [outcome(map(table.name_of, table.winners))] * has_ended
        notices += [_CLOCK_WENT_BACK] * (event.recorded_at < proposal.previous_time)
        return answer.model_copy(
            update={
                "summary": summary,
                "notices": (*answer.notices, *notices),
            }
        )
    assert before is not None
    was, now = standings(before, name), standings(replay, name)
    unfit, mended = _knock_on(before, replay, event)
    return answer.model_copy(
        update={
            "summary": _correction_summary(replay, before, proposal),
            "findings": (*answer.findings, *unfit),
            "notices": (*answer.notices, *mended, result_change(was, now)),
            "before": was,
            "after": now,
            "comparison": comparison(before, replay),
        }
    )


def what_if(replay: Replay, name: str, line: str) -> WhatIf:
    """A breach is tried as if it said `anyway`."""
    trial = replay.fork()
    proposal = propose(trial, Entry(line))
    trial.append(proposal.event)
    answer = recorded(trial, name, proposal, replay)
    before, after = standings(replay, name), standings(trial, name)
    return WhatIf(
        move=answer.move,
        summary=answer.summary,
        refused=proposal.refused,
        findings=answer.findings,
        notices=tuple(dict.fromkeys((*answer.notices, result_change(before, after)))),
        before=before,
        after=after,
        comparison=comparison(replay, trial),
    )


def _finding(replay: Replay, event: Event, fault: Fault) -> Finding:
    is_wrong_count = fault.code == WRONG_COUNT and not fault.settled
    found = suspects_for(replay, event.number) if is_wrong_count else None
    return fault.finding(event.number, fix=found[0].fix if found else None, suspects=found)


def _move_summary(replay: Replay, proposal: Proposal) -> str:
    assert proposal.draft is not None
    moved = what_moved(replay.table, proposal.event, proposal.draft.summary)
    return f"{moved}  {what_is_held(replay.game, replay.table, proposal.event)}".strip()


def _correction_summary(replay: Replay, before: Replay, proposal: Proposal) -> str:
    event, draft = proposal.event, proposal.draft
    assert event.correction is not None
    target = event.correction.target
    if draft is None:
        return (
            f"Event {target} no longer counts: {Narrator(before).move(replay.reader.event(target))}"
        )
    place = "In place of" if event.correction.kind == "amend" else "After"
    return f"{place} event {target}: {what_moved(replay.table, event, draft.summary)}"


def _knock_on(before: Replay, after: Replay, correction: Event) -> tuple[list[Finding], list[str]]:
    """The later events that no longer fit, and a notice for each count that now does."""
    since = after.history.root_of(correction.number)

    def cases(replay: Replay) -> dict[object, Case]:
        table, events = replay.rewind(since)
        found = Auditor(replay.game, table, replay.history).read_all(events)
        return {
            (case.event, case.fault.code, case.fault.difference): case
            for case in found
            if case.is_open and case.fault.code != DISPUTED
        }

    old, new = cases(before), cases(after)
    unfit = [
        case for key, case in new.items() if key not in old and case.event != correction.number
    ]
    wrong = {
        n
        for case in new.values()
        if case.fault.code == WRONG_COUNT
        for n in (case.event, *case.also)
    }
    return [case.finding() for case in unfit], [
        f"The count at event {case.event} now agrees with the book."
        for case in old.values()
        if case.fault.code == WRONG_COUNT
        and case.event not in wrong
        and after.history.counts(case.event)
    ]
