"""How people say the moves of every game."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from ledger.engine.figures import Figure
from ledger.language.amounts import in_smallest_unit
from ledger.language.arguments import Scope
from ledger.language.everyday import (
    ANY_ROLE,
    MOVER,
    UNSURE,
    Everyday,
    Flag,
    Person,
    Sense,
    Sum,
    Thing,
    Values,
    Why,
)
from ledger.language.names import Names, names_of
from ledger.members import CASH
from ledger.text import fold

PAYING = "pay, spend, fork over, fork out, shell out, cough up, pay out, pay up, hand over"
GETTING = "get, collect, receive, take, win, earn, gain, pick up, grab, pocket"
BUYING = "buy, purchase, pick up, grab, snag, snap up, nab, acquire"
MOVING = "land, hit, stop, reach, go, move, advance, end up, arrive, come"
THROWING = "spin, roll, throw, spinner, dice, die"

# Nouns that say by themselves which way the money went.
_COSTS = "tax, fine, fee, bail, toll, penalty, forfeit, dues"
_GAINS = (
    'prize, dividend, bonus, inheritance, refund, tax refund, rebate, tax rebate, "winnings", '
    "jackpot, windfall, lottery, lotto, bank error"
)
_NOUNS = (
    "rent, birthday, gift, present, bet, tip, ante, donation, charity, repairs, bill, loan, "
    "interest, insurance, ticket, contest, chance card, payment, debt, check, cheque"
)


def _mentions(values: Values, nouns: str) -> bool:
    words = {word.rstrip("esd") for word in fold(values.get("reason", "")).split()}
    return any(noun.rstrip("esd") in words for noun in nouns.split(", "))


def _check_payment(scope: Scope, values: Values) -> Iterator[Values]:
    """Rent goes to a player, so the bank does not go without saying."""
    if _mentions(values, "rent") and not values.keys() & {"other", "_bank"}:
        others = [one for one in scope.table.playing if one.purse != scope.player.purse]
        yield from (values | {"other": one.id, UNSURE: True} for one in others[:4])
        values = values | {UNSURE: True}
    yield values


def _check_handing(scope: Scope, values: Values) -> Iterator[Values]:
    """Whoever sends a bill is paid."""
    is_a_demand = _mentions(values, "bill, ticket, fine") and "other" in values
    yield from _check_payment(scope, values | {UNSURE: is_a_demand and "_paid" not in values})


def _check_receipt(scope: Scope, values: Values) -> Iterator[Values]:
    """Whoever gets a fine or a bill pays it."""
    is_a_cost = _mentions(values, f"{_COSTS}, bill, ticket") and not _mentions(
        values, "refund, rebate"
    )
    if values.get("other") or not is_a_cost:
        yield from _check_payment(scope, values)


def _as_a_noun(scope: Scope, values: Values) -> Iterator[Values]:
    noun = {"fined": "fine", "fines": "fine", "taxed": "tax"}.get(fold(values.get("reason", "")))
    yield values | ({"reason": noun} if noun else {})


def _all_of_it(scope: Scope, values: Values) -> Iterator[Values]:
    account = scope.table.members.get(values.get("other"))
    if account and not account.is_player and scope.table.cash(account) > 0:
        yield {"amount": scope.table.cash(account)} | values


def _both_sides_agree(scope: Scope, values: Values) -> Iterator[Values]:
    if values["amount"] == values["_again"] * 10**scope.table.rules.decimals:
        yield values


def paying(
    reasons: str = "", cues: str = "", also: str = "", example: str = "Ann paid Bob $50 for rent"
) -> Everyday:
    """A game adds the `reasons` that its players give, and `cues` that none of its rules uses."""
    amount = Sum("amount", required=True, signs="-", ask="How much did {} pay?")
    unsigned = Sum("amount", required=True)
    why = Why("reason", words=f"{_COSTS}, {_GAINS}, {_NOUNS}, {reasons}")
    payer, named_payer = (
        Person("player", "subject from"),
        Person("player", "subject from", required=True),
    )
    payee = Person("other", "object to", ask="Who was paid?")
    giving = (
        f'{PAYING}, "hands", "handed", '
        "give, send, lose, put, place, transfer, toss, throw ... in, throw ... into, chip in, "
        "drop, "
        f"donate, contribute, deposit, bet, ante, ante up, tip, slip, owe, payment, {cues}"
    )
    also = f"land, apiece, over, worth, {also}"
    return Everyday(
        example,
        Sense(
            giving,
            (payer, payee, amount, why, Flag("_paid", words="pay")),
            also=f"{also}, make",
            finish=_check_handing,
        ),
        Sense(
            "land ... pay, land ... owe",
            (payer, Person("other", "owner object to", required=True), amount, why),
            also=f"him, them, {also}",
            whole=True,
        ),
        Sense(
            "to, in, into",
            (named_payer, Person("other", "to", required=True), amount, why),
            also=also,
            whole=True,
        ),
        Sense(
            "",
            (payer, payee, Sum("amount", required=True, marked=True, signs="-"), why),
            also=also,
            whole=True,
            finish=_check_payment,
        ),
        Sense(
            "",
            (
                payer,
                payee,
                Sum("amount", required=True, marked=True, signs="-"),
                Sum("_again", required=True, marked=True, signs="+"),
                why,
            ),
            whole=True,
            finish=_both_sides_agree,
            sure=False,
        ),
        Sense(
            f"{_COSTS}, cost",
            (Person("player", "subject alone owner for from"), Person("other", "to"), amount, why),
            also="get, receive, hit, land",
            whole=True,
            finish=_as_a_noun,
        ),
        Sense(
            PAYING,
            (named_payer, Person("other", "for", required=True), unsigned),
            whole=True,
            sure=False,
        ),
        Sense("", (named_payer, payee, unsigned, why), whole=True, sure=False),
    )


def collecting(
    reasons: str = "", cues: str = "", also: str = "", example: str = "Ann won $300 in the lottery"
) -> Everyday:
    amount = Sum("amount", required=True, signs="+", ask="How much did {} get?")
    why = Why("reason", words=f"{_COSTS}, {_GAINS}, {_NOUNS}, {reasons}")
    taker, source = (
        Person("player", "subject alone"),
        Person("other", "from owner each", ask="Who paid?"),
    )
    to_whom, named = (
        Person("player", "subject alone to for"),
        Person("player", "subject", required=True),
    )
    taking = f"{GETTING}, find, inherit, steal, withdraw, cash in, scoop, rake in, {cues}"
    also = f"land, apiece, worth, {also}"
    return Everyday(
        example,
        Sense(
            taking,
            (taker, source, amount, why, Flag(UNSURE, words="away, deduct")),
            also=f"{also}, draw",
            finish=_check_receipt,
        ),
        Sense("make", (taker, source, amount), also="profit", whole=True),
        Sense(
            f"{taking}, empty, clear, clean out",
            (
                taker,
                Person("other", "object from owner on", required=True),
                Sum("amount", signs="+"),
            ),
            also="everything, all, whole, entire, lot, land, out, free parking",
            whole=True,
            finish=_all_of_it,
        ),
        Sense(
            "from",
            (named, Person("other", "from", required=True), amount, why),
            also=also,
            whole=True,
        ),
        Sense(
            "",
            (to_whom, source, Sum("amount", required=True, marked=True, signs="+"), why),
            also=also,
            whole=True,
        ),
        Sense(
            _GAINS,
            (to_whom, source, amount, why),
            also="hit, land, draw",
            whole=True,
            finish=_check_receipt,
        ),
        Sense(
            "charge, fine, tax",
            (Person("player", "subject"), Person("other", "object", required=True), amount, why),
            whole=True,
            finish=_as_a_noun,
        ),
        Sense(
            "",
            (named, Person("other", "object"), Sum("amount", required=True), why),
            whole=True,
            sure=False,
        ),
    )


def _unless_a_place(scope: Scope, values: Values) -> Iterator[Values]:
    """`Ann is on 20` may be where her pawn is."""
    yield values | {UNSURE: values["amount"] < 100}


def counting(
    figures: Sequence[Figure], names: Callable[[Any], Names] | None, is_signed: bool, bank_too: bool
) -> Everyday:
    aliases = tuple((alias, figure.name) for figure in figures for alias in figure.aliases)
    others = names_of(tuple(figure.name for figure in figures if figure.name != CASH), aliases)
    holder = Person("player", "subject owner alone for" + " bank" * bank_too)
    amount = Sum(
        "amount",
        required=True,
        signs="-" * is_signed,
        keeps_its_minus=True,
        ask="How much does {} have?",
    )
    figure = Thing("figure", names or (lambda _: others), required=True)
    slots = (
        holder,
        amount,
        Thing("figure", figure.names),
        Flag("adjust", words="adjust, adjust book"),
    )
    also = (
        "leave, hand, total, check, remain, up, pile, stack, wallet, pocket, sheet, altogether, "
        "currently, still, come to, show"
    )
    return Everyday(
        "Ann has $640",
        Sense("count, recount, balance, bal, cash check", slots, also=f"{also}, get, have"),
        Sense(
            "have, have get, 's get, hold, total, cash, =, be down to, down to, "
            "be up to, be leave with, leave with, sit on, stand at, in hand, on hand, money be",
            slots,
            also=also,
            whole=True,
        ),
        Sense("be on, be at", slots, also=also, whole=True, finish=_unless_a_place),
        Sense("be, 's", (holder, amount, figure), also=also, whole=True),
        Sense("", (holder, amount, figure), whole=True, sure=False),
    )


def _one_unless_said(scope: Scope, values: Values) -> Iterator[Values]:
    yield {"amount": 1} | values


def changing(figure: Figure, example: str, sign: str) -> Everyday:
    """Gaining or losing a figure that is not cash."""
    names = names_of((figure.name,))
    what = Thing("figure", lambda _: names, required=True)
    cues = (
        f"{GETTING}, add, score, up, give, award"
        if sign == "+"
        else "lose, drop, deduct, subtract, down, forfeit"
    )
    also = "card, extra, more, bonus, worth, go, power card, point, up to, down to"
    amount = Sum("amount", required=figure.is_money, signs=sign, ask="How much?")
    signed = Sum("amount", required=True, marked=True, signs=sign)
    return Everyday(
        example,
        Sense(
            cues.replace(" give,", ""),
            (MOVER, what, amount),
            also=also,
            forced=True,
            finish=None if figure.is_money else _one_unless_said,
        ),
        Sense("", (MOVER, what, signed), also=also, whole=True),
        # With no unit, it may be this figure as well as cash.
        Sense(
            "gain" if sign == "+" else "lose",
            (MOVER, Sum("amount", required=True, is_money=False)),
            sets={"figure": figure.name},
            whole=True,
            sure=False,
        ),
    )


def without_a_total(scope: Scope, values: Values) -> Iterator[Values]:
    """`Rolled 7, a 3 and a 4` is two dice."""
    dice = values.get("dice", ())
    if len(dice) == 3 and 2 * max(dice) == sum(dice) and max(dice) > 6:
        values = values | {"dice": tuple(die for die in dice if die != max(dice))}
    yield values


def if_two_dice(scope: Scope, values: Values) -> Iterator[Values]:
    if len(values["dice"]) == 2:
        yield values


def _is_a_name(scope: Scope, values: Values) -> Iterator[Values]:
    """Capitals show where it starts, as in `our neighbor Walter`."""
    words = values.get("name", "").split()
    capitalized = [word for word in words if word[0].isupper()]
    if len(words) > 1 and capitalized != words:
        yield from [values | {"name": " ".join(capitalized), UNSURE: True}] * bool(capitalized)
        values = values | {UNSURE: True}
    yield values


def _option_names(table: Any) -> Names:
    options = table.rules.options.model_dump()
    return names_of(
        tuple(key for key, value in options.items() if value is None or type(value) is int)
    )


def _as_a_change(scope: Scope, values: Values) -> Iterator[Values]:
    decimals = scope.table.rules.decimals_at(("options", values["_key"]))
    yield {"changes": {values["_key"]: in_smallest_unit(values["_value"], decimals)}}


_NEW_NAME = Thing("name", new=True, anywhere=True, required=True, ask="Under what name?")
_ERASING = "void, undo, delete, cancel, remove, strike, strike out, scratch, erase, cross out"
_EVENT_WORDS = "event, entry, line, number, move"

JOIN = Everyday(
    "Cy joins the game",
    Sense(
        "join, new player, add player, add ... game, deal ... in, sit down",
        (_NEW_NAME,),
        also="game, table, us, late, player, add",
        finish=_is_a_name,
    ),
    Sense("add", (_NEW_NAME,), whole=True, sure=False),
)
LEAVE = Everyday(
    "Bob quits",
    Sense(
        "leave, quit, resign, drop out, be out, 's out, give up, go to bed, retire, "
        "concede, bow out, bankrupt",
        (Person("player", "subject", required=True),),
        also="game, table, early, night, good, out, be out of cash, be out of money",
        forced=True,
    ),
)
RENAME = Everyday(
    "Change Ann's name to Annie",
    Sense(
        "rename, be call, now call, change ... name, name be, new name, go by",
        (MOVER, Thing("name", new=True, required=True, ask="Under what name?")),
        finish=_is_a_name,
    ),
)
SEATS = Everyday(
    "The new order is Bob, Ann",
    Sense(
        "order, seat, seating",
        (Person("order", ANY_ROLE, many=True, required=True),),
        also="turn, play, change",
    ),
)
TURN = Everyday(
    "It is Bob's turn",
    Sense(
        "next, next turn, go first, be up, 's up",
        (Person("next", "subject owner alone", required=True),),
        also="go, play, up, turn",
        whole=True,
    ),
    Sense('turn, "go"', (Person("next", "owner", required=True),), also="next", whole=True),
)
OPTION = Sense(
    "set, change, raise, lower, make, house rule, option, be now, from now on",
    (
        Thing("_key", _option_names, required=True, marked=True, words="to, be, =, :, now"),
        Sum("_value", required=True),
    ),
    also="rule, house rule",
    whole=True,
    finish=_as_a_change,
)
END = Everyday(
    "Game over",
    Sense(
        "end, game over, game be over, game 's over, stop ... game, game ... finish, "
        "game ... done, "
        "we be done, we be finish, that be game, that 's game, call it, call it day, gg, "
        "time be up, time 's up",
        (),
        also="game, we, night, tonight, everyone, folks",
    ),
    Sense("abandon, call ... off", (), also="game, we", sets={"result": "abandoned"}),
)
UNDO = Everyday(
    "Take that back",
    Sense(
        f"{_ERASING}, oops, whoops, take ... back, never mind, nevermind, nvm, mistake, scrap, "
        "ignore, revert",
        (),
        also=f"{_EVENT_WORDS}, last, previous, 1, sorry, no, wait, wrong, thing, actually",
    ),
)
VOID = Everyday(
    "Delete entry 2",
    Sense(
        _ERASING,
        (Sum("event", words=_EVENT_WORDS, required=True, marked=True, is_money=False),),
        whole=True,
    ),
    Sense(_ERASING, (Sum("event", required=True, is_money=False),), whole=True, sure=False),
)
SETTLE = Everyday(
    "Settle event 2",
    Sense(
        "settle",
        (Sum("event", words=_EVENT_WORDS, required=True, marked=True, is_money=False),),
        whole=True,
    ),
)
CONFIRM = Everyday(
    "Bob agrees with entry 2",
    Sense(
        "confirm, agree, vouch",
        (
            Person("player", "subject by"),
            Sum("event", words=_EVENT_WORDS, required=True, is_money=False),
        ),
        whole=True,
    ),
)
SIGN = Everyday(
    "Bob signs the scores",
    Sense(
        "sign, sign off, agree ... score, agree ... result, agree ... standings",
        (Person("player", "subject by"),),
        also="score, result, standings, final, card, sheet, scorecard",
    ),
)
LOSE_TURN = Everyday(
    "Ann loses a turn",
    Sense(
        ", ".join(
            f"{verb} {what}"
            for verb in ("lose", "miss", "skip", "sit out", "forfeit")
            for what in ("turn", "1 turn", "next turn", "go", "next go")
        ),
        also="draw, get, card, event",
        forced=True,
    ),
)
_LENT = Sum("amount", required=True, signs="+-", ask="How much was lent?")
LEND = Everyday(
    "Bob lent Ann $200",
    Sense(
        "lend, loan, spot, front",
        (
            Person("player", "subject from"),
            Person("borrower", "object to", required=True, ask="To whom?"),
            _LENT,
        ),
        also="give, make",
    ),
    Sense(
        "borrow, loan",
        (
            Person("borrower", "subject", required=True),
            Person("player", "from", required=True),
            _LENT,
        ),
        also="get, take, take out",
        whole=True,
    ),
)
