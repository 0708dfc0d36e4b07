"""The moves that a rule file declares: a payment under a name of its own."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any, Literal

from pydantic import create_model

from ledger.engine.game import Regular
from ledger.errors import InputError
from ledger.games.common.payments import make_payment
from ledger.games.open.table import OpenDraft, OpenTable, account_id
from ledger.games.open.words.fixed_moves import everyday_for
from ledger.language.amounts import UnsafeAmountError, spell_amount
from ledger.language.arguments import AMOUNT, PARTIES, Number, Scope
from ledger.language.lines import Cursor
from ledger.language.names import Names
from ledger.language.verbs import Arg, Timing, Trait, Verb
from ledger.members import Member
from ledger.text import Currency, money
from schemas import limits
from schemas.base import MemberId
from schemas.games.open import TYPED, Fixed, FixedRule, OpenRules
from schemas.moves import BANK_ID, EACH_ID, Collect, Pay


@dataclass(frozen=True)
class Count(Number):
    def read(self, cursor: Cursor, scope: Scope) -> int:
        if not cursor.word.text.replace(",", "").isdecimal():
            raise UnsafeAmountError(
                f"How many {self.label.lower()}? Type that number, and not an amount."
            )
        return super().read(cursor, scope)


def decide_fixed(rule: FixedRule, party: MemberId, draft: OpenDraft, move: Fixed) -> None:
    due = rule.due if isinstance(rule.due, int) else move.amount or 0
    due *= (move.number or 0) if rule.per else 1
    if due > limits.AMOUNT:
        raise InputError(f"That is too many {rule.per}. Check the number.")
    kind, did = (Collect, "collected") if rule.pay is None else (Pay, "paid")
    payment = make_payment(draft, kind(amount=due, other=party, reason=move.verb))
    times = f" ({rule.per}: {move.number})" if rule.per else ""
    draft.say(f"{draft.name} {did} {payment} for {move.verb}{times}")


def fixed_verbs(rules: OpenRules) -> list[Verb]:
    return [_verb(rules, name, rule) for name, rule in rules.moves.items()]


def _verb(rules: OpenRules, name: str, rule: FixedRule) -> Verb:
    party = _party(rules, rule)
    args: tuple[Arg, ...] = ()
    if rule.due == TYPED:
        args = (Arg("amount", AMOUNT),)
    elif rule.per:
        args = (Arg("number", Count(rule.per.upper())),)
    example = f"ann {name}" + (" 20" if rule.due == TYPED else " 3" * bool(args))
    return Verb(
        _model(name),
        args,
        _help(rules, rule, party),
        example,
        partial(decide_fixed, rule, party),
        timing=Timing.ANY_TURN,
        traits=(Trait.YIELDS,),
        everyday=everyday_for(name, rule, party),
    )


@lru_cache(maxsize=1024)
def _model(name: str) -> type[Fixed]:
    """The same class each time, so that games with the same moves share a codec."""
    verb: Any = Literal[name]
    return create_model("FixedMove", __base__=Fixed, verb=(verb, name))


def _party(rules: OpenRules, rule: FixedRule) -> MemberId:
    accounts = Names((name, account_id(place)) for place, name in enumerate(rules.accounts, 1))
    return accounts.get(rule.party or "") or PARTIES.get(rule.party or "") or BANK_ID


def _help(rules: OpenRules, rule: FixedRule, party: MemberId) -> str:
    amount = money(rule.due, Currency.of(rules)) if isinstance(rule.due, int) else "the amount"
    who = {BANK_ID: "the bank", EACH_ID: "each opponent"}.get(party, rule.party)
    does = f"Collects {amount} from {who}" if rule.pay is None else f"Pays {amount} to {who}"
    return f"{does}, times the {rule.per}." if rule.per else f"{does}."


def regular_moves(table: OpenTable, player: Member, missing: int) -> Iterator[Regular]:
    if table.rules.options.salary:
        yield Regular("payday", 5, "A payday may be missing", is_every_lap=True)
    for name, rule in table.rules.moves.items():
        why = f"A {name} may be missing"
        if not isinstance(rule.due, int):
            yield Regular(f"{name} {spell_amount(abs(missing), table.rules.decimals)}", 1, why)
        elif not rule.per:
            yield Regular(name, 5, why)
        elif rule.due and missing % rule.due == 0:
            yield Regular(f"{name} {abs(missing) // rule.due}", 1, why)
