"""The words that a sense does not know. They are a new name or a reason, or it does not fit."""

from collections.abc import Sequence
from typing import NamedTuple

from ledger.language import english
from ledger.language.everyday import Thing
from ledger.language.plain.lexicon import Entry, index_of
from ledger.language.plain.parts import Is, Part
from ledger.language.plain.tagging import Tagged
from ledger.text import clean_name
from schemas import limits

_WITHIN_A_NAME = english.SOFT_FILLER | {"of", "and", "the", "'s", "in", "on"}
_PAUSES = (",", ":", "=")
_BEFORE_A_REASON = ("for", "because", "as", "on")
_LONGEST_NAME, _LONGEST_BARE_REASON = 6, 3


class Run(NamedTuple):
    """Of tokens. `unknown` holds the places that are no known reason."""

    start: int
    end: int
    unknown: tuple[int, ...]


class Text(NamedTuple):
    value: str
    is_sure: bool


def runs(line: Tagged, parts: Sequence[Part], entry: Entry) -> list[Run]:
    """Filler between two such words belongs to them, unless it is a pause."""
    found: list[Run] = []
    is_open = False
    for part in parts:
        is_reason = entry.why is not None and entry.why in entry.marks.get(part.phrase, ())
        if part.kind is Is.OTHER or is_reason:
            run = found.pop() if is_open else Run(part.start, part.end, ())
            found.append(Run(run.start, part.end, run.unknown + (part.start,) * (not is_reason)))
            is_open = True
        else:
            joiners = (
                english.FILLER - {*_PAUSES, "and", "but", "so", "then"}
                if entry.why
                else _WITHIN_A_NAME
            )
            is_open = is_open and (
                line.keys[part.start] in joiners or line.keys[part.start] in english.SOFT_FILLER
            )
    return found


def as_name(
    line: Tagged, parts: Sequence[Part], run: Run, slot: Thing, cue: int | None
) -> Text | None:
    start, end = run.start, run.end
    soft = {
        part.start
        for part in parts
        if part.kind is Is.FILLER and line.keys[part.start] in english.SOFT_FILLER
    }
    while start - 1 in soft:
        start -= 1
    while end in soft:
        end += 1
    is_early = (
        cue is not None
        and start < cue
        and not (slot.anywhere or line.keys[start - 1] in (*_PAUSES, "the", ""))
    )
    is_long = end - start > _LONGEST_NAME or len(line.text(start, end)) > limits.NAME_LENGTH
    if is_early or is_long or _hides_something(line, run):
        return None
    is_one_word = end == start + 1 and not line.tokens[start].quoted
    known = (
        index_of(slot.names(line.table)).shortened(line.keys[start], 4)
        if slot.names and is_one_word
        else ()
    )
    if len(known) == 1:
        return Text(known[0], True)
    keys = line.keys[start:end]
    is_a_verb = any(line.phrases[place] for place in run.unknown) or any(
        key.endswith("ed") or key in english.BASE_FORMS for key in keys
    )
    if cue is None and is_a_verb:
        return None  # With no verb said, `Ann left 50` buys nothing.
    is_expected = cue is not None or (slot.anywhere and not line.of_things & {*run.unknown})
    is_expected = is_expected and not (is_one_word and keys[0] in english.BASE_FORMS)
    return Text(clean_name(line.text(start, end)), is_expected and not _has_another_verb(line, run))


def as_reason(
    line: Tagged, found: Sequence[Run], cue: int | None, names_both_sides: bool, has_a_verb: bool
) -> Text | None:
    if any(_hides_something(line, run) for run in found):
        return None
    if cue is None and any(_has_another_verb(line, run) for run in found):
        return None
    is_sure = all(_is_a_reason(line, run, cue, names_both_sides, has_a_verb) for run in found)
    return Text(" ".join(line.text(run.start, run.end) for run in found), is_sure)


def _is_a_reason(
    line: Tagged, run: Run, cue: int | None, names_both_sides: bool, has_a_verb: bool
) -> bool:
    """An unknown word may be a player whom the game does not have, or change the meaning."""
    if line.tokens[run.start].quoted:
        return True
    if not names_both_sides and line.of_rule_cues & {*range(run.start, run.end)}:
        return False
    # As in `rent on the old mill`.
    is_about_a_thing = names_both_sides and run.end - run.start > len(run.unknown) > 0
    if _has_another_verb(line, run) or (
        line.of_things & {*range(run.start, run.end)} and not is_about_a_thing
    ):
        return False
    if not run.unknown:
        return True
    # What stands before `and` may be a move of its own.
    if line.keys[run.end] in ("and", "then") and line.people.keys() & range(
        run.end, len(line.keys)
    ):
        return False
    before = run.start - 1
    while line.keys[before] in english.DETERMINERS or line.keys[before] in english.SOFT_FILLER:
        before -= 1
    if line.keys[before] in _BEFORE_A_REASON:
        return True
    describes_the_cue = run.end == run.start + 1 and cue == run.end + (line.keys[run.end] == "'s")
    if (
        describes_the_cue
        and cue
        and run.start > 0
        and not line.is_like_a_verb(cue)
        and (
            line.keys[run.start - 1] in (*english.DETERMINERS, ":")
            or line.tokens[run.start - 1].is_money
        )
    ):
        return True  # As in `a gas bill`.
    is_late = cue is not None and run.start > cue
    is_noun = not any(line.keys[place].endswith(("ly", "ed")) for place in run.unknown)
    is_income = any(token.sign == "+" for token in line.tokens)
    if is_income and is_noun and len(run.unknown) == 1 and line.text(run.start, run.end).islower():
        return True
    has_a_known_word = run.end - run.start > len(run.unknown) and run.unknown[-1] < run.end - 1
    is_short = len(run.unknown) <= _LONGEST_BARE_REASON
    if has_a_known_word and len(run.unknown) == 1 and not line.is_like_a_verb(run.unknown[0]):
        return True  # As in `income tax`.
    return (
        is_late and is_noun and is_short and (names_both_sides or (has_a_verb and has_a_known_word))
    )


def _hides_something(line: Tagged, run: Run) -> bool:
    keys = (line.keys[place] for place in run.unknown if not line.tokens[place].quoted)
    return any(key in english.QUALIFIERS or not any(map(str.isalnum, key)) for key in keys)


def _has_another_verb(line: Tagged, run: Run) -> bool:
    """One of the game's own, or any that opens a clause."""
    for place in run.unknown:
        opens_a_clause = (
            line.keys[place - 1] in ("and", "then", ",", "but", "so", *english.PRONOUNS)
            or place - 1 in line.people
        )
        is_a_cue = any(phrase in line.lexicon.cues for _, phrase in line.phrases[place])
        if place in line.of_rule_cues or (opens_a_clause and is_a_cue):
            return True
    return False
