"""What a file says, whatever its format: a header, and a move a line."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from schemas.base import Time


class Line(NamedTuple):
    """`number` is its line or row in the file. One with a `problem` holds no usable move."""

    number: int
    text: str
    at: Time | None = None
    problem: str | None = None


@dataclass
class Header:
    rules: str | None = None
    name: str | None = None
    players: Sequence[str] = ()
    started: Time | None = None
    options: list[Line] = field(default_factory=list)
    # Lines of TOML that change the rule set.
    changes: list[Line] = field(default_factory=list)
    teams: dict[str, Sequence[str]] = field(default_factory=dict)
    # The line that said each thing, by its keyword.
    places: dict[str, int] = field(default_factory=dict)

    def override(self, name: str | None, rules: str | None, players: Sequence[str]) -> None:
        """The command line wins over the file."""
        if name is not None:
            self.name = name
        if rules is not None:
            self.rules = rules
            self.places.pop("game", None)
        if players:
            self.players = players
            self.places.pop("players", None)


@dataclass
class Script:
    """`size` is the number of the last line, and `unit` what one is called."""

    header: Header
    lines: Iterable[Line]
    size: int
    unit: str = "Line"
    problems: list[Line] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
