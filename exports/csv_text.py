"""CSV by RFC 4180, in which users' text cannot run as a formula."""

import csv
import io
from collections.abc import Iterable, Sequence

from ledger.text import printable
from schemas.documents import Cell, Sheet

# As OWASP lists them, with their full-width forms. Tabs and line ends are replaced before this.
_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")


def csv_text(rows: Iterable[Sequence[Cell]], delimiter: str = ",") -> str:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, lineterminator="\r\n")
    writer.writerows([_cell(cell) for cell in row] for row in rows)
    return text.getvalue()


def sheet_text(sheet: Sheet, delimiter: str = ",") -> str:
    return csv_text([[column.name for column in sheet.columns], *sheet.rows], delimiter)


def _cell(cell: Cell) -> int | str | None:
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    if isinstance(cell, str):
        text = printable(cell)
        return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text
    return cell
