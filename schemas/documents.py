"""What Honorbook reports: the documents behind `--json`, the views and the Python API."""

from typing import Literal

from pydantic import SerializeAsAny

from schemas.base import Frozen, Time
from schemas.moves import OptionValue

Cell = bool | int | str | None
Level = Literal["breach", "doubt"]


class Column(Frozen):
    name: str
    kind: Literal["text", "number", "money", "time"] = "text"


class Sheet(Frozen):
    """A plain table. The first column names its row."""

    title: str
    columns: tuple[Column, ...]
    rows: tuple[tuple[Cell, ...], ...]
    caption: str | None = None


class Standing(Frozen):
    """One player. Each game adds its own figures."""

    name: str
    cash: int
    score: int
    rank: int
    left: bool


class Standings(Frozen):
    """A game as it stood when its log ended at event `events`. Players are in seat order."""

    game: str
    rules: str
    title: str
    currency: str
    started: Time
    events: int
    over: bool
    winners: tuple[str, ...]
    turn: str | None
    next: str | None
    options: dict[str, OptionValue]
    players: tuple[SerializeAsAny[Standing], ...]
    sheets: tuple[Sheet, ...]


class Fix(Frozen):
    """A line to type, and when or why to type it."""

    fix: str
    why: str


class Finding(Frozen):
    """A breach or a doubt. `event` is null on a move that was refused."""

    event: int | None
    level: Level
    status: Literal["open", "settled"]
    code: str
    player: str | None
    rule: str
    message: str
    difference: int | None
    also: tuple[int, ...]
    fix: str | None


class Answer(Frozen):
    """What became of a line. `event` is null when it was refused."""

    event: int | None
    move: str
    summary: str
    findings: tuple[Finding, ...]
    notices: tuple[str, ...] = ()
    hints: tuple[Fix, ...] = ()


class Posting(Frozen):
    """A transfer, with its accounts named for people."""

    source: str
    target: str
    amount: int
    unit: str
    reason: str


class LogEntry(Frozen):
    """One event of the log. `corrects` is the event that it names, if it is a correction, and
    `changed_by` the correction that voided or replaced it."""

    event: int
    time: Time
    recorded: Time
    by: str
    player: str | None
    verb: str
    line: str
    move: str
    status: Literal["counts", "void", "amended"]
    corrects: int | None
    changed_by: int | None
    transfers: tuple[Posting, ...]


class LogListing(Frozen):
    game: str
    events: tuple[LogEntry, ...]


class Step(Frozen):
    """One event of the history: what it moved, and each player's cash and score after it."""

    event: int
    time: Time
    move: str
    summary: str
    cash: dict[str, int]
    score: dict[str, int]


class Replay(Frozen):
    game: str
    steps: tuple[Step, ...]


class Imported(Frozen):
    game: str
    events: int
    findings: tuple[Finding, ...]
    notices: tuple[str, ...]


class GameSummary(Frozen):
    """`problem` says why a game cannot be read, and then only `game` is filled in."""

    game: str
    rules: str | None = None
    started: Time | None = None
    events: int | None = None
    players: tuple[str, ...] = ()
    over: bool | None = None
    winners: tuple[str, ...] = ()
    problem: str | None = None


class GameListing(Frozen):
    games: tuple[GameSummary, ...]


class RuleSet(Frozen):
    name: str
    title: str
    players: tuple[int, int]
    options: dict[str, OptionValue]
    text: str


class RuleSetListing(Frozen):
    rules: tuple[RuleSet, ...]


class VerbHelp(Frozen):
    """`rules` is null for a move of every game."""

    verb: str
    rules: str | None
    usage: str
    help: str
    example: str
    rule: str | None


class Help(Frozen):
    verbs: tuple[VerbHelp, ...]


class Exported(Frozen):
    """`content` is the export itself when no file was named."""

    format: str
    output: str | None
    content: str | None


class Failure(Frozen):
    """What `--json` prints when a command cannot be carried out."""

    error: str
    event: None = None
    findings: tuple[Finding, ...] = ()
