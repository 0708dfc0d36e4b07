"""A script: a workbook on standard input, its cells as JSON text on standard output.

It imports nothing of Honorbook's, so that it starts at once and can be held to little memory.
"""

import io
import json
import re
import sys
import zipfile
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from python_calamine import CalamineWorkbook

UNUSABLE = "\x00"
_MOST_MEMORY = 900 * 2**20
_ERROR_CELL = re.compile(rb'<c r="([A-Z]+\d+)"[^>]* t="e"')
_UNWORKED_CELL = re.compile(rb'<c r="([A-Z]+\d+)"[^>]*><f>[^<]*</f>(<v>0?</v>|<v ?/>)?</c>')


def cell_text(cell: object) -> str:
    if isinstance(cell, float):
        # As text, 1.234 would be read as a thousand and more.
        whole = abs(cell) < 1e18 and abs(cell - round(cell)) < 1e-6
        return str(round(cell)) if whole else f"{UNUSABLE}{cell}"
    if isinstance(cell, timedelta):
        cell = (datetime(2000, 1, 1) + cell).time()  # noqa: DTZ001
    return f"{UNUSABLE}{cell}" if isinstance(cell, date | time) else str(cell)


def check_no_error_cells(data: bytes) -> None:
    """The library reads #REF! as an empty cell, and a formula with no result as 0."""
    if not data.startswith(b"PK"):
        return
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = archive.namelist()
        is_stale = "xl/workbook.xml" in names and b'fullCalcOnLoad="1"' in archive.read(
            "xl/workbook.xml"
        )
        for name in (one for one in names if one.startswith("xl/worksheets/")):
            sheet = archive.read(name)
            if cell := _ERROR_CELL.search(sheet):
                raise ValueError(
                    f"cell {cell[1].decode()} of {name[14:-4]} holds a formula's error"
                )
            if is_stale and (cell := _UNWORKED_CELL.search(sheet)):
                raise ValueError(f"the formula in cell {cell[1].decode()} was never worked out")


def main() -> None:
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # The limit is lower already.
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    data = sys.stdin.buffer.read()
    try:
        check_no_error_cells(data)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = {
            name: [
                list(map(cell_text, row))
                for row in workbook.get_sheet_by_name(name).to_python(skip_empty_area=False)
            ]
            for name in workbook.sheet_names
        }
    except MemoryError:
        raise
    except Exception as error:
        json.dump({"error": str(error)[:120].rstrip(".") or "it is damaged"}, sys.stdout)
    else:
        json.dump({"sheets": sheets}, sys.stdout)


if __name__ == "__main__":
    main()
