"""A PokerNow ledger: a row for each time that a player sat down, newest first."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from ledger.errors import InputError
from ledger.importing.request import Request
from ledger.importing.script import Line, Script
from ledger.importing.shapes import lists
from ledger.importing.shapes.cells import Cells
from ledger.importing.shapes.figures import Figures, no_figure, spelled
from ledger.importing.shapes.lists import Record, with_the_bank
from ledger.importing.shapes.seating import usable_names
from ledger.language.lines import in_quotes
from schemas import limits

_ROLES = {
    "name": "player nickname",
    "id": "player id",
    "start": "session start at",
    "end": "session end at",
    "in": "buy in",
    "out": "buy out",
    "stack": "stack",
    "net": "net",
}
_REQUIRED = ("name", "id", "in", "net")
_FIGURES = ("in", "out", "stack", "net")


def fits(rows: Sequence[Cells]) -> bool:
    return lists.find_list(rows, _ROLES, _REQUIRED) is not None


def read(rows: list[Cells], request: Request) -> Script:
    listing = lists.find_list(rows, _ROLES, _REQUIRED)
    assert listing is not None
    script = listing.script("poker", "a PokerNow ledger")
    if request.players:
        raise InputError("A PokerNow ledger names its own players. Leave out --players.")
    sessions = sorted(listing.records(), key=lambda one: (one.text("start"), -one.number))
    nicknames = {_who(one): one.text("name") for one in sessions}
    if not 0 < len(nicknames) <= limits.PLAYERS:
        raise InputError(
            f"{request.label} has {len(nicknames)} players, and a game takes 1 to "
            f"{limits.PLAYERS}. Check that it is the right file."
        )
    script.seat(usable_names(nicknames.values(), "poker", script.notices), [])
    names = dict(zip(nicknames, map(in_quotes, script.header.players), strict=True))
    figures = Figures((one.cell(role) for one in sessions for role in _FIGURES), request.options)
    is_in_cents = not figures.decimals
    if not is_in_cents:
        script.notices.append("Its amounts have decimals, so they were not taken for cents.")
    last = max(one.text(role) for one in sessions for role in ("start", "end"))
    for session in sessions:
        amounts = _amounts(session, figures, script, 100 if is_in_cents else 1)
        script.lines += _lines(session, names[_who(session)], amounts, last)
    script.lines.sort(key=lambda line: line.when)
    return script


def _who(session: Record) -> str:
    return session.text("id") or session.text("name")


def _amounts(session: Record, figures: Figures, script: Script, unit: int) -> dict[str, Decimal]:
    amounts = {}
    for role in _FIGURES:
        amount = figures.read(cell := session.cell(role))
        if amount is None and (cell.text or role in _REQUIRED):
            script.problems.append(cell.problem(no_figure(cell, "amount")))
        amounts[role] = (amount or Decimal()) / unit
    if amounts["out"] + amounts["stack"] - amounts["in"] != amounts["net"]:
        script.notices.append(f"Row {session.number} does not add up to its net. The net was used.")
    return amounts


def _lines(session: Record, name: str, amounts: dict[str, Decimal], last: str) -> Iterator[Line]:
    """Whoever is still seated cashes out at the `last` time in the file."""
    took = amounts["in"] + amounts["net"]
    yield Line(session.number, f"{name} buy-in {spelled(amounts['in'])}", session.text("start"))
    move = with_the_bank(name, took) if took < 0 else f"{name} cash-out {spelled(took)}"
    yield Line(session.number, move, session.text("start") and (session.text("end") or last))
