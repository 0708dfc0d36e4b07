"""A quick look at a name or a reason, which spares most strict lines a second reading."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from ledger.language.arguments import Kind
from ledger.language.english import BASE_FORMS, EVERYDAY, FILLER
from ledger.language.everyday import Thing
from ledger.language.misleading import Risk
from ledger.language.names import Names
from ledger.language.roster import Roster
from ledger.language.verbs import Vocabulary
from ledger.text import fold
from schemas.moves import Move

# A word is known by its start, which its endings leave alone.
_START = 4


def risk_of(kind: Kind, text: str, move: Move, vocabulary: Vocabulary, table: Roster) -> Risk:
    risk = kind.risk(text, table, vocabulary[move.verb].parties(move))
    if risk is Risk.UNKNOWN:
        words = fold(text).split()
        is_a_word = _starts(text) & _declared(vocabulary) or not FILLER.isdisjoint(words)
        return Risk.LOOK_AGAIN if is_a_word else Risk.NONE
    return risk


def mentions_a_rule(reason: str, vocabulary: Vocabulary, table: Roster) -> bool:
    """Whether it has a word of one of the game's own verbs, or of a thing that implies one."""
    starts, (cues, things) = _starts(reason), _rule_words(vocabulary)
    return bool(starts & cues) or any(starts & _starts_of(names(table)) for names in things)


@lru_cache(maxsize=1024)
def _starts(text: str) -> frozenset[str]:
    words = re.findall(r"[^\W\d]+", fold(text))
    return frozenset(word.removesuffix("s")[:_START] for word in words if word not in EVERYDAY)


@lru_cache(maxsize=64)
def _starts_of(names: Names) -> frozenset[str]:
    return _starts(" ".join(spelling for spelling, _ in names.spellings()))


@lru_cache(maxsize=32)
def _rule_words(vocabulary: Vocabulary) -> tuple[frozenset[str], set[Callable[[Any], Names]]]:
    own = (verb.everyday for verb in vocabulary if verb.everyday and not verb.is_common)
    senses = [sense for everyday in own for sense in everyday.senses]
    implying = (slot for sense in senses if not sense.cues for slot in sense.slots)
    things = {
        slot.names for slot in implying if isinstance(slot, Thing) and slot.names and not slot.new
    }
    return _starts(" ".join(sense.cues for sense in senses)), things


@lru_cache(maxsize=32)
def _declared(vocabulary: Vocabulary) -> frozenset[str]:
    senses = [sense for verb in vocabulary if verb.everyday for sense in verb.everyday.senses]
    words = [
        text for one in senses for text in (one.cues, one.also, *(slot.words for slot in one.slots))
    ]
    return _starts(" ".join([*words, *BASE_FORMS]))
