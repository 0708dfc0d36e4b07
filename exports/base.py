"""What every format is given."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from ledger.book.book import Book
from ledger.store.chain import Log
from ledger.views.standings import standings
from schemas.documents import Standings


@dataclass
class Source:
    """`warnings` is for what the person exporting should know."""

    log: Log
    name: str
    open_book: Callable[[], Book] | None = None
    delimiter: str = ","
    warnings: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, book: Book, name: str) -> "Source":
        return cls(book.log, name, lambda: book)

    @cached_property
    def book(self) -> Book:
        return self.open_book() if self.open_book else Book.open(self.log)

    def standings(self) -> Standings:
        return standings(self.book, self.name)
