"""The accounts and the items."""

from typing import Any

from ledger.engine.views import Views
from ledger.games.open.table import OpenTable
from ledger.members import Member
from schemas.documents import Column, Sheet
from schemas.games.open import OpenStanding, OpenStandings

_CASH = Column(name="cash", kind="money")


class OpenViews(Views[OpenTable]):
    standing_model = OpenStanding
    standings_model = OpenStandings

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
