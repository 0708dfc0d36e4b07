"""The Audit screen: each finding as a sentence, with the buttons that end it."""

from collections.abc import Iterator

from exports.presenting import audit_sheets, details, limits_of
from ledger.service.cells import grid
from ledger.service.game_view import GameView
from ledger.service.screens.access import Viewer
from ledger.text import Currency, money, with_rule
from schemas.documents import Finding
from schemas.forms import Action, Field, Form
from schemas.page import AuditScreen, Case, Lead

_MOST_CASES = 100
_STANDS = {"wrong-count": "Leave it unexplained", "disputed": "The entry is right"}


def audit_screen(game: GameView, viewer: Viewer) -> AuditScreen:
    audit, currency = game.audit(), game.currency
    findings = sorted(audit.findings, key=lambda one: (one.status != "open", one.level != "breach"))
    return AuditScreen(
        verdict=audit.verdict,
        cases=[_case(one, currency, viewer.is_banker) for one in findings[:_MOST_CASES]],
        grids=[grid(sheet, currency) for sheet in audit_sheets(audit)],
        limits=limits_of(audit),
    )


def _case(finding: Finding, currency: Currency, may_mend: bool) -> Case:
    is_open = finding.status == "open"
    return Case(
        event=finding.event or 1,
        status=finding.level if is_open else "settled",
        text=with_rule(finding.message, finding.rule),
        notes=details(finding, currency),
        look="Correct the entry"
        if finding.code == "disputed" and is_open and may_mend
        else f"See event {finding.event}",
        leads=[
            Lead(
                text=one.why,
                is_backed=one.evidence == "backed",
                action=Action(label="That is what happened", lines=[one.fix, *one.then])
                if may_mend
                else None,
            )
            for one in finding.suspects or ()
        ],
        actions=list(_ways(finding, currency)) if is_open and may_mend else [],
    )


def _ways(finding: Finding, currency: Currency) -> Iterator[Action]:
    number, difference, fix = finding.event, finding.difference or 0, finding.fix or ""
    amount = (
        f"{abs(difference):,} {finding.unit}" if finding.unit else money(abs(difference), currency)
    )
    if finding.code == "wrong-count":
        who = finding.player or "The bank"
        returned = f"{who} hands {amount} back" if difference > 0 else f"{who} is given {amount}"
        labels = (returned, "Change the book to the count")
        for label, way in zip(labels, finding.ways, strict=False):
            yield Action(label=label, lines=[way.fix])
    elif finding.code == "disputed":
        yield from (
            Action(label="It never happened", lines=[way.fix, f"settle {number}"])
            for way in finding.ways[1:2]
        )
    elif fix.startswith("settle"):
        yield from [Action(label=f"Put {amount} right", lines=[fix])] if difference else ()
    else:
        yield Action(
            label="Take the entry back" if fix.startswith("void") else "Correct the entry",
            lines=[fix],
        )
    ruling = Field(label="The table's ruling, if you want it kept", before="because", entry="raw")
    form = Form(
        title=f"Let event {number} stand",
        line=f"settle {number} waived",
        button="Let it stand",
        fields=[ruling],
    )
    yield Action(label=_STANDS.get(finding.code, "Let it stand"), form=form)
