"""What the banker is told about a line, whether it is recorded or only tried."""

from ledger.audit.auditor import Auditor
from ledger.audit.cases import DISPUTED, Case
from ledger.book.book import Book
from ledger.book.scribe import Entry, Proposal, propose
from ledger.common.counts import WRONG_COUNT
from ledger.inquiry.audit import suspects_for
from ledger.state.faults import Fault
from ledger.text import printable
from ledger.views.comparison import comparison, result_change
from ledger.views.log import Narrator
from ledger.views.standings import standings
from ledger.views.wording import outcome, what_is_held, what_moved
from schemas.documents import Answer, Finding, Fix, WhatIf
from schemas.events import Event

_CLOCK_WENT_BACK = (
    "This computer's clock has gone back since the last event. The order of play is not affected."
)


def refusal(book: Book, proposal: Proposal, may_force: bool = True) -> Answer:
    assert proposal.draft is not None
    event, faults = proposal.event, proposal.draft.faults
    narrator = Narrator(book)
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


def overtaken(book: Book, line: str, after: int) -> Answer:
    summary = f"Not recorded. The log is at event {book.last}, not {after}. Look, then try again."
    return Answer(event=None, move=printable(line), summary=summary, findings=())


def preview(book: Book, entry: Entry) -> Answer:
    """What a line would do, quickly enough to ask at every key. It writes nothing."""
    proposal = propose(book, entry)
    event, draft = proposal.event, proposal.draft
    if proposal.refused:
        return refusal(book, proposal, entry.player is None)
    if event.correction is None:
        trial = book.fork()
        trial.append(event)
        summary = _move_summary(trial, proposal)
    else:
        summary = _correction_summary(book, book, proposal)
    findings = tuple(fault.finding(event.number) for fault in (draft.faults if draft else ()))
    return Answer(
        event=event.number, move=Narrator(book).move(event), summary=summary, findings=findings
    )


def recorded(book: Book, name: str, proposal: Proposal, before: Book | None) -> Answer:
    """`book` holds the event. `before` is the book without it, and is needed for a correction."""
    event, draft, table = proposal.event, proposal.draft, book.table
    faults = draft.faults if draft else []
    hints = [hint for fault in faults if not fault.refuses for hint in fault.hints]
    hints += (
        Fix(why=f"{one.label}:", fix=f"{one.line} {one.blank}".strip())
        for one in book.game.prompts(table)
    )
    answer = Answer(
        event=event.number,
        move=Narrator(before or book).move(event),
        summary="",
        findings=tuple(_finding(book, event, fault) for fault in faults),
        notices=tuple(draft.notices if draft else ()),
        hints=tuple(dict.fromkeys(hints)),
    )
    if event.correction is None:
        assert draft is not None
        summary = _move_summary(book, proposal)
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
    was, now = standings(before, name), standings(book, name)
    unfit, mended = _knock_on(before, book, event)
    return answer.model_copy(
        update={
            "summary": _correction_summary(book, before, proposal),
            "findings": (*answer.findings, *unfit),
            "notices": (*answer.notices, *mended, result_change(was, now)),
            "before": was,
            "after": now,
            "comparison": comparison(before, book),
        }
    )


def what_if(book: Book, name: str, line: str) -> WhatIf:
    """A breach is tried as if it said `anyway`."""
    trial = book.fork()
    proposal = propose(trial, Entry(line))
    trial.append(proposal.event)
    answer = recorded(trial, name, proposal, book)
    before, after = standings(book, name), standings(trial, name)
    return WhatIf(
        move=answer.move,
        summary=answer.summary,
        refused=proposal.refused,
        findings=answer.findings,
        notices=tuple(dict.fromkeys((*answer.notices, result_change(before, after)))),
        before=before,
        after=after,
        comparison=comparison(book, trial),
    )


def _finding(book: Book, event: Event, fault: Fault) -> Finding:
    is_wrong_count = fault.code == WRONG_COUNT and not fault.settled
    found = suspects_for(book, event.number) if is_wrong_count else None
    return fault.finding(event.number, fix=found[0].fix if found else None, suspects=found)


def _move_summary(book: Book, proposal: Proposal) -> str:
    assert proposal.draft is not None
    moved = what_moved(book.table, proposal.event, proposal.draft.summary)
    return f"{moved}  {what_is_held(book.game, book.table, proposal.event)}".strip()


def _correction_summary(book: Book, before: Book, proposal: Proposal) -> str:
    event, draft = proposal.event, proposal.draft
    assert event.correction is not None
    target = event.correction.target
    if draft is None:
        return (
            f"Event {target} no longer counts: {Narrator(before).move(book.reader.event(target))}"
        )
    place = "In place of" if event.correction.kind == "amend" else "After"
    return f"{place} event {target}: {what_moved(book.table, event, draft.summary)}"


def _knock_on(before: Book, after: Book, correction: Event) -> tuple[list[Finding], list[str]]:
    """The later events that no longer fit, and a notice for each count that now does."""
    since = after.history.root_of(correction.number)

    def cases(book: Book) -> dict[object, Case]:
        table, events = book.rewind(since)
        found = Auditor(book.game, table, book.history).read_all(events)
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
