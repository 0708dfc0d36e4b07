"""Many games at once. One that cannot be read is named, and does not hide the others."""

from collections.abc import Iterable, Iterator

from ledger.projections import season
from ledger.service.game_view import GameView
from schemas.documents import GameSummary, Stats


def readable(games: Iterable[GameView], problems: list[GameSummary]) -> Iterator[GameView]:
    """The others are added to `problems`."""
    for game in games:
        if (summary := game.summary()).problem:
            problems.append(summary)
        else:
            yield game.as_it_stands()


def stats(games: Iterable[GameView]) -> Stats:
    problems: list[GameSummary] = []
    players = season.player_stats(game.standings() for game in readable(games, problems))
    return Stats(stats=players, unreadable=tuple(problems))
