"""A line's move. The strict language goes first, and plain words are tried where it fails."""

import re
from collections.abc import Iterator
from contextlib import suppress

from ledger.errors import InputError, UnclearError
from ledger.language.amounts import AmbiguousAmountError, UnsafeAmountError, spell_amount
from ledger.language.parser import MisuseError, NotStrictError, begin, finish
from ledger.language.rule_words import mentions_a_rule
from ledger.language.second_look import checked, plain_reader
from ledger.language.setting import Setting
from ledger.language.writer import write
from schemas.moves import Move, Payment

_PAPER_COLON = re.compile(r"^((?:[^\s:]+ ){0,2}[^\s:]+):(?=\s|$)")


def read_line(setting: Setting, line: str) -> Move:
    """Raises `InputError`, whose `candidates` are the moves that may have been meant."""
    try:
        return _read(setting, line)
    except AmbiguousAmountError as error:
        ways = (_read_one_way(setting, line, error, way) for way in (0, -1))
        lines = dict.fromkeys(write(one, setting.vocabulary, setting.table) for one in ways if one)
        raise UnclearError(str(error), lines, is_understood=True) from None


def _read_one_way(
    setting: Setting, line: str, error: AmbiguousAmountError, way: int
) -> Move | None:
    """With every such amount taken the same way, as whoever typed them would mean."""
    typed = rf"(?<![\d.])(?<!\d,){re.escape(error.typed)}(?!\d)"
    respelled = re.sub(typed, error.readings[way], line, flags=re.IGNORECASE)
    try:
        return _read(setting, respelled)
    except AmbiguousAmountError as another:
        return _read_one_way(setting, respelled, another, way) if respelled != line else None
    except InputError:
        return None


def _read(setting: Setting, line: str) -> Move:
    try:
        reading = begin(line, setting.vocabulary, setting.table, setting.me)
        move = finish(reading)
    except (UnsafeAmountError, AmbiguousAmountError):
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


def rules_behind(setting: Setting, move: Payment) -> Iterator[tuple[Move, bool]]:
    """The game's own moves that a plain payment's reason may describe, likeliest first.

    Each comes with whether the words say all of it, or a part such as the spin is made up.
    """
    reason, amount = move.reason, spell_amount(move.amount, setting.table.rules.decimals)
    if not (reason and mentions_a_rule(reason, setting.vocabulary, setting.table)):
        return
    # Nobody says "collect" of a charge, so the reason is tried as the verb too.
    for line in (f"I {move.verb} {amount} for {reason}", f"I {reason} {amount}"):
        reader = plain_reader(setting._replace(me=move.player), line)
        try:
            found, is_whole = [reader.read()], True
        except InputError:
            is_a_guess = any(one.is_a_guess for one in reader.asked)
            found, is_whole = [] if is_a_guess else reader.offered, False
        for meant in found:
            if meant.player == move.player and not setting.vocabulary[meant.verb].is_common:
                yield meant, is_whole


def _read_plainly(setting: Setting, line: str, strict_error: InputError) -> Move:
    reader = plain_reader(setting, line)
    try:
        return reader.read()
    except AmbiguousAmountError:
        raise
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
        drops_the_verb = any(
            setting.vocabulary.names.get(one.filling.doubted or "") for one in reader.asked
        )
        raise InputError(
            str(strict_error), candidates=() if drops_the_verb else error.candidates
        ) from None


def _tidied(setting: Setting, line: str) -> Move | None:
    """A strict move, but for a paper log's colon or dictation's full stop."""
    text = _PAPER_COLON.sub(r"\1", line).removesuffix(".")
    if text == line or re.search(r"\s\d+: [-\d]", line):  # That number is a label.
        return None
    with suppress(InputError):
        reading = begin(text, setting.vocabulary, setting.table, setting.me)
        return None if reading.free_text else finish(reading)
    return None
