"""The game's own sheet: shopping lists, equity lines, rounds."""

from exports.base import Source
from exports.csv_text import sheet_text


def export(source: Source) -> str:
    return sheet_text(source.book.game.data_sheet(source.book.table), source.delimiter)
