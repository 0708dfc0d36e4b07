"""Numbers as sheets hold them: `-$30.00`, `(12,50 €)`, `3+1`, `1.45e+02`. None becomes a float."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import NamedTuple

from ledger.errors import InputError
from ledger.importing.request import QuestionError
from ledger.importing.shapes.cells import Cell
from ledger.language.lines import in_quotes
from ledger.text import listed, quoted
from schemas import limits
from schemas.imports import Choice, Question

_CURRENCY = re.compile(r"(?:US|R|C|A)?[$\u00a3\u00a5\u20a0-\u20bf]")
_PLAIN = r"(?:\d{1,18}|(?=\.\d))(?:[.,]\d{1,24})?"
_GROUPED = r"[1-9]\d{0,2}(?P<mark>[,.' ])\d{3}(?:(?P=mark)\d{3}){0,4}(?:(?!(?P=mark))[.,]\d{1,9})?"
_NUMBER = re.compile(rf"(?P<grouped>{_GROUPED})|{_PLAIN}(?P<power>[eE][-+]?\d\d?)?")
_TERM = re.compile(r"\s*([-+]?)\s*((?:[eE][-+]|[^-+])+)")
_DATE = re.compile(r"\d{4}-\d\d?(-\d\d?)?|\d\d?-\d\d?-\d\d(\d\d)?")
_TWO_WAYS = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")
_MARKS = str.maketrans({"\u2212": "-", "\u2013": "-", "\u2019": "'"})
_NOTHING = frozenset({"", "-", "--", "\u2013", "\u2014", "x", "n/a", "na", "nan", "none", "null"})
# Finer than this is a float's noise, as in 0.30000000000000004.
_FINEST = Decimal("1e-7")


class _Term(NamedTuple):
    sign: str
    digits: str
    # The mark between thousands, if the digits can have one.
    mark: str | None


def is_blank(text: str) -> bool:
    """An accounting format writes 0 as `$ -`."""
    return _CURRENCY.sub("", text).strip().lower() in _NOTHING


def is_figure(text: str) -> bool:
    return bool(_terms(text))


@lru_cache(maxsize=4096)
def _terms(text: str) -> tuple[_Term, ...]:
    """Nothing, unless it is a number or a sum."""
    if len(text) > limits.LINE_LENGTH or _DATE.fullmatch(text):
        return ()
    text = _CURRENCY.sub("", text.translate(_MARKS)).strip()
    if re.fullmatch(r"\([^-+]+\)", text):
        text = f"-{text[1:-1]}"
    terms, place = [], 0
    while place < len(text):
        term = _TERM.match(text, place)
        number = term and _NUMBER.fullmatch(term[2].strip())
        if not (term and number):
            return ()
        terms.append(_Term(term[1], number[0], number["mark"]))
        place = term.end()
    return tuple(terms)


class Figures:
    """Reads one file's numbers. Whether `1.200` is a thousand is settled by the others."""

    def __init__(self, cells: Iterable[Cell], options: Sequence[str] = ()) -> None:
        self._cells = [cell for cell in cells if is_figure(cell.text)]
        self._signs = {one: cell for cell in self._cells for one in _CURRENCY.findall(cell.text)}
        typed = [one for cell in self._cells if not cell.is_exact for one in _terms(cell.text)]
        self._decimal_mark = _decimal_mark(typed) or _told_mark(typed, options)

    def read(self, cell: Cell) -> Decimal | None:
        """None where it is no number that a game can hold."""
        terms = _terms(cell.text)
        total = sum((self._value(term, cell.is_exact) for term in terms), Decimal())
        if not terms or abs(total) > limits.AMOUNT:
            return None
        total = total.quantize(_FINEST)
        return total if _decimals(total) <= limits.DECIMALS else None

    def _value(self, term: _Term, is_exact: bool) -> Decimal:
        is_fraction = _TWO_WAYS.fullmatch(term.digits) and (
            is_exact or term.mark == self._decimal_mark
        )
        digits = (
            term.digits.replace(term.mark, "") if term.mark and not is_fraction else term.digits
        )
        return Decimal(term.sign + digits.replace(",", "."))

    @cached_property
    def decimals(self) -> int:
        most = max((_decimals(self.read(cell) or Decimal()) for cell in self._cells), default=0)
        has_cents = any(re.search(r"[.,]\d\d(?![\deE])", cell.text) for cell in self._cells)
        return max(most, 2) if has_cents or (self._signs and most) else most

    def options(self) -> list[str]:
        """The currency and the decimals that the file is written in."""
        if len({sign[-1] for sign in self._signs}) > 1:
            where = listed(f"{sign} in cell {cell.address}" for sign, cell in self._signs.items())
            raise InputError(f"The file has {where}, and a game has one currency. Convert them.")
        currency = [f"currency = {in_quotes(sign)}" for sign in self._signs][:1]
        return [*currency, f"decimals={self.decimals}"] if self.decimals else currency


def _decimal_mark(terms: Iterable[_Term]) -> str | None:
    for _, digits, mark in terms:
        if _TWO_WAYS.fullmatch(digits):
            continue
        if found := re.search("[.,]", digits.replace(mark or "_", "")):
            return found[0]
        if mark in (".", ","):
            return "," if mark == "." else "."
    return None


def _told_mark(terms: Iterable[_Term], options: Sequence[str]) -> str | None:
    """Three digits after a comma are thousands unless it is said otherwise. After a dot, it must be
    said."""
    unclear = {one.mark: one.digits for one in terms if _TWO_WAYS.fullmatch(one.digits)}
    told = re.findall(r"(?i)decimals\s*=\s*(\d)", " ".join(options))[-1:]
    if told == ["3"]:
        return "." if "." in unclear else ","
    if "." in unclear and not told:
        typed, whole = unclear["."], unclear["."].replace(".", "")
        text = f"{quoted(typed)} could be {whole}, or have three decimals."
        choices = (
            Choice(label=f"It is {whole}", values=("decimals=0",)),
            Choice(label="It has three decimals", values=("decimals=3",)),
        )
        raise QuestionError(
            f"{text} Say which, with --option decimals=0 or --option decimals=3.",
            Question(text=text, flag="option", choices=choices),
        )
    return None


def _decimals(number: Decimal) -> int:
    return len(spelled(number).partition(".")[2])


def spelled(number: Decimal) -> str:
    """As a move has it."""
    return f"{number.normalize():f}" if number else "0"


def no_figure(cell: Cell, noun: str) -> str:
    """Why it was not read, for `Cell.problem`."""
    if is_figure(cell.text):
        return f"which is too large, or has over {limits.DECIMALS} decimals. Round it."
    return f'which is no {noun}. Type it again, or leave its row out with --skip "row {cell.row}".'
