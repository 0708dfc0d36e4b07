"""The charge account: charges, Paydays, interest and repayments [12 to 15]."""

from ledger.engine.turn_rules import check_own_turn, checks_turns
from ledger.errors import InputError
from ledger.games.bargain_hunter import cards, words
from ledger.games.bargain_hunter.bills import charge_bill, pay_waiting_bills
from ledger.games.bargain_hunter.table import (
    CANCEL_PAYDAY,
    CARD_DEBT,
    CHARGED,
    DEBT,
    DENIED,
    STOOD_STILL,
    HunterDraft,
    HunterTable,
    HunterTrait,
)
from ledger.games.common import loans
from ledger.language.arguments import AMOUNT, PLAYER, PLAYER_OR_BANK, Scope, one_of
from ledger.language.verbs import Arg, Subject, Timing, Verb
from ledger.members import BANK, Member
from schemas.events import Event
from schemas.games.bargain_hunter import Charge, InterestDue, Payday, RichUncle
from schemas.moves import Repay


def starts_turn(table: HunterTable, player: Member) -> bool:
    """A charge by the next player stands in place of her spin."""
    turns = table.turns
    if turns.current == player.id and CHARGED not in turns.done:
        return False
    return turns.may_start(player, table.seats) and not _meets_interest(table, player)


def _meets_interest(table: HunterTable, player: Member) -> bool:
    return table.shopper(player.id).called_on and table.turns.current != player.id


def decide_charge(draft: HunterDraft, move: Charge) -> None:
    table, options = draft.table, draft.table.rules.options
    _check_charge_timing(draft)
    if move.amount % options.credit_step or not move.amount:
        message = f"Charges come in steps of {draft.money(options.credit_step)}."
        draft.breach("charge-step", "13A", message)
    debt = table.debt(draft.player)
    if debt + move.amount > options.credit_line:
        room = max(0, options.credit_line - debt)
        draft.breach(
            "credit-line",
            "13B",
            f"{draft.name} has {draft.money(debt)} on a credit line of "
            f"{draft.money(options.credit_line)}, and can charge {draft.money(room)} more at most.",
        )
    if move.verdict == "denied":
        draft.say(f"{draft.name} was denied a charge of {draft.money(move.amount)}")
        return
    draft.collect(move.amount, "charge", "13")
    draft.transfer(draft.player.account(DEBT), BANK.cash, move.amount, CARD_DEBT)
    draft.say(f"{draft.name} charged {draft.money(move.amount)}")


def _check_charge_timing(draft: HunterDraft) -> None:
    table, player = draft.table, draft.player
    if not checks_turns(draft) or _meets_interest(table, player):
        return
    if starts_turn(table, player):
        cards.check_hands(draft)
        draft.tell(f"This is {player.name}'s turn, in place of a spin.")
    elif table.turns.current == player.id and CHARGED in table.turns.done:
        draft.breach("second-charge", "13C", f"{player.name} has used the card in this turn.")
    else:
        check_own_turn(draft, "13A")


def evolve_charge(table: HunterTable, move: Charge, event: Event) -> None:
    player, turns = table.member(move.player), table.turns
    if starts_turn(table, player):
        table.start_turn(player)
        turns.done.add(STOOD_STILL)
    elif player is table.next_player:
        turns.optional = player.id
    if turns.current == player.id:
        turns.done.update((CHARGED, DENIED) if move.verdict == "denied" else (CHARGED,))
    table.shopper(player.id).called_on = False


def _charge_interest(draft: HunterDraft, player: Member, rule: str) -> None:
    interest = max(0, draft.table.debt(player)) * draft.table.rules.options.interest // 100
    charge_bill(draft, player, interest, "interest", rule)


def decide_payday(draft: HunterDraft, move: Payday) -> None:
    table, salary = draft.table, draft.table.rules.options.salary
    draft.say(f"{draft.name} passed Payday")
    if move.cancelled_by is not None:
        canceller = table.member(move.cancelled_by)
        if canceller is draft.player:
            raise InputError(f"Only an opponent can cancel {draft.name}'s Payday. Name that one.")
        cards.check_held(draft, canceller, CANCEL_PAYDAY)
        draft.say(f"{draft.name} passed Payday, cancelled by {canceller.name}")
        salary = 0
    draft.collect(salary, "salary", "12A")
    _charge_interest(draft, draft.player, "12B")
    pay_waiting_bills(draft)
    if move.repay:
        draft.transfer(draft.player.cash, BANK.cash, move.repay, "repaid")
        _reduce_debt(draft, move.repay)


def evolve_payday(table: HunterTable, move: Payday, event: Event) -> None:
    shopper = table.shopper(move.player)
    shopper.paydays, shopper.last_payday = shopper.paydays + 1, event.number
    shopper.at_payday = True
    if move.cancelled_by is not None:
        cards.spend(table, move.cancelled_by, CANCEL_PAYDAY)


def decide_repay(draft: HunterDraft, move: Repay) -> None:
    if draft.table.member(move.lender) is not BANK:
        loans.decide_repay("16", draft, move)
        return
    if draft.table.shopper(move.player).at_payday:
        check_own_turn(draft, "2")
    else:
        draft.breach("repay-off-payday", "14", "The card is repaid only at Payday.").hint(
            "With the next one:", draft.line(f"payday repay {move.amount}")
        )
    draft.pay(move.amount, "repaid", "14")
    _reduce_debt(draft, move.amount)
    draft.say(f"{draft.name} repaid the bank")


def evolve_repay(table: HunterTable, move: Repay, event: Event) -> None:
    table.shopper(move.player).at_payday = table.member(move.lender) is BANK


def _reduce_debt(draft: HunterDraft, amount: int) -> None:
    account, step = draft.player.account(DEBT), draft.table.rules.options.credit_step
    debt = max(0, -draft.balance(account))
    if amount > debt:
        message = f"{draft.name}'s debt is {draft.money(debt)}, less than {draft.money(amount)}."
        draft.breach("repay-too-much", "14", message)
    elif amount % step and amount != debt:
        draft.breach("repay-step", "14", f"Repayments come in steps of {draft.money(step)}.")
    draft.transfer(BANK.cash, account, amount, CARD_DEBT)


def decide_interest_due(draft: HunterDraft, move: InterestDue) -> None:
    for player in draft.table.playing:
        _charge_interest(draft, player, "15B")
    has_debt = any(draft.table.debt(player) > 0 for player in draft.table.playing)
    draft.say("Interest fell due" if has_debt else "Interest fell due, and nobody had debt")


def evolve_interest_due(table: HunterTable, move: InterestDue, event: Event) -> None:
    for player in table.seats:
        table.shopper(player.id).called_on = table.owed(player) > 0
        table.watch(player.id)


def decide_rich_uncle(draft: HunterDraft, move: RichUncle) -> None:
    debt = max(0, draft.table.debt(draft.player))
    draft.transfer(BANK.cash, draft.player.account(DEBT), debt, "rich uncle")
    draft.say(f"{draft.name}'s rich uncle wiped a debt of {draft.money(debt)}")


def _steps(scope: Scope, most: int) -> range:
    step = scope.table.rules.options.credit_step
    return range(step, min(most, 20 * step) + 1, step)


def _charges(scope: Scope) -> range:
    return _steps(scope, scope.table.rules.options.credit_line - scope.table.debt(scope.player))


def _repayments(scope: Scope) -> range:
    return _steps(scope, scope.table.debt(scope.player))


def _cancellers(scope: Scope) -> list[str]:
    others = [one for one in scope.table.playing if one is not scope.player]
    return [one.id for one in others if cards.may_play(scope.table, one, CANCEL_PAYDAY)]


def _may_charge(scope: Scope) -> bool:
    table, player = scope.table, scope.player
    is_in_turn = table.turns.current == player.id and CHARGED not in table.turns.done
    may = (
        not table.tracks_turns
        or is_in_turn
        or starts_turn(table, player)
        or _meets_interest(table, player)
    )
    return bool(may and _charges(scope))


def _may_repay(scope: Scope) -> bool:
    at_payday = scope.table.shopper(scope.player.id).at_payday
    return bool(loans.lenders(scope) or (at_payday and _repayments(scope)))


def _may_have_payday(scope: Scope) -> bool:
    pawn = scope.table.pawns[scope.player.id] if scope.table.follows_board else None
    return pawn is None or bool(pawn.paydays_due or pawn.may_have_payday)


VERBS = [
    Verb(
        Charge,
        (
            Arg("amount", AMOUNT, offers=_charges),
            Arg("verdict", one_of("approved", "denied"), optional=True),
        ),
        "Borrows on the credit card. Approved unless said; denied moves nothing.",
        "ann charge 300",
        decide_charge,
        evolve_charge,
        rule="13",
        timing=Timing.ANY_TURN,
        aliases=("charged",),
        offered=_may_charge,
        everyday=words.CHARGE,
    ),
    Verb(
        Payday,
        (
            Arg("repay", AMOUNT, "repay", offers=_repayments),
            Arg(
                "cancelled_by", PLAYER, "cancelled by", aliases=("canceled by",), offers=_cancellers
            ),
        ),
        "Salary, then interest on the debt, then any repayment. "
        "got is the salary, and paid the interest.",
        "ann payday repay 200",
        decide_payday,
        evolve_payday,
        rule="12",
        traits=(HunterTrait.BARRED_BY_A_BILL, HunterTrait.REPAYS),
        aliases=("pay day",),
        offered=_may_have_payday,
        everyday=words.PAYDAY,
    ),
    Verb(
        Repay,
        (
            Arg("amount", AMOUNT, offers=_repayments),
            Arg("lender", PLAYER_OR_BANK, "to", offers=loans.lenders),
        ),
        "Repays the card just after a Payday, or a player's loan at any time.",
        "ann repay 100",
        decide_repay,
        evolve_repay,
        rule="14",
        timing=Timing.ANY_TURN,
        traits=(HunterTrait.BARRED_BY_A_BILL, HunterTrait.REPAYS),
        aliases=("repaid",),
        offered=_may_repay,
        everyday=words.REPAY,
    ),
    Verb(
        InterestDue,
        (),
        "The Events card: every player with debt gets a bill for the interest.",
        "interest-due",
        decide_interest_due,
        evolve_interest_due,
        rule="15B",
        traits=(HunterTrait.EVENTS_CARD,),
        offered=lambda scope: (
            cards.may_draw(scope) and any(map(scope.table.debt, scope.table.playing))
        ),
        subject=Subject.OPTIONAL,
        timing=Timing.ANY_TURN,
        everyday=words.INTEREST_DUE,
    ),
    Verb(
        RichUncle,
        (),
        "The Events card: the card debt is wiped.",
        "ann rich-uncle",
        decide_rich_uncle,
        traits=(HunterTrait.EVENTS_CARD,),
        offered=lambda scope: cards.may_draw(scope) and scope.table.debt(scope.player) > 0,
        rule="9",
        everyday=words.RICH_UNCLE,
    ),
]
