"""The documents behind the page's screens. They are the page's own, and no part of the API."""

from collections.abc import Mapping, Sequence
from typing import Literal

from schemas.base import MemberId, Time
from schemas.documents import Chart, LogLine, Picture
from schemas.forms import Action, Clock, Due, Entry, Form, Panel, Part, Summary
from schemas.imports import Question
from schemas.moves import Outcome
from schemas.season import LeagueRow


class Grid(Part):
    """A sheet with its cells as text."""

    title: str
    columns: Sequence[str]
    is_number: Sequence[bool]
    rows: Sequence[Sequence[str]]
    caption: str = ""


class Card(Summary):
    """`colour` counts the members in the order in which they came."""

    id: MemberId
    name: str
    colour: int
    is_player: bool
    has_left: bool


class Desk(Part):
    """One member's sheet, and what that member can do."""

    panels: Sequence[Panel] = ()
    main: Sequence[Action] = ()
    more: Sequence[Action] = ()
    # What can be recorded, but makes little sense now.
    rare: Sequence[Action] = ()


class Result(Part):
    outcome: Outcome
    headline: str
    detail: str
    payouts: Sequence[str]


class State(Part):
    """The Play screen. `chain` has the events since the one that the page named, to check."""

    game: str
    name: str
    title: str
    event: int
    hash: str
    me: MemberId | None
    cards: Sequence[Card]
    desks: Mapping[MemberId, Desk]
    dues: Sequence[Due]
    table_actions: Sequence[Action]
    counts: Form | None
    turn: MemberId | None
    result: Result | None
    clock: Clock | None
    picture: Picture | None
    pad: Grid | None
    example: str
    chain: Sequence[LogLine] = ()


class Mark(Part):
    text: str
    tone: Literal["good", "warning", "bad", "plain"]


class LogRow(Part):
    event: int
    time: Time
    player: MemberId | None
    text: str
    amount: str
    balance: str
    marks: Sequence[Mark]
    counts: bool


class Log(Part):
    """Newest first. `undo` takes back `undoes`, where the link may."""

    event: int
    rows: Sequence[LogRow]
    has_more: bool
    open_findings: int
    undo: str | None
    undoes: LogRow | None
    recalled: Mapping[str, Sequence[Action]]


class EntryDetail(Part):
    """`slot` is what a missing move is inserted after, where that can be."""

    text: str
    notes: Sequence[str]
    corrections: Sequence[Action]
    others: Sequence[Action]
    slot: int | None
    may_replace: bool


class Lead(Part):
    text: str
    is_backed: bool
    action: Action | None


class Case(Part):
    event: int
    status: Literal["breach", "doubt", "settled"]
    text: str
    notes: Sequence[str]
    # The label of the button that opens its entry.
    look: str
    leads: Sequence[Lead]
    actions: Sequence[Action]


class AuditScreen(Part):
    verdict: Sequence[str]
    cases: Sequence[Case]
    grids: Sequence[Grid]
    limits: str


class Download(Part):
    label: str
    format: str


class Scores(Part):
    grids: Sequence[Grid]
    charts: Sequence[Chart] = ()
    signatures: Sequence[Due] = ()
    payouts: Sequence[str] = ()
    downloads: Sequence[Download] = ()
    picture: Picture | None = None


class Effect(Part):
    """What some lines would do, or did. `actions` are what could be done instead, while the log
    still ends at `as_of`."""

    is_refused: bool
    sentences: Sequence[str]
    warnings: Sequence[str] = ()
    notices: Sequence[str] = ()
    changes: Grid | None = None
    actions: Sequence[Action] = ()
    anyway: Sequence[str] = ()
    event: int | None = None
    as_of: int | None = None


class Setting(Part):
    """An option as a control. It shows only `when` those others have one of those values."""

    key: str
    label: str
    value: str = ""
    choices: Mapping[str, str] = {}
    entry: Entry | None = None
    when: Mapping[str, Sequence[str]] = {}
    is_required: bool = False
    is_rare: bool = False
    at_the_start_only: bool = False


class Box(Part):
    """A game on the Start screen."""

    rules: str
    title: str
    about: str
    players: tuple[int, int]
    has_teams: bool
    settings: Sequence[Setting]


class Again(Part):
    """The last game's start, to be made again."""

    label: str
    game: str


class GameLink(Part):
    game: str
    name: str
    about: str


class StartScreen(Part):
    boxes: Sequence[Box]
    players: Sequence[str]
    games: Sequence[GameLink]
    again: Again | None


class PastGame(GameLink):
    is_hidden: bool


class Season(Part):
    """`games` are the newest of them, hidden ones too. `merges` gives whose each name is."""

    titles: Sequence[str]
    league: Sequence[LeagueRow]
    games: Sequence[PastGame]
    has_more: bool
    merges: Mapping[str, str]


class Person(Part):
    grids: Sequence[Grid]


class Upload(Part):
    """How a file was read, or why it was not. `game` is the one to open, once it is imported."""

    sentences: Sequence[str]
    notices: Sequence[str] = ()
    warnings: Sequence[str] = ()
    grid: Grid | None = None
    question: Question | None = None
    is_sound: bool = False
    may_overrule: bool = False
    game: str | None = None
