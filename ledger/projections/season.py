"""Plays, wins and best scores over many games."""

from collections.abc import Iterable

from ledger.text import fold
from schemas.documents import PlayerStats, Standings


def player_stats(games: Iterable[Standings]) -> tuple[PlayerStats, ...]:
    """A player is the same in every game where her name is, whatever its case and accents."""
    played: dict[tuple[str, str, str], list[tuple[str, int, Standings]]] = {}
    for game in games:
        for player in game.players:
            key = (fold(player.name), game.rules, game.title)
            played.setdefault(key, []).append((player.name, player.score, game))
    return tuple(
        PlayerStats(
            player=plays[-1][0],
            rules=rules,
            title=title,
            plays=len(plays),
            wins=sum(name in game.winners for name, _, game in plays),
            shared_wins=sum(
                name in game.winners and len(game.winners) > 1 for name, _, game in plays
            ),
            unfinished=sum(not game.over for *_, game in plays),
            best_score=max((score for _, score, game in plays if game.over), default=None),
        )
        for (_, rules, title), plays in sorted(played.items(), key=lambda pair: pair[0])
    )
