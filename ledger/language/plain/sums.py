"""Which number is which: a price or a discount, a spin or what was paid for it."""

from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import Any

from ledger.language.everyday import RATE, Slot, Sum, Throw
from ledger.language.plain.lexicon import Entry
from ledger.language.plain.parts import Is, Part
from ledger.language.plain.tagging import Tagged
from ledger.language.plain.tokens import Token, stem

STATED = ("paid", "got")

# What it counts for a number to follow a slot's word, to precede it, or to stand by a hint.
_AFTER, _BEFORE, _HINTED = 6, 4, 2
_MOST_WAYS = 64
_RECEIVING = frozenset(map(stem, ("get", "receive", "win", "collect", "earn")))
# In `x 7` the 7 is a throw.
_LEAST_RATE = 10


def ways_to_fill(
    line: Tagged, parts: Sequence[Part], entry: Entry
) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each way to give every number a slot, and how well the words around them bear it out."""
    slots = [slot for slot in entry.sense.slots if isinstance(slot, Sum)]
    places = [place for place, part in enumerate(parts) if part.kind is Is.NUMBER]
    numbers = [line.tokens[parts[place].start] for place in places]
    options = [
        [
            (slot, score)
            for slot in slots
            if (score := _score(line, parts, entry, place, slot)) is not None
        ]
        for place in places
    ]
    for way in islice(product(*options), _MOST_WAYS):
        values: dict[str, Any] = {}
        for number, (slot, _) in zip(numbers, way, strict=True):
            if slot.many:
                values[slot.field] = (*values.get(slot.field, ()), number.number)
            elif slot.field in values:
                break
            else:
                values[slot.field] = number.signed if slot.keeps_its_minus else number.number
        else:
            yield sum(score for _, score in way), values


def _score(line: Tagged, parts: Sequence[Part], entry: Entry, place: int, slot: Sum) -> int | None:
    number = line.tokens[parts[place].start]
    if (number.sign and number.sign not in slot.signs) or (number.is_money and not slot.is_money):
        return None
    if slot.field == RATE and (number.number or 0) < _LEAST_RATE:
        return None
    before, after = (_mark(line, parts, entry, place, step, slot) for step in (-1, 1))
    earlier = line.tokens[parts[place].start - 1] if place else number
    is_outgoing = slot.field in ("price", "paid") or (slot.signs == "-" and entry.why)
    if is_outgoing and "+" not in slot.signs and earlier.stem in _RECEIVING:
        return None  # `Got 25 for the toaster` is money in.
    if isinstance(slot, Throw) and earlier.key in ("a", "an") and _can_show(line, slot, number):
        before = before or 1
    if 2 in (before, after):
        return _AFTER if before == 2 else _BEFORE
    if before or after or number.sign:
        return _HINTED
    if slot.marked or (isinstance(slot, Throw) and not _can_show(line, slot, number)):
        return None
    return -1 if slot.field in STATED else 0


def _can_show(line: Tagged, slot: Throw, number: Token) -> bool:
    low, high = slot.face.span(line.table.rules) or (1, 12)
    return low <= (number.number or 0) <= high


def _mark(
    line: Tagged, parts: Sequence[Part], entry: Entry, place: int, step: int, slot: Sum
) -> int:
    """How strongly the nearest word on that side points to the slot."""
    side = parts[place + 1 :] if step > 0 else parts[:place][::-1]
    for part in side:
        if part.kind is Is.PHRASE and part.phrase in entry.marks:
            return _strength(entry, part, slot)
        is_comma = line.keys[part.start] == ","
        is_in_a_list = slot.many and (is_comma or part.kind is Is.NUMBER)
        if not is_in_a_list and (is_comma or part.kind not in (Is.FILLER, Is.PHRASE)):
            break
    return 0


def _strength(entry: Entry, part: Part, slot: Slot) -> int:
    return entry.marks[part.phrase].get(slot, 0)
