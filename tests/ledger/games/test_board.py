from pathlib import Path

import pytest

from ledger import InputError


@pytest.fixture
def table(start):
    return start("bargain-hunter", "track=board")


def hints(answer):
    return [hint.fix for hint in answer.hints]


@pytest.mark.parametrize(
    ("start_at", "spin", "space"),
    [
        ("1", "8", "9"),
        ("1", "7 into purple", "purple toaster"),
        ("purple entrance", "1 into purple", "purple radio"),
        ("1", "4 into purple", "5"),
        ("purple dishwasher", "2", "8"),
        ("purple washer", "5 into blue", "blue sofa"),
        ("purple iron", "4", "purple sale"),
        ("pet entrance", "3 into pet", "pet your choice"),
    ],
)
def test_rule_4_moving(table, start_at, spin, space):
    table.play(f"ann at {start_at}\nann spin {spin}")
    assert table.ann.space == space


def test_the_answer_says_where_she_is_what_is_due_and_where_she_could_have_turned(table):
    answer = table.play("spin 8")
    assert answer.summary == "Ann spun 8, to 9 (auto-repairs)."
    assert hints(answer) == ["Ann penalty auto-repairs SPIN", "amend 2 Ann spin 8 into purple"]
    assert hints(table.play(hints(answer)[1])) == ["Ann sale STORE..."]


def test_a_store_is_entered_only_by_its_entrance(table):
    assert table.refused("spin 3 into purple") == ["no-entrance"]


def test_buy_alone_is_enough_once_the_card_is_known(table):
    table.play("spin 7 into purple")
    with pytest.raises(InputError, match="Ann buy toaster PRICE"):
        table.log("buy")
    assert "and drew a card" in table.play("buy 20").summary
    assert hints(table.play("spin 6 into purple")) == ["Bob buy clothes-dryer 475"]
    table.play("buy\nspin 1\nsale purple\nspin 3\nbuy")
    assert (table.ann.cash, table.bob.cash) == (980, 1000 - 475 - 15)


@pytest.mark.parametrize("buy", ["buy 20", "buy 20 bargain"])
def test_naming_the_card_from_a_dark_space_is_no_second_card(table, buy):
    table.play(f"spin 7 into purple\n{buy}\ndraw off-50")
    assert table.sheet("Charge")[0][-1] == "off-50"


def test_a_price_must_be_on_the_card_on_top(table):
    table.play("prices purple 1\nspin 7 into purple")
    assert table.refused("buy 35") == ["wrong-price"]
    answer = table.log("buy 15")
    assert (answer.findings[0].difference, hints(answer)[0]) == (15, "prices purple 2")
    assert table.raised("buy 31") == ["unlisted-price"]


def test_your_choice_is_any_one_pet(table):
    table.play("ann at pet entrance\nspin 3 into pet")
    assert table.refused("buy iron 10") == ["wrong-space"]
    table.play("buy cat 150")
    assert table.refused("buy dog") == ["space-used"]


def test_payday_is_had_once_and_before_the_next_turn(table):
    assert table.refused("ann payday") == ["no-payday"]
    table.play("ann at 38\nspin 6")
    assert table.refused("bob spin 3") == ["payday-outstanding"]
    table.play("payday")
    assert table.log("payday").findings[0].difference == 300


@pytest.mark.parametrize("goto", ["ann goto restaurant", "note the pawn was moved"])
def test_a_space_that_sends_her_on(table, goto):
    assert hints(table.play("ann at 15\nspin 1")) == ["Ann goto restaurant"]
    table.play(goto)
    assert table.refused("bob spin 3") == ["penalty-outstanding"]
    table.play("ann penalty restaurant 2\nbob spin 3")
    assert (table.ann.space, table.ann.cash) == ("3", 980)


def test_go_to_payday_pays_and_going_back_to_a_store_does_not(table):
    table.play("ann at 28\nspin 1\npayday\nbob at 38\nspin 1")
    assert table.raised("goto green bed") == []
    assert (table.ann.space, table.refused("payday")) == ("1", ["no-payday"])


def test_rule_8_move_cards(table):
    table.play("ann draw hidden\nann draw hidden")
    for space, card in [
        ("6", "ahead-1"),
        ("8", "back-1"),
        ("purple stove", "ahead-3"),
        ("5", "back-1"),
    ]:
        table.play(f"ann at {space}")
        assert table.refused(f"use {card}") == ["move-card-outside"]
    table.play("use ahead-3\nspin 3\nuse back-3")
    assert table.ann.space == "5"


def test_rule_11d_one_of_an_exits_choices(table):
    table.play("spin 7\ngoto purple iron")
    assert table.refused("sweepstakes 3") == ["both-choices"]
    table.play("spin 7\ndraw insurance")
    assert table.refused("goto purple iron") == ["both-choices"]


def test_rule_11a_window_shopping_is_for_pawns_in_a_store(table):
    table.play("ann at 11\nspin 1")
    assert table.refused("send bob window shopping") == ["not-in-a-store"]
    table.play("bob at olive tv")
    assert table.refused("send bob 6") == ["not-in-a-store"]
    table.play("send each window-shopping")
    assert (table.ann.space, table.bob.space) == ("12", "26")


def test_an_opponent_sent_to_the_restaurant_pays_at_once(table):
    assert hints(table.play("ann at 11\nspin 1\nsend bob restaurant")) == [
        "Bob penalty restaurant SPIN"
    ]
    assert table.raised("bob penalty restaurant 3") == []


def test_rule_16e_no_store_and_no_penalty_in_financial_disaster(table):
    table.play("ann count debt 1100 adjust")
    assert table.refused("spin 6 into purple") == ["disaster"]
    table.play("spin 2\nbob spin 3")


def test_at_puts_the_book_right_and_points_to_the_spin(table):
    table.play("spin 6\nspin 3\nspin 4\nspin 2")
    finding = table.play("ann at blue exit").findings[0]
    assert (finding.code, finding.suspects[0].fix) == ("pawn-elsewhere", "amend 4 Ann spin 8")
    table.play("spin 2\npenalty doctor 1")
    assert table.raised("ann at doctor") == []


def test_a_forgotten_turn_into_a_store_is_pointed_to(table):
    table.play("spin 6\nspin 3\nspin 4")
    answer = table.log("buy blender 40")
    suspect = answer.findings[0].suspects[0]
    assert "Ann at purple blender" in hints(answer)
    table.play("\n".join([suspect.fix, *suspect.then, "buy blender 40"]))
    assert (suspect.fix, table.findings) == ("amend 2 Ann spin 6 into purple", ())


def test_positions_are_stored_so_a_correction_moves_no_later_pawn(table):
    table.play("spin 3\nspin 3\nspin 2\namend 2 ann spin 5")
    assert (table.ann.space, [one.fix for one in table.findings]) == ("6", ["amend 4"])


@pytest.mark.parametrize(
    ("space", "message"),
    [
        ("purpel toaster", "Did you mean purple toaster"),
        ("toaster", "purple toaster or olive toaster"),
        ("41", "no space"),
    ],
)
def test_an_unknown_space_lists_the_near_ones(table, space, message):
    with pytest.raises(InputError, match=message):
        table.log(f"ann at {space}")


def test_other_tracks_follow_no_pawn(start):
    table = start()
    table.play("ann spin 1 into pet\nann goto payday\nann buy sofa 300\nann payday\nann payday")
    assert table.ann.space is None
    with pytest.raises(InputError, match="How much was it"):
        table.log("ann buy bed")
    with pytest.raises(InputError, match="at the start only"):
        table.log("option track=board")


def test_an_owner_can_correct_the_board(honor):
    text = honor("rules bargain-hunter").stdout.replace(
        '"restaurant", "sale"', '"sale", "restaurant"'
    )
    Path("ours.toml").write_text(text)
    honor("new ours.toml Ann Bob --option track=board")
    assert "4 (restaurant)" in honor("log spin 3").stdout


def test_separate_cheats_by_one_player_are_separate_findings(table):
    table.play("spin 8\nspin 5 anyway\nspin 2\nspin 5\nspin 6\npass anyway\nspin 2\npayday anyway")
    assert [(one.event, one.difference) for one in table.findings] == [
        (3, None),
        (7, None),
        (9, 300),
    ]


def test_goto_is_no_way_off_a_red_space(table):
    table.play("spin 8")
    assert table.refused("goto 12") == ["penalty-outstanding"]
