"""One self-contained HTML page to send round after the game."""

from exports.base import Source
from exports.pages import render
from ledger.book.receipts import receipt_of
from ledger.inquiry.audit import audit
from ledger.views.audit import audit_sheets, limits_of, verdict
from ledger.views.charts import charts
from ledger.views.log import entries
from ledger.views.standings import standings_sheet, status_line


def export(source: Source) -> str:
    book, standings = source.book, source.standings()
    audited = audit(book, source.name)
    return render(
        "report.html",
        standings=standings,
        status=status_line(standings) or "The game is still in play.",
        ranking=standings_sheet(standings),
        charts=charts(book),
        findings=audited.findings,
        verdict=verdict(audited),
        limits=limits_of(audited),
        audit_sheets=audit_sheets(audited),
        entries=entries(book),
        receipt=receipt_of(book),
    )
