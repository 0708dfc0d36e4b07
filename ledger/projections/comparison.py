"""A game before and after a move or a correction, side by side."""

from collections.abc import Iterator

from ledger.replay.replay import Replay
from ledger.text import listed
from schemas.documents import Cell, Column, Sheet, Standings


def comparison(before: Replay, after: Replay) -> Sheet:
    """Only the figures that differ."""
    return Sheet(
        title="Before and after",
        columns=(
            Column(name="player"),
            Column(name="figure"),
            Column(name="before", kind="number"),
            Column(name="after", kind="number"),
        ),
        rows=tuple(_rows(before, after)),
    )


def _rows(before: Replay, after: Replay) -> Iterator[tuple[Cell, ...]]:
    old, new = _figures(before), _figures(after)
    for key in {**new, **old}:
        if old.get(key) != new.get(key):
            replay = after if key in new else before
            yield replay.table.name_of(key[0]), key[1], old.get(key), new.get(key)


def _figures(replay: Replay) -> dict[tuple[str, str], str]:
    table, ranks, figures = replay.table, replay.table.ranks(), {}
    for member in table.members.values():
        for figure in replay.game.figures:
            figures[member.id, figure.name] = figure.worded(table, figure.of(table, member))
        if member.is_player:
            figures[member.id, "score"] = f"{table.score(member):,}"
            figures[member.id, "rank"] = str(ranks[member.id])
    return figures


def result_change(before: Standings, after: Standings) -> str:
    def leaders(standings: Standings) -> str:
        if standings.over:
            return listed(standings.winners) or "nobody"
        return listed(player.name for player in standings.players if player.rank == 1)

    was, now = leaders(before), leaders(after)
    if before.over and not after.over:
        return f"The game is on again, where {was} had won."
    if after.over and not before.over:
        return f"The game is over, and {now} won."
    place = "winner" if after.over else "lead"
    return (
        f"The {place} does not change."
        if was == now
        else f"The {place} changes: {was} before, {now} after."
    )
