"""Final scores: a row a player, by rank."""

from collections.abc import Iterable

from exports.base import Source
from exports.csv_text import csv_text
from ledger.audit.receipts import receipt_of
from ledger.projections.standings import by_rank
from schemas.documents import Cell, Column, Sheet

_FIRST = (
    Column(name="game"),
    Column(name="rules"),
    Column(name="started", kind="time"),
    Column(name="rank", kind="number"),
    Column(name="player"),
    Column(name="winner"),
    Column(name="score", kind="number"),
    Column(name="cash", kind="money"),
)


def export(source: Source) -> str:
    sheet = scores_sheet([source])
    return csv_text(sheet.columns, sheet.rows, source.delimiter)


def export_season(sources: Iterable[Source], delimiter: str) -> str:
    """With every game's own figures, and whether each game is finished."""
    sheet = scores_sheet(sources, Column(name="finished"))
    return csv_text(sheet.columns, sheet.rows, delimiter)


def scores_sheet(sources: Iterable[Source], *more: Column) -> Sheet:
    own: dict[str, Column] = {}
    rows: list[dict[str, Cell]] = []
    for source in sources:
        document, columns = source.standings(), source.replay.game.columns
        own |= {column.name: column for column in columns}
        rows += (
            {
                "game": document.game,
                "rules": document.rules,
                "started": document.started,
                "rank": player.rank,
                "player": player.name,
                "winner": player.name in document.winners,
                "score": player.score,
                "cash": player.cash,
                **{column.name: getattr(player, column.name) for column in columns},
                "finished": document.over,
                "receipt": receipt_of(source.replay),
            }
            for player in by_rank(document)
        )
    columns = (*_FIRST, *own.values(), *more, Column(name="receipt"))
    return Sheet(
        title="Scores",
        columns=columns,
        rows=tuple(tuple(row.get(column.name) for column in columns) for row in rows),
    )
