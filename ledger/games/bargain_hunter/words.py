"""How people say Bargain Hunter's moves."""

from collections.abc import Iterator

from ledger.games.bargain_hunter import names
from ledger.games.bargain_hunter.table import HIDDEN, HunterTable
from ledger.games.common import words as common
from ledger.games.common.loans import borrowed
from ledger.games.common.words import BUYING, GETTING, MOVING, PAYING
from ledger.language.arguments import SPIN, Scope
from ledger.language.everyday import (
    MOVER,
    TIMES,
    UNSURE,
    Everyday,
    Flag,
    Person,
    Sense,
    Sum,
    Thing,
    Throw,
    Values,
)

PAY, COLLECT = common.paying(), common.collecting()

DEBT_NAMES = (
    "card balance",
    "credit card balance",
    "charge account balance",
    "card debt",
    "on her card",
    "on his card",
)

_SHOPPING = "store, shop, furniture, department, pet, price, list, cross off, check off, tick off"
_CARD = "card, credit card, charge card, credit, cc, plastic, plasticard, charge account, account"
_REPAYING = "repay, pay back, pay off, pay down, repayment, payback"
_DRAWING = "draw, pull, card, event, pink"

_SPIN = Throw("spin", SPIN, words="spin, roll, spinner", ask="What did {} spin for it?")
_NEEDED_SPIN = Throw("spin", SPIN, words=_SPIN.words, required=True, ask=_SPIN.ask)
_PAID = Sum("paid", words=f"{PAYING}, cost, owe, =, bill, donate, give, lose", signs="-")
_ITEM = Thing("item", names.items, required=True, ask="What did {} buy?")
# A purchase on credit is two moves: the charge, and then the payment.
_ON_CREDIT = Flag(UNSURE, words="with card, by card, on card, with credit card, on credit")
_STORE = Thing("_store", names.stores)


def _price_and_discount(scope: Scope, values: Values) -> Iterator[Values]:
    off, discounts = values.get("off"), scope.table.rules.cards.discounts
    if off and off not in discounts and values.get("price") in discounts:
        return
    if "price" in values or "paid" not in values:
        yield values
        return
    values = dict(values)
    paid = values.pop("paid")
    # What was paid may be said before the discount or after it.
    for price in dict.fromkeys((paid + (off or 0), paid)):
        yield values | {"price": price}


_BUY_SLOTS = (
    MOVER,
    _ITEM,
    _STORE,
    _ON_CREDIT,
    Sum(
        "off",
        words="off, discount, coupon, voucher, less, save, take off, knock off",
        marked=True,
        signs="-",
        ask="How much came off?",
    ),
    Sum("paid", words=f"{PAYING}, =, net, total, after", marked=True),
    Flag(
        "bargain",
        HIDDEN,
        words="bargain, dark, dark brown, draw card, get card, take card, bargain finder",
    ),
)
_PRICE = "How much was it?"
_BUY_ALSO = f"{_SHOPPING}, card, use, play, sale, special sale, cheap, draw"

BUY = Everyday(
    "Ann bought a toaster for $25",
    *(
        Sense(
            cues,
            (*_BUY_SLOTS, Sum("price", signs="-", ask=_PRICE)),
            also=f"{_BUY_ALSO}, {MOVING}, get, cost",
            whole=cues != BUYING,
            finish=_price_and_discount,
        )
        for cues in (BUYING, f"{PAYING}, get, take, adopt, score, bag, find")
    ),
    Sense(
        "",
        (*_BUY_SLOTS, Sum("price", signs="-", required=True, ask=_PRICE)),
        also=_BUY_ALSO,
        finish=_price_and_discount,
    ),
)
TAG_SALE = Everyday(
    "Ann got the sofa at the Tag Sale, spun a 3",
    Sense(
        "tag sale, tagsale, tag, yard sale",
        (MOVER, _ITEM, _NEEDED_SPIN, _PAID, TIMES),
        also=f"{BUYING}, {GETTING}, {MOVING}, choose, pick, adopt, score, price",
    ),
)
HAS = Everyday(
    "Ann already has the lamp",
    Sense(
        "have, own",
        (Person("player", "subject"), _ITEM),
        also="list, from before, from earlier",
        whole=True,
    ),
)
SALE = Everyday(
    "Ann changed the prices in the green store",
    Sense(
        "sale, flip, change ... price, turn ... price, turn over, new price, price change",
        (MOVER, Thing("stores", names.stores, many=True)),
        also=f"{_SHOPPING}, {MOVING}, card, top, over, change, turn, call, hold",
    ),
)


def _where_insured(scope: Scope, values: Values) -> Iterator[Values]:
    return (values | {"space": space} for space in scope.table.rules.cards.insured)


_INSURED = Flag("insured", words="insurance, insure, car insurance")
PENALTY = Everyday(
    "Ann landed on the restaurant and spun a 4",
    Sense(
        "",
        (
            MOVER,
            Thing("space", names.penalties, required=True),
            _SPIN,
            _PAID,
            TIMES,
            _INSURED,
            _ON_CREDIT,
        ),
        also=f"{MOVING}, visit, eat, send, back, penalty, fine, red, use, play, card, free, "
        "cover, get, pay nothing, no charge, see, trip, donation",
    ),
    Sense(
        "use ... insurance, play ... insurance",
        (MOVER, _SPIN, _INSURED),
        also="card",
        finish=_where_insured,
    ),
)

_CHARGED = Sum("amount", required=True, signs="+", ask="How much did {} charge?")
_DENIED = "deny, decline, reject, refuse, not approve, turn down, bounce, not go through, no good"
_APPROVED = "approve, accept, go through, machine, work"
CHARGE = Everyday(
    "Ann put $300 on her card",
    Sense(
        "charge, borrow, swipe, loan, cash advance, approve, put ... card, "
        "put ... plastic, use ... card, use ... plasticard, take ... card, take out, run ... card",
        (Person("player", "subject owner alone object to for"), _CHARGED),
        also=f"{_CARD}, {_APPROVED}, get, take, put, use, more, extra, ask, lend, add",
    ),
    Sense(_CARD, (MOVER, Sum("amount", required=True, marked=True, signs="+")), whole=True),
    Sense("on card, on credit card, on credit, on cc, on plastic", (MOVER, _CHARGED), whole=True),
    # It may as well be a repayment.
    Sense(_CARD, (MOVER, _CHARGED), also=_APPROVED, whole=True, sure=False),
    Sense(
        _DENIED,
        (MOVER, _CHARGED),
        also=f"{_CARD}, charge, borrow, try, ask, attempt, put, use, swipe, machine, get, go, "
        "want, nope, say, run",
        sets={"verdict": "denied"},
    ),
)


def _interest_or_repayment(scope: Scope, values: Values) -> Iterator[Values]:
    """`Paid 30` at Payday may be either. Only the interest is ever not in whole steps."""
    if "_either" not in values:
        yield values
        return
    table: HunterTable = scope.table
    if "paid" not in values:
        yield values | {"paid": values["_either"]}
    if "repay" not in values and table.in_steps(values["_either"]) == values["_either"]:
        yield values | {"repay": values["_either"]}


_PAYDAY_WORDS = "payday, pay day, salary, wages, paycheck, pay check"
_PAYDAY_SUMS = (
    Sum("got", words=f"{GETTING}, salary", signs="+"),
    Sum("paid", words="interest, int", marked=True, signs="-"),
    Sum(
        "repay",
        words=f"{_REPAYING}, back, off, down, toward, debt, loan, {_CARD}",
        marked=True,
        signs="-",
        ask="How much did {} pay back?",
    ),
    Sum("_either", hints="pay, less, put", marked=True),
)
_PASSING = f"{MOVING}, pass, past, cross, round, around, through, board, start, make it"
_CANCELLING = "cancel, block, stop, deny, kill, nix"
_CANCELLER = "Who cancelled it?"
_BY_CARD = f"{_PASSING}, play, use, card, no salary, no pay, get nothing"
PAYDAY = Everyday(
    "Ann passed Payday and paid back $200",
    Sense(
        _PAYDAY_WORDS,
        (MOVER, *_PAYDAY_SUMS),
        also=_PASSING.replace(" stop,", ""),
        finish=_interest_or_repayment,
    ),
    Sense("get pay", (Person("player", "subject"),)),
    Sense(
        ", ".join(
            f"{verb} ... {what}"
            for verb in _CANCELLING.split(", ")
            for what in ("payday", "pay day", "salary")
        ),
        (
            Person("cancelled_by", "subject", required=True, ask=_CANCELLER),
            Person("player", "owner object on for to", required=True),
            *_PAYDAY_SUMS[1:3],
        ),
        also=f"{_BY_CARD}, against",
    ),
    Sense(
        "payday ... cancel, payday ... block, pay day ... cancel",
        (
            Person("player", "subject owner", required=True),
            Person("cancelled_by", "object by with", required=True, ask=_CANCELLER),
            *_PAYDAY_SUMS[1:3],
        ),
        also=_BY_CARD,
    ),
)


def _all_that_is_owed(scope: Scope, values: Values) -> Iterator[Values]:
    table: HunterTable = scope.table
    lender = table.members.get(values.get("lender", ""))
    owed = borrowed(table, scope.player, lender) if lender else table.debt(scope.player)
    if "amount" not in values and owed > 0:
        values = values | {"amount": owed, UNSURE: True}
    if not values.get("_by_card"):
        yield values


_REPAID = Sum("amount", required=True, signs="-", ask="How much did {} pay back?")
_OWING = f"{_CARD}, debt, loan, balance, borrow, off, down, back, lend, put, iou, what"
REPAY = Everyday(
    "Ann paid Bob back $100",
    Sense(
        f"{_REPAYING}, return, settle up, "
        + ", ".join(
            f"pay ... {word}"
            for word in ("back", "off", "card", "credit card", "cc", "debt", "loan")
        )
        + ", toward ... card, towards ... card, give ... back, hand ... back, to ... back",
        (
            Person("player", "subject from"),
            Person("lender", "object to owner with"),
            _REPAID,
            Flag("_by_card", words="with card, by card, with credit card, by credit card"),
        ),
        also=_OWING,
        finish=_all_that_is_owed,
    ),
    Sense(
        "get ... back, receive ... back",
        (
            Person("lender", "subject", required=True),
            Person("player", "from", required=True),
            Sum("amount", required=True),
        ),
        also="loan",
        whole=True,
    ),
)
INTEREST_DUE = Everyday(
    "Interest is due",
    Sense(
        "interest ... due, int ... due, interest ... card, interest ... everyone, "
        "interest ... everybody, "
        "interest ... all, interest time",
        (Person("_drawer", "subject by"),),
        also=f"{_DRAWING}, pay, get, come up, debt, with debt, who owe, player, time",
        forced=True,
    ),
)
RICH_UNCLE = Everyday(
    "Ann's rich uncle paid off her card",
    Sense(
        "uncle, rich uncle",
        also=f"{_DRAWING}, {_OWING}, {_REPAYING}, pay, get, wipe, wipe out, clear, erase, gone, "
        "go, whole, all, everything, die, visit, bail out, out, save, him",
    ),
)
SWEEPSTAKES = Everyday(
    "Ann won the sweepstakes with a 4",
    Sense(
        "sweepstakes, sweeps",
        (MOVER, _NEEDED_SPIN, Sum("got", hints=GETTING, signs="+"), TIMES),
        also=f"{_DRAWING}, hit",
    ),
)

_SPUN = Throw("number", SPIN, words="spin, roll", required=True, ask="What did {} spin?")
_INTO = Thing("into", names.stores, marked=True, words="into, in, enter, turn in, to")
SPIN_WORDS = Everyday(
    "Ann spun a five",
    Sense(
        "spin, roll, spinner",
        (MOVER, _SPUN, _INTO),
        also="get, move, go, turn, store, shop, head, come up",
    ),
    Sense(
        "get",
        (Person("player", "subject"), Throw("number", SPIN, required=True, marked=True)),
        whole=True,
    ),
    Sense("move", (Person("player", "subject"), _SPUN), whole=True, sure=False),
)
PASS = Everyday(
    "Ann passes this turn",
    Sense("pass, stay put, sit tight", (Person("player", "subject"),), also="turn, round"),
)

_HELD = Thing("card", names.cards, required=True, ask="Which card?")
_ON_A_CARD = (
    "card, go, move, special sale, any item, finder, bargain finder, event, free, face down, "
    "facedown, hand"
)
DRAW = Everyday(
    "Ann drew the $50 off card",
    Sense(
        "draw, pull, pick, pick up, get, keep, receive",
        (MOVER, _HELD),
        also=f"{_ON_A_CARD}, land",
    ),
)
DISCARD = Everyday(
    "Ann throws away her $50 off card",
    Sense(
        "discard, throw ... away, throw ... out, toss, dump, ditch, drop, get rid, give up, bin, "
        "put ... back",
        (MOVER, _HELD),
        also=_ON_A_CARD,
        forced=True,
    ),
)
USE = Everyday(
    "Ann played her ahead 2 card",
    Sense(
        "use, play", (MOVER, Thing("card", names.moves, required=True)), also=_ON_A_CARD, whole=True
    ),
    Sense(
        "move, go",
        (MOVER, Thing("card", names.moves, required=True)),
        also="card",
        whole=True,
        sure=False,
    ),
)


def _on_the_board(scope: Scope, values: Values) -> Iterator[Values]:
    if scope.table.follows_board:
        yield values


_SPACE = Thing("space", names.spaces, required=True, marked=True, words="to, on, at, into")
GOTO = Everyday(
    "Ann goes to the purple toaster",
    Sense(
        "go, advance, move, jump",
        (Person("player", "subject"), _SPACE),
        also="back, store",
        whole=True,
        finish=_on_the_board,
    ),
)
SEND = Everyday(
    "Ann sends Bob back to the restaurant",
    Sense(
        "send",
        (Person("player", "subject"), Person("other", "object", required=True), _SPACE),
        also=f"back, {_DRAWING}, in store",
        whole=True,
    ),
)
AT = Everyday(
    "Ann's pawn is really on 17",
    Sense(
        "pawn, really, actually, be on, be at", (MOVER, _SPACE), whole=True, finish=_on_the_board
    ),
)
PRICES = Everyday(
    "Card 2 is on top at the purple store",
    Sense(
        "top",
        (Thing("store", names.stores, required=True), Sum("card", required=True, is_money=False)),
        also="card, price, store, shop",
        whole=True,
    ),
)
