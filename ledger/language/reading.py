"""A line's move. The strict language goes first, and plain words are tried where it fails."""

import re
from contextlib import suppress
from typing import TYPE_CHECKING

from ledger.errors import InputError, UnclearError
from ledger.language.amounts import NegativeAmountError
from ledger.language.misleading import Risk, is_hedged
from ledger.language.parser import MisuseError, NotStrictError, Reading, begin, finish
from ledger.language.reasons import Reason
from ledger.language.rule_words import mentions_a_rule, risk_of
from ledger.language.setting import Setting
from ledger.language.writer import write
from ledger.text import fold
from schemas.moves import Move

if TYPE_CHECKING:
    from ledger.language.plain.reader import PlainReader
    from ledger.language.plain.readings import Reading as PlainReading

_PAPER_COLON = re.compile(r"^((?:[^\s:]+ ){0,2}[^\s:]+):(?=\s|$)")


def read_line(setting: Setting, line: str) -> Move:
    """Raises `InputError`, whose `candidates` are the moves that may have been meant."""
    try:
        reading = begin(line, setting.vocabulary, setting.table, setting.me)
        move = finish(reading)
    except NegativeAmountError:
        raise
    except InputError as error:
        return _read_plainly(setting, line, error)
    risk = _risk(setting, move, reading) if reading.free_text else Risk.NONE
    return _look_again(setting, line, reading, move, risk) if risk else move


def with_question(setting: Setting, line: str, move: Move, error: InputError) -> InputError:
    """For a move that the rules cannot work out: their error, led by the part that it lacks."""
    reader = _plain(setting, line)
    try:
        reader.read()
    except InputError as asked:
        lacks = reader.asked[0].lacks if reader.asked else None
        if lacks and getattr(move, lacks.field, 0) is None:
            asked.args = (f"{str(asked).splitlines()[0]}\n{error}",)
            return asked
    return error


def rule_behind(setting: Setting, move: Move) -> Move | None:
    """The rule's own move that a plain payment's reason describes, if there is one."""
    reason, amount = getattr(move, "reason", None), getattr(move, "amount", 0)
    if not (reason and mentions_a_rule(reason, setting.vocabulary, setting.table)):
        return None
    with suppress(InputError):
        meant = _plain(
            setting._replace(me=move.player), f"I {move.verb} {amount} for {reason}"
        ).read()
        if meant.player == move.player and not setting.vocabulary[meant.verb].is_common:
            return meant
    return None


def _plain(setting: Setting, line: str) -> "PlainReader":
    """Imported only now, so that a strict line does not wait for its libraries."""
    from ledger.language.plain.reader import PlainReader

    return PlainReader(setting, line)


def _read_plainly(setting: Setting, line: str, strict_error: InputError) -> Move:
    reader = _plain(setting, line)
    try:
        return reader.read()
    except InputError as error:
        is_understood = isinstance(error, UnclearError) and error.is_understood
        tidied = _tidied(setting, line)
        if tidied and (not is_understood or tidied in reader.offered):
            return tidied
        is_a_guess = any(
            one.filling.doubted or not (one.filling.entry.cues or one.filling.is_sure)
            for one in reader.asked
        )
        is_better = (
            is_understood
            and not is_a_guess
            and (error.candidates or isinstance(strict_error, MisuseError))
        )
        if is_better or isinstance(strict_error, NotStrictError):
            raise error from None
        raise InputError(str(strict_error), candidates=error.candidates) from None


def _tidied(setting: Setting, line: str) -> Move | None:
    """A strict move, but for a paper log's colon or dictation's full stop."""
    text = _PAPER_COLON.sub(r"\1", line).removesuffix(".")
    if text == line:
        return None
    with suppress(InputError):
        reading = begin(text, setting.vocabulary, setting.table, setting.me)
        return None if reading.free_text else finish(reading)
    return None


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
    reader = _plain(setting, line)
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
            for line, move in zip(error.candidates, reader.offered, strict=True)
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
