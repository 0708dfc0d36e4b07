"""A strict line whose name or reason may hide something, read again as plain words."""

from typing import TYPE_CHECKING

from ledger.errors import InputError, UnclearError
from ledger.language.misleading import Risk, is_hedged
from ledger.language.parser import Reading
from ledger.language.reasons import Reason
from ledger.language.rule_words import mentions_a_rule, risk_of
from ledger.language.setting import Setting
from ledger.language.writer import write
from ledger.text import fold
from schemas.moves import Move

if TYPE_CHECKING:
    from ledger.language.plain.reader import PlainReader
    from ledger.language.plain.readings import Reading as PlainReading


def checked(setting: Setting, line: str, reading: Reading, move: Move) -> Move:
    """The strict move, or the one that the line really says. Raises where that is unclear."""
    risk = _risk(setting, move, reading)
    return _look_again(setting, line, reading, move, risk) if risk else move


def plain_reader(setting: Setting, line: str) -> "PlainReader":
    """Imported only now, so that a strict line does not wait for its libraries."""
    from ledger.language.plain.reader import PlainReader

    return PlainReader(setting, line)


def _risk(setting: Setting, move: Move, reading: Reading) -> Risk:
    table, worst = setting.table, Risk.NONE
    for kind, text in reading.free_text:
        worst = max(worst, risk_of(kind, text, move, setting.vocabulary, table))
        # `Ann paid 25 for the toaster` only happens to fit the strict form of `pay`.
        if reading.is_inflected and (
            not isinstance(kind, Reason) or mentions_a_rule(text, setting.vocabulary, table)
        ):
            worst = max(worst, Risk.LOOK_AGAIN)
        if reading.is_inflected and is_hedged(text):
            worst = Risk.ASK
    return worst


def _look_again(setting: Setting, line: str, reading: Reading, strict: Move, risk: Risk) -> Move:
    reader = plain_reader(setting, line)
    try:
        plain = reader.read()
    except InputError as error:
        has_rival = reading.is_inflected and any(_is_another(one, strict) for one in reader.asked)
        if risk < Risk.ASK and not has_rival:
            return strict
        raise _beside(setting, error, reader, strict) from None
    if _is_same(plain, strict):
        return strict
    # `Bob's diner` may be a name of its own, and a strict verb says which move it is.
    is_owned = any("'s" in fold(text) for _, text in reading.free_text)
    if (
        reading.is_inflected
        or not (is_owned or plain.verb != strict.verb)
        or _error_in(setting, strict)
    ):
        return plain
    if risk < Risk.ASK:
        return strict
    lines = [write(move, setting.vocabulary, setting.table) for move in (strict, plain)]
    raise UnclearError("That could mean more than one thing. Which was it?", lines)


def _error_in(setting: Setting, move: Move) -> InputError | None:
    try:
        setting.due(move)
    except InputError as error:
        return error
    return None


def _is_another(reading: "PlainReading", strict: Move) -> bool:
    """Whether it is a sound reading, and of some other move."""
    if reading.filling.doubted:
        return False
    if reading.moves and not reading.lacks:
        return not any(_is_same(move, strict) for move in reading.moves)
    return reading.filling.entry.verb.name != strict.verb


def _beside(setting: Setting, error: InputError, reader: "PlainReader", strict: Move) -> InputError:
    """The question about a line, with its strict meaning as the last choice."""
    if senseless := _error_in(setting, strict):
        return error if reader.asked else senseless
    as_typed = write(strict, setting.vocabulary, setting.table)
    if not reader.asked and isinstance(error, UnclearError) and error.is_understood:
        return UnclearError(f"{error}\nIf it did happen as typed:  {as_typed}")
    if not error.candidates or all(one.filling.doubted for one in reader.asked):
        others = [
            line
            for line, move in zip(error.candidates, reader.offered, strict=False)
            if move.verb == strict.verb and not _is_same(move, strict)
        ]
        return UnclearError("That could be misread. Did you mean this?", [as_typed, *others[:4]])
    is_offered = any(_is_same(move, strict) for move in reader.offered)
    if not (is_offered or (isinstance(error, UnclearError) and error.takes_each)):
        error.candidates = [*error.candidates[:4], as_typed]
    return error


def _is_same(one: Move, other: Move) -> bool:
    """But for the wording of a reason."""
    return one.model_dump(exclude={"reason"}) == other.model_dump(exclude={"reason"})
