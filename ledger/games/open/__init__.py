"""A bank for any game, whose only rule is to pay no more than one has."""

from collections.abc import Iterator
from typing import Any

from ledger.engine.game import CASH_FIGURE, Game, Regular
from ledger.errors import InputError
from ledger.games.common.verbs import common_verbs
from ledger.games.open import bank, trades
from ledger.games.open.table import OpenTable
from ledger.members import Member
from schemas.documents import Column, Sheet
from schemas.games.open import OpenRules, OpenStanding, OpenStandings

_CASH = Column(name="cash", kind="money")


class Open(Game[OpenTable]):
    name = "open"
    rules_model = OpenRules
    table_type = OpenTable
    standing_model = OpenStanding
    standings_model = OpenStandings

    verbs = (*trades.VERBS, *bank.VERBS, *common_verbs((CASH_FIGURE,)))

    def check_rules(self, rules: OpenRules) -> None:
        if rules.options.track == "board":
            raise InputError("track=board needs a board, and this game has none. Use track=turns.")

    def may_overdraw(self, table: OpenTable) -> bool:
        return table.rules.options.overdraft

    def regular_moves(self, table: OpenTable, player: Member, gain: int) -> Iterator[Regular]:
        yield Regular("payday", 5, "A payday may be missing")

    def unchecked(self, track: str) -> list[str]:
        return [*super().unchecked(track), "the game's own rules"]

    def standing(self, table: OpenTable, player: Member) -> dict[str, Any]:
        return {"items": tuple(table.items(player))}

    def overview(self, table: OpenTable) -> dict[str, Any]:
        return {"accounts": {account.name: table.cash(account) for account in table.accounts}}

    def sheets(self, table: OpenTable) -> list[Sheet]:
        accounts = Sheet(
            title="Accounts",
            columns=(Column(name="account"), _CASH),
            rows=tuple((account.name, table.cash(account)) for account in table.accounts),
        )
        items = Sheet(
            title="Items",
            columns=(
                Column(name="item"),
                Column(name="owner"),
                Column(name="paid", kind="money"),
                Column(name="event", kind="number"),
            ),
            rows=tuple(
                (item, table.name_of(owner), price, event)
                for _, (item, owner, price, event) in sorted(table.holdings.items())
            ),
        )
        return [sheet for sheet in (accounts, items) if sheet.rows]

    def data_sheet(self, table: OpenTable) -> Sheet:
        return Sheet(
            title="Accounts",
            columns=(Column(name="account"), Column(name="player"), _CASH, Column(name="items")),
            rows=tuple(
                (member.name, member.is_player, table.cash(member), ", ".join(table.items(member)))
                for member in (*table.seats, *table.accounts)
            ),
        )


GAME = Open()
