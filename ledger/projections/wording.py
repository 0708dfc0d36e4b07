"""Saying what an event did, so that a slip is seen at once."""

from collections.abc import Iterator
from typing import Any

from ledger.engine.game import AnyGame
from ledger.engine.table import Table
from ledger.members import CASH, Member, owner_of
from ledger.text import listed
from schemas.events import Event


def what_moved(table: Table[Any], event: Event, summary: str) -> str:
    """`Ann passed Payday: +$300 salary, -$50 interest.`"""
    mover = table.members.get(event.move.player or "")
    flows = list(_cash_flows(table, event))
    own = [flow for flow in flows if mover and flow[0].purse == mover.purse]
    sizes = {abs(amount) for _, amount, _ in flows}
    if len(sizes) == 1 and f" {table.money(sizes.pop())} " in f"{summary} ".replace(", ", " "):
        return _sentence(summary)
    if len(own) == 1 and all(flow[2] == own[0][2] and flow[2] in summary for flow in flows):
        return f"{summary}: {table.money(own[0][1], signed=True)}."
    parts = [
        ("" if flow in own else f"{flow[0].purse_name} ")
        + f"{table.money(flow[1], signed=True)} {flow[2]}"
        for flow in flows
    ]
    return f"{summary}: {', '.join(parts)}." if parts else _sentence(summary)


def what_is_held(game: AnyGame, table: Table[Any], event: Event) -> str:
    """`Cash $1,550, debt $300.`, for everyone whose accounts the event touched."""
    mover = table.members.get(event.move.player or "")
    touched = [one for transfer in event.transfers for one in (transfer.source, transfer.target)]
    owners = dict.fromkeys([mover.purse] if mover and touched else [])
    owners.update(dict.fromkeys(map(owner_of, touched)))
    sentences = []
    for member in (table.members[owner] for owner in owners if owner in table.members):
        figures = ", ".join(
            f"{figure.name} {figure.worded(table, figure.of(table, member))}"
            for figure in game.figures
            if figure.name == CASH
            or figure.of(table, member)
            or member.account(figure.name) in touched
        )
        is_mover = mover is not None and member.purse == mover.purse
        name = member.purse_name
        sentences.append(f"C{figures[1:]}." if is_mover else f"{name}: {figures}.")
    return " ".join(sentences)


def how_it_started(table: Table[Any]) -> str:
    players = listed(player.name for player in table.seats)
    cash = table.money(table.rules.options.cash)
    start = f"start with {cash} each" if table.seats[1:] else f"starts with {cash}"
    return f"{table.rules.title}: {players} {start}."


def _cash_flows(table: Table[Any], event: Event) -> Iterator[tuple[Member, int, str]]:
    for transfer in event.transfers:
        for account, sign in ((transfer.source, -1), (transfer.target, 1)):
            member = table.members.get(owner_of(account))
            if member is not None and account == member.cash:
                yield member, sign * transfer.amount, transfer.reason


def _sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."
