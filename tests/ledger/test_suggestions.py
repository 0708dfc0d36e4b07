from random import Random

import pytest

from ledger.recording.propose import Entry
from ledger.recording.record import preview
from ledger.service.recall import recall
from ledger.suggestions.completion import completions
from ledger.suggestions.keypad import Taps, keypad
from tests.support.simulate import VARIANTS, attempt, new_game


def completed(table, text):
    replay = table.game.replay()
    found = completions(replay, text, recall(table.ledger_file, replay.game, replay.table))
    return [text[: len(text) - length] + words.text for words, length in found]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("mary j", ["Mary Jo"]),
        ("ann pe", ["ann penalty"]),
        ("ann buy d", ["ann buy dishwasher", "ann buy dog"]),
        ("ann buy kitchen s", ["ann buy kitchen-set"]),
        ("ann buy bed 4", ["ann buy bed 400", "ann buy bed 450"]),
        ("amend 2 ann pay 5 to m", ["amend 2 ann pay 5 to Mary Jo"]),
    ],
)
def test_completions_follow_the_state_of_the_game(start, text, lines):
    table = start(players=["Ann", "Mary Jo"])
    table.play("ann buy dresser 150")
    assert completed(table, text) == lines


def test_a_job_from_an_earlier_game_is_offered(start):
    start("home-improvement").play("ann job deck 4000 in patio needs saw 120 # nice")
    assert completed(start("home-improvement"), "bob job d") == [
        "bob job deck 4000 in patio needs saw 120"
    ]


def test_a_preview_writes_nothing(table):
    answer = preview(table.game.replay(), Entry("ann charge 500"))
    assert answer.summary == "Ann charged $500.  Cash $1,500, debt $500."
    assert table.show.events == 1


def test_the_keys_offer_only_what_makes_sense_now(table):
    def labels():
        return {key.label for key in keypad(table.game.replay(), Taps("p1.1"), None, {}).keys}

    assert labels().isdisjoint({"repay", "rich-uncle", "end", "use"})
    table.play("ann charge 500\nann payday")
    assert labels() >= {"repay", "rich-uncle", "buy"}
    table.play("ann pay 1750\nann penalty doctor 1")
    assert labels().isdisjoint({"buy", "spin", "payday"})


@pytest.mark.parametrize("rules", VARIANTS)
@pytest.mark.parametrize("track", ["money", "turns"])
@pytest.mark.slow
def test_random_taps_never_raise_and_build_moves_that_can_be_recorded(rules, track):
    random, replay, taps = Random(3), new_game(rules, [f"track={track}"]), Taps()
    for _ in range(500):
        pad = keypad(replay, taps, None, {})
        choices = [key.taps for key in (*pad.keys, *pad.extras, *pad.members, *pad.rare[:1])]
        if pad.box:
            typed = "20" if pad.box[1] == "number" else random.choice(["deck", "to do", "a 5"])
            choices.append(Taps(pad.taps.who, pad.taps.head, pad.taps.tail, typed=typed))
        if pad.problem:
            choices = []
        elif pad.answer and (pad.is_final or not choices or random.random() < 0.5):
            assert attempt(replay, pad.taps.line), pad.taps
            choices = []
        taps = random.choice(choices or [Taps()])
    assert replay.last > 30
