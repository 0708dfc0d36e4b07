import pytest

from ledger.errors import InputError


@pytest.fixture
def table(three):
    table = three("open", "units=wood,stone,workers", "cash=100")
    table.play("ann collect 5 wood\nbob collect 2 stone\nann buy old mill 40")
    return table


def test_units_are_paid_and_counted_as_cash_is(table):
    table.play("ann pay 2 wood to each\nbob collect 1 worker")
    assert [one.units["wood"] for one in table.show.players] == [1, 2, 2]
    assert table.bob.units == {"wood": 2, "stone": 2, "workers": 1}
    assert table.refused("ann pay 2 wood") == ["not-enough-cash"]
    assert table.raised("ann count wood 1") == []
    assert table.game.statement("ann wood").total == 1
    assert [chart.title for chart in table.game.charts()] == ["Cash", "Wood", "Stone", "Workers"]


def test_overdraft_governs_units_too(table):
    table.play("option overdraft=yes\ncy pay 3 stone")
    assert table.raised("cy count stone -3") == []


def test_a_wrong_count_of_a_unit_has_suspects(table):
    finding = table.play("ann pay 2 wood\nann pay 2 wood\nann count wood 3").findings[0]
    assert (finding.difference, finding.unit) == (2, "wood")
    table.play(finding.fix)
    assert table.ann.units["wood"] == 3


def test_a_trade_is_one_event(table):
    table.play("ann trade 2 wood, 50, old mill for 1 stone with bob")
    assert (table.ann.cash, table.ann.units["stone"], table.ann.items) == (10, 1, ())
    assert (table.bob.cash, table.bob.units["wood"], table.bob.items) == (150, 2, ("old mill",))
    table.play("undo")
    assert (table.ann.cash, table.ann.items) == (60, ("old mill",))


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("ann trade 6 wood for 1 stone with bob", "not-enough-cash"),
        ("ann trade 1 wood for 3 stone with bob", "not-enough-cash"),
        ("bob trade old mill for 1 wood", "not-the-owner"),
        ("bob trade 1 stone for old mill", "not-the-owner"),
    ],
)
def test_nobody_trades_what_is_not_held(table, line, code):
    assert table.refused(line) == [code]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ann pay 2 ore to bob", 'no unit "ore"'),
        ("ann collect 2 gold", 'no unit "gold"'),
        ("ann count ore 3", 'no figure "ore"'),
        ("ann trade 2 wood for 1 ore", 'no unit "ore"'),
        ("ann trade 2 wood for stnoe", "stone"),
        ("ann trade old mill for old mill", "twice"),
        ("ann pay 50 for 2 wood", "more than one thing"),
        ("ann buy 2 wood 50", "no item"),
        ("option units=ore", "at the start only"),
        ("join Wood", "a unit"),
    ],
)
def test_a_mistake_is_named(table, line, cause):
    with pytest.raises(InputError, match=cause):
        table.log(line)
    assert table.show.events == 4


def test_net_counts_items_and_loans(mill):
    mill.play("""
        option score=net
        ann buy mill 150
        ann buy bridge 30
        bob buy bridge 45 from ann
        ann lend 100 to cy
        cy repay 25
        ann score 1.5
    """)
    assert [one.net for one in mill.show.players] == [106650, 100000, 100000]
    assert (mill.ann.score, mill.ann.cash) == (106650, 79150)
    assert mill.refused("cy repay 76 to ann") == ["repay-too-much"]


def test_the_bank_runs_out_once_and_can_be_counted(three):
    table = three("open", "cash=100", "bank=400")
    assert (table.show.bank, table.raised("ann collect 100")) == (100, [])
    assert table.raised("bob collect 1") == ["bank-broken"]
    assert table.raised("bob pay 50\ncy collect 60") == []
    assert table.raised("ann pay 111\nbank count 100") == []
    assert table.raised("bank count 90 adjust") == ["wrong-count"]
    assert table.show.bank == table.game.statement("bank").total == 90


def test_a_bank_with_no_limit_cannot_be_counted(table):
    assert table.show.bank is None
    with pytest.raises(InputError, match="option bank="):
        table.log("bank count 5")
