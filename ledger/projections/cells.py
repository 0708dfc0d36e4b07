"""A sheet's cell as people read it."""

from ledger import clock
from ledger.text import money
from schemas.documents import Cell, Column


def cell_text(cell: Cell, column: Column, currency: str) -> str:
    if cell is None:
        return ""
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    if isinstance(cell, int):
        return money(cell, currency) if column.kind == "money" else f"{cell:,}"
    return f"{clock.local(cell):%Y-%m-%d %H:%M}" if column.kind == "time" else cell
