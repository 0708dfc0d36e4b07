"""One self-contained HTML page to send round after the game."""

from exports.base import Source
from exports.pages import render
from ledger.audit.receipts import receipt_of
from ledger.audit.report import audit
from ledger.projections.audit import audit_sheets, limits_of, verdict
from ledger.projections.charts import charts
from ledger.projections.log import entries
from ledger.projections.standings import standings_sheet, status_line


def export(source: Source) -> str:
    replay, standings = source.replay, source.standings()
    audited = audit(replay, source.name)
    return render(
        "report.html",
        standings=standings,
        status=status_line(standings) or "The game is still in play.",
        ranking=standings_sheet(standings),
        charts=charts(replay),
        findings=audited.findings,
        verdict=verdict(audited),
        limits=limits_of(audited),
        audit_sheets=audit_sheets(audited),
        entries=entries(replay),
        receipt=receipt_of(replay),
    )
