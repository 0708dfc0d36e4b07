"""The Play screen: everyone's card and sheet, what is due, and what can be done."""

from typing import Any

from ledger import clock
from ledger.engine.evolve import as_of
from ledger.engine.layout import PageLayout
from ledger.engine.table import Table
from ledger.members import Member
from ledger.service.cells import grid
from ledger.service.game_view import GameView
from ledger.service.payouts import reckon
from ledger.service.screens.access import Viewer
from ledger.store.chain import checked_rows
from ledger.suggestions.desks import Desks
from ledger.text import listed, money
from schemas.base import MemberId
from schemas.documents import LogLine
from schemas.forms import Due, Panel
from schemas.page import Card, Desk, Result, State

# At a bigger table, the others' sheets come when they are chosen.
_MOST_DESKS = 8
_MOST_CHAINED = 500


def state(game: GameView, viewer: Viewer, chosen: MemberId | None = None) -> State:
    replay, now = game.replay(), clock.now()
    table = as_of(replay.table, now)
    layout = replay.game.page(table, replay.game.vocabulary, replay.game.figures)
    desks, members = Desks(replay, layout), list(table.members.values())
    shown = [
        one
        for place, one in enumerate(members)
        if place < _MOST_DESKS or one.id in (chosen, viewer.player)
    ]
    dues = (
        []
        if table.over
        else [*layout.dues(), *filter(None, [desks.next_turn() if table.seats[1:] else None])]
    )
    pad, me = layout.pad(), table.members.get(viewer.player or "")
    in_order = [*table.seats, *(one for one in members if not one.is_player)]
    return State(
        game=game.uuid,
        name=game.name,
        title=table.rules.title,
        event=replay.last,
        hash=replay.last_hash,
        me=viewer.player,
        cards=[_card(layout, one, members.index(one)) for one in in_order],
        desks={one.id: _desk(desks, one, viewer) for one in shown},
        dues=[_due(one, viewer) for one in dues],
        table_actions=list(desks.table_actions()) if viewer.is_banker else [],
        counts=desks.counts(me) if viewer.is_banker or me else None,
        turn=table.turns.current if table.tracks_turns and not table.over else None,
        result=_result(table, _to_square_up(game) if table.over and layout.squares_up() else []),
        clock=None if table.over else layout.clock(now),
        picture=replay.game.views.picture(table),
        pad=grid(pad, game.currency) if pad else None,
        example=_example(game),
    )


def chain(game: GameView, after: int) -> list[LogLine]:
    last = min(game.last_event(), after + _MOST_CHAINED)
    rows = checked_rows(game.log, after + 1, last) if after < last else ()
    return [LogLine(number=row.number, hash=row.hash, body=row.body.decode()) for row in rows]


def _card(layout: PageLayout[Any], member: Member, colour: int) -> Card:
    summary = layout.summary(member)
    details = [*([member.team] if member.team else []), *summary.details]
    return Card(
        **dict(summary.model_copy(update={"details": details})),
        id=member.id,
        name=member.name,
        colour=colour,
        is_player=member.is_player,
        has_left=member.left,
    )


def _desk(desks: Desks, member: Member, viewer: Viewer) -> Desk:
    if not viewer.acts_for(member.id):
        return Desk(panels=list(map(_to_look_at, desks.layout.panels(member))))
    desk = desks.desk(member)
    return Desk(
        panels=list(map(_to_look_at, desk.panels)) if desks.table.over else desk.panels,
        main=viewer.allowed(desk.main),
        more=viewer.allowed(desk.more),
        rare=viewer.allowed(desk.rare),
    )


def _to_look_at(panel: Panel) -> Panel:
    tiles = [one.model_copy(update={"action": None}) for one in panel.tiles]
    return panel.model_copy(update={"actions": (), "tiles": tiles})


def _due(due: Due, viewer: Viewer) -> Due:
    return due.model_copy(
        update={"actions": viewer.allowed(due.actions) if viewer.acts_for(due.player) else ()}
    )


def _to_square_up(game: GameView) -> list[str]:
    reckoning = reckon([game])
    if unbalanced := reckoning.payouts.unbalanced:
        amount = money(abs(unbalanced), reckoning.currency)
        return [f"{amount} is unaccounted for, so there are no payouts yet. Check the Log."]
    return reckoning.who_pays_whom()


def _result(table: Table[Any], payouts: list[str]) -> Result | None:
    if table.outcome is None:
        return None
    winners = [one for one in table.seats if one.id in table.winners]
    sides = list(dict.fromkeys(one.purse_name for one in winners))
    headline = {
        "won": f"{listed(sides)} {'win' if sides[1:] else 'wins'}",
        "lost": "The game is lost",
        "abandoned": "The game was abandoned",
    }[table.outcome]
    ranks = table.ranks()
    scores = (
        f"{one.purse_name} {table.score_text(table.score(one))}"
        for one in sorted(table.sides, key=lambda one: ranks[one.id])
    )
    lead = "Time is up. " if table.is_timed and table.is_won_on_points else ""
    return Result(
        outcome=table.outcome, headline=headline, detail=lead + " · ".join(scores), payouts=payouts
    )


def _example(game: GameView) -> str:
    replay = game.replay()
    seats = replay.table.seats
    if not seats[1:]:
        return "I paid 5"
    return (
        f"{seats[1].name} scored 12"
        if replay.table.cash_label != "cash"
        else f"{seats[1].name} paid {seats[0].name} 50"
    )
