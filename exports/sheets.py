"""The game's own sheet: shopping lists, equity lines, rounds."""

from exports.base import Source
from exports.csv_text import csv_text


def export(source: Source) -> str:
    sheet = source.replay.game.data_sheet(source.replay.table)
    return csv_text(sheet.columns, sheet.rows, source.delimiter)
