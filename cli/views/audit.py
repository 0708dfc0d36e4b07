"""Findings, an audit and a statement."""

from collections.abc import Iterator, Sequence

from cli.screen import Row, Screen
from cli.views.sheets import show_sheet
from exports.presenting import (
    audit_sheets,
    details,
    has_open_breach,
    limits_of,
    statement_sheet,
    tally_of,
    why_suspected,
)
from ledger import clock
from ledger.members import CASH
from ledger.text import Currency, with_rule
from schemas.documents import Audit, EventReport, Finding, Fix, Statement


def show_audit(screen: Screen, audit: Audit, currency: Currency) -> None:
    screen.say(" ".join(audit.verdict), "bold red" if has_open_breach(audit) else "bold")
    screen.say(f"\n{audit.game}: {tally_of(audit)}")
    if audit.findings:
        screen.say()
        screen.rows(finding_rows(audit.findings, currency))
    for sheet in audit_sheets(audit):
        show_sheet(screen, sheet, currency)
    screen.say()
    if has_open_breach(audit):
        screen.say("Try a fix with honor whatif. To let a finding stand:  settle N waived", "dim")
    screen.say(limits_of(audit), "dim")


def show_statement(screen: Screen, statement: Statement) -> None:
    show_sheet(screen, statement_sheet(statement), Currency.of(statement), spaced=False)


def show_event(screen: Screen, report: EventReport, currency: Currency) -> None:
    lead = f"{report.event}  "
    indent, times = (
        " " * len(lead),
        {f"{clock.local(one):%Y-%m-%d %H:%M}": 0 for one in (report.time, report.recorded)},
    )
    lines = [*report.notes, f"It happened at {', and was entered at '.join(times)}."]
    lines += (f"Corrected at event {one.event}: {one.move}" for one in report.corrections)
    lines += (
        f"{one.player}'s count{f' of {one.figure}' * (one.figure != CASH)} before it, "
        f"at event {one.event}, {'was off' if one.difference else 'fitted the book'}."
        for one in report.counts
        if one.side == "before"
    )
    screen.rows([Row(report.summary, "bold", lead), *(Row(line, lead=indent) for line in lines)])
    for finding in report.findings:
        screen.rows(one_finding(finding, currency, indent))


def finding_rows(
    findings: Sequence[Finding], currency: Currency, indent: str = "", most: int | None = None
) -> Iterator[Row]:
    width = max((len(str(finding.event)) for finding in findings), default=0)
    for finding in findings[:most]:
        yield from one_finding(finding, currency, f"{indent}{finding.event:>{width}}  ")
    if most is not None and len(findings) > most:
        yield Row(f"And {len(findings) - most:,} more. See them with: honor audit", lead=indent)


def one_finding(finding: Finding, currency: Currency, lead: str) -> Iterator[Row]:
    indent, is_open = " " * len(lead), finding.status == "open"
    label = finding.level.capitalize() if is_open else f"Settled {finding.level}"
    style = ("red" if finding.level == "breach" else "yellow") if is_open else "dim"
    yield Row(f"{label}: {with_rule(finding.message, finding.rule)}", style, lead)
    yield from (Row(line, lead=indent) for line in details(finding, currency))
    for place, suspect in enumerate(finding.suspects or (), 1):
        yield Row(why_suspected(suspect), lead=f"{indent}{place}. ")
        yield from (Row(line, "cyan", f"{indent}     ") for line in (suspect.fix, *suspect.then))
    yield from hint_rows(finding.ways, indent)
    if finding.fix and not (finding.suspects or finding.ways):
        yield Row(
            finding.fix,
            "cyan",
            f"{indent}To {'mend' if finding.level == 'breach' else 'close'} it:  ",
        )


def hint_rows(hints: Sequence[Fix], indent: str = "") -> Iterator[Row]:
    width = max((len(hint.why) for hint in hints), default=0)
    for hint in hints:
        yield Row(hint.fix, "cyan", f"{indent}{hint.why:<{width}}  ")
