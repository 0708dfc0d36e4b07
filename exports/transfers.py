"""Every transfer of the history, a row each."""

from collections.abc import Iterator

from exports.base import Source
from exports.csv_text import csv_text
from ledger.service.export_data import postings
from schemas.documents import Cell, Column

COLUMNS = (
    Column(name="event", kind="number"),
    Column(name="time", kind="time"),
    Column(name="from"),
    Column(name="to"),
    Column(name="amount", kind="number"),
    Column(name="unit"),
    Column(name="reason"),
)


def export(source: Source) -> str:
    return csv_text(COLUMNS, rows(source), source.delimiter)


def rows(source: Source) -> Iterator[tuple[Cell, ...]]:
    for event, one in postings(source.game):
        yield event.number, event.at, one.source, one.target, one.amount, one.unit, one.reason
