"""Money that changes hands for any reason."""

from enum import Enum
from typing import Any

from ledger.engine.draft import Draft
from ledger.errors import InputError
from ledger.language.arguments import AMOUNT, ANYONE
from ledger.language.everyday import Everyday
from ledger.language.reasons import REASON
from ledger.language.verbs import Arg, Subject, Timing, Verb
from ledger.members import Member
from ledger.text import listed
from schemas.base import MemberId
from schemas.documents import BOOKKEEPING
from schemas.moves import EACH_ID, Collect, Pay


def other_party(draft: Draft[Any], other: MemberId | None) -> Member:
    """The bank unless someone is named, and never the mover's own purse."""
    member: Member = draft.table.member(other)
    if member is draft.player:
        raise InputError(f"{draft.name} is on both sides of that move. Name someone else.")
    if member.purse == draft.player.purse:
        raise InputError(
            f"{draft.name} and {member.name} share one purse, so nothing would change hands. "
            "Name an opponent."
        )
    return member


def _parties(draft: Draft[Any], other: MemberId | None) -> list[Member]:
    if other != EACH_ID:
        return [other_party(draft, other)]
    opponents = [player for player in draft.table.playing if player.purse != draft.player.purse]
    if not opponents:
        raise InputError(f"{draft.name} has no opponents. Leave out each, and it is the bank.")
    return opponents


def _each_of(amount: str, preposition: str, parties: list[Member], reason: str | None) -> str:
    names = listed(party.name for party in parties)
    who = f"each of {names}" if len(parties) > 1 else names
    return f"{amount} {preposition} {who}" + (f" for {reason}" if reason else "")


def decide_pay(draft: Draft[Any], move: Pay) -> None:
    parties = _parties(draft, move.other)
    for party in parties:
        _settle_with(draft, party, move)
    amount = draft.money(draft.really["paid"])
    draft.say(f"{draft.name} paid {_each_of(amount, 'to', parties, move.reason)}")


def decide_collect(draft: Draft[Any], move: Collect) -> None:
    parties = _parties(draft, move.other)
    for party in parties:
        _settle_with(draft, party, move)
    amount = draft.money(draft.really["got"])
    draft.say(f"{draft.name} collected {_each_of(amount, 'from', parties, move.reason)}")


def _settle_with(draft: Draft[Any], party: Member, move: Pay | Collect) -> None:
    reason = move.reason or "payment"
    if move.other == EACH_ID and party.team:
        # Partners share an account, so only the reason tells their shares apart.
        reason += (
            f" (share {[p for p in draft.table.seats if p.team == party.team].index(party) + 1})"
        )
    if isinstance(move, Pay):
        draft.pay(move.amount, reason, BOOKKEEPING, party)
    else:
        draft.collect(move.amount, reason, BOOKKEEPING, party)


def pay_verb(everyday: Everyday, *traits: Enum, timing: Timing = Timing.ANY_TURN) -> Verb:
    return Verb(
        Pay,
        (Arg("amount", AMOUNT), Arg("other", ANYONE, "to"), Arg("reason", REASON, "for")),
        "Pays the bank, a player, or each opponent.",
        "ann pay 50 to bob for rent",
        decide_pay,
        subject=Subject.MEMBER,
        timing=timing,
        traits=traits,
        aliases=("paid",),
        opposite="collect",
        is_common=True,
        everyday=everyday,
    )


def collect_verb(everyday: Everyday, *traits: Enum, timing: Timing = Timing.ANY_TURN) -> Verb:
    return Verb(
        Collect,
        (Arg("amount", AMOUNT), Arg("other", ANYONE, "from"), Arg("reason", REASON, "for")),
        "Collects from the bank, a player, or each opponent.",
        "ann collect 300 for lottery",
        decide_collect,
        subject=Subject.MEMBER,
        timing=timing,
        traits=traits,
        aliases=("collected",),
        opposite="pay",
        is_common=True,
        everyday=everyday,
    )
