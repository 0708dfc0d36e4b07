import re

import pytest

from ledger import HonorError
from ledger.service.importing import Request, import_game
from ledger.store.logs import Logs
from tests.support.bgstats import export
from tests.support.tables import DATA, TableTop

SAMPLE = (DATA / "records/bgstats.json").read_text(encoding="utf-8")


@pytest.fixture
def bring(ledger_file):
    return lambda text, encoding="utf-8": import_game(
        ledger_file, Request(text.encode(encoding), "plays.json")
    )


@pytest.mark.parametrize(
    ("text", "encoding"),
    [(SAMPLE, "utf-8"), (SAMPLE, "utf-16"), (f"```json\r\n{SAMPLE}\r\n```\r\n", "utf-8-sig")],
)
def test_the_sample(bring, ledger_file, text, encoding):
    assert [game.hidden for game in bring(text, encoding).games] == [False] * 5 + [True]
    games = [game.standings() for game in ledger_file.games()]
    assert [(game.title, game.outcome, game.winners) for game in games] == [
        ("Meadow", "won", ("Ann",)),
        ("Meadow", "won", ("Bob",)),
        ("Low Tide", "won", ("Cy",)),
        ("Lighthouse", "lost", ()),
        ("Whispers", "won", ("Bob", "Di")),
    ]
    assert [player.score for player in games[0].players] == [47, 41]
    assert (games[0].started, games[2].lowest_wins) == ("2026-03-01T21:30:00Z", True)
    assert [game.audit().findings for game in ledger_file.games()] == [()] * 5


@pytest.mark.parametrize(
    ("seats", "scores", "winners", "outcome"),
    [
        ([(1, "9", False), (2, 3, True)], [9, 3], ["Bob"], "won"),
        ([(1, "2*3+1", True), (2, "-4+-1+", False)], [7, -5], ["Ann"], "won"),
        ([(1, "1,5", True), (2, None, False)], [150, 0], ["Ann"], "won"),
        ([(1, "9", True)], [9], ["Ann"], "won"),
        ([(1, "9", False)], [9], [], "lost"),
        ([(1, "9", False), (2, "3", False)], [9, 3], [], "abandoned"),
        ([(1, "9", True, "0"), (2, "9", True, "0")], [9, 9], ["Ann", "Bob"], "won"),
        ([(1, "9", False, "0"), (2, "9", False, "0")], [9, 9], [], "lost"),
        (
            [(1, "9", True, 0), (2, "5", False, 1), (3, "9", True, 0)],
            [9, 5, 9],
            ["Ann", "Cy"],
            "won",
        ),
        ([(1, "9", True, 0), (2, "5", False, 1), (3, "2", False, 0)], [9, 5, 2], ["Ann"], "won"),
        ([(1, "9", False), (1, "3", True), (7, "", False)], [9, 3, 0], ["Ann 2"], "won"),
        ([], [0], [], "abandoned"),
    ],
)
def test_a_play_keeps_its_scores_and_its_winners(
    bring, ledger_file, seats, scores, winners, outcome
):
    bring(export([{"seats": seats, "usesTeams": any(seat[3:] for seat in seats)}]))
    game = ledger_file.game().standings()
    assert [player.score for player in game.players] == scores
    assert (list(game.winners), game.outcome) == (winners, outcome)


def test_what_is_not_understood_is_a_warning_and_a_note(bring, ledger_file):
    play = {"seats": [(1, "12+.+5", True), (2, "3", False)], "playDate": "?", "comments": "a\nb"}
    notices = bring(export([play], games=[{"name": "Me\x1badow " * 20}])).notices
    assert sum('"12+.+5"' in one or 'date "?"' in one for one in notices) == 2
    table = TableTop(ledger_file, ledger_file.game())
    assert sum("12+.+5" in one.move for one in table.game.history(verb="note")) == 1
    assert (table.show.winners, table.ann.score) == (("Ann",), 17)


def test_a_later_export_adds_only_its_new_plays(bring, ledger_file):
    plays = [{"seats": [(1, "1", True)], "ignored": True}, {"seats": [(2, "2", True)]}]
    bring(export(plays[:1]))
    assert [game.game for game in bring(export(plays)).games] == ["meadow-2026-03-01-2"]
    assert bring(export(plays)).added == 0
    assert len(list(ledger_file.games(with_hidden=True))) == 2


def test_a_failure_at_the_last_play_writes_none(bring, ledger_file, table, monkeypatch):
    add = Logs.add

    def add_but_the_last(logs, uuid, name, source):
        if name == "meadow-2026-03-06":
            raise OSError(28, "No space left on device")
        return add(logs, uuid, name, source)

    monkeypatch.setattr(Logs, "add", add_but_the_last)
    with pytest.raises(HonorError, match="No space"):
        bring(SAMPLE)
    assert len(list(ledger_file.games(with_hidden=True))) == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SAMPLE[:900], "is cut off"),
        ('{"name": "x"}', "neither a BG Stats export nor"),
        (SAMPLE.replace('"winner": true', '"winner": []', 1), "plays.0.playerScores.0.winner"),
        ('{"plays": ' + "[" * 100_000, "recursion limit"),
        (export([{"seats": []}] * 20_001), "20,000 is the most"),
    ],
    ids=range(5),
)
def test_a_file_that_cannot_be_read(bring, text, cause):
    with pytest.raises(HonorError, match=re.escape(cause)):
        bring(text)
