"""The standings and sheets of a game."""

from copy import deepcopy
from typing import Any

from ledger import clock
from ledger.engine.options import options_of
from ledger.engine.table import Table
from ledger.members import CASH, Member
from ledger.replay.replay import Replay
from ledger.text import outcome
from schemas.base import Time
from schemas.documents import Column, GameSummary, Sheet, Standings


def as_of(table: Table[Any], now: Time) -> Table[Any]:
    """A timed game ends with no event to say so."""
    if not table.over and table.is_over_at(now, inclusive=True):
        table = deepcopy(table)
        table.stop()
    return table


def standings(
    replay: Replay, name: str, now: Time | None = None, with_sheets: bool = True
) -> Standings:
    game, now = replay.game, now or clock.now()
    table = as_of(replay.table, now)
    ranks = table.ranks()
    following = table.next_player if table.tracks_turns and not table.over else None
    return game.views.standings_model(
        game=name,
        rules=game.name,
        title=table.rules.title,
        currency=table.rules.currency,
        started=table.started,
        events=replay.last,
        over=table.over,
        winners=tuple(player.name for player in table.seats if player.id in table.winners),
        turn=following.name if following else None,
        next=None if table.over else game.views.next_step(table, now),
        options=options_of(table.rules),
        players=tuple(
            game.views.standing_model(
                name=player.name,
                cash=table.cash(player),
                score=table.score(player),
                rank=ranks[player.id],
                left=player.left,
                **game.views.standing(table, player),
            )
            for player in table.seats
        ),
        sheets=tuple(game.views.sheets(table)) if with_sheets else (),
        **game.views.overview(table),
    )


def glance(replay: Replay) -> str:
    """The standings in a line, at no cost however long the game is."""
    game, table, now = replay.game, replay.table, clock.now()
    parts = [_figures_of(replay, player) for player in table.playing]
    if table.is_over_at(now, inclusive=True):
        parts.append(outcome(standings(replay, "", now).winners))
    else:
        following = table.next_player if table.tracks_turns else None
        parts += [f"{following.name} plays next."] if following else []
        parts += filter(None, [game.views.next_step(table, now)])
    return "  |  ".join(parts)


def _figures_of(replay: Replay, player: Member) -> str:
    table = replay.table
    amounts = {figure: figure.of(table, player) for figure in replay.game.figures}
    parts = [table.money(table.cash(player))]
    parts += [
        f"{one.name} {one.worded(table, n)}" for one, n in amounts.items() if n and one.name != CASH
    ]
    if table.score(player) not in amounts.values():
        parts.append(f"score {table.score(player)}")
    return f"{player.name} {', '.join(parts)}"


def ranking(replay: Replay, document: Standings) -> Sheet:
    """The players by rank. A column with nothing in it is left out."""
    own = [
        column
        for column in replay.game.views.columns
        if any(getattr(player, column.name) for player in document.players)
    ]
    return Sheet(
        title="Standings",
        columns=(
            Column(name="player"),
            Column(name="rank", kind="number"),
            Column(name="score", kind="number"),
            Column(name="cash", kind="money"),
            *(Column(name=column.name.replace("_", " "), kind=column.kind) for column in own),
        ),
        rows=tuple(
            (
                player.name + (" (left)" if player.left else ""),
                player.rank,
                player.score,
                player.cash,
                *(getattr(player, column.name) for column in own),
            )
            for player in document.by_rank()
        ),
    )


def game_summary(document: Standings) -> GameSummary:
    return GameSummary(
        game=document.game,
        rules=document.rules,
        started=document.started,
        events=document.events,
        players=tuple(player.name for player in document.players),
        over=document.over,
        winners=document.winners,
    )
