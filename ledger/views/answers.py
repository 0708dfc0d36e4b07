"""What the banker is told about a line."""

from collections.abc import Iterator

from ledger.audit.auditor import Auditor, Case
from ledger.book.book import Book
from ledger.book.scribe import Proposal
from ledger.views.log import Narrator
from ledger.views.wording import outcome, what_is_held, what_moved
from schemas.documents import Answer, Finding, Fix
from schemas.events import Event


def refusal(book: Book, proposal: Proposal) -> Answer:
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
        hints=(*dict.fromkeys(hints), Fix(why="If it really happened:", fix=narrator.move(forced))),
    )


def recorded(book: Book, proposal: Proposal, before: Book | None) -> Answer:
    """`book` holds the event. `before` is the book without it, and is needed for a correction."""
    event, draft, table = proposal.event, proposal.draft, book.table
    faults = draft.faults if draft else []
    findings = [fault.finding(event.number) for fault in faults]
    notices = list(draft.notices) if draft else []
    if event.correction is None:
        assert draft is not None
        summary = (
            f"{what_moved(table, event, draft.summary)}  {what_is_held(book.game, table, event)}"
        )
        if table.over and not draft.was_over:
            notices.append(outcome(map(table.name_of, table.winners)))
    else:
        assert before is not None
        summary = _correction_summary(book, before, proposal)
        notices += _differences(before, book)
        findings += _newly_unfit(before, book, event)
    return Answer(
        event=event.number,
        move=Narrator(before or book).move(event),
        summary=summary.strip(),
        findings=tuple(findings),
        notices=tuple(notices),
        hints=tuple(
            dict.fromkeys(hint for fault in faults if not fault.refuses for hint in fault.hints)
        ),
    )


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


def _differences(before: Book, after: Book) -> Iterator[str]:
    old, new = before.table, after.table
    for member in new.members.values():
        if member.id == member.purse and member.id in old.members:
            changes = [
                f"{figure.name} {figure.worded(new, was)} -> {figure.worded(new, now)}"
                for figure in after.game.figures
                if (was := figure.of(old, member)) != (now := figure.of(new, member))
            ]
            if changes:
                yield f"{new.purse_name(member)}: {', '.join(changes)}."
    if (old.over, old.winners) != (new.over, new.winners):
        yield outcome(map(new.name_of, new.winners)) if new.over else "The game is on again."


def _newly_unfit(before: Book, after: Book, correction: Event) -> list[Finding]:
    since = after.history.root_of(correction.number)

    def cases(book: Book) -> list[Case]:
        table, events = book.rewind(since)
        return Auditor(book.game, table).read_all(events)

    known = {(case.event.number, case.fault.code, case.fault.difference) for case in cases(before)}
    return [
        case.finding()
        for case in cases(after)
        if case.event.number != correction.number
        and (case.event.number, case.fault.code, case.fault.difference) not in known
    ]
