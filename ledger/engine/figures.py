"""The things that a player can count: cash, debt, equity, stars."""

from typing import Any, NamedTuple

from ledger.engine.draft import Draft
from ledger.engine.table import Table
from ledger.members import BANK, CASH, Member
from ledger.text import counted
from schemas.events import MONEY


class Figure(NamedTuple):
    """What is owed has the `sign` -1. A `deferred` figure is only cash not yet paid."""

    name: str
    unit: str = MONEY
    sign: int = 1
    is_money: bool = True
    deferred: bool = False
    aliases: tuple[str, ...] = ()

    def of(self, table: Table[Any], member: Member) -> int:
        return self.sign * table.balance(member.account(self.name))

    def give(self, draft: Draft[Any], amount: int, reason: str) -> None:
        """From the bank to the mover. A negative amount goes back."""
        bank = BANK.cash if self.unit == MONEY else BANK.account(self.unit)
        draft.transfer(bank, draft.player.account(self.name), self.sign * amount, reason, self.unit)

    def named(self, table: Table[Any], amount: int) -> str:
        """`$640 in debt`, `2 stars`, `5 coins`."""
        if not self.is_money:
            return counted(amount, self.name.removesuffix("s"))
        is_plain = self.name == CASH and table.rules.currency.isalpha()
        return table.money(amount) + ("" if is_plain else f" in {self.name}")

    def worded(self, table: Table[Any], amount: int, signed: bool = False) -> str:
        return table.money(amount, signed) if self.is_money else f"{amount:{'+' * signed},}"


CASH_FIGURE = Figure(CASH)
