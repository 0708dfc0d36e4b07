"""Confirming, signing, the verdict, and what is said of one event."""

import csv
import io

import pytest
from freezegun import freeze_time

from ledger.errors import InputError
from ledger.recording.propose import Entry
from tests.support.tables import TableTop

BOB = "p1.2"


@pytest.fixture
def table(start):
    table = start("open", "cash=100")
    table.play("ann pay 10 to bob for rent")
    return table


def verdict(table):
    return " ".join(table.game.audit().verdict)


@pytest.mark.parametrize("correction", ["void 2", "amend 2 ann pay 5 to bob"])
def test_correcting_what_was_confirmed_is_a_doubt(table, correction):
    table.play("Bob agrees with entry 2")
    assert table.raised(correction) == ["confirmed-changed"]
    assert [(one.event, one.code) for one in table.findings] == [(4, "confirmed-changed")]
    with pytest.raises(InputError, match="cannot be confirmed"):
        table.log("ann confirm 2")
    table.play("settle 4")
    assert [one.status for one in table.findings] == ["settled"]
    table.play("void 5\nvoid 4")
    assert table.findings == ()


def test_signatures_say_who_entered_them(table, honor):
    table.play("end\nann sign")
    table.game.record(Entry("sign", player=BOB))
    table.play("note pizza\nann rename Annie\nbob count 110")
    rows = csv.DictReader(io.StringIO(honor("export scores").stdout))
    assert [row["signed"] for row in rows] == ["own-link", "by-banker"]
    assert "Signed by Annie (entered by the banker) and Bob." in honor("export report").stdout


@pytest.mark.parametrize(
    "change",
    [
        "amend 2 ann pay 9 to bob",
        "void 3",
        "end won by ann",
        "ann count 5 adjust",
        "insert 2 ann buy hat 0",
    ],
)
def test_a_signature_lapses_with_any_change(table, ledger_file, honor, change):
    table.play("end\nbob sign")
    assert "The standings are no longer as Bob signed them." in table.play(change).notices
    assert table.bob.signed is None
    assert "Bob signed at event 4, and event 5 changed the standings" in verdict(table)
    assert TableTop.imported(ledger_file, honor("export transcript").stdout).bob.signed is None
    table.play("undo")
    assert table.bob.signed == "by-banker"


def test_a_signature_cannot_be_backdated(table):
    with pytest.raises(InputError, match="happens now"):
        table.log("insert 1 bob sign")


def test_the_clock_running_out_is_a_change(start):
    with freeze_time("2026-03-06 19:00") as clock:
        table = start("home-improvement", "win=most-jobs", "minutes=1")
        table.play("ann sign")
        clock.tick(120)
        table.play("bob sign")
        assert (table.ann.signed, table.bob.signed) == (None, "by-banker")


@pytest.mark.parametrize(
    ("moves", "sentences"),
    [
        ("end", ["The result stands: Bob wins."]),
        (
            "bob pay 9 paid 4 anyway; end",
            ["The result stands", "Bob is $5 up", "would not change the winner"],
        ),
        ("bob pay 30 paid 0 anyway; end", ["in question", "would change the winner, to Ann"]),
        (
            "end; ann count 120",
            ["Ann has $30 in cash more", "Going by the counts, and not the book, would change"],
        ),
        ("dispute 2 no", ["The game is in play, and the book is in question.", "rule on event 2"]),
        ("ann count 120 adjust", ["moved to match a count: Ann's cash by +$30"]),
    ],
)
def test_the_verdict(table, moves, sentences):
    table.play(moves.replace(";", "\n"))
    assert [one for one in sentences if one not in verdict(table)] == []


def test_a_dispute_says_what_would_decide_it(table):
    answer = table.play("dispute 2 never paid")
    assert "$90 if it happened, and $100 if not" in answer.notices[1]
    assert [one.fix for one in answer.hints] == ["settle 2 waived", "void 2", "amend 2 MOVE"]
    table.play("ann count 100")
    assert "as if it never happened" in table.findings[0].notes[1]


def test_explaining_one_event(table, honor):
    table.play(
        "ann count 90\nann pay 7\nbob confirm 4\nann dispute 4 no\nann count 83\namend 4 ann pay 8"
    )
    report = honor.json("explain --event 4")
    assert (report["by"], report["confirmed_by"], report["disputed_by"]) == (
        "banker",
        ["Bob"],
        ["Ann"],
    )
    assert [one["event"] for one in (*report["corrections"], *report["counts"])] == [8, 3, 7]
    for number in range(1, 9):
        assert (
            f"Event {number} was entered by the banker" in honor(f"explain --event {number}").stdout
        )


def test_luck_is_left_out_until_there_are_throws_enough(start, honor):
    start().play("ann spin 3")
    assert "Luck" not in honor("audit").stdout
