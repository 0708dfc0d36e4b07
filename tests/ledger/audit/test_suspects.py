import pytest

from tests.support.simulate import GAMES
from tests.support.slips import SLIPS, hit_rate


@pytest.fixture
def table(start):
    return start(players=["Ann", "Bob", "Cy"])


def fixes(table):
    finding = next(one for one in table.findings if one.code == "wrong-count")
    return [suspect.fix for suspect in finding.suspects]


@pytest.mark.parametrize(
    ("transcript", "fix"),
    [
        ("ann pay 37; ann pay 37; ann count 963", "void 3"),
        ("ann pay 37; cy count 963; ann count 1000; bob count 1000", "amend 2 Cy pay 37"),
        (
            "ann pay 37 to bob; ann count 963; bob count 1000; cy count 1037",
            "amend 2 Ann pay 37 to Cy",
        ),
        ("ann pay 37; ann count 1037", "amend 2 Ann collect 37"),
        ("ann lend 37 to bob; ann count 1037", "amend 2 Bob lend 37 to Ann"),
        ("ann buy sofa 530; ann count 650", "amend 2 Ann buy sofa 350"),
        ("ann buy bed 25 off 50 ; ann pay 17; ann count 830", "amend 3 Ann pay 170"),
        ("ann charge 500; ann count 1750", "insert 2 Ann payday"),
        ("ann charge 50 anyway; ann count debt 500", "amend 2 Ann charge 500"),
        ("ann count 963; bob count 1037", "insert 1 Ann pay 37 to Bob"),
        ("ann buy dishwasher 22 off 50; ann count 825", "amend 2 Ann buy dishwasher 225 off 50"),
        ("ann charge 400; ann payday; void 2; ann count 1300", "amend 3 Ann payday"),
        ("ann count 1010; ann count 1000", "amend 2 Ann count 1000"),
        ("ann pay 37; ann pay 5; amend 3 ann pay 37; ann count 963", "void 3"),
    ],
)
def test_the_first_suspect_mends_the_count(table, transcript, fix):
    table.play(transcript.replace(";", "\n"))
    assert fixes(table)[0] == fix
    table.play(fix)
    assert [one for one in table.findings if one.level == "breach"] == []


def test_a_right_count_rules_out_a_suspect(table):
    table.play("ann pay 37\nbob count 1000\ncy count 1000\nann count 1000")
    assert fixes(table) == ["void 2"]


def test_only_the_events_since_the_last_good_count_are_searched(table):
    table.play("ann pay 37\nann count 963\nann count 1000")
    assert fixes(table) == []


def test_a_slip_that_changed_later_interest_names_the_lines_that_follow(table):
    table.play("ann charge 200\nann charge 200\nann payday")
    suspect = table.play("ann count 1480").findings[0].suspects[0]
    assert (suspect.fix, suspect.then) == ("void 3", ("amend 4",))


def test_where_nothing_fits_it_says_so(table, honor):
    table.play("ann payday\nann count 1263")
    assert "No single slip explains it" in honor("audit", 1).stdout


@pytest.mark.slow
def test_nine_planted_slips_in_ten_are_mended():
    _, mended, planted = hit_rate(GAMES, SLIPS, range(4))
    assert planted > 70
    assert mended >= 0.9 * planted


def test_a_chance_fit_does_not_hide_an_entry_made_twice(start):
    table = start("bargain-hunter", "track=turns")
    table.play("spin 1\ncharge 400\ncharge 400 anyway\npayday\ncount 1660")
    assert fixes(table)[0] == "void 4"
