"""What became of a line, a new game or an import."""

from collections.abc import Iterable, Iterator, Sequence

from cli.screen import Row, Screen
from ledger.audit.auditor import opening_findings
from ledger.book.book import Book
from ledger.state.faults import with_rule
from ledger.text import counted
from ledger.views.wording import opening
from schemas.documents import Answer, Finding, Fix, Imported

_MOST_FINDINGS = 20


def show_answer(screen: Screen, answer: Answer) -> None:
    screen.rows(answer_rows(answer))


def answer_rows(answer: Answer) -> Iterator[Row]:
    if answer.event is None:
        indent = ""
        breaches = [finding for finding in answer.findings if finding.level == "breach"]
        yield Row(" ".join([answer.summary, *map(cited, breaches)]), "bold red")
        own = [finding for finding in answer.findings if finding.level != "breach"]
    else:
        lead = f"{answer.event}  "
        indent = " " * len(lead)
        yield Row(answer.summary, lead=lead)
        own = [finding for finding in answer.findings if finding.event == answer.event]
    for finding in own:
        yield Row(f"{finding.level.capitalize()}: {cited(finding)}", style_of(finding), indent)
    yield from (Row(notice, "bold", indent) for notice in answer.notices)
    yield from hint_rows(answer.hints, indent)
    if later := [finding for finding in answer.findings if finding.event != answer.event]:
        yield Row("These no longer fit. Their amounts stand, since that money moved:", lead=indent)
        yield from finding_rows(later, indent, _MOST_FINDINGS)


def hint_rows(hints: Sequence[Fix], indent: str = "") -> Iterator[Row]:
    width = max((len(hint.why) for hint in hints), default=0)
    for hint in hints:
        yield Row(hint.fix, "cyan", f"{indent}{hint.why:<{width}}  ")


def finding_rows(
    findings: Sequence[Finding], indent: str = "", most: int | None = None
) -> Iterable[Row]:
    width = max((len(str(finding.event)) for finding in findings), default=0)
    for finding in findings[:most]:
        lead = f"{indent}{finding.event:>{width}}  "
        yield Row(f"{finding.level.capitalize()}: {cited(finding)}", style_of(finding), lead)
        if finding.fix:
            yield Row(finding.fix, "cyan", " " * len(lead) + "To mend it:  ")
    if most is not None and len(findings) > most:
        yield Row(f"And {len(findings) - most:,} more.", lead=indent)


def cited(finding: Finding) -> str:
    return with_rule(finding.message, finding.rule)


def style_of(finding: Finding) -> str:
    if finding.status == "settled":
        return "dim"
    return "red" if finding.level == "breach" else "yellow"


def show_start(screen: Screen, book: Book, name: str) -> None:
    screen.rows(
        [
            Row(opening(book.table), lead="1  "),
            Row(f"The game is {name}. See its moves with: honor help", lead="   "),
        ]
    )
    for finding in opening_findings(book.game, book.table, book.reader.first):
        screen.rows([Row(f"Doubt: {cited(finding)}", style_of(finding), "   ")])


def show_imported(screen: Screen, imported: Imported) -> None:
    for notice in imported.notices:
        screen.warn(notice)
    if not screen.as_json:
        screen.say(f"Imported {counted(imported.events, 'event')} as the game {imported.game}.")
        screen.rows(finding_rows(imported.findings, most=_MOST_FINDINGS))
