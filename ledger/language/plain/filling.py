"""One sense held against a line: its slots filled, with every word accounted for."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, product
from typing import NamedTuple

from ledger.language.everyday import Flag, Person, Slot, Sum, Thing, Values
from ledger.language.plain import free_text
from ledger.language.plain.doubts import is_in_doubt, tells_a_duty
from ledger.language.plain.free_text import Run
from ledger.language.plain.lexicon import Entry, Phrase, phrases
from ledger.language.plain.parts import Is, Part, cut
from ledger.language.plain.people import Choices, fill_people
from ledger.language.plain.series import series_values
from ledger.language.plain.sums import STATED, ways_to_fill
from ledger.language.plain.tagging import Tagged
from ledger.text import fold

_MOST_CHOICES = 5
# A number is better given to a slot that needs it, whatever word it stands by.
_UNFILLED = -8


class Filling(NamedTuple):
    """`free` counts the words taken on trust, and `score` how well the numbers fit their slots.

    `doubted` are words that may be no name or reason at all. `reason_words` yield to a
    rule that takes the same words as its own.
    """

    entry: Entry
    values: Values
    missing: tuple[Slot, ...]
    free: int
    doubted: str | None
    reason_words: int
    score: int
    is_sure: bool


def has_cue(line: Tagged, entry: Entry) -> bool:
    return any(map(line.said.issuperset, entry.cues))


def may_apply(line: Tagged, entry: Entry) -> bool:
    """A quick look, before the line is cut."""
    # The bank needs no slot, and a number may be a space on a board.
    if (
        line.bare_hedges
        or len(line.distinct_people) > entry.most_people + 1
        or len(line.numbers) > entry.most_numbers + bool(entry.things)
    ):
        return False
    if entry.cues:
        return has_cue(line, entry)
    if entry.needs_a_number and not any(token.number is not None for token in line.tokens):
        return False
    needed = [slot.names for slot in entry.things if slot.required and slot.names and not slot.new]
    return all(line.things(names) or line.shortened_things(names) for names in needed)


def fillings(line: Tagged, entry: Entry, loosely: bool = False) -> Iterator[Filling]:
    """`loosely` passes over the words that do not fit, for a reading that is only offered."""
    sense, parts = entry.sense, cut(line, entry)
    said = {part.phrase: part.start for part in reversed(parts) if part.kind is Is.PHRASE}
    cue = _cue(entry, said)
    if (entry.cues and cue is None) or not all(_is_claimed(parts, *one[:2]) for one in line.hedges):
        return
    if entry.series:
        for values in series_values(line, parts, entry):
            yield Filling(entry, values, (), 0, None, 0, 0, not tells_a_duty(line))
        return
    people = fill_people(line, parts, [one for one in sense.slots if isinstance(one, Person)], cue)
    marked = _marked(entry, said)
    things = _fill_things(line, parts, entry, marked)
    is_late = any(
        getattr(slot, "leads", False)
        for part in parts
        if part.start > (cue or 0)
        for slot in part.slots
    )
    if people is None or things is None or is_late:
        return
    choices = people | things
    for flag in (slot for slot in sense.slots if isinstance(slot, Flag) and slot in marked):
        if choices.setdefault(flag.field, [flag.value]) != [flag.value]:
            return
    runs = free_text.runs(line, parts, entry)
    is_sure = _place_free_text(line, parts, entry, cue, runs, choices)
    unknown = sum(len(run.unknown) for run in runs)
    known = sum(part.kind not in (Is.FILLER, Is.OTHER) for part in parts)
    if is_sure is None and not (loosely and unknown < known):
        return
    doubt = not is_sure
    if doubt and not people and unknown >= known:
        return
    insisted = _marked(entry, said.keys() - entry.also)
    is_sure = bool(is_sure) and not is_in_doubt(line, parts, entry, cue)
    doubted = line.text(runs[0].start, runs[0].end) if doubt and runs else None
    reason_words = sum(run.end - run.start for run in runs) if entry.why and not doubt else 0
    for score, numbers in ways_to_fill(line, parts, entry):
        filled = {*choices, *numbers, *sense.sets}
        missing = tuple(
            one for one in sense.slots if one.field not in filled and _is_needed(one, insisted)
        )
        lacking = [slot for slot in missing if slot.field != "player" or not people]
        if ((sense.whole or doubt) and lacking) or (
            not entry.cues and any(isinstance(slot, Thing) for slot in missing)
        ):
            continue
        for chosen in islice(product(*choices.values()), _MOST_CHOICES):
            values = {**sense.sets, **dict(zip(choices, chosen, strict=True)), **numbers}
            fit = score + _UNFILLED * len(missing)
            yield Filling(entry, values, missing, unknown, doubted, reason_words, fit, is_sure)


def _marked(entry: Entry, said: Iterable[Phrase]) -> set[Slot]:
    return {slot for one in said for slot, mark in entry.marks.get(one, {}).items() if mark > 1}


def _cue(entry: Entry, said: Mapping[Phrase, int]) -> int | None:
    """Its place. The `card` of `put ... card` may be a `credit card`."""
    ends = {*said, *(phrase[-1:] for phrase in said)}
    places = (said[first] for first, *rest in entry.cues if first in said and ends.issuperset(rest))
    return min(places, default=None)


def _is_claimed(parts: Sequence[Part], start: int, end: int) -> bool:
    """Whether a hedge is part of a name or of the sense's own words, as in `not approved`."""
    return any(
        part.start <= start and end <= part.end and part.kind not in (Is.FILLER, Is.OTHER)
        for part in parts
    )


def _is_needed(slot: Slot, marked: set[Slot]) -> bool:
    is_optional = (
        not isinstance(slot, Sum | Flag) or slot.field in STATED or slot.field.startswith("_")
    )
    return slot.required or (slot in marked and not is_optional)


def _fill_things(
    line: Tagged, parts: Sequence[Part], entry: Entry, marked: set[Slot]
) -> Choices | None:
    chosen: Choices = {}
    for place, part in enumerate(parts):
        if part.kind is not Is.THING:
            continue
        fitting = [
            one for one in entry.things if one in part.slots and (one in marked or not one.marked)
        ]
        before = next((one.phrase for one in parts[:place][::-1] if one.kind is not Is.FILLER), ())
        fitting.sort(
            key=lambda slot: (slot not in entry.marks.get(before, ()), slot.field in chosen)
        )
        if not fitting:
            return None
        slot = fitting[0]
        if slot.many:
            earlier = chosen.get(slot.field, [()])[0]
            assert isinstance(earlier, tuple)
            chosen[slot.field] = [(*earlier, value) for value in part.values]
        elif chosen.setdefault(slot.field, [*part.values]) != [*part.values]:
            return None
    return chosen


def _place_free_text(
    line: Tagged,
    parts: Sequence[Part],
    entry: Entry,
    cue: int | None,
    runs: list[Run],
    choices: Choices,
) -> bool | None:
    """Adds it to the choices. Whether that is sure, or None where words are left over."""
    if entry.why is not None and runs:
        sides = len({part.values for part in parts if part.kind is Is.PERSON})
        is_noun = cue is not None and any(run.start <= cue < run.end for run in runs)
        reason = free_text.as_reason(line, runs, cue, sides > 1, not is_noun)
        if reason:
            choices[entry.why.field] = [reason.value]
        return reason.is_sure if reason else None
    left, is_sure = list(runs), True
    for slot in (one for one in entry.things if one.new):
        while left and (slot.many or slot.field not in choices):
            run = _run_for(line, slot, left)
            name = free_text.as_name(line, parts, run, slot, cue) if run else None
            if run is None or name is None:
                break
            left.remove(run)
            is_sure = is_sure and name.is_sure
            choices[slot.field] = [_with(line, slot, choices, name.value)]
    return None if left else is_sure


def _run_for(line: Tagged, slot: Thing, runs: Sequence[Run]) -> Run | None:
    """The first, or for a marked slot the one after its word."""
    if not slot.marked:
        return runs[0]
    ends = [end for found in line.phrases for end, one in found if one in phrases(slot.words)]
    return next((run for run in runs if any(0 <= run.start - end <= 1 for end in ends)), None)


def _with(line: Tagged, slot: Thing, choices: Choices, name: str) -> object:
    """A list keeps the order of the line."""
    earlier = choices.get(slot.field, [()])[0]
    if not (slot.many and isinstance(earlier, tuple)):
        return name
    names = (*earlier, *(word for word in name.split() if word not in ("and", "&")))
    return tuple(sorted(names, key=lambda one: fold(line.line).find(fold(one))))
