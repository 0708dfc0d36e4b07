"""How people say Bargain Quest's moves."""

from collections.abc import Iterator

from ledger.games.bargain_quest.table import QuestTable
from ledger.games.common import words as common
from ledger.games.common.words import BUYING, GETTING, PAYING
from ledger.language.arguments import Scope
from ledger.language.everyday import (
    MOVER,
    UNSURE,
    Everyday,
    Flag,
    Person,
    Sense,
    Sum,
    Thing,
    Values,
)
from ledger.language.names import Names, names_of

PAY, COLLECT = (
    common.paying(also="supply", example="I lose 10 coins"),
    common.collecting(also="supply", example="I get 5 coins"),
)

_RIVAL = "rival, competitor, competition, comp, opponent, other shop"


_heroes, _classes = QuestTable.hero_names, QuestTable.class_names


def _employees(table: QuestTable) -> Names:
    return names_of(tuple(table.employees))


_HERO = Thing("hero", _heroes, required=True, ask="Which hero?")
_ANY_HERO = Thing("hero", _heroes, new=True, anywhere=True, required=True, ask=_HERO.ask)
_NEW_HERO = Thing("hero", new=True, anywhere=True, required=True, ask="What is the hero called?")
_PURSE = Sum("purse", required=True, ask="How many coins does the hero have?")
_DESCRIBING = "purse, class, call, name, table, carry, draw, deal, add, flip, up, have"

HERO = Everyday(
    "New hero: the wizard, a mage with 25 coins",
    Sense(
        "hero, arrive, appear, show up, turn up",
        (_NEW_HERO, _PURSE, Thing("classes", _classes, new=True, many=True)),
        also=_DESCRIBING,
    ),
    Sense(
        "",
        (_NEW_HERO, _PURSE, Thing("classes", _classes, many=True, required=True)),
        also=_DESCRIBING,
        whole=True,
    ),
)
DISPLAY = Everyday(
    "I show 3 hearts against 2",
    Sense(
        "display, heart, vs, versus, against",
        (
            MOVER,
            Sum(
                "hearts", required=True, is_money=False, ask="How many hearts are in your display?"
            ),
            Sum(
                "against",
                words=f"against, vs, v, versus, to, theirs, {_RIVAL}",
                required=True,
                many=True,
                is_money=False,
                ask="How many hearts are on the Competitor's cards?",
            ),
        ),
        also="show, card, have, mine, put, up, out, shop, total, get",
    ),
)
INVITE = Everyday(
    "The knight comes to my shop",
    Sense("invite, let ... in, let ... into", (MOVER, _ANY_HERO), also="shop, store, hero, over"),
    Sense(
        "take, pick, choose, come, enter, walk, visit, get, welcome, attract, grab, bring, shop, "
        "join",
        (MOVER, _HERO),
        also="store, hero, next, go",
        whole=True,
    ),
)


def _if_known_icons(scope: Scope, values: Values) -> Iterator[Values]:
    """An icon that no hero has may be any word at all."""
    icons = values.get("icons", ())
    is_known = all(map(_classes(scope.table).get, icons)) and (icons or "took" in values)
    yield values | {UNSURE: not is_known}


RIVAL = Everyday(
    "The Competitor's icons are fighter and mage",
    Sense(
        _RIVAL,
        (Thing("took", _heroes), Thing("icons", _classes, new=True, many=True)),
        also="take, pick, choose, grab, get, go, steal, want, look, show, prefer, icon, class, "
        "card, shop, hero, instead",
        finish=_if_known_icons,
    ),
)


def _to_whom(scope: Scope, values: Values) -> Iterator[Values]:
    """A sale to nobody would leave a named hero's purse too full."""
    buyers = [] if "hero" in values else scope.table.round.shop
    yield from (values | {"hero": hero, UNSURE: True} for hero in buyers)
    yield values | {UNSURE: bool(buyers)}


_ITEM = Thing("item", new=True, required=True, ask="What was sold?")
_ANY_ITEM = Thing("item", new=True, anywhere=True, required=True, ask=_ITEM.ask)
_PRICE = Sum("price", required=True, signs="+", ask="For how many coins?")
_NEW_BUYER = Thing("hero", new=True, marked=True, words="to")
SELL = Everyday(
    "I sold the knight a sword for 15",
    Sense(
        "sell, sale",
        (Person("player", "subject"), Thing("hero", _heroes), _NEW_BUYER, _ANY_ITEM, _PRICE),
        also=f"get, make, {PAYING}",
        finish=_to_whom,
    ),
    Sense(
        f"{BUYING}, {PAYING}",
        (MOVER, Thing("hero", _heroes, required=True, leads=True), _ITEM, _PRICE),
        whole=True,
    ),
    Sense(
        "buy, purchase",
        (_NEW_HERO, _ITEM, _PRICE),
        whole=True,
        finish=lambda scope, values: [values] * scope.table.may_have_unnamed,
    ),
    Sense("", (_HERO, _ANY_ITEM, _PRICE), whole=True),
)


def _if_a_fight(scope: Scope, values: Values) -> Iterator[Values]:
    """A hero who is hit did not hit, and one who kills was not killed."""
    if values.keys() & {"attack", "fate", "_fought"}:
        yield values | {UNSURE: "_reversed" in values}


FIGHT = Everyday(
    "The knight hit the monster and survived",
    Sense(
        "",
        (
            _ANY_HERO,
            Flag(
                "attack",
                "hit",
                words="hit, damage, strike, struck, wound monster, wound it, hurt monster, "
                "deal wound, deal 1 wound, score wound",
                required=True,
                ask="Did the hero hit or miss?",
            ),
            Flag(
                "attack",
                "miss",
                words="miss, whiff, whiffed, not hit, not wound, not damage, no hit, no wound, "
                "no damage, "
                "fail to hit, fail to wound",
            ),
            Flag(
                "fate",
                "survived",
                words="survive, live, alive, safe, ok, fine, make it, come back, come home, "
                "get away, not die, unharmed, unhurt",
                required=True,
                ask="Did the hero survive?",
            ),
            Flag(
                "fate",
                "defeated",
                words="die, dead, defeat, kill, slain, fall, perish, not survive, not make it, "
                "rip, ko, knock out, go down, eat",
            ),
            Flag("_fought", words="fight, attack, battle"),
            Flag(
                "_reversed",
                words="wound, hurt, get hit, hit by, kill it, be hit, be wound, be hurt, "
                "get wound, get hurt, monster hit, "
                "monster wound, monster miss, take wound, take damage, take hit, kill monster, "
                "defeat monster, monster die, monster be defeat",
            ),
        ),
        also="monster, land, score, deal, get, swing, back, 1, him, out, still, stay, hero, "
        "completely",
        finish=_if_a_fight,
    ),
)
ADVENTURE = Everyday(
    "The adventure is over, and the rogue is discarded",
    Sense(
        "adventure",
        (Thing("discard", _heroes, ask="Which of the Competitor's heroes is gone?"),),
        also=f"{_RIVAL}, over, end, done, finish, complete, resolve, step, phase, discard, lose, "
        "go, out, remove, hero",
    ),
)
_COINS = Sum("amount", required=True, signs="+", ask="How many coins?")
REWARD = Everyday(
    "The survivors get 10 coins each",
    Sense(
        "reward, survivor, survive hero, all hero, each hero, every hero, hero ... each",
        (_COINS,),
        also=f"{GETTING}, hero, each, all, every, survive, give, pay, loot, monster, apiece, per, "
        "who",
    ),
)
PURSE = Everyday(
    "The knight gains 12 coins",
    Sense(
        f"{GETTING}, find, loot, add", (_HERO, _COINS), also="purse, more, extra, card", whole=True
    ),
    Sense(
        "", (_HERO, Sum("amount", required=True, marked=True, signs="+")), also="purse", whole=True
    ),
    Sense("purse", (_HERO, _COINS), whole=True, sure=False),
)

_COST = Sum("price", required=True, signs="-", ask="For how many coins?")
_UPGRADES = names_of(("storage", "display"))
UPGRADE = Everyday(
    "I bought the storage upgrade for 10",
    Sense(
        "upgrade",
        (
            MOVER,
            Thing(
                "card",
                lambda _: _UPGRADES,
                new=True,
                anywhere=True,
                required=True,
                ask="Which upgrade?",
            ),
            _COST,
        ),
        also=f"{BUYING}, {PAYING}, get, add, card, cost, shop",
    ),
)
HIRE = Everyday(
    "I hired the bard for 10 coins",
    Sense(
        "hire, employ, employee, recruit, take on",
        (
            MOVER,
            Thing("card", new=True, anywhere=True, required=True, ask="Which employee?"),
            _COST,
        ),
        also=f"{BUYING}, {PAYING}, get, add, card, cost, shop",
    ),
)
DISMISS = Everyday(
    "I fired the bard",
    Sense(
        "dismiss, fire, sack, let ... go, lay ... off, discard, get rid",
        (MOVER, Thing("card", _employees, required=True, ask="Which employee?")),
        also="employee, card",
        forced=True,
        whole=True,
    ),
)
STORAGE = Everyday(
    "End of the round",
    Sense(
        "storage, round ... over, round ... done, end ... round, finish ... round, next round, "
        "new round",
        (),
        also="step, phase, start, begin, done, end, round",
    ),
)


def _whose_wound(scope: Scope, values: Values) -> Iterator[Values]:
    """The monster and a count of 1 go without saying."""
    for target in [values["target"]] if "target" in values else ["monster", "shop"]:
        whole = values | {"target": target}
        yield {
            key: value
            for key, value in whole.items()
            if (key, value) not in (("target", "monster"), ("count", 1))
        }


WOUND = Everyday(
    "The monster takes a wound",
    Sense(
        "wound, damage, hurt",
        (
            MOVER,
            Flag("target", "monster", words="monster"),
            Flag("target", "shop", words="shop, store"),
            Flag(UNSURE, words="monster deal, monster do"),
            Sum("count", signs="+", is_money=False),
        ),
        also="take, get, suffer, deal, add, put, place, give, extra, more, card, token",
        finish=_whose_wound,
    ),
)
