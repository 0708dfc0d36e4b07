import pytest
from pydantic import ValidationError

from ledger import LedgerError, open_ledger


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
