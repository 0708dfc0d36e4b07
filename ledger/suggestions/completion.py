"""Completing a line as it is typed."""

import re
from collections.abc import Iterator, Mapping, Sequence

from ledger.errors import InputError
from ledger.language.lines import spell
from ledger.language.offers import Words, values_of
from ledger.language.parser import begin
from ledger.language.verbs import Subject
from ledger.replay.replay import Replay
from ledger.suggestions.offers import next_args, owed, unused_keywords, verbs_for
from ledger.text import fold

# What earlier games said after each verb.
Recalled = Mapping[str, Sequence[Words]]

_CORRECTION = re.compile(r"\s*(amend|insert)\s+\d+\s+", re.I)
_MOST_WORDS = 3


def completions(replay: Replay, text: str, recalled: Recalled) -> Iterator[tuple[Words, int]]:
    """Each with the number of characters that it replaces."""
    if correction := _CORRECTION.match(text):
        text = text[correction.end() :]
    starts = [word.start() for word in re.finditer(r"(?<!\S)\S", text)][-_MOST_WORDS:]
    seen = set()
    for start in (*starts, len(text)) if not text or text[-1].isspace() else starts:
        typed = fold(text[start:].lstrip('"'))
        spans_words = " " in text[start:]
        for words in _following(replay, text[:start], recalled):
            key = fold(words.text.lstrip('"'))
            fits = (
                key.startswith(typed + " " * text.endswith(" "))
                if spans_words
                else key.startswith(typed)
            )
            if fits and words.text and words not in seen:
                seen.add(words)
                yield words, len(text) - start


def _following(replay: Replay, line: str, recalled: Recalled) -> list[Words]:
    table, vocabulary = replay.table, replay.game.vocabulary
    if not line.strip():
        knows_mover = table.tracks_turns or len(table.seats) == 1
        verbs = [one.name for one in vocabulary if knows_mover or one.subject is not Subject.PLAYER]
        names = [Words(one.name, spell(one.name)) for one in table.members.values() if not one.left]
        return [*names, *(Words(verb, verb) for verb in verbs)]
    try:
        reading = begin(line, vocabulary, table)
    except InputError:
        return _verbs_after(replay, line)
    verb, scope = reading.verb, reading.scope
    found = [] if reading.last else list(recalled.get(verb.name, ()))
    found += (words for arg in next_args(reading) for words in values_of(arg, verb, scope))
    if owed(reading) is None and not any(arg.is_required for arg in reading.waiting):
        found += (Words(arg.keyword, arg.keyword) for arg in unused_keywords(reading))
    return found


def _verbs_after(replay: Replay, name: str) -> list[Words]:
    """Those that make sense now come first."""
    try:
        member = replay.table.members[replay.table.names.resolve(name.strip().strip('"'), "player")]
    except InputError:
        return []
    verbs = sorted(verbs_for(replay, member), key=lambda pair: not pair[1])
    return [Words(one.name, one.name) for one, _ in verbs if one.subject is not Subject.NOBODY]
