"""Final scores: a row a player, by rank."""

from collections.abc import Iterable

from exports.base import Source
from exports.csv_text import csv_text
from ledger.service.export_data import score_columns
from ledger.service.game_view import GameView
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
    sheet = scores_sheet([source.game])
    return csv_text(sheet.columns, sheet.rows, source.delimiter)


def export_season(games: Iterable[GameView], delimiter: str) -> str:
    """With every game's own figures, and whether each game is finished."""
    sheet = scores_sheet(games, Column(name="finished"))
    return csv_text(sheet.columns, sheet.rows, delimiter)


def scores_sheet(games: Iterable[GameView], *more: Column) -> Sheet:
    own: dict[str, Column] = {}
    rows: list[dict[str, Cell]] = []
    for game in games:
        document, columns, receipt = game.standings(), score_columns(game), game.receipt().receipt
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
                "receipt": receipt,
            }
            for player in document.by_rank()
        )
    columns = (*_FIRST, *own.values(), *more, Column(name="receipt"))
    return Sheet(
        title="Scores",
        columns=columns,
        rows=tuple(tuple(row.get(column.name) for column in columns) for row in rows),
    )
