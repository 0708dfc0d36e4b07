from math import comb

import pytest

from ledger.audit.luck import _at_least
from tests.support.luck import better_of_two, doubted


def test_a_few_throws_are_too_few_to_tell(table):
    table.play("ann spin 8\n" * 5)
    audit = table.game.audit()
    assert (audit.findings, audit.luck[0].verdict) == ((), "too few to tell")
    assert audit.luck[0].spread == (0, 0, 0, 0, 0, 0, 0, 5)


def test_a_loaded_spinner_is_a_doubt_that_can_be_settled(table):
    table.play("".join(f"bob spin {1 + n % 8}\nann spin {7 + n % 2}\n" for n in range(32)))
    assert [(one.level, one.player, one.event) for one in table.findings] == [("doubt", "Ann", 3)]
    assert [one.verdict for one in table.game.audit().luck] == ["ordinary", "unusual"]
    table.play("settle 3\nann spin 8")
    assert table.findings[0].status == "settled"


def test_low_spins_only_when_they_cost_money(table):
    table.play("".join(f"ann spin {1 + n % 8}\n" for n in range(200)))
    table.play("ann penalty doctor 1\nann penalty charity 1\n" * 5)
    assert "10 penalty results average 1.0" in table.findings[0].message


def test_the_binomial_tail_is_exact():
    exact = sum(comb(40, k) * 7 ** (40 - k) for k in range(12, 41)) / 8**40
    assert _at_least(12, 40, 1 / 8) == pytest.approx(exact)


def test_fair_games_are_rarely_doubted_and_loaded_ones_usually():
    assert doubted(300, seed=1) <= 3
    assert doubted(30, seed=1, turns=60, loaded=better_of_two) >= 20
