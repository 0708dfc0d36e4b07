"""Saying what an event did, so that a slip is seen at once."""

from collections.abc import Iterator
from typing import Any

from ledger.engine.draft import Draft
from ledger.engine.figures import unit_figure
from ledger.engine.game import AnyGame
from ledger.engine.table import Table
from ledger.language.verbs import Trait
from ledger.members import CASH, Member, owner_of
from ledger.text import listed
from schemas.events import Event


def what_moved(table: Table[Any], event: Event, draft: Draft[Any]) -> str:
    """`Ann passed Payday: +$300 salary, -$50 interest.`"""
    mover, summary = table.members.get(event.move.player or ""), draft.summary
    flows = [] if draft.says_every_amount else list(_cash_flows(table, event))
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
    if mover is None and Trait.KEEPS_SCORE in game.vocabulary[event.move.verb].traits:
        totals = (f"{one.purse_name} {table.score_text(table.score(one))}" for one in table.sides)
        return f"Totals: {', '.join(totals)}."
    touched = [one for transfer in event.transfers for one in (transfer.source, transfer.target)]
    owners = dict.fromkeys([mover.purse] if mover and touched else [])
    owners.update(dict.fromkeys(map(owner_of, touched)))
    is_about_units = any(table.unit_names.get(one.unit) for one in event.transfers)
    sentences = []
    for member in (table.members[owner] for owner in owners if owner in table.members):
        figures = ", ".join(
            f"{figure.label(table)} " + figure.worded(table, figure.of(table, member))
            for figure in game.figures
            if (figure.name == CASH and not is_about_units)
            or (figure.of(table, member) and not figure.is_stock)
            or member.account(figure.name) in touched
        )
        if not figures:
            continue
        is_mover = mover is not None and member.purse == mover.purse
        name = member.purse_name
        sentences.append(
            f"{figures[0].upper()}{figures[1:]}." if is_mover else f"{name}: {figures}."
        )
    return " ".join(sentences)


def how_it_started(table: Table[Any]) -> str:
    players = listed(player.name for player in table.seats)
    units = [
        unit_figure(unit).named(table, n) for unit, n in table.rules.starting_units.items() if n
    ]
    cash = listed([table.money(table.rules.options.cash), *units])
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
