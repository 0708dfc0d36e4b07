"""Rows of cells under a header row, from any kind of spreadsheet."""

import re
from collections.abc import Sequence

from ledger.importing.columns import Columns, is_header, letter_of
from ledger.importing.headers import heading_in, names_a_game, read_header
from ledger.importing.script import Line, Parts, Script
from ledger.importing.transcripts import MOST_TITLE_LINES, move_in
from ledger.text import fold, quoted

Row = Sequence[str]

# What a workbook's reader puts before a cell that no move can use as it stands.
UNUSABLE = "\x00"

_SPACED_AMOUNT = re.compile(r"[^\w\s]?\s?\d{1,3}(\s?\d{3})*([.,]\d{1,3})*\s?[^\w\s]?")
_SPLIT_AMOUNT = re.compile(r"(?<![\w.,])[1-9]\d{0,2}\n\d{3}(?!\d)")
_FIGURES = ("move", "details", "amount")
_EMPTY = ("-", "\u2013", "\u2014", "n/a")


def header_place(rows: Sequence[Row]) -> int | None:
    filled = (place for place, row in enumerate(rows) if any(map(str.strip, row)))
    for place, _ in zip(filled, range(MOST_TITLE_LINES), strict=False):
        if is_header([cell.strip() for cell in rows[place]]):
            # A title such as "Moves" may stand above the real header.
            is_lone = sum(bool(cell.strip()) for cell in rows[place]) == 1
            below = rows[place + 1 : place + 6] if is_lone else ()
            return next((place + 1 + n for n, row in enumerate(below) if is_header(row)), place)
    return None


def read_sheet(raw_rows: Sequence[Row], top: int, by_commas: bool = False) -> Script:
    """`top` is the place of the header row."""
    script, rows = (
        Script(shape="a sheet of moves", unit="Row"),
        [[tidy(cell) for cell in row] for row in raw_rows],
    )
    titles = rows[top]
    columns = Columns.of(titles, next((row for row in rows[top + 1 :] if any(row)), ()))
    columns.by_commas = by_commas
    above = [_as_heading(number, row) for number, row in enumerate(rows[:top], 1) if any(row)]
    # A template names its game beside the column headings.
    beside = {place: Line(top + 1, text) for place, text in columns.unknown.items()}
    beside = {
        place: line
        for place, line in beside.items()
        if names_a_game(line) or re.match("players:", line.text)
    }
    lines = [
        line
        for line in above
        if not re.fullmatch("sep=.?|#.*", line.text)
        and line.text.lower().rstrip(":") not in ("players", "option")
    ]
    read_header([*lines, *beside.values()], script, rules_known=True)
    used = set()
    for number, row in enumerate(rows[top + 1 :], top + 2):
        used |= {place for place in columns.unknown if row[place : place + 1] not in ([], [""])}
        if row != titles and (line := _read_row(number, row, columns, len(titles))):
            script.lines.append(line)
    for place, title in columns.unknown.items():
        if place in used or (title and place not in beside):
            named = f", {quoted(title)}," if title else ""
            script.notices.append(f"Column {letter_of(place)}{named} is unknown, and was not read.")
    return script


def tidy(cell: str) -> str:
    text = " ".join(cell.split()).strip("\ufeff")
    return text[1:] if re.match(r"'[=+\-@]", text) else text


def _as_heading(number: int, row: Row) -> Line:
    first, *rest = filter(None, row)
    is_keyword = (heading_in(Line(number, first)) or ("", "-"))[1] == ""
    return Line(
        number, f"{first} {', '.join(rest)}".strip() if is_keyword else ", ".join([first, *rest])
    )


def _read_row(number: int, row: Row, columns: Columns, width: int) -> Line | None:
    said = {place: text for place, text in enumerate(row) if text and text.lower() not in _EMPTY}
    cells = {role: said[place] for role, place in columns.places.items() if place in said}
    cells.pop("number", None)
    if notes := [said[place] for place in columns.notes if place in said]:
        cells["note"] = "; ".join(note.lstrip(UNUSABLE) for note in notes)
    when = date_and_time(cells.pop("date", ""), cells.pop("time", ""))
    if _is_comment(row, cells) or not (cells or any(row[width:])):
        return None
    problem = _problem_in(number, row, columns, width)
    if _SPACED_AMOUNT.fullmatch(cells.get("amount", "")):
        cells["amount"] = cells["amount"].replace(" ", "")
    if re.fullmatch(r"[\w -]+\.", cells.get("action", "")):
        cells["action"] = cells["action"][:-1]
    if "move" in cells:
        names = {fold(cells["player"])} if "player" in cells else set()
        line = move_in(Line(number, cells.pop("move"), when), names)
        cells["action"], when = line.text, line.when
    parts = Parts(**{role: text.lstrip(UNUSABLE) for role, text in cells.items()})
    return Line(number, "", when, parts=parts, problem=problem)


def date_and_time(date: str, time: str) -> str:
    """A workbook gives a date as its midnight."""
    when = f"{date.removesuffix(' 00:00:00') if time else date} {time}"
    return when.replace(UNUSABLE, "").strip()


def _is_comment(row: Row, cells: dict[str, str]) -> bool:
    """A note or a row's number may start with # too, beside a move."""
    first, move = next(filter(None, row), ""), cells.get("move") or cells.get("action")
    return first.startswith(("#", "```")) and (move is None or first in (move, cells.get("player")))


def _problem_in(number: int, row: Row, columns: Columns, width: int) -> str | None:
    if any(row[width:]):
        return (
            "It has more cells than the header. "
            "Put quotes round a cell that holds the separator, such as 1,200."
        )
    ignored = {*columns.unknown, *columns.notes}
    for role, place in columns.places.items():
        text, after = (*row[place : place + 2], "", "")[:2]
        if text.startswith(UNUSABLE) and role not in ("date", "time", "number"):
            what = "a formula's error" if text[1:2] == "#" else "no amount or text"
            cell = f"Cell {letter_of(place)}{number}"
            return f"{cell} holds {quoted(text[1:])}, which is {what}. Type it again."
        # A row that lacks its last, empty cell has just as many cells when a comma splits another.
        may_be_split = columns.by_commas and place + 1 in ignored and role in _FIGURES
        if may_be_split and (split := _SPLIT_AMOUNT.search(f"{text}\n{after}")):
            amount = split[0].replace("\n", ",")
            return (
                f"{amount} could be one amount or two cells. Put it in quotes, or drop its comma."
            )
    return None
