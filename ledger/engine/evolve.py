"""Applying events. It never works an outcome out, so old games keep their balances."""

from typing import Any

from ledger.engine.game import AnyGame
from ledger.engine.table import Table
from ledger.language.verbs import Timing
from ledger.members import Member
from schemas.base import Time
from schemas.events import Event, FirstEvent
from schemas.moves import Seat
from schemas.rules import Rules


def seat_players(game: AnyGame, rules: Rules, seats: tuple[Seat, ...], at: Time) -> Table[Any]:
    table = game.table_type(rules, at)
    purses: dict[str, str] = {}
    for seat in seats:
        purse = purses.setdefault(seat.team, seat.id) if seat.team else seat.id
        table.add(Member(seat.id, seat.name, purse, team=seat.team))
    return table


def first_table(game: AnyGame, rules: Rules, event: FirstEvent) -> Table[Any]:
    table = seat_players(game, rules, event.move.seats, event.at)
    _post(table, event)
    table.recorded_at = event.recorded_at
    return table


def evolve(game: AnyGame, table: Table[Any], event: Event) -> None:
    move = event.move
    verb = game.vocabulary.verbs[move.verb]
    hooks = game.hooks(table)
    if hooks:
        hooks[0](table, verb, event)
    table.before(event)
    _post(table, event)
    if verb.timing is Timing.STARTS_TURN:
        table.start_turn(table.member(move.player))
    if verb.evolve is not None:
        verb.evolve(table, move, event)
    for effect in event.effects:
        game.effects[type(effect)](table, effect, event)
    if hooks:
        hooks[1](table, verb, event)
    if verb.is_play:
        table.last_move = move
    table.recorded_at = event.recorded_at
    table.after(event)


def _post(table: Table[Any], event: Event) -> None:
    balances = table.balances
    for transfer in event.transfers:
        balances[transfer.source] -= transfer.amount
        balances[transfer.target] += transfer.amount
