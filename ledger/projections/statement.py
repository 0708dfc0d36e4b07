"""The events behind one figure of one player's, with a running total."""

from collections.abc import Callable, Iterator
from typing import Any

from ledger.engine.evolve import evolve
from ledger.engine.figures import Figure
from ledger.engine.game import AnyGame
from ledger.engine.table import Table
from ledger.errors import InputError
from ledger.language.arguments import PARTIES
from ledger.language.lines import Cursor, clean_line
from ledger.language.names import names_of
from ledger.members import BANK, CASH, Member
from ledger.replay.replay import Replay
from ledger.text import quoted
from schemas.documents import Statement, StatementLine
from schemas.events import Event

_SCORE = "score"

_Changes = Callable[[Table[Any], Event, int], Iterator[tuple[int, str | None]]]


def statement(replay: Replay, name: str, words: str) -> Statement:
    """`words` is `PLAYER [FIGURE]`."""
    member, figure_name = _read(replay, words)
    figure = replay.game.figure(figure_name)
    changes = _transfers(figure, member) if figure else _derived(replay.game, member, figure_name)
    table, events = replay.rewind()
    lines, total = [], replay.table.bank_stock or 0 if member is BANK else 0
    if total:
        lines.append(
            StatementLine(
                event=1, move="the start", reason="the bank's own", amount=total, total=total
            )
        )

    def enter(event: Event) -> None:
        nonlocal total
        for amount, reason in changes(table, event, total):
            total += amount
            move = "the start" if event.number == 1 else replay.game.write(event.move, table)
            lines.append(
                StatementLine(
                    event=event.number, move=move, reason=reason, amount=amount, total=total
                )
            )

    enter(replay.reader.first)
    for event in events:
        evolve(replay.game, table, event)
        enter(event)
    is_money = figure.is_money if figure else figure_name != _SCORE
    return Statement(
        game=name,
        player=member.name,
        figure=figure_name,
        label=figure.label(table) if figure else figure_name,
        currency=table.rules.currency if is_money else None,
        decimals=table.rules.score_decimals
        if figure_name == _SCORE
        else table.rules.decimals * is_money,
        total=total,
        lines=tuple(lines),
    )


def _read(replay: Replay, words: str) -> tuple[Member, str]:
    table, game, cursor = replay.table, replay.game, Cursor.over(clean_line(words))
    columns = (*game.views.columns, *game.views.later_columns)
    derived = [_SCORE, *(column.name for column in columns if column.kind == "money")]
    names = tuple(dict.fromkeys([*(figure.name for figure in game.figures), *derived]))
    aliases = dict.fromkeys(one for one in ("coins", "money", table.cash_label) if one not in names)
    figures = names_of(names, tuple((one, CASH) for one in aliases))
    if table.bank_stock is not None and PARTIES.get(words) == BANK.id:
        return BANK, CASH
    if len(table.seats) == 1 and (cursor.done or not table.names.find(cursor)):
        member = table.seats[0]
    elif cursor.done:
        raise InputError(
            f"Whose figures? Name a player, as in: honor explain {table.seats[0].name}"
        )
    else:
        member = table.members[table.names.take(cursor, "player")]
    figure = CASH if cursor.done else figures.take(cursor, "figure")
    if not cursor.done:
        raise InputError(
            f"{quoted(cursor.word.text)} does not fit. Type: honor explain PLAYER FIGURE"
        )
    if not member.is_player and figure in derived and not game.figure(figure):
        raise InputError(f"{member.name} is an account, and has no {figure}. Leave that out.")
    return member, figure


def _transfers(figure: Figure, member: Member) -> _Changes:
    account = member.account(figure.name)

    def changes(table: Table[Any], event: Event, total: int) -> Iterator[tuple[int, str | None]]:
        for transfer in event.transfers:
            if account in (transfer.source, transfer.target):
                sign = figure.sign if transfer.target == account else -figure.sign
                yield sign * transfer.amount, transfer.reason

    return changes


def _derived(game: AnyGame, member: Member, name: str) -> _Changes:
    def changes(table: Table[Any], event: Event, total: int) -> Iterator[tuple[int, str | None]]:
        if player := table.members.get(member.id):
            value = (
                table.score(player) if name == _SCORE else game.views.standing(table, player)[name]
            )
            if value != total:
                yield value - total, None

    return changes
