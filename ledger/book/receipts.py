"""A receipt: a game's id, an event number and that event's hash, kept by a player."""

from ledger.book.book import Book


def receipt_of(book: Book) -> str:
    return f"hb1:{book.log.uuid}:{book.last}:{book.last_hash}"
