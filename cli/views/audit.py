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
    verdict,
)
from ledger.text import Currency, with_rule
from schemas.documents import Audit, Finding, Statement


def show_audit(screen: Screen, audit: Audit, currency: Currency) -> None:
    screen.say(f"{audit.game}: {verdict(audit)}", "bold red" if has_open_breach(audit) else "bold")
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
        yield Row(suspect.why, lead=f"{indent}{place}. ")
        yield from (Row(line, "cyan", f"{indent}     ") for line in (suspect.fix, *suspect.then))
    if finding.fix and not finding.suspects:
        yield Row(
            finding.fix,
            "cyan",
            f"{indent}To {'mend' if finding.level == 'breach' else 'close'} it:  ",
        )
