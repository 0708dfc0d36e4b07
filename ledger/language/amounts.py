"""Amounts as people write them."""

import re
import unicodedata

from ledger.errors import InputError
from ledger.text import quoted
from schemas import limits

# Three digits after a mark make it a thousands mark, since amounts are whole.
_AMOUNT = re.compile(
    r"""(?P<whole>\d+ | [1-9]\d{0,2}(?P<mark>[,.'\u2019])\d{3}(?:(?P=mark)\d{3})*)
        (?:(?!(?P=mark))[.,](?P<fraction>\d{1,2}|-))?""",
    re.VERBOSE,
)


class NegativeAmountError(InputError):
    """After a strict verb, a minus may repeat its direction or reverse it."""


def _without_sign(text: str) -> str:
    """The sign for cents stays, since 50 of those are not 50."""
    return "".join(one for one in text if unicodedata.category(one) != "Sc" or one == "\u00a2")


def looks_numeric(text: str) -> bool:
    """Whether the word was meant as a number, a bad one included."""
    return text.isdecimal() or bool(re.fullmatch(r"[-+\u2212]?\d[\d.,'\u2019]*-?", _bare(text)))


def _bare(text: str) -> str:
    return _without_sign(text[:2]) + text[2:-1] + _without_sign(text[2:][-1:])


def read_amount(text: str) -> int:
    digits = text if text.isdecimal() else _digits(text)
    if len(digits) > 40 or int(digits) > limits.AMOUNT:
        raise InputError(
            f"{quoted(text)} is too large: {limits.AMOUNT:,} is the most. Type a smaller amount."
        )
    return int(digits)


def _digits(text: str) -> str:
    bare = _bare(text)
    if bare.startswith(("-", "\u2212")) and looks_numeric(text):
        raise NegativeAmountError(
            f"{quoted(text)} is negative. Leave out the minus: the verb gives the direction, "
            "as in pay and collect."
        )
    match = _AMOUNT.fullmatch(bare.removeprefix("+"))
    if not match:
        raise InputError(f"{quoted(text)} is not a number. Type a whole one, such as 5 or 1200.")
    if (match["fraction"] or "").strip("0-"):
        raise InputError(f"{quoted(text)} is not whole. Type a whole amount, such as 1200.")
    return re.sub(r"\D", "", match["whole"])
