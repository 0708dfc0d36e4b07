"""How people say Home Improvement's moves."""

from collections.abc import Iterator

from ledger.games.common import words as common
from ledger.games.common.words import BUYING, GETTING, MOVING, PAYING
from ledger.games.home_improvement import arguments
from ledger.games.home_improvement.arguments import ALL, NEEDS
from ledger.games.home_improvement.table import HomeTable
from ledger.language.arguments import DIE, Scope
from ledger.language.everyday import (
    MOVER,
    TIMES,
    UNSURE,
    Everyday,
    Flag,
    Person,
    Sense,
    Sum,
    Tail,
    Thing,
    Throw,
    Values,
    Why,
)
from ledger.language.names import Names, names_of
from ledger.text import fold
from schemas.games.home_improvement import Need

PAY, COLLECT = common.paying(), common.collecting()

_K_AND_B = "k and b, k&b, kb, knb, construction"
_BY_A_CARD = (
    "card, power card, neighbor, neighbour, good neighbor, good neighbour, hidy ho, hidey ho"
)
_SOURCES = {"store", "seller", "price", "paid"}
_A_JOB = "job, project, card, home improvement"

_JOB = Thing("job", arguments.every_job, required=True, ask="Which job?")
_FOR_JOB = Thing("job", arguments.every_job)
_SUPPLY = Thing("supply", HomeTable.named_things, required=True, ask="Which tool or supply?")
_ANY_SUPPLY = Thing("supply", HomeTable.named_things, new=True, required=True, ask=_SUPPLY.ask)


def _needs(scope: Scope, values: Values) -> list[Need]:
    """Where the mover's cards list the supply."""
    jobs = scope.table.home(scope.player.id).jobs
    return [
        one.need
        for job in jobs
        for one in job.supplies
        if job.checked
        and values.get("job", job.name) == job.name
        and fold(one.need.name) == fold(values.get("supply", ""))
    ]


def _priced(scope: Scope, values: Values) -> Iterator[Values]:
    """A price is the card's, and any other amount is what was paid."""
    values, prices = dict(values), [need.price for need in _needs(scope, values)]
    is_discounted = "seller" in values or values.get("store") in scope.table.rules.stores
    if prices or values.get("supply") == ALL:
        if "price" in values and values["price"] not in prices:
            values.setdefault("paid", values.pop("price"))
        elif len(set(prices)) == 1:
            values.pop("price", None)
        elif not is_discounted and values.get("paid") in prices:
            values["price"] = values["paid"]
    elif "paid" in values and "price" not in values:
        values |= {"price": values.pop("paid"), UNSURE: is_discounted}
    yield values


def _bought(scope: Scope, values: Values) -> Iterator[Values]:
    table: HomeTable = scope.table
    seller, store = values.get("seller"), table.rules.stores.get(values.get("store", ""))
    percent = table.rules.options.garage_sale if seller else store.percent if store else 100
    if values.get("_percent", percent) != percent or (values.get("_garage") and not seller):
        return
    job = values.get("job", "")
    if seller and table.find_job(seller, job) and not table.find_job(scope.player.id, job):
        values = {key: value for key, value in values.items() if key != "job"} | {"off": job}
    # An unknown store may be a mistyped one, or a player whom the game does not have.
    is_known = "store" not in values or arguments.every_store(table).get(values["store"])
    for one in _priced(scope, values):
        yield one if is_known else one | {UNSURE: True}


def _unless_rented(scope: Scope, values: Values) -> Iterator[Values]:
    if not any(need.rental for need in _needs(scope, values)):
        yield from _bought(scope, values)


def _with_a_source(scope: Scope, values: Values) -> Iterator[Values]:
    """With no store, seller or price, whoever gets a supply is given it."""
    if values.keys() & _SOURCES:
        yield from _unless_rented(scope, values)


def _with_no_verb(scope: Scope, values: Values) -> Iterator[Values]:
    yield from _unless_rented(
        scope, values if values.keys() & _SOURCES else values | {UNSURE: True}
    )


def _if_rented(scope: Scope, values: Values) -> Iterator[Values]:
    if any(need.rental for need in _needs(scope, values)):
        yield from _priced(scope, values)


_AMOUNTS = (
    Sum("price", words="list, list price", ask="What is its list price?"),
    Sum("paid", words=f"{PAYING}, for, cost, =, total", marked=True, signs="-"),
)
_DEAL = (
    *_AMOUNTS,
    _FOR_JOB,
    Thing("off", arguments.every_job, marked=True, words="off"),
    Flag("_percent", 50, words="half, half price, half off, 50 % off"),
    Flag("_percent", 200, words="double, double price"),
    Flag("_garage", words="garage sale, yard sale, garage"),
)
_AT_A_STORE = (
    Person("player", "subject alone"),
    Person("seller", "from owner on"),
    Thing("store", arguments.every_store),
    *_DEAL,
)
_EVERYTHING = Flag(
    "supply",
    ALL,
    words="all, everything, lot, rest, stock up, "
    + ", ".join(
        f"{what} {who} need" for what in ("all", "everything") for who in ("she", "he", "i")
    ),
)
_SHOPPING = f"{_A_JOB}, store, shop, price, tool, supply, stuff, can of, box, bag, set, roll of, 1"

BUY = Everyday(
    "Ann bought the saw at Borland's",
    Sense(
        BUYING,
        (*_AT_A_STORE, _EVERYTHING, _ANY_SUPPLY, Thing("store", new=True, marked=True, words="at")),
        also=f"{_SHOPPING}, {MOVING}",
        finish=_bought,
    ),
    Sense(
        f"get, take, {PAYING}",
        (*_AT_A_STORE, _EVERYTHING, _SUPPLY),
        also=f"{_SHOPPING}, {MOVING}",
        whole=True,
        finish=_with_a_source,
    ),
    Sense(
        PAYING,
        (
            Person("player", "subject"),
            Person("seller", "object to", required=True),
            *_DEAL,
            _SUPPLY,
        ),
        also=_SHOPPING,
        whole=True,
        finish=_bought,
    ),
    Sense(
        "sell",
        (
            Person("seller", "subject", required=True),
            Person("player", "object to", required=True),
            *_DEAL,
            _SUPPLY,
        ),
        also=_SHOPPING,
        finish=_bought,
    ),
    Sense("", (*_AT_A_STORE, _SUPPLY), also=_SHOPPING, finish=_with_no_verb),
    Sense(
        "all, everything", _AT_A_STORE, also=_SHOPPING, sets={"supply": ALL}, finish=_with_a_source
    ),
)
RENT = Everyday(
    "Ann rents the mixer",
    Sense(
        "rent, rental, hire",
        (MOVER, _ANY_SUPPLY, _FOR_JOB, *_AMOUNTS),
        also=f"{_K_AND_B}, {_SHOPPING}, {MOVING}, get, out",
        finish=_priced,
    ),
    Sense(
        "", (MOVER, _SUPPLY, _FOR_JOB, *_AMOUNTS), also=f"{_K_AND_B}, {_A_JOB}", finish=_if_rented
    ),
    Sense(
        f"{_K_AND_B}, {PAYING}",
        (MOVER, _SUPPLY, _FOR_JOB, *_AMOUNTS),
        also=f"{_A_JOB}, {MOVING}, get, pick up",
        whole=True,
        finish=_if_rented,
    ),
)
GET = Everyday(
    "Ann gets a free saw",
    Sense(
        "free, get, receive, give, win, find, gift",
        (Person("player", "subject alone object to for"), _SUPPLY, _FOR_JOB),
        also=f"{_BY_A_CARD}, {_A_JOB}, for nothing",
        whole=True,
    ),
)
TURN_IN = Everyday(
    "Ann has to hand in her saw",
    Sense(
        "turn ... in, hand ... in, give ... up, give ... back, lose, return, erase, surrender",
        (MOVER, _SUPPLY, _FOR_JOB),
        also=f"{_BY_A_CARD}, {_A_JOB}, make, off",
        forced=True,
        whole=True,
    ),
)


def _listed_jobs(table: HomeTable) -> Names:
    return names_of(tuple(table.rules.jobs))


def _if_like_a_job(scope: Scope, values: Values) -> Iterator[Values]:
    """With no word such as `job`, what was drawn for a small sum may be any card."""
    for one in _if_worth_something(scope, values):
        yield one | {UNSURE: one["equity"] < 1_000 and "needs" not in one}


def _if_worth_something(scope: Scope, values: Values) -> Iterator[Values]:
    """`Porch job, 3` gives a rating."""
    if values.get("equity", 100) > scope.table.rules.ratings[1]:
        yield values


_NEW_JOB = (
    MOVER,
    Thing("job", _listed_jobs, new=True, anywhere=True, required=True, ask="Which job?"),
    Thing("room", new=True, marked=True, words="in"),
    Tail("needs", NEEDS, words="need, require"),
)
_WORTH = "worth, equity, value"
JOB = Everyday(
    "Ann drew a $4,000 deck job",
    Sense(
        "job, project, home improvement, new card",
        (*_NEW_JOB, Sum("equity", words=_WORTH, ask="What is the job worth?")),
        also="draw, take, take on, pick up, pick, pull, get, deal, start, add, call, card",
        finish=_if_worth_something,
    ),
    Sense(
        "draw, take on",
        (*_NEW_JOB, Sum("equity", words=_WORTH, required=True)),
        also="card",
        whole=True,
        finish=_if_like_a_job,
    ),
)


def _rated(scope: Scope, values: Values) -> Iterator[Values]:
    job = scope.table.find_job(scope.player.id, values.get("job", ""))
    if values.get("rating", 0) <= 3 * scope.table.rules.ratings[1]:
        is_as_printed = job is not None and values.get("equity") == job.equity
        yield {key: value for key, value in values.items() if key != "equity" or not is_as_printed}


_RATED = "rating, rate, tool time, star, score, r"
_ASK_RATING = "What rating did {} get?"
_RATING = Sum("rating", words=_RATED, required=True, is_money=False, ask=_ASK_RATING)
_ATTEMPT = f"{_A_JOB}, draw, pull, get, attempt, work, come, turn, go"
FINISH = Everyday(
    "Ann finished the deck with a 3",
    Sense(
        "finish, complete, done, succeed, success, nail, wrap up, build",
        (
            MOVER,
            _JOB,
            Sum("rating", words=_RATED, is_money=False, ask=_ASK_RATING),
            Sum("equity", words=_WORTH, hints="for, add, gain, earn", signs="+"),
        ),
        also=f"{_ATTEMPT}, up, off, all, successfully",
        finish=_rated,
    ),
    Sense("", (MOVER, _JOB, _RATING), also=_ATTEMPT, whole=True, sure=False, finish=_rated),
)
FAIL = Everyday(
    "Ann failed the deck, rating 2",
    Sense(
        "fail, failure, botch, mess ... up, screw ... up, flunk, flop, blow, bomb, incomplete",
        (MOVER, _JOB, _RATING),
        also=f"{_ATTEMPT}, try, no equity",
    ),
    Sense("", (MOVER, _JOB, _RATING), also=_ATTEMPT, whole=True, sure=False, finish=_rated),
)
FIASCO = Everyday(
    "Ann's deck was a fiasco, rating 1",
    Sense(
        "fiasco, disaster", (MOVER, _JOB, _RATING), also=f"{_ATTEMPT}, make, total, complete, out"
    ),
)
CONTRACT = Everyday(
    "Ann paid K & B $800 to fix the deck",
    Sense(
        f"contract, contractor, {_K_AND_B}",
        (MOVER, _JOB, Sum("amount", required=True, signs="-", ask="How much did {} pay for that?")),
        also=f"{PAYING}, {_A_JOB}, hire, call, get, bring, out, fix, redo, repair, put right, "
        "sort out, cost, fiasco",
    ),
)
DISCARD = Everyday(
    "Ann throws away the deck",
    Sense(
        "discard, throw ... away, throw ... out, throw ... back, toss, dump, ditch, drop, scrap, "
        "get rid, give up, return, abandon, bin, chuck, put ... back",
        (MOVER, _JOB),
        also=f"{_A_JOB}, out, bottom, pile",
        whole=True,
    ),
)

_ASK_DICE = "What did {} roll?"
_DICE = Throw("dice", DIE, words="roll, throw, dice", many=True, required=True, ask=_ASK_DICE)
_INVEST = Flag("invest", words="invest, investment, equity")
ROLL = Everyday(
    "Ann rolled a 3 and a 4",
    Sense(
        "roll, throw, dice, double",
        (
            MOVER,
            _DICE,
            _INVEST,
            Sum("home", words="home, move, inside", marked=True, is_money=False),
            Sum("paid", words=PAYING, hints="put, invest, equity", marked=True, signs="-"),
        ),
        also="get, house, instead, step, move",
        finish=common.without_a_total,
    ),
    Sense(
        "get, invest",
        (MOVER, _DICE, _INVEST),
        whole=True,
        finish=common.if_two_dice,
    ),
    Sense(
        "",
        (MOVER, _DICE),
        whole=True,
        sure=False,
        finish=common.if_two_dice,
    ),
)


def _landed_or_passed(scope: Scope, values: Values) -> Iterator[Values]:
    """Only landing on it brings the bonus, or lets it be invested."""
    options, values = scope.table.rules.options, dict(values)
    has_bonus = options.bonus and values.get("got") == options.salary + options.bonus
    if (has_bonus or values.get("invest")) and not values.get("_passed"):
        values["landed"] = True
    if has_bonus and values.get("invest"):
        del values["got"]
    if not (values.get("_passed") and values.get("landed")):
        yield values


PAYDAY = Everyday(
    "Ann landed right on Payday",
    Sense(
        "payday, pay day, salary, wages, paycheck",
        (
            MOVER,
            Flag(
                "landed",
                words="land, hit, stop, right on, dead on, bang on, smack on, exact, bonus",
            ),
            Flag("_passed", words="pass, past, cross"),
            _INVEST,
            Sum("got", signs="+"),
        ),
        also=f"{GETTING}, go, come, round, around, put, all, whole, lot, full, home, house, keep",
        finish=_landed_or_passed,
    ),
    Sense("get pay", (Person("player", "subject"),)),
)


def _by_the_total(scope: Scope, values: Values) -> Iterator[Values]:
    """A total alone says what was paid, and not which dice."""
    values = next(common.without_a_total(scope, values))
    if len(dice := values.get("dice", ())) == 1:
        values = {"paid": dice[0] * scope.table.rules.options.mortgage} | values
        del values["dice"]
    yield values


MORTGAGE = Everyday(
    "Ann landed on Mortgage and rolled a 3 and a 4",
    Sense(
        "mortgage, mortgage time, mort",
        (
            MOVER,
            _DICE,
            Sum("paid", words=f"{PAYING}, =, owe, cost", signs="-"),
            TIMES,
        ),
        also=f"{MOVING}, payment, due, get",
        finish=_by_the_total,
    ),
)
_BILLED = Sum("amount", required=True, signs="-", ask="How much is the bill?")
BILL = Everyday(
    "Ann got a $500 bill for the plumber",
    Sense(
        "pay ... bill",
        (
            Person("player", "subject"),
            Person("other", "object", required=True),
            _BILLED,
            Why("reason"),
        ),
        whole=True,
    ),
    Sense(
        "bill",
        (
            Person("player", "subject alone owner for"),
            Person("other", "to from"),
            _BILLED,
            Why("reason"),
        ),
        also=f"{PAYING}, {_BY_A_CARD}, get, receive, draw, hit",
        forced=True,
    ),
)
_AL = "ask al, al, go ask al, trivia"
_BONUS = Sum("bonus", required=True, signs="+", ask="What was the bonus?")
_QUESTION = "question, answer, card, bonus, quote, worth, get, land, collect, earn, guess"
_WRONG = "wrong, miss, incorrect, incorrectly, fail, blow, flub, not know"
ASK_AL = Everyday(
    "Ann got the Ask Al question right, for $200",
    Sense(
        _AL,
        (
            MOVER,
            _BONUS,
            Flag(
                "answer",
                "right",
                words="right, correct, correctly, ace, nail, win, done",
                required=True,
                ask="Was the answer right, wrong or stolen?",
            ),
            Flag("answer", "wrong", words=_WRONG),
        ),
        also=f"{_QUESTION}, no bonus",
    ),
    Sense(
        'al ... "stolen", ask al ... "stolen", al ... reader, ask al ... reader',
        (MOVER, _BONUS),
        also=f"{_AL}, {_QUESTION}, {_WRONG}, steal, take",
        sets={"answer": "stolen"},
    ),
    Sense(
        "al ... steal, ask al ... steal",
        (
            Person("player", "subject owner", required=True),
            Person("_reader", "object by", required=True),
            _BONUS,
        ),
        also=f"{_AL}, {_QUESTION}, {_WRONG}",
        sets={"answer": "stolen"},
        whole=True,
    ),
    Sense(
        "steal ... al, steal ... ask al",
        (
            Person("_reader", "subject", required=True),
            Person("player", "owner from", required=True),
            _BONUS,
        ),
        also=f"{_AL}, {_QUESTION}",
        sets={"answer": "stolen"},
        whole=True,
    ),
)
WORK = Everyday(
    "Ann has to go to Work",
    Sense(
        "work, go to work, off to work",
        also=f"{MOVING}, {_BY_A_CARD}, send, back, from work, stick, stuck, can not pay, "
        "could not pay, "
        "can not afford, bill, 3 turn",
        forced=True,
    ),
)


def _held_cards(table: HomeTable) -> Names:
    return names_of(tuple(card for cards in table.power_cards.values() for card in cards))


def _if_in_hand(scope: Scope, values: Values) -> Iterator[Values]:
    is_known = _held_cards(scope.table).get(values["card"]) or values.get("_card")
    yield values | {UNSURE: not is_known}


_POWER = Thing("card", _held_cards, new=True, required=True, ask="Which Power card?")
_SAID_CARD = Flag("_card", words="card, power card, power")
DRAW = Everyday(
    "Ann saved the detour card",
    Sense(
        "draw, save ... card, keep ... card, save ... power card, keep ... power card, "
        "get ... power card, pick up ... power card",
        (MOVER, _POWER),
        also="card, power, power card, call, save, keep, for later",
    ),
)
USE = Everyday(
    "Ann played her detour card",
    Sense("use, play", (MOVER, _POWER, _SAID_CARD), also="save", whole=True, finish=_if_in_hand),
)
_CLOCK = "clock, timer, game, time, we"
PAUSE = Everyday(
    "Stop the clock", Sense("pause, stop clock, stop timer, time out", (), also=_CLOCK)
)
RESUME = Everyday(
    "Start the clock again",
    Sense(
        "resume, unpause, start clock, restart clock, start timer, restart timer", (), also=_CLOCK
    ),
)
