"""The game's own sheet: shopping lists, equity lines, rounds."""

from exports.base import Source
from exports.csv_text import csv_text


def export(source: Source) -> str:
    sheet = source.book.game.data_sheet(source.book.table)
    return csv_text(sheet.columns, sheet.rows, source.delimiter)
