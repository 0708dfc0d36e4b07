"""Each code, planted in an honest game, is found at its event and nowhere else."""

import re
from random import Random

import pytest

from ledger.audit.report import audit
from tests.support.codes import ROOT, codes_in_source
from tests.support.simulate import GAMES, honest_moves, new_game
from tests.support.tables import TableTop, example

HUNTER = "game bargain-hunter; players Ann, Bob"
TURNS = f"{HUNTER}; option track=turns; ann spin 1"
BOARD = f"{HUNTER}; option track=board"
HOME = (
    "game home-improvement; players Ann, Bob; ann job deck 400 needs saw 20 at yard, mixer 8 rental"
)
HOME_TURNS = HOME.replace("Bob;", "Bob; option track=turns;") + "; ann roll 1 2"
READY = f"{HOME}; ann buy saw; ann rent mixer"
QUEST = "game bargain-quest; players Ann"
NAMED = f"{QUEST}; hero a 5 mage; hero b 5 rogue; hero c 5; hero d 5"
FOUGHT = "fight a hit survived; fight b hit survived"

# The planted move is marked with a !.
BREACHES = {
    "wrong-amount": f"{HUNTER}; ann charge 500; !ann payday paid 0; bob payday; ann payday",
    "wrong-count": f"{HUNTER}; !ann count 950; ann payday; ann count 1250",
    "not-enough-cash": f"{HUNTER}; !ann pay 1200; ann pay 5; bob payday",
    "impossible-number": f"{HUNTER}; !ann spin 9; bob spin 1",
    "game-over": f"{HUNTER}; end; !ann payday; bob payday",
    "player-left": f"{HUNTER}; ann leave; !ann payday; ann pay 5",
    "too-many-players": f"{QUEST}; !join Bob",
    "no-longer-fits": f"{HOME}; !ann discard deck; void 2",
    "out-of-turn": f"{TURNS}; !bob buy iron 10; bob payday; ann spin 2; bob spin 2",
    "lost-turn": f"{TURNS}; ann lose-turn; bob spin 1; !ann spin 1; bob spin 1; ann spin 1",
    "second-item": f"{HUNTER}; ann buy iron 10; !ann buy iron 15",
    "third-pet": f"{HUNTER}; ann buy cat 50; ann buy dog 100; !ann buy fish 50",
    "disaster": f"{HUNTER}; ann charge 1000; ann pay 2000; interest-due; ann payday; !ann buy iron 10",
    "unpaid-bill": f"{HUNTER}; ann pay 1000; ann penalty doctor 1; !ann spin 1; ann spin 2",
    "charge-step": f"{HUNTER}; !ann charge 150; ann payday",
    "credit-line": f"{HUNTER}; ann charge 900; !ann charge 200; ann payday repay 100",
    "repay-off-payday": f"{HUNTER}; ann charge 200; !ann repay 100; ann payday",
    "repay-step": f"{HUNTER}; ann charge 200; !ann payday repay 50; ann payday repay 150",
    "repay-too-much": f"{HUNTER}; ann charge 200; !ann payday repay 300; ann payday",
    "not-insurable": f"{HUNTER}; !ann penalty doctor 3 insured",
    "second-price-card": f"{HUNTER}; !ann sale pet pet",
    "second-charge": f"{TURNS}; ann charge 100; !ann charge 200; bob spin 1",
    "turn-over": f"{TURNS}; ann charge 100 denied; !ann buy iron 10; bob spin 1",
    "card-not-held": f"{TURNS}; !ann buy sofa 300 off 50; bob spin 1",
    "second-discount": f"{TURNS}; draw off-50; draw off-75; buy bed 100 off 50; !buy sofa 300 off 75",
    "second-move-card": f"{TURNS}; draw ahead-1; draw back-1; spin 1; use ahead-1; !ann use back-1",
    "hand-limit": f"{TURNS}; {'draw hidden; ' * 4}!bob spin 1; ann spin 1",
    "no-entrance": f"{BOARD}; !spin 3 into blue; spin 3",
    "wrong-space": f"{BOARD}; spin 3; !buy iron 10; spin 3; spin 2; tag-sale bed 1",
    "space-used": f"{BOARD}; spin 2; penalty restaurant 1; !penalty restaurant 2",
    "wrong-price": f"{BOARD}; prices purple 1; spin 5 into purple; !buy 10; spin 7 into purple; buy 15",
    "no-payday": f"{BOARD}; spin 3; !payday; spin 3",
    "payday-outstanding": f"{BOARD}; ann at 40; spin 4; !spin 3; spin 2",
    "penalty-outstanding": f"{BOARD}; spin 2; !spin 3; spin 1",
    "move-card-outside": f"{BOARD}; ann draw hidden; !use ahead-3; spin 3",
    "both-choices": f"{BOARD}; spin 7; sweepstakes 2; !goto purple iron; buy 10",
    "not-in-a-store": f"{BOARD}; ann at 11; spin 1; !send bob window-shopping; spin 3",
    "extra-job": "game home-improvement; players Ann, Bob; option win=dealt-jobs jobs=1; "
    "ann job deck 5; !ann job shed 5",
    "not-needed": f"{READY}; !ann buy saw; ann finish deck 1",
    "wrong-store": f"{HOME}; !ann buy saw at mall",
    "rental-only": f"{HOME}; !ann buy mixer",
    "not-a-rental": f"{HOME}; !ann rent saw",
    "supply-not-held": f"{HOME}; !ann turn-in saw",
    "missing-supplies": f"{HOME}; !ann finish deck 1; ann payday",
    "not-contracted": f"{READY}; ann fiasco deck 1; !ann finish deck 2",
    "no-fiasco": f"{READY}; !ann contract deck 50; ann finish deck",
    "home-move": f"{HOME}; !ann roll 2 5 home 7",
    "not-doubles": f"{HOME}; !ann roll 2 5 invest",
    "not-landed": f"{HOME}; !ann payday invest",
    "at-work": f"{HOME_TURNS}; ann work; bob roll 1 2; ann roll 1 2; !ann payday; ann buy saw",
    "one-a-turn": f"{HOME_TURNS}; job shed 5; buy saw at borland; !buy glue 4 for shed at borland",
    "too-many-heroes": f"{NAMED}; !hero e 5",
    "competitor-cards": f"{QUEST}; !display 3 against 1 1",
    "out-of-step": f"{QUEST}; !hire bard 5; {FOUGHT}; adventure; storage",
    "third-hero": f"{QUEST}; {FOUGHT}; !fight c hit survived; adventure",
    "second-fight": f"{QUEST}; fight a miss survived; !fight a hit survived; adventure",
    "hero-taken": f"{NAMED}; rival mage; !invite a",
    "not-in-shop": f"{NAMED}; rival mage; !sell hat 5 to a",
    "purse-too-small": f"{NAMED}; !sell hat 6 to a",
    "wrong-discard": f"{NAMED}; {FOUGHT}; !adventure discard a; storage",
    "one-a-round": f"{QUEST}; {FOUGHT}; adventure; hire bard 1; !hire cook 1; storage",
    "round-sum": "game score; players Ann, Bob; option round-sum=26; !round 13 12; round 26 0",
    "not-the-owner": "game open; players Ann, Bob; !ann sell mill 5; bob buy mill 0",
}


@pytest.mark.parametrize("code", BREACHES)
def test_a_planted_cheat(ledger_file, code):
    lines = BREACHES[code].split("; ")
    moves = [line for line in lines if not line.startswith(("game", "players", "option"))]
    planted = 2 + next(place for place, line in enumerate(moves) if line.startswith("!"))
    table = TableTop.imported(ledger_file, "\n".join(lines).replace("!", ""), anyway=True)
    found = [one for one in table.findings if one.level == "breach"]
    assert [(one.event, one.code) for one in found] == [(planted, code)]
    table.play(found[0].fix)
    assert (planted, "open") not in [(one.event, one.status) for one in table.findings]


def test_every_breach_is_planted():
    assert codes_in_source("breach") == set(BREACHES)


def test_every_code_is_in_the_docs():
    listed = re.findall(r"^\| `([a-z-]+)` \|", (ROOT / "docs/codes.md").read_text("utf-8"), re.M)
    assert set(listed) == codes_in_source("breach") | codes_in_source("doubt")


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize("track", ["money", "turns"])
def test_the_audit_agrees_with_live_play(rules, track):
    replay = new_game(rules, [f"track={track}"])
    assert len(honest_moves(Random(1), replay, 150)) > 30
    assert audit(replay, "").findings == ()


@pytest.mark.parametrize("name", ["bargain-hunter", "home-improvement-teams", "bargain-quest"])
def test_an_example_has_no_breach(ledger_file, name):
    findings = TableTop.imported(ledger_file, example(name)[0]).findings
    assert [one for one in findings if one.level == "breach"] == []
