from random import Random

import pytest

from exports import transcript
from exports.base import Source
from ledger.importing.playback import play
from ledger.importing.request import Request
from ledger.importing.sources import read_script
from ledger.projections.standings import standings
from tests.support.processes import SOAK
from tests.support.simulate import REWRITES, VARIANTS, view, wild_game
from tests.support.tables import TableTop, outcome


def round_trip(replay):
    source = Source(view(replay))
    copy, _ = play(read_script(Request(transcript.export(source).encode(), "x")), "x")
    return outcome(standings(copy, "x")) == outcome(standings(replay, "x")), source.warnings


@pytest.mark.parametrize("rules", VARIANTS)
@pytest.mark.parametrize("seed", range(3 * SOAK))
def test_a_game_with_no_correction_but_undo_always_reads_back(rules, seed):
    assert round_trip(wild_game(Random(seed), rules, 200, without=REWRITES)) == (True, [])


@pytest.mark.parametrize("rules", VARIANTS)
@pytest.mark.parametrize("seed", range(5 * SOAK))
def test_a_corrected_game_reads_back_or_the_export_says_so(rules, seed):
    same, warnings = round_trip(wild_game(Random(seed), rules, 20 + 10 * seed))
    assert same != any("jsonl" in warning for warning in warnings)


def test_an_amount_that_no_longer_fits_is_stated(table):
    table.play("ann charge 500\nann payday\namend 2 ann charge 300")
    assert "Ann payday paid 50 got 300 anyway" in transcript.export(Source(table.game))
    assert round_trip(table.game.replay()) == (True, [])


def test_a_bill_that_waits_is_not_stated_as_paid(table):
    table.play("ann pay 950\nann penalty auto-repairs 4 got 5 anyway")
    assert table.ann.owed == 200
    assert "Ann penalty auto-repairs 4 got 5 anyway" in transcript.export(Source(table.game))
    assert round_trip(table.game.replay()) == (True, [])


def test_odd_names_and_a_rule_file_read_back(start, ledger_file, tmp_path):
    (tmp_path / "ours.toml").write_text('rules = "bargain-hunter"\npenalties.dentist = 30')
    table = start("ours.toml", "cash=700", players=['A "B", #1', "=1+1", "to", "Team"])
    table.play('=1+1 penalty dentist 2\nteam pay 5 to "to" for x # y\nto rename "for 2"')
    text = transcript.export(Source(table.game))
    (tmp_path / "ours.toml").unlink()
    assert outcome(TableTop.imported(ledger_file, text).show) == outcome(table.show)
