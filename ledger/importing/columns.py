"""A sheet's header row: what each column holds, by its everyday names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from ledger.errors import InputError
from ledger.text import fold, quoted

_NAMES = {
    "move": "move, moves, line, entry, event, command, log, what happened, happened",
    "player": "player, players, who, name, player name, person, shopper, by, whose turn",
    "action": "action, actions, verb, what, did, type, kind, activity, transaction, event type",
    "details": "details, detail, arguments, args, description, info, parameters, rest",
    "item": "item, items, thing, object, product, article, purchase, for, reason, space",
    "amount": "amount, amt, price, cost, value, sum, money, cash, dollars, coins, $, how much",
    "to": "to, payee, recipient, paid to",
    "time": "time, when, timestamp, time stamp, date time, datetime, date and time, clock",
    "date": "date, day",
    "note": "note, notes, comment, comments, remark, remarks, memo",
    "number": "#, no, nr, n, num, number, row, id, seq, step",
}
_ROLES = {name: role for role, names in _NAMES.items() for name in names.split(", ")}


def role_of(cell: str) -> str | None:
    """`Amount ($)` and `Player:` count too."""
    name = fold(
        re.sub(r"\s*[(\[].*|[:?.*]+\s*$", "", cell[:80]).replace("/", " ").replace("&", " and ")
    )
    return _ROLES.get(name)


def is_header(cells: Sequence[str]) -> bool:
    roles = {role_of(cell) for cell in cells[:100]}
    return "move" in roles or ("action" in roles and len(roles - {None}) > 1)


@dataclass
class Columns:
    """`places` has each role's column but the `notes`. `unknown` has the others' headings."""

    places: dict[str, int] = field(default_factory=dict)
    unknown: dict[int, str] = field(default_factory=dict)
    notes: list[int] = field(default_factory=list)
    by_commas: bool = False

    @classmethod
    def of(cls, cells: Sequence[str], first_row: Sequence[str]) -> "Columns":
        columns = cls()
        for place, cell in enumerate(cells):
            role = role_of(cell)
            # An "Event" or "Move" column may hold only the row's number.
            if role == "move" and "".join(first_row[place : place + 1]).rstrip(".").isdecimal():
                role = "number"
            if role is None:
                columns.unknown[place] = cell
            elif role == "note":
                columns.notes.append(place)
            elif role in columns.places and role != "number":
                raise InputError(
                    f"The columns {quoted(cells[columns.places[role]])} and {quoted(cell)} could "
                    f"both hold the {role}. Remove or rename one."
                )
            else:
                columns.places[role] = place
        if "move" in columns.places and "action" in columns.places:
            raise InputError(
                "The sheet has both a move and an action column. Remove or rename one."
            )
        return columns


def letter_of(place: int) -> str:
    """As a spreadsheet names the column."""
    return (letter_of(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)
