"""The game's own sheet: shopping lists, equity lines, rounds."""

from exports.base import Source
from exports.csv_text import csv_text
from ledger.service.export_data import data_sheet


def export(source: Source) -> str:
    sheet = data_sheet(source.game)
    return csv_text(sheet.columns, sheet.rows, source.delimiter)
