"""Building a move tap by tap. Each tap gives the next set of keys."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ledger.errors import ForbiddenError, InputError
from ledger.language.arguments import Label, Many, Spelling
from ledger.language.lines import clean_line, in_quotes
from ledger.language.parser import Reading, begin
from ledger.language.reasons import Reason
from ledger.language.verbs import Arg, Subject, Timing
from ledger.recording.permissions import own_last_move
from ledger.recording.propose import Entry
from ledger.recording.record import preview
from ledger.replay.replay import Replay
from ledger.suggestions.completion import Recalled
from ledger.suggestions.offers import (
    kind_of,
    next_args,
    owed,
    unused_keywords,
    values_of,
    verbs_for,
)
from schemas.base import MemberId
from schemas.documents import Answer

# With more values than this, a keyword gets a key of its own that leads to them.
_MOST_SPELLED_OUT = 3


@dataclass(frozen=True)
class Taps:
    """The move so far. `tail` holds its keywords, which stay behind words that come later.

    `value` or `typed` is what the last tap chose or the box held.
    """

    who: str = ""
    head: str = ""
    tail: str = ""
    value: str | None = None
    typed: str | None = None

    @property
    def line(self) -> str:
        return f"{self.head} {self.tail}".strip()


class Key(NamedTuple):
    """`is_chosen` marks the member whose move it is, and the likeliest move."""

    label: str
    taps: Taps
    is_chosen: bool = False


@dataclass
class Keypad:
    """`is_final` says that the last tap finished the move, with nothing left to ask."""

    taps: Taps
    members: list[Key] = field(default_factory=list)
    prompts: list[Key] = field(default_factory=list)
    keys: list[Key] = field(default_factory=list)
    rare: list[Key] = field(default_factory=list)
    extras: list[Key] = field(default_factory=list)
    mover: str | None = None
    box: tuple[str, str] | None = None
    answer: Answer | None = None
    problem: str | None = None
    is_final: bool = False
    undo: str | None = None


def keypad(replay: Replay, taps: Taps, me: MemberId | None, recalled: Recalled) -> Keypad:
    """`me` is the player whose link it is, or None for the banker."""
    if not taps.head:
        return _opening(replay, taps, me)
    try:
        before = _read(replay, taps, me)
    except InputError as error:  # Someone else's move may have taken away what it names.
        return Keypad(taps, problem=str(error).split("\n")[0])
    taps_after = _with_value(taps, before)
    try:
        reading = _read(replay, taps_after, me)
    except InputError as error:
        pad = _continuing(replay, replace(taps, value=None, typed=None), before, me, recalled)
        pad.problem = str(error).split("\n")[0]
        return pad
    pad = _continuing(replay, taps_after, reading, me, recalled)
    has_value = taps.value is not None or taps.typed is not None
    if has_value and pad.answer and not pad.answer.findings and not next_args(reading):
        # A keyword that only now makes sense, such as investing doubles, must get its chance.
        # So must any after typing, since the keyboard hid it.
        offered = {key.label for key in _extras(taps, before) if taps.typed is None}
        was_asked = before.unfinished is not None and not before.unfinished.is_required
        pad.is_final = not was_asked and all(key.label in offered for key in pad.extras)
    return pad


def _read(replay: Replay, taps: Taps, me: MemberId | None) -> Reading:
    return begin(clean_line(taps.line), replay.game.vocabulary, replay.table, me)


def _opening(replay: Replay, taps: Taps, me: MemberId | None) -> Keypad:
    table, pad = replay.table, Keypad(Taps(taps.who))
    chosen = table.members.get(me or taps.who)
    following = table.next_player if table.tracks_turns else None
    mover = (
        chosen
        or (following and table.members.get(table.turns.current or ""))
        or following
        or table.seats[0]
    )
    # With nobody chosen, a turn is started by whoever plays next, as on the command line.
    starter = chosen or following or mover
    if me is None and len(table.members) > 1:
        present = [one for one in table.members.values() if not one.left]
        pad.members = [Key(one.name, Taps(one.id), one is mover) for one in present]
    for member, starts_turn in ((starter, True), (mover, False)):
        for verb, makes_sense in verbs_for(replay, member):
            is_nobodys = verb.subject is Subject.NOBODY
            if (verb.timing is Timing.STARTS_TURN) == starts_turn and not (me and is_nobodys):
                head = verb.name if is_nobodys else table.line(member, verb.name)
                label = verb.name if member is mover else f"{member.name}: {verb.name}"
                (pad.keys if makes_sense else pad.rare).append(
                    Key(label, Taps(taps.who, head), starts_turn and makes_sense and not pad.keys)
                )
    pad.mover = mover.name
    for prompt in replay.game.views.prompts(table):
        if me is None or me == prompt.player:
            pad.prompts.append(
                Key(prompt.label, Taps(taps.who, prompt.line, value=None if prompt.blank else ""))
            )
    newest = replay.history.newest_to_undo(replay.last)
    if own := own_last_move(replay, me) if me else newest:
        pad.undo = "undo" if own == newest else f"void {own}"
    return pad


def _with_value(taps: Taps, reading: Reading) -> Taps:
    args, text = next_args(reading), taps.value
    if taps.typed is not None and (boxed := _boxed(args)):
        text, kind = taps.typed.strip(), kind_of(boxed)
        if text and isinstance(kind, Label | Reason):
            text = (
                in_quotes(text)
                if isinstance(kind, Reason)
                else kind.write(text, Spelling(reading.scope, str, reading.verb.keywords))
            )
    if args and args[0].keyword:
        return Taps(taps.who, taps.head, f"{taps.tail} {text or ''}".strip())
    return Taps(taps.who, f"{taps.head} {text or ''}".strip(), taps.tail)


def _boxed(args: list[Arg]) -> Arg | None:
    return next(
        (arg for arg in args if kind_of(arg).entry and (arg is args[0] or arg.is_required)), None
    )


def _continuing(
    replay: Replay, taps: Taps, reading: Reading, me: MemberId | None, recalled: Recalled
) -> Keypad:
    verb, args = reading.verb, next_args(reading)
    if not args and (required := [arg for arg in unused_keywords(reading) if arg.is_required]):
        taps = replace(taps, tail=f"{taps.tail} {required[0].keyword}".strip())
        return _continuing(replay, taps, _read(replay, taps, me), me, recalled)
    values = [] if reading.last else list(recalled.get(verb.name, ()))
    values += (words for arg in args for words in values_of(arg, verb, reading.scope))
    pad = Keypad(taps, keys=[Key(label, replace(taps, value=text)) for label, text in values])
    pad.extras = _extras(taps, reading)
    if boxed := _boxed(args):
        pad.box = (kind_of(boxed).label.lower(), kind_of(boxed).entry or "")
    needs_more = owed(reading) or any(arg.is_required for arg in reading.waiting)
    try:
        pad.answer = None if needs_more else preview(replay, Entry(taps.line, player=me))
    except (InputError, ForbiddenError) as error:
        is_answerable = isinstance(error, InputError) and any(
            not isinstance(arg.kind, Many) for arg in args
        )
        pad.problem = None if is_answerable else str(error).split("\n")[0]
    return pad


def _extras(taps: Taps, reading: Reading) -> list[Key]:
    keys = []
    for arg in () if reading.unfinished else unused_keywords(reading):
        values = values_of(arg, reading.verb, reading.scope)
        takes_any = arg.kind is not None and arg.offers is None and kind_of(arg).entry
        if arg.is_required or not (values or takes_any):
            continue
        words = [("…", "")] if takes_any or values[_MOST_SPELLED_OUT:] else values
        for label, text in words:
            tail = f"{taps.tail} {arg.keyword} {text}".strip()
            shown = arg.keyword + label if label == "…" else f"{arg.keyword} {label}".strip()
            # A value in other words is an outcome, such as a landing, and choosing it is enough.
            is_outcome = label not in ("…", "", text.strip('"'))
            keys.append(Key(shown, Taps(taps.who, taps.head, tail, "" if is_outcome else None)))
    return keys
