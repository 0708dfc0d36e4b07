"""What the page draws and asks. It is the page's own, and no part of the API.

Every text is ready to show. Every `line` and `words` is in the strict language, and the page only
joins them, so it needs to know no rule.
"""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, ConfigDict

from schemas.base import MemberId

# `raw` is text that needs no quotes, and `score` a signed amount or a sum.
Entry = Literal["amount", "whole", "score", "text", "raw"]


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Option(Part):
    """Its `fields` are asked once it is chosen."""

    label: str
    words: str = ""
    group: str = ""
    fields: Sequence["Field"] = ()


class Field(Part):
    """Unless it is empty, it adds `before`, its value and `after` to the line, at its `place`.

    `one` is an option, or what is typed in its `entry`. `many` is any options, a `list` its `parts`
    joined by commas, and `rows` a row of those, or more where a `hint` labels a button to add one.
    A tap on an option of one that
    `finishes` records the form.
    """

    label: str
    kind: Literal["one", "many", "list", "rows"] = "one"
    place: int = 0
    before: str = ""
    after: str = ""
    options: Sequence[Option] = ()
    entry: Entry | None = None
    hint: str = ""
    parts: Sequence["Field"] = ()
    chosen: int | None = None
    is_required: bool = False
    is_rare: bool = False
    finishes: bool = False
    shows_dice: bool = False


class Form(Part):
    """In one that `is_a_batch`, each field makes a line of its own. `recalls` is a verb whose
    moves from earlier games are offered beside it."""

    title: str
    line: str
    button: str
    player: MemberId | None = None
    note: str = ""
    fields: Sequence[Field] = ()
    tail: str = ""
    # Further lines, which are recorded with it.
    then: Sequence[str] = ()
    others: Sequence["Action"] = ()
    is_a_batch: bool = False
    recalls: str | None = None


class Action(Part):
    """A button. It records its `lines`, or opens its form or its menu."""

    label: str
    lines: Sequence[str] = ()
    form: Form | None = None
    menu: Sequence["Action"] = ()
    # Only the banker's link may use it.
    is_bankers: bool = False


class Tile(Part):
    label: str
    detail: str = ""
    is_done: bool = False
    action: Action | None = None


class Panel(Part):
    """A part of a player's sheet: a list, a job card, a row of heroes."""

    title: str
    aside: str = ""
    tiles: Sequence[Tile] = ()
    actions: Sequence[Action] = ()


class Summary(Part):
    """A member's card. `progress` is in hundredths of the way to winning."""

    figure: str
    details: Sequence[str] = ()
    warnings: Sequence[str] = ()
    progress: int | None = None


class Due(Part):
    """What stays in view until it is done. One with no player is the table's."""

    player: MemberId | None
    text: str
    actions: Sequence[Action] = ()
    is_urgent: bool = False


class Clock(Part):
    seconds_left: int
    is_running: bool
