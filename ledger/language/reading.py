"""A line's move. The strict language goes first, and plain words are tried where it fails."""

import re
from contextlib import suppress

from ledger.errors import InputError, UnclearError
from ledger.language.amounts import NegativeAmountError
from ledger.language.parser import MisuseError, NotStrictError, begin, finish
from ledger.language.rule_words import mentions_a_rule
from ledger.language.second_look import checked, plain_reader
from ledger.language.setting import Setting
from schemas.moves import Move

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
    return checked(setting, line, reading, move) if reading.free_text else move


def with_question(setting: Setting, line: str, move: Move, error: InputError) -> InputError:
    """For a move that the rules cannot work out: their error, led by the part that it lacks."""
    reader = plain_reader(setting, line)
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
        line = f"I {move.verb} {amount} for {reason}"
        meant = plain_reader(setting._replace(me=move.player), line).read()
        if meant.player == move.player and not setting.vocabulary[meant.verb].is_common:
            return meant
    return None


def _read_plainly(setting: Setting, line: str, strict_error: InputError) -> Move:
    reader = plain_reader(setting, line)
    try:
        return reader.read()
    except InputError as error:
        is_understood = isinstance(error, UnclearError) and error.is_understood
        tidied = _tidied(setting, line)
        if tidied and (not is_understood or tidied in reader.offered):
            return tidied
        is_a_guess = any(one.is_a_guess for one in reader.asked)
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
