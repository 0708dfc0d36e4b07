"""How many taps each move takes, from the Play screen with the right player chosen."""

from contextlib import contextmanager


@contextmanager
def at_most(taps, phone):
    before = phone.taps
    yield
    assert phone.taps - before <= taps
    phone.settle()
    phone.lacks("Not recorded")


def test_bargain_hunter(night):
    game = night("bargain-hunter")
    ann = game.phone()
    for most, labels, cash, debt in [
        (2, ("Sofa", "$500"), 500, 0),
        (3, ("Bed", "\N{MINUS SIGN}$50", "$200"), 350, 0),
        (2, ("Payday", "Record for Ann"), 650, 0),
        (3, ("Penalty", "Doctor", "2"), 630, 0),
        (2, ("Charge", "$400"), 1030, 400),
        (2, ("Payday", "Nothing"), 1290, 400),
        (3, ("Payday", "$200"), 1350, 200),
    ]:
        with at_most(most, ann):
            ann.tap(*labels)
        assert (game.each("cash")[0], game.each("debt")[0]) == (cash, debt), labels

    with at_most(5, ann):
        ann.show("Log")
        ann.tap("Ann bought the sofa", "The amount", "$550")
        ann.sees("$1,350 → $1,300")
        ann.tap("Correct it")
    assert game.each("cash") == [1300, 1000]


def test_home_improvement(night):
    game = night("home-improvement", "ann job deck 4000 needs saw 120 at lumber, nails 20")
    ann = game.phone()
    with at_most(2, ann):
        ann.tap("Saw", "Borland")
    with at_most(2, ann):
        ann.tap("Payday", "Passed it")
    assert game.each("cash") == [6940, 5000]
    ann.sees("✓ Saw")


def test_any_game(night):
    game = night("open", "ann buy mill 100; bob buy park 50; ann buy dock 20", cash=500)
    ann = game.phone()
    with at_most(4, ann):
        ann.tap("Pay", "Bob")
        ann.fill("Amount", "35")
        ann.tap("Record for Ann")
    with at_most(6, ann):
        ann.tap("More", "Trade", "Bob", "Mill", "Park", "Record for Ann")
    ann.sees("Park", ".desk")
    assert game.each("cash") == [345, 485]
    with at_most(4, ann):
        ann.tap("More", "Bankrupt", "Bob", "Record for Ann")
    assert game.each("cash") == [0, 830]
    ann.sees("Bob wins")


def test_a_round_of_bargain_quest_in_full(night):
    game = night("bargain-quest", "hero knight 20; hero mage 30", players=["Ann"])
    ann = game.phone()

    def then(*labels):
        ann.settle()
        ann.tap(*labels)

    with at_most(25, ann):
        then("Display")
        ann.press(ann.front.get_by_role("button", name="3", exact=True).first)
        ann.press(ann.front.get_by_role("button", name="2", exact=True).last)
        then("Name them")
        for nth, (name, purse) in enumerate([("thief", "15"), ("cleric", "25")]):
            ann.fill("Hero", name, nth)
            ann.fill("Purse", purse, nth)
        then("Record for Ann")
        then("Invite knight")
        then("The Competitor picks", "Mage")
        then("Invite thief")
        then("It takes cleric")
        then("Knight", "15")
        then("Thief", "10")
        then("Fight", "Hit, survived")
        then("Fight", "Missed, defeated")
        ann.sees("Which of the Competitor's heroes is gone?")
        ann.press(ann.page.locator(".due").get_by_role("button", name="Mage"))
        then("Next round")
    ann.sees("Round 2", ".desk")
    assert game.each("cash") == [30]


def test_a_round_of_bargain_quest_for_its_score(night):
    game = night("bargain-quest", players=["Ann"])
    ann = game.phone()
    with at_most(8, ann):
        for labels in [
            ("Sell", "15"),
            ("Fight", "Hit, survived"),
            ("Fight", "Missed, defeated"),
            ("End the adventure",),
            ("Next round",),
        ]:
            ann.settle()
            ann.tap(*labels)
    ann.sees("Round 2", ".desk")
    assert game.each("score") == [4]
