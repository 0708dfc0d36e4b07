"""Rolling, and the squares that pay or cost: Payday, Mortgage, Work and Ask Al."""

from collections.abc import Iterator

from ledger.engine.game import Regular
from ledger.engine.turn_rules import checks_turns
from ledger.errors import InputError
from ledger.games.common.payments import other_party
from ledger.games.common.verbs import check_face
from ledger.games.home_improvement import words
from ledger.games.home_improvement.table import (
    EQUITY,
    INVESTED,
    ROLLED_AT_HOME,
    HomeDraft,
    HomeTable,
    HomeTrait,
)
from ledger.language.arguments import AMOUNT, DIE, PLAYER_OR_BANK, Many, Number, Scope, one_of
from ledger.language.reasons import REASON
from ledger.language.verbs import Arg, Timing, Verb, flag
from ledger.members import BANK, Member
from ledger.text import listed
from schemas.events import Event
from schemas.games.home_improvement import AskAl, Bill, Mortgage, Payday, Roll, SentToWork, Work

WORK = "Work Square"


def _check_dice(draft: HomeDraft, dice: tuple[int, ...], rule: str) -> None:
    if len(dice) != 2:
        raise InputError(f"Give both dice, as in: {draft.line(f'{draft.move.verb} 3 4')}")
    for face in dict.fromkeys(dice):
        check_face(draft, face, draft.table.rules.die, "die", rule)


def decide_roll(draft: HomeDraft, move: Roll) -> None:
    _check_dice(draft, move.dice, "Movement")
    low, high = sorted(move.dice)
    summary = f"{draft.name} rolled {listed(move.dice)}"
    if move.home is not None:
        summary += f", and moved {move.home} at home"
        if move.invest:
            raise InputError("Investing takes the place of a move. Leave out home or invest.")
        if not low <= move.home <= high:
            message = f"On the home squares that roll moves {low} to {high}, not {move.home}."
            draft.breach("home-move", "Movement", message)
    if move.invest:
        if low != high:
            draft.breach("not-doubles", "Rolling Doubles", "Only doubles can be invested.")
        amount = draft.table.rules.options.invest * (low + high)
        draft.pay(amount, "invested", "Rolling Doubles")
        EQUITY.give(draft, amount, "doubles")
        summary += ", and invested"
    if checks_turns(draft) and (turns := draft.table.work.get(draft.player.id)):
        stays = "This is the last turn at Work." if turns == 1 else f"{draft.name} stays at Work."
        draft.tell(f"{draft.name} leaves Work." if low == high else stays)
    draft.say(summary)


def evolve_roll(table: HomeTable, move: Roll, event: Event) -> None:
    if move.invest:
        table.turns.done.add(INVESTED)
    if move.home is not None:
        table.turns.done.add(ROLLED_AT_HOME)
    if (player := move.player or "") in table.work:
        table.work[player] -= 1
        if len(set(move.dice)) == 1:
            del table.work[player]


def decide_payday(draft: HomeDraft, move: Payday) -> None:
    options = draft.table.rules.options
    amount = options.salary + options.bonus * move.landed
    summary = f"{draft.name} {'landed on' if move.landed else 'passed'} Payday"
    if move.invest:
        if not move.landed:
            draft.breach(
                "not-landed", "Payday", "Only a Payday that is landed on can be invested."
            ).hint("If it was landed on:", draft.line("payday landed invest"))
        EQUITY.give(draft, amount, "Payday")
        summary += f", and put {draft.money(amount)} into equity"
    draft.collect(0 if move.invest else amount, "salary", "Payday")
    draft.say(summary)


def evolve_payday(table: HomeTable, move: Payday, event: Event) -> None:
    table.see_if_won(table.member(move.player), at_payday=True)


def _bill(draft: HomeDraft, due: int, reason: str, rule: str, payee: Member = BANK) -> None:
    """A bill that her cash does not cover is not paid at all."""
    if due > max(0, draft.table.cash(draft.player)):
        draft.effects.append(SentToWork())
        draft.tell(f"{draft.name} cannot pay {draft.money(due)}, and goes to Work instead.")
        due = 0
    draft.pay(due, reason, rule, payee)


def decide_mortgage(draft: HomeDraft, move: Mortgage) -> None:
    _check_dice(draft, move.dice, "Mortgage Square")
    _bill(draft, draft.table.rules.options.mortgage * sum(move.dice), "mortgage", "Mortgage Square")
    draft.say(f"{draft.name} rolled {listed(move.dice)} for the mortgage")


def decide_bill(draft: HomeDraft, move: Bill) -> None:
    payee = other_party(draft, move.other)
    _bill(draft, move.amount, move.reason or "bill", WORK, payee)
    reason = f" for {move.reason}" if move.reason else ""
    draft.say(f"{draft.name} had a bill from {payee.name}{reason}")


def regular_moves(table: HomeTable, player: Member, gain: int) -> Iterator[Regular]:
    for line in ("payday", "payday landed", "payday landed invest"):
        yield Regular(line, 5, "A Payday may be missing", is_every_lap=True)
    total, low, high = -gain // max(1, table.rules.options.mortgage), *table.rules.die
    if 2 * low <= total <= 2 * high:
        why = f"A mortgage on a roll of {total} may be missing"
        yield Regular(f"mortgage {total // 2} {total - total // 2}", 1, why)


def decide_work(draft: HomeDraft, move: Work) -> None:
    draft.effects.append(SentToWork())
    draft.say(f"{draft.name} went to Work")


def apply_work(table: HomeTable, effect: SentToWork, event: Event) -> None:
    table.work[event.move.player or ""] = table.rules.options.work_turns


def decide_ask_al(draft: HomeDraft, move: AskAl) -> None:
    rule, reason = "Go Ask Al Card", "Ask Al"
    if move.answer != "stolen":
        draft.collect(move.bonus if move.answer == "right" else 0, reason, rule)
        draft.say(f"{draft.name} got Ask Al {move.answer}")
        return
    seats = [seat for seat in draft.table.seats if not seat.left or seat is draft.player]
    reader = seats[seats.index(draft.player) - 1]
    bonus = draft.reckon("got", BANK, reader, move.bonus, reason, rule, on_behalf=True)
    draft.transfer(BANK.cash, reader.cash, bonus, reason)
    draft.say(f"{draft.name} got Ask Al wrong, and {reader.name} took the bonus")


def _is_doubles(scope: Scope) -> bool:
    dice = scope.values.get("dice", ())
    return len(dice) == 2 and dice[0] == dice[1]


_DICE = Arg("dice", Many("DIE DIE", each=DIE, separator=" ", count=lambda _: 2))

ROLL_VERB = Verb(
    Roll,
    (
        _DICE,
        Arg("home", Number("STEPS"), "home", offers=lambda _: (), label="Steps at home"),
        flag("invest", _is_doubles),
    ),
    "Starts a turn. On the home squares, move any number from one die to the other. "
    "On doubles, 100 times the total may be invested instead.",
    "ann roll 3 4",
    decide_roll,
    evolve_roll,
    rule="Movement",
    timing=Timing.STARTS_TURN,
    aliases=("rolled",),
    everyday=words.ROLL,
)

VERBS = [
    Verb(
        Payday,
        (flag("landed"), flag("invest", lambda scope: "landed" in scope.values)),
        "The salary, with a bonus for landing on it; both may then be invested as equity. "
        "A move forced by a card, or to Work, earns no salary.",
        "ann payday landed",
        decide_payday,
        evolve_payday,
        traits=(HomeTrait.BARRED_AT_WORK,),
        rule="Payday",
        aliases=("pay day",),
        everyday=words.PAYDAY,
    ),
    Verb(
        Mortgage,
        (_DICE,),
        "A bill of 100 times both dice.",
        "ann mortgage 3 4",
        decide_mortgage,
        rule="Mortgage Square",
        everyday=words.MORTGAGE,
    ),
    Verb(
        Bill,
        (Arg("amount", AMOUNT), Arg("other", PLAYER_OR_BANK, "to"), Arg("reason", REASON, "for")),
        "A bill from a card. A player who cannot cover it goes to Work instead.",
        "ann bill 500 for plumber",
        decide_bill,
        rule=WORK,
        timing=Timing.ANY_TURN,
        everyday=words.BILL,
    ),
    Verb(
        AskAl,
        (Arg("bonus", AMOUNT), Arg("answer", one_of("right", "wrong", "stolen", noun="answer"))),
        "The bonus goes to the player, to nobody, or to the neighbor in the seat before.",
        "ann ask-al 200 right",
        decide_ask_al,
        rule="Go Ask Al Card",
        label="Ask Al",
        everyday=words.ASK_AL,
    ),
    Verb(
        Work,
        (),
        "The player is sent to Work, with no salary for passing Payday on the way.",
        "ann work",
        decide_work,
        rule=WORK,
        timing=Timing.ANY_TURN,
        label="Go to Work",
        everyday=words.WORK,
    ),
]
