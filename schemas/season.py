"""Many games at once: each one's result, and what is worked out from them."""

from typing import Literal

from schemas.base import Frozen
from schemas.documents import GameSummary


class Placing(Frozen):
    name: str
    score: int
    rank: int
    team: str | None
    has_won: bool


class Result(Frozen):
    """All that a season needs of a game. It is small enough to cache."""

    summary: GameSummary
    placings: tuple[Placing, ...] = ()
    wins: Literal["highest", "lowest", "together"] = "highest"
    decimals: int = 0

    @property
    def is_finished(self) -> bool:
        return self.summary.outcome in ("won", "lost")


class PlayerStats(Frozen):
    """`wins` includes `shared_wins`, and `plays` the `unfinished`, which have no best score."""

    player: str
    rules: str
    title: str
    plays: int
    wins: int
    shared_wins: int
    unfinished: int
    best_score: int | None
    decimals: int


class LeagueRow(Frozen):
    """`rated` counts the plays that the `rating` rests on. With none, it is still 1,000."""

    player: str
    plays: int
    wins: int
    rating: int
    rated: int


class Stats(Frozen):
    """`league` is best first. `unreadable` holds the games that were left out."""

    stats: tuple[PlayerStats, ...]
    league: tuple[LeagueRow, ...]
    unreadable: tuple[GameSummary, ...] = ()


class Labelled(Frozen):
    """What `rename`, `hide`, `unhide`, `merge` or `unmerge` did."""

    summary: str
