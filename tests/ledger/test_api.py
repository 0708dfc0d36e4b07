import subprocess
import sys
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
from pydantic import ValidationError

import ledger as ledger_package
from ledger import InputError, LedgerError, RefusedError, open_ledger
from tests.support.tables import DATA


def test_a_game_through_the_api(path):
    with open_ledger() as ledger:
        game = ledger.start("bargain-hunter", ["Ann", "Bob"], name="friday", options={"cash": 100})
        assert game.record("ann buy toaster 25").event == 2
        assert game.record("ann buy sofa 300").event is None
    with open_ledger(path) as ledger:
        assert ledger.games() == ["friday"]
        standings = ledger.game("fri").standings()
        assert (standings.players[0].cash, ledger.game().standings(1).players[0].cash) == (75, 100)
    with pytest.raises(ValidationError):
        standings.players[0].cash = 1000


def test_opening_creates_no_file(path):
    with open_ledger(path) as ledger, pytest.raises(LedgerError, match="no ledger"):
        ledger.game()
    assert not path.exists()


def test_what_a_clubs_script_needs(path):
    with open_ledger(path) as ledger:
        assert len(ledger.import_file(DATA / "records/bgstats.json").games) == 6
        grid = DATA / "records/grid-rounds.csv"
        game = ledger.game(ledger.import_file(grid, options={"wins": "lowest"}).game)
        with pytest.raises(RefusedError, match="imported already"):
            ledger.import_file(grid)
        receipt = game.receipt()
        assert game.what_if("end").after.winners == ("Mary Jo",)
        assert [entry.verb for entry in game.history()][:2] == ["start", "round"]
        assert game.record("end").event == 9
        assert game.verify(receipt).ok
        assert not game.verify(receipt[:-4] + "0000").ok
        assert b",1,Mary Jo,yes,27," in game.export("scores")
        league = ledger.stats(since=date(2026, 3, 3), until=date(2026, 3, 3)).league
        assert [row.player for row in league] == ["Cy", "Ann"]
        morning = datetime(2026, 3, 3, 9, tzinfo=UTC)
        assert ledger.stats(since=morning, until=morning).league == league


def test_the_league_is_the_commands_file(honor, path):
    with open_ledger(path) as ledger:
        ledger.import_file(DATA / "records/bgstats.json")
        honor("export league --output league.csv")
        assert ledger.game().export("league") == Path("league.csv").read_bytes()


@pytest.mark.parametrize(
    "slip", [{"rows": "total"}, {"dates": "DMY"}, {"players": "Cy"}, {"skip": "Bob"}]
)
def test_a_mistyped_choice_imports_nothing(path, slip):
    Path("grid.csv").write_text("Round,Ann,Bob\n1,3,4\n2,5,6\n")
    with open_ledger(path) as ledger, pytest.raises(InputError, match=f"^{next(iter(slip))} "):
        ledger.import_file("grid.csv", **{"rows": "rounds"} | slip)
    assert not path.exists()


def test_a_rule_file_may_be_a_path(path):
    Path("ours.toml").write_text('rules = "open"\ntitle = "Ours"\n')
    Path("moves.csv").write_text("player,action,details\nAnn,collect,5\nBob,collect,3\n")
    with open_ledger(path) as ledger:
        ledger.import_file("moves.csv", rules=Path("ours.toml"))
        assert ledger.game().standings().title == "Ours"


def test_every_public_name_is_there():
    assert all(getattr(ledger_package, name).__name__ == name for name in ledger_package.__all__)


@pytest.mark.parametrize("own", ["schemas.py", "schemas/__init__.py"])
def test_a_programs_own_schemas_is_named_as_the_clash(own):
    Path(own).parent.mkdir(exist_ok=True)
    Path(own).touch()
    Path("club.py").write_text("import ledger")
    said = subprocess.run([sys.executable, "club.py"], capture_output=True, text=True).stderr
    assert f"Python finds {Path(own).absolute()} first. Rename yours" in said
