"""Each player's cash and score over the game."""

from ledger.engine.evolve import evolve
from ledger.replay.replay import Replay
from schemas.documents import Chart, Series

MOST_POINTS = 400


def charts(replay: Replay) -> list[Chart]:
    """A long game is sampled evenly, and its last event is always there."""
    table, events = replay.rewind()
    players, stride = replay.table.seats, replay.last // MOST_POINTS + 1
    samples: dict[int, list[tuple[int, int] | None]] = {}

    def sample(number: int) -> None:
        present = (table.members.get(player.id) for player in players)
        samples[number] = [(table.cash(one), table.score(one)) if one else None for one in present]

    sample(number := 1)
    for place, event in enumerate(events, 1):
        evolve(replay.game, table, event)
        number = event.number
        if place % stride == 0:
            sample(number)
    sample(number)
    cash, score = (
        Chart(
            title=title,
            currency=currency,
            events=tuple(samples),
            series=tuple(
                Series(
                    name=player.name,
                    values=tuple((point := row[seat]) and point[part] for row in samples.values()),
                )
                for seat, player in enumerate(players)
            ),
        )
        for part, (title, currency) in enumerate((("Cash", table.rules.currency), ("Score", "")))
    )
    return [cash] if cash.series == score.series else [cash, score]
