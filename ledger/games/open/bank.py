"""Accounts that are not players, salary, and spins and rolls."""

from ledger.errors import InputError
from ledger.games.common.verbs import check_face
from ledger.games.open.table import OpenDraft, OpenTable
from ledger.games.open.words import bank as words
from ledger.language.arguments import DIE, NEW_MEMBER, SPIN, Many
from ledger.language.verbs import Arg, Subject, Timing, Verb, never
from ledger.members import Member, member_id
from ledger.text import listed
from schemas import limits
from schemas.documents import BOOKKEEPING
from schemas.events import Event
from schemas.games.open import Account, Payday
from schemas.moves import Roll, Spin


def decide_account(draft: OpenDraft, move: Account) -> None:
    if len(draft.table.members) - len(draft.table.seats) >= limits.ACCOUNTS:
        raise InputError(f"A game holds {limits.ACCOUNTS:,} accounts at most. Use one of them.")
    draft.say(f"The account {move.name} is open")


def evolve_account(table: OpenTable, move: Account, event: Event) -> None:
    table.add(Member(member_id(event.slot), move.name, member_id(event.slot), is_player=False))


def decide_payday(draft: OpenDraft, move: Payday) -> None:
    salary = draft.table.rules.options.salary
    draft.collect(salary, "salary", BOOKKEEPING)
    draft.say(f"{draft.name} had a payday")
    if not salary:
        draft.tell("The salary is 0. To set one, type:  option salary=200")


def decide_spin(draft: OpenDraft, move: Spin) -> None:
    if span := draft.table.rules.spinner:
        check_face(draft, move.number, span, "spinner", BOOKKEEPING)
    draft.say(f"{draft.name} spun {move.number}")


def decide_roll(draft: OpenDraft, move: Roll) -> None:
    if span := draft.table.rules.die:
        for face in dict.fromkeys(move.dice):
            check_face(draft, face, span, "die", BOOKKEEPING)
    draft.say(f"{draft.name} rolled {listed(move.dice)}")


VERBS = [
    Verb(
        Payday,
        (),
        "Pays the option salary.",
        "ann payday",
        decide_payday,
        timing=Timing.ANY_TURN,
        offered=lambda scope: bool(scope.table.rules.options.salary),
        everyday=words.PAYDAY,
    ),
    Verb(
        Spin,
        (Arg("number", SPIN),),
        "Starts a turn.",
        "ann spin 5",
        decide_spin,
        timing=Timing.STARTS_TURN,
        aliases=("spun",),
        everyday=words.SPIN_WORDS,
    ),
    Verb(
        Roll,
        (Arg("dice", Many("DIE...", each=DIE, separator=" ")),),
        "Starts a turn, with any number of dice.",
        "ann roll 3 4",
        decide_roll,
        timing=Timing.STARTS_TURN,
        aliases=("rolled",),
        everyday=words.ROLL,
    ),
    Verb(
        Account,
        (Arg("name", NEW_MEMBER),),
        "Opens an account that is not a player: a pot, a company. It can pay, collect and count.",
        "account pot",
        decide_account,
        evolve_account,
        subject=Subject.NOBODY,
        timing=Timing.BOOKKEEPING,
        offered=never,
        label="Open an account",
        everyday=words.ACCOUNT,
    ),
]
