"""Events as server-sent messages."""

from cli.web.bell import Message
from ledger.book.book import Book
from ledger.store.chain import Row, checked_rows
from ledger.views.log import Narrator
from schemas.web import StreamedEvent

_MOST_AT_ONCE = 100


def message_of(book: Book, rows: list[Row]) -> Message:
    narrator, parts = Narrator(book), []
    for row in rows:
        entry = narrator.entry(book.reader.decode(row))
        event = StreamedEvent(**dict(entry), hash=row.hash, body=row.body.decode())
        parts.append(f"id: {row.number}\ndata: {event.model_dump_json()}\n\n")
    return Message(rows[-1].number, "".join(parts))


def message_after(book: Book, sent: int) -> Message | None:
    if sent >= book.last:
        return None
    return message_of(
        book, list(checked_rows(book.log, sent + 1, min(book.last, sent + _MOST_AT_ONCE)))
    )
