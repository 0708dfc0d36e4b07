"""Sheets in an xlsx file, with real numbers and dates, and text that is only ever text."""

import io
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any

import xlsxwriter

from exports.numbers import Value
from ledger import clock
from ledger.errors import InputError
from ledger.text import printable
from schemas import limits
from schemas.documents import Column

_MOST_ROWS = 1_048_576
_WIDEST = 50


class Workbook:
    def __init__(self) -> None:
        self._file = io.BytesIO()
        self.book: Any = xlsxwriter.Workbook(self._file, {"in_memory": True})
        self.heading = self.book.add_format({"bold": True, "bottom": 1})
        self._formats = {
            "money": self.book.add_format({"num_format": "#,##0"}),
            "time": self.book.add_format({"num_format": "yyyy-mm-dd hh:mm:ss"}),
        }
        self._with_decimals = {
            count: self.book.add_format({"num_format": f"#,##0.{'0' * count}"})
            for count in range(1, limits.DECIMALS + 1)
        }

    def add(self, title: str, columns: Sequence[Column], rows: Iterable[Sequence[Value]]) -> Any:
        sheet = self.book.add_worksheet(title)
        widths = [len(column.name) for column in columns]
        for place, column in enumerate(columns):
            sheet.write_string(0, place, printable(column.name), self.heading)
        for number, row in enumerate(rows, 1):
            if number >= _MOST_ROWS:
                raise InputError(f"{title} has more rows than a workbook holds. Export it as CSV.")
            for place, cell in enumerate(row):
                if cell is not None:
                    self._write(sheet, number, place, cell, columns[place])
                    widths[place] = max(widths[place], len(str(cell)))
        for place, width in enumerate(widths):
            sheet.set_column(place, place, min(width, _WIDEST) + 3)
        sheet.freeze_panes(1, 0)
        return sheet

    def _write(
        self, sheet: Any, row: int, place: int, cell: bool | int | Decimal | str, column: Column
    ) -> None:
        if isinstance(cell, bool):
            sheet.write_string(row, place, "yes" if cell else "no")
        elif isinstance(cell, Decimal):
            sheet.write_number(
                row, place, cell, self._with_decimals[len(str(cell).partition(".")[2])]
            )
        elif isinstance(cell, int):
            sheet.write_number(row, place, cell, self._formats.get(column.kind))
        elif column.kind == "time":
            sheet.write_datetime(
                row, place, clock.local(cell).replace(tzinfo=None), self._formats["time"]
            )
        else:
            sheet.write_string(row, place, printable(cell))

    def close(self) -> bytes:
        self.book.close()
        return self._file.getvalue()
