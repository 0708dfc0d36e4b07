"""The shopping lists and the charge accounts."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ledger.games.bargain_hunter.shopping import lowest_price
from ledger.games.bargain_hunter.table import HunterTable, Purchase
from ledger.members import Member
from schemas.documents import Cell, Column, Sheet


class Line(NamedTuple):
    """A line of a shopping list. `least` is the lowest price on a card, while it is missing."""

    item: str
    purchase: Purchase | None
    least: int | None


def shopping_list(table: HunterTable, player: Member) -> Iterator[Line]:
    rules, bought = table.rules, table.shopper(player.id).bought
    for item in rules.items:
        yield Line(item, bought.get(item), None if item in bought else lowest_price(rules, item))
    for pet in table.pets(player):
        yield Line(pet, bought[pet], None)
    prices = [lowest_price(rules, pet) for pet in rules.pets if pet not in bought]
    for price in sorted(prices, key=lambda price: price or 0)[: table.pets_missing(player)]:
        yield Line("a pet", None, price)


def list_sheet(table: HunterTable) -> Sheet:
    def cell(player: Member, item: str) -> Cell:
        purchase = table.shopper(player.id).bought.get(item)
        if purchase is None:
            return None
        price = "had" if purchase.price is None else table.money(purchase.price)
        return f"{price} #{purchase.event}"

    rules, players = table.rules, table.seats
    lists = [[line for line in shopping_list(table, one) if not line.purchase] for one in players]
    pets = [pet for pet in rules.pets if any(cell(player, pet) for player in players)]
    rows: list[tuple[Cell, ...]] = [
        (item, lowest_price(rules, item), *(cell(player, item) for player in players))
        for item in (*rules.items, *pets)
    ]
    rows.append(("Pets to buy", None, *(str(table.pets_missing(one)) for one in players)))
    rows.append(("All to buy", None, *(str(len(missing)) for missing in lists)))
    least = [table.money(sum(line.least or 0 for line in missing)) for missing in lists]
    rows.append(("Least cost", None, *least))
    return Sheet(
        title="Shopping lists",
        columns=(
            Column(name="item"),
            Column(name="from", kind="money"),
            *(Column(name=player.name, kind="number") for player in players),
        ),
        rows=tuple(rows),
        caption="Price paid and #event. The least cost goes by the price cards.",
    )


def account_sheet(table: HunterTable) -> Sheet:
    line = table.rules.options.credit_line

    def paydays(player: Member) -> Cell:
        shopper = table.shopper(player.id)
        return f"{shopper.paydays}, last #{shopper.last_payday}" if shopper.paydays else "0"

    figures: list[tuple[Column, Callable[[Member], Cell]]] = [
        (Column(name="player"), lambda player: player.name),
        (Column(name="debt", kind="money"), table.debt),
        (Column(name="can charge", kind="money"), lambda player: max(0, line - table.debt(player))),
        (Column(name="borrowed", kind="money"), lambda player: table.loans(player)[0]),
        (Column(name="lent", kind="money"), lambda player: table.loans(player)[1]),
        (Column(name="paydays"), paydays),
        (Column(name="cards"), lambda player: ", ".join(table.shopper(player.id).hand) or None),
    ]
    return Sheet(
        title="Charge accounts",
        columns=tuple(column for column, _ in figures),
        rows=tuple(tuple(figure(player) for _, figure in figures) for player in table.seats),
    )


def data_sheet(table: HunterTable) -> Sheet:
    return Sheet(
        title="Shopping lists",
        columns=(
            Column(name="player"),
            Column(name="item"),
            Column(name="bought"),
            Column(name="paid", kind="money"),
            Column(name="event", kind="number"),
            Column(name="least", kind="money"),
        ),
        rows=tuple(
            (player.name, item, purchase is not None, *(purchase or (None, None)), least)
            for player in table.seats
            for item, purchase, least in shopping_list(table, player)
        ),
    )
