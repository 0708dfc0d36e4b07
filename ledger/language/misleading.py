"""Names and reasons that a strict line takes as typed, and that may have swallowed something.

The reader looks again at such a line, and the writer puts such text in quotes.
"""

import re
from enum import IntEnum
from functools import lru_cache

from ledger.language import english
from ledger.language.names import Names, nearest
from ledger.language.roster import Roster
from ledger.text import fold
from schemas.base import MemberId

_LAST_WORDS = ("for", "at", "to", "from", "and", "with")
_DENIAL = re.compile(r"\?$|(^| )(not|never|not yet|maybe)$")
_HEDGE = re.compile(
    r" (not|never|if|unless|maybe|will|would|kidding|jk|wait|sorry|twice|each|x\d+|\d+x)\b"
    r"| \$?\d+,? (and|&|then) "
    r"| (next (turn|time|round)|later|tomorrow)$"
)
_PAPER_MARK = re.compile(r"(^| )([-:=@\u2013\u2014]|w/)( |$)|:$")
_FULL_STOP = re.compile(r"^[^.]*[a-z]\.$")


class Risk(IntEnum):
    NONE = 0
    UNKNOWN = 1  # it should be one of the table's names, and may be one of the game's words
    LOOK_AGAIN = 2  # an everyday reading wins, if there is one
    ASK = 3  # it is never recorded as typed


@lru_cache(maxsize=1024)
def reason_risk(text: str, names: Names, parties: tuple[MemberId, ...]) -> Risk:
    """`parties` are those whom the move names anyway. Once it has two, a third may be talked of."""
    words = _words(text)
    is_a_second_move = any(word in ("to", "from", "and") or word[-1].isdecimal() for word in words)
    hides_a_name = _named(words, _with_short_forms(names)) - set(parties) and (
        is_a_second_move or not parties[1:]
    )
    return Risk.ASK if hides_a_name or _DENIAL.search(fold(text)) else Risk.NONE


def name_risk(text: str, table: Roster, refers: bool) -> Risk:
    """A name that `refers` to one of the table's things may also be one mistyped."""
    if text.isalnum() and not refers and table.names.get(text) is None:
        return Risk.NONE
    words, things = _words(text), table.named_things()
    if not words or things.get(text):
        return Risk.NONE
    if (words[1:] and words[-1] in _LAST_WORDS) or reason_risk(text, table.names, ()):
        return Risk.ASK
    if words[2:] and _named(words, things) and any(word.isdecimal() for word in words):
        return Risk.ASK
    if _PAPER_MARK.search(text):
        return Risk.ASK
    if refers and _is_mistyped(fold(text), things):
        return Risk.ASK
    is_padded = words[0] in english.FILLER - {"the"} or (
        refers and words[0].lstrip("$").isdecimal()
    )
    holds_more = words[1:] and (is_padded or _named(words, things))
    if holds_more or _FULL_STOP.search(text) or (refers and is_padded):
        return Risk.LOOK_AGAIN
    return Risk.UNKNOWN if refers else Risk.NONE


def counts_a_unit(text: str, table: Roster) -> bool:
    """The `2 wood` of `pay 50 for 2 wood` should change hands too."""
    if not table.unit_names.values():
        return False
    words = _words(text)
    counts = (n for n, word in enumerate(words) if word.isdecimal() or word in english.FEW)
    following = (" ".join(words[n + 1 : n + 1 + length]) for n in counts for length in (1, 2))
    return any(map(table.unit_names.get, following))


def is_hedged(text: str) -> bool:
    """In a sentence, as against a strict line, such words are about the move, or start another."""
    return _HEDGE.search(fold(text)) is not None


def member_name_risk(text: str) -> Risk:
    if text.endswith("?") or _PAPER_MARK.search(text):
        return Risk.ASK
    is_padded = text.startswith(("to ", "as ", "called "))
    return Risk.LOOK_AGAIN if is_padded or _FULL_STOP.search(text) else Risk.NONE


def word_risk(text: str) -> Risk:
    """For one word of a list that should hold only names, as `rival is winning` does not."""
    key = fold(text)
    is_english = key in english.EVERYDAY or key in english.BASE_FORMS or key.isdecimal()
    return Risk.ASK if is_english or key.endswith(("n't", "es", "ed", "ing")) else Risk.NONE


@lru_cache(maxsize=16)
def _with_short_forms(names: Names) -> Names:
    """`Bobs`, `Mary` and `MJ`."""
    forms = list(names.spellings())
    for spelling, member in names.spellings():
        words = spelling.split() or [""]
        short = (words[0], words[0] + "s", "".join(word[:1] for word in words))
        forms += [(one, member) for one in short if one[1:] and one not in english.EVERYDAY]
    return Names(forms)


def _is_mistyped(key: str, things: Names) -> bool:
    spellings = [spelling for spelling, _ in things.spellings()]
    if len(key) < 5 or not key.isalpha() or any(one.startswith(key) for one in spellings):
        return False
    return bool(spellings and nearest(key, spellings))


def _words(text: str) -> list[str]:
    return re.sub(r"'s\b|[,;:.!?()]", " ", fold(text)).split()


def _named(words: list[str], names: Names) -> set[str]:
    runs = (words[start : start + length] for length in (1, 2, 3) for start in range(len(words)))
    return {value for run in runs if (value := names.get(" ".join(run)))}
