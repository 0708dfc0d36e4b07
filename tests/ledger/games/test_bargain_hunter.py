"""Rule numbers are the rulebook's. Where it works an example, the figures are its own."""

import pytest

from ledger import InputError

ALL_BUT_THE_TOASTER = "\n".join(
    f"ann has {item}"
    for item in [
        *("armchair", "bed", "clock", "dresser", "kitchen-set", "lamp", "sofa", "blender"),
        *("dryer", "dishwasher", "iron", "radio", "fridge", "stove", "tv", "washer", "cat", "dog"),
    ]
)


@pytest.fixture
def turns(start):
    return start("bargain-hunter", "track=turns", players=["Ann", "Bob", "Cy"])


def test_setup_gives_each_player_1000(table):
    assert (table.ann.cash, table.bob.cash) == (1000, 1000)


def test_rule_3_the_spinner_shows_1_to_8(table):
    for line in ("spin 9", "spin 0", "tag-sale sofa 9", "penalty doctor 9", "sweepstakes 9"):
        assert table.refused(f"ann {line}") == ["impossible-number"]


def test_rule_6_a_purchase_is_paid_and_ticked_off(table):
    table.play("ann buy toaster 25")
    assert (table.ann.cash, table.ann.items, table.ann.score) == (975, ("toaster",), 1)
    assert ("toaster", 15, "$25 #2", None) in table.sheet("Shopping")


def test_rule_6_a_purchase_needs_the_cash(table):
    table.play("ann pay 880")
    answer = table.log("ann buy sofa 300")
    assert answer.findings[0].message == "Ann has $120, and this takes $300."
    assert (answer.hints[0].fix, answer.anyway) == ("Ann charge 200", "Ann buy sofa 300 anyway")
    table.play("ann buy sofa 300 anyway")
    assert table.ann.cash == -180


def test_rule_6d_one_of_each_item(table):
    table.play("ann buy toaster 25")
    assert table.refused("ann tag-sale toaster 1") == ["second-item"]


def test_rule_6e_two_different_pets(table):
    table.play("ann buy cat 50")
    assert table.refused("ann buy cat 75") == ["second-item"]
    table.play("ann buy dog 100")
    assert table.refused("ann buy fish 50") == ["third-pet"]


def test_a_price_on_no_card_is_only_a_doubt(table):
    assert table.raised("ann buy toaster 26") == ["unlisted-price"]
    assert table.raised("ann buy sofa 650 bargain") == ["no-bargain"]
    assert table.raised("ann buy lamp 30 off 5") == ["unlisted-discount"]


def test_rule_8c_a_650_kitchen_set_with_50_off_costs_600(table):
    table.play("ann buy kitchen set 650 off 50")
    assert table.ann.cash == 400


def test_a_discount_never_pays_out(table):
    table.play("ann buy lamp 30 off 200")
    assert table.ann.cash == 1000


@pytest.mark.parametrize(
    ("space", "bill"),
    [("restaurant", 40), ("doctor", 40), ("charity", 40), ("gift shop", 40), ("auto repairs", 200)],
)
def test_rule_11b_penalties(table, space, bill):
    table.play(f"ann penalty {space} 4")
    assert table.ann.cash == 1000 - bill


def test_rule_9c_insurance_covers_auto_repairs_alone(table):
    table.play("ann penalty auto-repairs 4 insured")
    assert table.ann.cash == 1000
    assert table.refused("ann penalty doctor 4 insured") == ["not-insurable"]


@pytest.mark.parametrize(("spin", "price"), [(1, 10), (8, 80)])
def test_rule_11c_a_kitchen_set_at_the_tag_sale_costs_10_to_80(table, spin, price):
    table.play(f"ann tag-sale kitchen-set {spin}")
    assert table.ann.cash == 1000 - price


def test_rule_12_salary_then_interest_then_the_repayment(table):
    answer = table.play("ann charge 500\nann payday repay 200")
    assert answer.summary == (
        "Ann passed Payday: +$300 salary, -$50 interest, -$200 repaid.  Cash $1,550, debt $300."
    )


def test_a_cancelled_payday_loses_the_salary_only(table):
    table.play("ann charge 500\nann payday cancelled by bob repay 100")
    assert (table.ann.cash, table.ann.debt) == (1350, 400)


def test_paid_and_got_record_what_really_moved(table):
    table.play("ann charge 500")
    assert table.refused("ann payday got 200 paid 0") == ["wrong-amount"] * 2
    answer = table.play("ann payday got 200 paid 0 anyway")
    assert [(one.rule, one.difference) for one in answer.findings] == [("12A", -100), ("12B", 50)]
    assert table.ann.cash == 1700


@pytest.mark.parametrize("amount", [0, 50, 150])
def test_rule_13a_charges_come_in_hundreds(table, amount):
    assert table.refused(f"ann charge {amount}") == ["charge-step"]


def test_rule_13b_with_200_borrowed_800_is_the_most(table):
    table.play("ann charge 200")
    assert table.refused("ann charge 900") == ["credit-line"]
    table.play("ann charge 800")
    assert (table.ann.cash, table.ann.debt, table.ann.disaster) == (2000, 1000, False)


def test_rule_13c_a_denied_charge_moves_nothing(table):
    table.play("ann charge 200 denied")
    assert (table.ann.cash, table.ann.debt) == (1000, 0)


def test_rule_13c_a_bill_waits_until_the_cash_is_there(table):
    table.play("ann pay 950\nann penalty auto-repairs 4")
    assert (table.ann.cash, table.ann.owed, table.ann.net) == (50, 200, -150)
    for line in ("spin 3", "buy iron 10", "tag-sale bed 1", "pay 5", "lend 5 to bob", "payday"):
        assert table.refused(f"ann {line}") == ["unpaid-bill"]
    table.play("ann charge 100")
    assert (table.ann.cash, table.ann.owed) == (150, 200)
    table.play("bob lend 60 to ann")
    assert (table.ann.cash, table.ann.owed) == (10, 0)


def test_rule_14_the_card_is_repaid_at_payday_in_hundreds(table):
    table.play("ann charge 300")
    assert table.refused("ann repay 100") == ["repay-off-payday"]
    assert table.refused("ann payday repay 150") == ["repay-step"]
    assert table.refused("ann payday repay 400") == ["repay-too-much"]
    table.play("ann payday\nann repay 200\nann repay 100")
    assert (table.ann.cash, table.ann.debt) == (1270, 0)


def test_rule_15_interest_is_10_on_100_and_30_on_300(table):
    table.play("ann charge 100\nbob charge 300\ninterest-due")
    assert (table.ann.cash, table.bob.cash) == (1090, 1270)


def test_payday_interest_that_cash_cannot_cover_is_a_bill(table):
    table.play("ann charge 500\nann pay 1490\nann payday cancelled by bob")
    assert (table.ann.cash, table.ann.owed) == (10, 50)


def test_rule_16_financial_disaster(table):
    answer = table.play("ann charge 900\nann pay 1850\nann penalty auto-repairs 5")
    assert "type undo, then Bob lend 200 to Ann" in answer.notices[0]
    assert (table.ann.cash, table.ann.debt, table.ann.disaster) == (0, 1100, True)
    table.play("ann penalty doctor\nann penalty auto-repairs 8\nann payday")
    assert table.ann.cash == 190
    assert table.refused("ann buy iron 10") == table.refused("ann tag-sale bed 1") == ["disaster"]
    table.play("ann repay 100\nann buy iron 10")
    assert not table.ann.disaster


def test_rule_16_a_loan_averts_the_disaster(table):
    table.play("""
        ann charge 900
        ann pay 1850
        ann penalty auto-repairs 5
        undo
        bob lend 200 to ann
        ann penalty auto-repairs 5
    """)
    assert (table.ann.debt, table.ann.net, table.bob.net) == (900, -1100, 1000)


def test_rule_16_no_more_is_repaid_to_a_player_than_is_owed(table):
    table.play("bob lend 200 to ann\nann repay 150 to bob")
    assert table.refused("ann repay 100 to bob") == ["repay-too-much"]
    assert (table.ann.cash, table.bob.cash) == (1050, 950)


def test_a_penalty_needs_its_spin(table):
    with pytest.raises(InputError, match="Ann penalty doctor 4"):
        table.log("ann penalty doctor")


def test_events_cards(table):
    table.play("ann sweepstakes 4\nann charge 700\nann rich-uncle")
    assert (table.ann.cash, table.ann.debt) == (2100, 0)


def test_the_whole_list_wins_once_the_card_is_clear(table):
    table.play(f"{ALL_BUT_THE_TOASTER}\nbob lend 50 to ann\nann charge 100\nann buy toaster 25")
    assert not table.show.over
    assert table.play("ann payday repay 100").notices == ("The game is over: Ann wins.",)
    assert table.refused("bob spin 3") == ["game-over"]
    table.play("bob count 950\nbob rename Rob")


def test_a_correction_can_change_the_winner(table):
    table.play(f"{ALL_BUT_THE_TOASTER}\nann buy toaster 25")
    assert "The game is on again, where Ann had won." in table.play("void 2").notices
    assert table.show.winners == ()


def test_rank_is_by_items_then_net(start):
    table = start(players=["Ann", "Bob", "Cy", "Di"])
    table.play("ann buy iron 25\nbob buy iron 10\ncy buy radio 10\ndi collect 500")
    assert [player.rank for player in table.show.players] == [3, 1, 1, 4]
    table.play("end")
    assert table.show.winners == ("Bob", "Cy")


def test_turns_go_round_and_names_may_be_left_out(turns):
    assert turns.refused("bob spin 3") == ["out-of-turn"]
    turns.play("spin 3\nbuy iron 10\nspin 4")
    assert (turns.ann.items, turns.show.turn) == (("iron",), "Cy")
    assert turns.refused("ann buy radio 10") == ["out-of-turn"]
    turns.play("ann count 990\nann lend 5 to cy")


def test_play_goes_on_from_a_turn_out_of_order(turns):
    turns.play("ann spin 1\ncy spin 1 anyway")
    assert turns.show.turn == "Ann"


def test_a_lost_turn_is_skipped_once(turns):
    turns.play("ann spin 1\nann lose-turn\nbob spin 1\ncy pass")
    assert turns.refused("ann spin 2") == ["lost-turn"]
    turns.play("bob spin 2\ncy spin 2\nann spin 2")


def test_one_charge_a_turn_and_a_denied_one_ends_it(turns):
    turns.play("ann spin 1\nann charge 100")
    assert turns.refused("ann charge 200") == ["second-charge"]
    turns.play("bob charge 100 denied")
    assert turns.refused("bob buy iron 10") == ["turn-over"]
    assert turns.show.turn == "Cy"


def test_a_charge_to_meet_interest_due_may_come_out_of_turn(turns):
    turns.play("ann spin 1\nann charge 500\nann pay 1500\nbob spin 1\ninterest-due\nann charge 100")
    assert (turns.ann.cash, turns.ann.owed, turns.show.turn) == (50, 0, "Cy")


def test_rule_8d_one_move_card_and_one_discount_a_turn(turns):
    turns.play("ann spin 1\nann draw hidden\nann draw off-50\nann draw ahead-2\nspin 1\nspin 1")
    turns.play("ann use ahead-2\nann buy sofa 300 off 50")
    assert turns.refused("ann use back-1") == ["second-move-card"]
    assert turns.refused("ann buy bed 200 off 100") == ["second-discount"]


def test_a_card_must_be_held_to_be_played(turns):
    turns.play("ann spin 1")
    for line in ("buy sofa 300 off 50", "penalty auto-repairs insured", "payday cancelled by bob"):
        assert turns.refused(f"ann {line}") == ["card-not-held"]
    turns.play("ann draw hidden-event\nann penalty auto-repairs insured")
    assert turns.refused("ann discard insurance") == ["card-not-held"]


def test_rule_8c_three_cards_in_hand_when_the_next_turn_starts(turns):
    turns.play("ann spin 1\ndraw off-50\ndraw back-3\ndraw insurance\ndraw hidden")
    turns.play("buy sofa 300 bargain")
    assert turns.refused("bob spin 1") == ["hand-limit"]
    turns.play("ann discard back-3\nbob spin 1")


def test_rule_10b_a_sale_turns_one_card_of_a_store(table):
    assert table.refused("ann sale pet pet") == ["second-price-card"]
