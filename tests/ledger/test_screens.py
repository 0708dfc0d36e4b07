"""The documents behind the page. Forms are filled in here as `lines.js` fills them in."""

from functools import partial
from random import Random

import pytest

from ledger.errors import InputError
from ledger.service.open_game import Entry
from ledger.service.screens import effects, log, play
from ledger.service.screens.access import Viewer

BANKER = Viewer("banker")
_TYPED = {"amount": ["20", "5"], "whole": ["2", "20"], "score": ["-3", "4"]}
_TYPED |= {"text": ['"deck"', '"to do"', '"a 5"'], "raw": ["Zed", "Yan"]}


def words_of(field, random, fields):
    """Adds the fields that the chosen option brings."""
    if not field.is_required and field.chosen is None and random.random() < 0.6:
        return ""
    if field.kind == "list":
        content = ", ".join(filter(None, (words_of(one, random, fields) for one in field.parts)))
        content = content or words_of(required(field.parts[-1]), random, fields)
    elif field.kind == "rows":
        content = " ".join(words_of(one, random, fields) for one in field.parts)
    elif field.options:
        option = random.choice(field.options)
        fields += option.fields
        content = option.words
    else:
        content = random.choice(_TYPED[field.entry])
    return content and f"{field.before} {content} {field.after}"


def required(field):
    return field.model_copy(update={"is_required": True})


def lines_of(action, random):
    if action.menu:
        return lines_of(random.choice(action.menu), random)
    if action.form is None:
        return action.lines
    fields = list(action.form.fields)
    placed = [(one.place, words_of(one, random, fields)) for one in fields]
    words = [text for _, text in sorted(placed, key=lambda pair: pair[0])]
    return [" ".join([action.form.line, *words, action.form.tail]).strip()]


def buttons(state):
    found = [action for due in state.dues for action in due.actions] * 5
    for desk in state.desks.values():
        found += [*desk.main, *desk.more, *desk.rare]
        for panel in desk.panels:
            found += [*panel.actions, *(tile.action for tile in panel.tiles if tile.action)]
    return [one for one in found if one.label not in ("Leave the game", "Rename", "End the game")]


def is_understood(try_line, lines):
    """A form may be filled in against the state of the game, but never against the language."""
    try:
        try_line(lines)
    except InputError as error:
        if "mistyped" in str(error):
            raise
        return False
    return True


@pytest.mark.slow
@pytest.mark.parametrize(
    "setup",
    [
        "bargain-hunter track=money",
        "bargain-hunter track=turns",
        "bargain-hunter track=board",
        "home-improvement track=money",
        "home-improvement track=turns",
        "bargain-quest",
        "open cash=500 salary=200 units=wood,stone",
        "score",
        "poker",
    ],
)
def test_random_taps_make_lines_that_are_understood(start, setup):
    players = ("Ann",) if "quest" in setup else ("Ann", "Bob", "Mary Jo")
    random, game, tried = Random(3), start(*setup.split(), players=players).game, []
    while len(tried) < 50 and not game.replay().table.over:
        lines = lines_of(random.choice(buttons(play.state(game, BANKER))), random)
        tried.append(is_understood(lambda lines: game.submit(Entry(*lines)), lines))
    assert game.last_event() > 10
    for number in range(1, 11):
        for fix in log.entry(game, BANKER, number).corrections:
            tried.append(is_understood(partial(effects.previewed, game), lines_of(fix, random)))
    assert sum(tried) > 0.8 * len(tried)


def labels(actions):
    return [one.label for one in actions]


def test_more_leads_with_what_makes_sense_now(table):
    def more():
        return labels(play.state(table.game, BANKER).desks["p1.1"].more)

    assert "Repay" not in more()
    table.play("ann charge 500\nann payday")
    assert "Repay" in more()


def test_a_players_link_has_buttons_for_that_player_alone(table):
    state = play.state(table.game, Viewer("player", "p1.2"))
    assert state.desks["p1.2"].main
    assert not state.table_actions
    assert all(action.form.player == "p1.2" for action in buttons(state) if action.form)


def test_a_row_says_whose_figures_changed(table):
    table.play("ann charge 500\nbob charge 200\ninterest-due\nann pay 50 to bob")
    rows = log.log(table.ledger_file, table.game, BANKER, 1).rows
    assert [(row.amount, row.balance) for row in rows[:2]] == [
        ("-$50", "now $1,400 · Bob +$50, now $1,230"),
        ("", "Ann -$50, now $1,450 · Bob -$20, now $1,180"),
    ]


def test_a_payment_is_turned_round_by_one_button(table):
    table.play("ann pay 50 to bob for rent")
    fixes = {one.label: one for one in log.entry(table.game, BANKER, 2).corrections}
    assert "The player" not in fixes
    table.play(*fixes["It went the other way"].lines)
    assert (table.ann.cash, table.bob.cash) == (1050, 950)
