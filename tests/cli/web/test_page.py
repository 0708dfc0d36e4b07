"""The page in a real Chromium, at the size of a phone."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.serving import BANKER
from tests.support.tampering import rehash, tamper


@pytest.fixture
def banker(server, phone):
    def banker(rules, players="Ann, Bob", track="money", options=""):
        banker = phone(f"{server.address}/#token={BANKER}")
        page = banker.page
        page.locator("select[name=rules]").select_option(rules)
        page.get_by_label("Players, in seat order").fill(players)
        page.get_by_label("What the table logs").select_option(track)
        page.get_by_text("Name, options and teams").click()
        page.get_by_label("Options").fill(options)
        banker.tap("Start")
        banker.sees(f"{rules}-1", "#now")
        return banker

    return banker


@pytest.fixture
def invite(phone):
    def invite(banker, name):
        banker.tap("Table", f"Link for {name}")
        banker.sees(f"For {name}", "dialog[open]")
        url = banker.page.locator("#link").inner_text()
        banker.tap("Close", "Play")
        return phone(url)

    return invite


def test_three_phones_play_argue_and_outlast_the_server(server, banker, invite, ledger_file):
    cy = banker("bargain-hunter", track="turns")
    ann, bob = invite(cy, "Ann"), invite(cy, "Bob")
    ann.tap("spin", "5", "buy", "sofa", "350")
    bob.sees("Ann buy sofa 350", "#now")
    bob.tap("spin", "2", "charge", "500", "approved", "payday", "repay…", "200", "Record")
    cy.sees("$1,550", "#now")

    bob.tap("Timeline", "Dispute event 3")
    bob.page.get_by_label("What is wrong with it?").fill("it was 450")
    bob.tap("Dispute it")
    cy.sees("dispute 3", "#now")
    cy.type("amend 3 ann buy sofa 450")
    cy.sees("In place of event 3", "#answer")
    cy.tap("Audit")
    cy.sees("Bob disputes this: it was 450", "#audit")
    cy.tap("Preview", "Record it")
    ann.sees("settle 8", "#now")

    server.kill()
    ann.sees("cannot be reached")
    ann.type("spin 4")
    ann.sees("Not confirmed yet", "#answer")
    assert "spin 4" not in ann.page.locator("#now").inner_text()
    server.start()
    for one in (ann, bob, cy):
        one.sees("Ann spin 4", "#now")
        expect(one.page.locator("#trouble")).to_be_hidden()
        expect(one.page.locator("#alarm")).to_be_hidden()
    show = ledger_file.game().standings()
    assert (show.events, show.players[0].cash) == (10, 550)

    ann.tap("Timeline")
    ann.page.get_by_label("Slide back to any event").fill("3")
    ann.sees("$650", "#past")
    ann.tap("Table")
    with ann.page.expect_download() as download:
        ann.tap("Scores (CSV)")
    assert b"Ann" in Path(download.value.path()).read_bytes()


def test_home_improvement_by_taps(banker, invite, ledger_file):
    cy = banker("home-improvement")
    ann, bob = invite(cy, "Ann"), invite(cy, "Bob")
    ann.type("job deck 4000 needs saw 120")
    bob.sees("job deck", "#now")
    bob.tap("job", "deck")
    ann.tap("roll", "4", "4", "invest", "Record")
    ann.tap("buy", "saw", "at borland", "Record")
    ann.tap("finish", "deck", "3")
    bob.tap("mortgage", "3", "4")
    bob.sees("-$700", "#answer")
    figures = [(one.cash, one.equity, one.jobs) for one in ledger_file.game().standings().players]
    assert figures == [(4140, 4800, ()), (4300, 0, ("deck",))]


def test_bargain_quest_by_taps(banker, ledger_file):
    ann = banker("bargain-quest", "Ann")
    ann.tap("display", "3", "2", "sell", "goods")
    ann.enter("15")
    ann.tap("Record")
    ann.tap("fight", "first", "hit", "survived", "fight", "second", "miss", "defeated")
    ann.tap("adventure", "Record", "storage", "Record")
    ann.sees("Round 2 begins", "#answer")
    expect(ann.page.locator("#trouble")).to_be_hidden()
    assert ledger_file.game().standings().players[0].score == 4


def test_a_refusal_stays_and_only_the_banker_can_overrule_it(banker, invite):
    cy = banker("open", "<script>alert(1)</script>, Bob", options="cash=100")
    bob, watcher = invite(cy, "Bob"), invite(cy, "a watcher")
    bob.tap("pay")
    bob.enter("500")
    bob.tap("Record")
    bob.sees("the banker can record it anyway", "#answer")
    cy.type("bob pay 500")
    cy.tap("Record anyway")
    watcher.sees("-$400", "#now")
    watcher.sees("<script>alert(1)</script>", "#now")
    bob.sees("Bob has $100, and this takes $500.", "#answer")
    expect(watcher.page.get_by_label("Any move")).to_be_hidden()
    cy.tap("Table", "Revoke the link for Bob")
    bob.sees("was revoked")


def test_a_double_tap_and_a_lost_answer_each_count_once(banker, ledger_file):
    cy = banker("open", options="salary=200")
    cy.tap("payday")
    cy.page.get_by_role("button", name="Record").dblclick()
    cy.sees("$200", "#now")

    def lose_the_answer(route):
        route.fetch(
            url=route.request.url.replace("table.test", "127.0.0.1"),
            headers={key: value for key, value in route.request.headers.items() if key != "origin"},
        )
        route.abort()

    cy.page.route("**/moves", lose_the_answer, times=1)
    cy.type("bob collect 5")
    cy.sees("3 · Bob collected $5", "#answer")
    assert ledger_file.game().standings().events == 3


def test_a_phone_notices_a_rewritten_log(server, banker, path):
    cy = banker("open")
    cy.type("ann collect 5 for Zoë's café")
    cy.sees("Zoë's café", "#now")
    server.kill()
    tamper(path, """UPDATE events SET body = replace(body, '"amount":5', '"amount":9')""")
    rehash(path)
    server.start()
    cy.sees("does not match the receipt")


def test_turns_on_the_board(banker, ledger_file):
    cy = banker("bargain-hunter", track="board")
    cy.tap("spin", "7", "into purple toaster", "Buy the toaster", "20")
    cy.tap("Bob: spin", "2", "Bob pays at restaurant", "4")
    cy.sees("-$40", "#answer")
    expect(cy.page.locator("#now .pawn[data-space=toaster]")).to_be_visible()
    cy.tap("Timeline")
    cy.page.get_by_label("Slide back to any event").fill("1")
    expect(cy.page.locator("#past .pawn[data-space='1']")).to_have_count(2)
    assert [one.space for one in ledger_file.game().standings().players] == ["purple toaster", "3"]


def test_an_unclear_line_offers_its_meanings_as_buttons(banker):
    cy = banker("open", options="cash=100")
    cy.page.get_by_label("Any move").fill("ann bob 50")
    cy.page.keyboard.press("Enter")
    cy.sees("Which was it?", "#answer")
    cy.tap("Ann collect 50 from Bob")
    cy.sees("Ann collected $50 from Bob", "#answer")
