"""Documents as sheets and sentences, for the terminal, the page and the report alike."""

from collections import Counter

from ledger.service.payouts import Reckoning
from ledger.text import Currency, counted, listed, money, outcome
from schemas.documents import (
    Audit,
    Column,
    Finding,
    LogEntry,
    Sheet,
    Standings,
    Statement,
    Suspect,
)

_MOST_FACES = 12


def tally_of(audit: Audit) -> str:
    kinds = Counter(one.level if one.status == "open" else one.status for one in audit.findings)
    parts = [
        counted(kinds["breach"], "open breach", "open breaches")
        if kinds["breach"]
        else "No open breach"
    ]
    parts += [counted(kinds["doubt"], "doubt")] * bool(kinds["doubt"])
    parts += [f"{kinds['settled']} settled"] * bool(kinds["settled"])
    return f"{', '.join(parts)}, in {counted(audit.events, 'event')}."


def has_open_breach(audit: Audit) -> bool:
    return any(one.level == "breach" and one.status == "open" for one in audit.findings)


def limits_of(audit: Audit) -> str:
    unchecked = f"Not checked: {'; '.join(audit.unchecked)}. " if audit.unchecked else ""
    return f"{unchecked}An audit sees only what was logged."


def details(finding: Finding, currency: Currency) -> list[str]:
    """What goes under a finding's message."""
    lines = []
    if finding.difference and finding.code != "wrong-count":
        amount = money(abs(finding.difference), currency)
        has = "had" if finding.status == "settled" else "has"
        lines.append(
            f"{finding.player} {has} {amount} too {'much' if finding.difference > 0 else 'little'}."
        )
    if also := finding.also:
        events = [*also[:8], f"{len(also) - 8} more"] if also[9:] else also
        lines.append(f"The same at {listed(events)}.")
    if finding.ruling:
        lines.append(f"The table's ruling: {finding.ruling}")
    return [*lines, *finding.notes]


def why_suspected(suspect: Suspect) -> str:
    return f"{'Likely' if suspect.evidence == 'backed' else 'A guess'}: {suspect.why}"


def audit_sheets(audit: Audit) -> list[Sheet]:
    gains = Sheet(
        title="Too much, or too little",
        columns=(
            Column(name="player"),
            Column(name="open findings", kind="money"),
            Column(name="last count", kind="money"),
        ),
        rows=tuple(
            (name, audit.gains.get(name), audit.miscounts.get(name))
            for name in {**audit.gains, **audit.miscounts}
        ),
    )
    luck = Sheet(
        title="Luck",
        columns=(
            Column(name="player"),
            Column(name="throws", kind="number"),
            Column(name="each face", kind="number"),
            Column(name="average", kind="number"),
            Column(name="fair", kind="number"),
            Column(name="verdict"),
        ),
        rows=tuple(
            (
                one.player + f" ({one.device})" * (len({all_.device for all_ in audit.luck}) > 1),
                one.throws,
                " ".join(map(str, one.spread)) if len(one.spread) <= _MOST_FACES else None,
                f"{one.average:.1f}",
                f"{one.fair_average:.1f}",
                one.verdict,
            )
            for one in audit.luck
            if one.verdict != "too few to tell"
        ),
        caption="How often each face came up, lowest first.",
    )
    return [sheet for sheet in (gains, luck) if sheet.rows]


def statement_sheet(statement: Statement) -> Sheet:
    has_reasons = any(line.reason for line in statement.lines)
    columns = {
        "event": "number",
        "move": "text",
        "reason": "text",
        "amount": "money",
        "total": "money",
    }
    names = [name for name in columns if has_reasons or name != "reason"]
    total = money(statement.total, Currency.of(statement))
    return Sheet(
        title=f"{statement.player}'s {statement.label}: {total}",
        columns=tuple(
            Column.model_validate({"name": name, "kind": columns[name]}) for name in names
        ),
        rows=tuple(tuple(getattr(line, name) for name in names) for line in statement.lines),
    )


def status_line(document: Standings) -> str | None:
    if document.over:
        return outcome(document.winners, document.outcome)
    parts = (document.turn and f"{document.turn} plays next.", document.next)
    return " ".join(filter(None, parts)) or None


def unaccounted_for(reckoning: Reckoning) -> str:
    amount, currency = reckoning.payouts.unbalanced, reckoning.currency
    held = [
        f"{name} holds {money(cash, currency)}" for name, cash in reckoning.held.items() if cash
    ]
    return (
        f"{money(abs(amount), currency)} is unaccounted for: the players have "
        f"{'won more than they lost' if amount > 0 else 'lost more than they won'}"
        + (f", and {listed(held)}" if held else "")
        + ". Record what is missing, or correct it, and try again."
    )


def remark_on(entry: LogEntry) -> str | None:
    """What corrections did to an event, or what an `undo` did."""
    if entry.status != "counts":
        return f"{'voided' if entry.status == 'void' else 'amended'} by {entry.changed_by}"
    return f"voids {entry.corrects}" if entry.verb == "undo" else None
