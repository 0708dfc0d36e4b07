"""What every format is given, and what it gives back."""

from dataclasses import dataclass, field

from ledger.book.book import Book
from ledger.views.standings import standings
from schemas.documents import Standings


@dataclass
class Source:
    """`warnings` is for what the person exporting should know."""

    book: Book
    name: str
    delimiter: str = ","
    warnings: list[str] = field(default_factory=list)

    def standings(self) -> Standings:
        return standings(self.book, self.name)
