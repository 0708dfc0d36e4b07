"""Event 1: the rules, the players and their starting cash."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

from ledger import clock
from ledger.engine.codec import encode
from ledger.engine.evolve import seat_players
from ledger.engine.game import AnyGame
from ledger.engine.membership import check_new_name
from ledger.engine.options import with_options
from ledger.engine.table import Table
from ledger.errors import InputError
from ledger.games import rulefiles
from ledger.games.common.options import read_options
from ledger.games.common.seating import STARTING_CASH
from ledger.games.rulefiles import Ruleset
from ledger.language.lines import spell_list
from ledger.members import BANK, Member
from ledger.replay.replay import Replay
from ledger.store.chain import NO_HASH, MemoryLog
from ledger.text import clean_name
from schemas import limits
from schemas.base import Time
from schemas.events import FirstEvent, Transfer
from schemas.moves import Seat, Start
from schemas.rules import Rules


@dataclass
class Setup:
    """Players are in seat order, and each option is `KEY=VALUE`."""

    ruleset: Ruleset
    players: Sequence[str]
    options: Sequence[str] = ()
    teams: Mapping[str, Sequence[str]] = field(default_factory=dict)
    started: Time | None = None


def open_game(setup: Setup, by: str) -> Replay:
    """A new game, in memory. Nothing is stored until it is known to be sound."""
    game, rules = setup.ruleset
    for text in setup.options:
        rules = with_options(rules, read_options(text, rules))
    game.check_rules(rules)
    now = clock.now()
    started = setup.started or now
    seats = _seats(game, rules, setup)
    table = seat_players(game, rules, seats, started)
    cash = rules.options.cash
    event = FirstEvent(
        game=str(uuid4()),
        number=1,
        at=started,
        recorded_at=now,
        by=by,
        line=f"game {game.name}; players {spell_list(seat.name for seat in seats)}",
        move=Start(rules=rulefiles.as_tree(rules), seats=seats),
        transfers=tuple(
            Transfer(source=BANK.cash, target=player.cash, amount=cash, reason=STARTING_CASH)
            for player in table.seats
            if cash
        ),
    )
    log = MemoryLog(event.game)
    log.append([encode(event, NO_HASH)])
    return Replay.open(log)


def _seats(game: AnyGame, rules: Rules, setup: Setup) -> tuple[Seat, ...]:
    fewest, most = rules.players
    if not fewest <= len(setup.players) <= most * game.largest_team:
        raise _wrong_number(rules, len(setup.players), fewest, most)
    table: Table[Any] = Table(rules, "")
    for place, typed in enumerate(setup.players, 1):
        name = clean_name(typed)
        check_new_name(game, table, name)
        table.add(Member(f"p1.{place}", name, f"p1.{place}"))
    teams = game.read_teams(table, setup.teams)
    sides = len(set(teams.values())) or len(table.seats)
    if teams and not fewest <= sides <= most:
        raise InputError(
            f"{rules.title} is for {fewest} to {most} teams, not {sides}. Change the teams."
        )
    if not fewest <= sides <= most or len(table.seats) > limits.PLAYERS:
        raise _wrong_number(rules, sides, fewest, most)
    return tuple(Seat(id=one.id, name=one.name, team=teams.get(one.id)) for one in table.seats)


def _wrong_number(rules: Rules, count: int, fewest: int, most: int) -> InputError:
    wanted = f"{fewest} to {most} players" if fewest < most else f"{most} player" + "s" * (most > 1)
    return InputError(
        f"{rules.title} is for {wanted}, not {count}. Name them in seat order, as in: "
        f"honor new {rules.rules} {' '.join(['Ann', 'Bob'][:most])}"
    )
