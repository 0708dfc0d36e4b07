"""A file to import, what was said about it, and the questions that it can still raise."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

from ledger.errors import InputError
from ledger.text import listed, printable, quoted
from schemas.imports import Question

Order = Literal["dmy", "mdy"]
Rows = Literal["rounds", "totals"]


@dataclass(frozen=True)
class Request:
    """A file to import, and the command's options. `folder` is where its rule file may be.

    An upload may name no file on this computer.
    """

    data: bytes
    file_name: str
    folder: Path | None = None
    name: str | None = None
    rules: str | None = None
    players: Sequence[str] = ()
    anyway: bool = False
    dry_run: bool = False
    dates: Order | None = None
    sheet: str | None = None
    options: Sequence[str] = ()
    rows: Rows | None = None
    skip: Sequence[str] = ()
    is_upload: bool = False

    def __post_init__(self) -> None:
        """A script's slip would otherwise be read as the other choice, or letter by letter."""
        for name, choice, kind in (("rows", self.rows, Rows), ("dates", self.dates, Order)):
            if choice is not None and choice not in get_args(kind):
                choices = listed(map(quoted, get_args(kind)), "or")
                raise InputError(f"{name} cannot be {quoted(str(choice))}. Give {choices}.")
        for name, names in (("players", self.players), ("skip", self.skip)):
            if names and isinstance(names, str):
                raise InputError(f'{name} takes a list, not one text. Write it as ["A", "B"].')

    @property
    def label(self) -> str:
        return printable(self.file_name)


class QuestionError(InputError):
    """The message names the flag that settles it. The `question` asks the same, for taps."""

    def __init__(self, message: str, question: Question) -> None:
        super().__init__(message)
        self.question = question
