"""Plays, wins and best scores over many games."""

from collections.abc import Iterable, Sequence

from ledger.text import fold
from schemas.documents import PlayerStats, Standing, Standings

Play = tuple[Standing, Standings]


def player_stats(games: Iterable[Standings]) -> tuple[PlayerStats, ...]:
    """A player is the same in every game where the name is, whatever its case and accents."""
    played: dict[tuple[str, str, str], list[Play]] = {}
    for game in games:
        for player in game.players:
            played.setdefault((fold(player.name), game.rules, game.title), []).append(
                (player, game)
            )
    return tuple(_stats(played[key]) for key in sorted(played))


def _stats(plays: Sequence[Play]) -> PlayerStats:
    latest, last_game = plays[-1]
    won = [game for player, game in plays if player.name in game.winners]
    decimals = max(game.score_decimals for _, game in plays)
    # Scores that were won the other way do not compare.
    scores = [
        player.score * 10 ** (decimals - game.score_decimals)
        for player, game in plays
        if game.is_finished and game.lowest_wins == last_game.lowest_wins
    ]
    return PlayerStats(
        player=latest.name,
        rules=last_game.rules,
        title=last_game.title,
        plays=len(plays),
        wins=len(won),
        shared_wins=sum(len(game.winners) > 1 for game in won),
        unfinished=sum(not game.is_finished for _, game in plays),
        best_score=(min if last_game.lowest_wins else max)(scores, default=None),
        decimals=decimals,
    )
