"""What holds for any history of any game."""

from random import Random

import pytest

from ledger.engine.decide import setting_for
from ledger.engine.draft import Occasion
from ledger.engine.evolve import evolve
from ledger.language.reading import read_line
from ledger.projections.log import entries
from ledger.projections.standings import standings
from ledger.projections.steps import steps
from ledger.replay.replay import Replay
from tests.support.processes import SOAK
from tests.support.simulate import REWRITES, VARIANTS, attempt, new_game, wild_game, wild_move

pytestmark = [
    pytest.mark.slow,
    pytest.mark.parametrize("rules", VARIANTS),
    pytest.mark.parametrize("seed", range(SOAK)),
]


def test_undo_restores_the_standings_exactly(rules, seed):
    random, replay = Random(seed), new_game(rules)
    for _ in range(80):
        before, line = standings(replay, "x"), wild_move(random, replay)
        trial = replay.fork()
        if line != "undo" and attempt(trial, line):
            assert attempt(trial, "undo")
            assert standings(trial, "x") == before.model_copy(update={"events": trial.last}), line
        attempt(replay, line)


def test_any_history_folds_and_reads_back_as_it_was_played(rules, seed):
    replay = wild_game(Random(seed), rules, 300)
    assert standings(Replay.open(replay.log), "x") == standings(replay, "x")
    assert len(list(entries(replay))) == replay.last
    last = list(steps(replay))[-1]
    assert last.cash == {one.name: one.cash for one in standings(replay, "x").players}


def test_a_written_move_reads_back_the_same(rules, seed):
    replay = wild_game(Random(seed), rules, 150, without=REWRITES)
    table, events = replay.rewind()
    for event in events:
        line = replay.game.write(event.move, table)
        assert (
            read_line(setting_for(replay.game, table, Occasion(1, event.at)), line) == event.move
        ), line
        evolve(replay.game, table, event)
