"""Today's history, event by event, with running balances."""

from collections.abc import Iterator
from typing import Any

from ledger.audit.auditor import Auditor
from ledger.book.book import Book, check_exists
from ledger.errors import InputError
from ledger.state.table import Table
from ledger.views.log import Narrator
from ledger.views.wording import opening, what_moved
from schemas.documents import Step
from schemas.events import Event


def steps(book: Book, first: int | None = None, last: int | None = None) -> Iterator[Step]:
    """From the place of event `first` to that of `last`, also where one no longer counts."""
    start = _place(book, 1 if first is None else first)
    end = None if last in (None, book.last) else _place(book, last or 0)
    if end is not None and start > end:
        raise InputError("--from should be an event that comes before --to. See: honor history")
    return _steps(book, start, end)


def _place(book: Book, number: int) -> tuple[int, ...]:
    check_exists(number, book.last)
    return book.history.place_of(number)


def _steps(book: Book, start: tuple[int, ...], end: tuple[int, ...] | None) -> Iterator[Step]:
    table, events = book.rewind(start[0])
    if start == (1,):
        first = book.reader.first
        yield _step(table, first, Narrator(book).move(first), opening(table))
    auditor = Auditor(book.game, table, book.history)
    for event in events:
        place = book.history.place_of(event.number)
        if end is not None and place > end:
            return
        move = book.game.write(event.move, table)
        draft = auditor.read(event)
        if place >= start:
            yield _step(table, event, move, what_moved(table, event, draft.summary or move))


def _step(table: Table[Any], event: Event, move: str, summary: str) -> Step:
    return Step(
        event=event.number,
        time=event.at,
        move=move,
        summary=summary,
        cash={player.name: table.cash(player) for player in table.seats},
        score={player.name: table.score(player) for player in table.seats},
    )
