"""Any sheet as a table. One too wide for the terminal is split, so that no number is cut."""

from collections.abc import Iterator

from cli.screen import Screen
from ledger.service.cells import cell_text
from ledger.text import Currency, printable
from schemas.documents import Sheet

_PLAIN = Currency()
_GAP = 2
# Words are folded onto more lines before a table is split, but to no less than this.
_NARROWEST_TEXT = 16


def show_sheet(
    screen: Screen, sheet: Sheet, currency: Currency = _PLAIN, spaced: bool = True, indent: int = 0
) -> None:
    from rich import box
    from rich.cells import cell_len
    from rich.padding import Padding
    from rich.table import Table
    from rich.text import Text

    if sheet.title:
        screen.say("\n" * spaced + sheet.title, "bold")
    rows = [
        [
            printable(cell_text(cell, column, currency))
            for cell, column in zip(row, sheet.columns, strict=True)
        ]
        for row in sheet.rows
    ]
    widths = []
    for place, column in enumerate(sheet.columns):
        widest = max((cell_len(row[place]) for row in rows), default=0)
        cells = min(widest, _NARROWEST_TEXT) if column.kind == "text" else widest
        words = map(cell_len, column.name.split("_"))
        widths.append(max(cells, min(max(words), _NARROWEST_TEXT)))
    for places in _parts(widths, screen.console.width - indent) if rows else ():
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
        for place in places:
            column = sheet.columns[place]
            is_text = column.kind in ("text", "time")
            table.add_column(
                Text(printable(column.name.replace("_", " "))),
                justify="left" if is_text else "right",
                overflow="fold",
                width=None if column.kind == "text" else widths[place],
            )
        for row in rows:
            table.add_row(*(Text(row[place]) for place in places))
        screen.draw(Padding(table, (0, 0, 0, indent), expand=False))
    if sheet.caption or not rows:
        screen.say(sheet.caption if rows and sheet.caption else "Nothing yet.", "dim")


def _parts(widths: list[int], room: int) -> Iterator[list[int]]:
    """Runs of columns that fit, each led by the first."""
    places = [0]
    for place in range(1, len(widths)):
        if len(places) > 1 and sum(widths[one] + _GAP for one in places) + widths[place] > room:
            yield places
            places = [0]
        places.append(place)
    yield places
