"""A line that holds two moves. The second may leave out who did it, and the verb too."""

from collections.abc import Sequence

from ledger.language.plain.ranking import best
from ledger.language.plain.readings import Reading
from ledger.language.plain.sentence import Sentence
from ledger.language.plain.tagging import Tagged
from ledger.language.plain.tokens import Token

# Each try is a whole new reading, so these bound the time.
_MOST_JOINS, _LONGEST_LINE, _MOST_PARTS = 2, 20, 4


def two_moves(sentence: Sentence, line: Tagged) -> list[Reading]:
    """Both, or none."""
    parts = max(len(line.numbers), len(line.distinct_people))
    if line.hedges or len(line.tokens) > _LONGEST_LINE or parts > _MOST_PARTS:
        return []
    joins = [n for n in range(1, len(line.tokens) - 1) if line.keys[n] in ("and", "then", ",")]
    for place in joins[:_MOST_JOINS]:
        left, rights = _halves(line, place)
        if first := _whole(sentence, left):
            seconds = (_whole(sentence, right) for right in rights)
            if second := next(filter(None, seconds), None):
                return [first, second]
    return []


def _halves(line: Tagged, join: int) -> tuple[list[Token], list[list[Token]]]:
    """The first move, and each way to make the second one whole."""
    tokens, following = list(line.tokens), line.people.get(join + 1)
    start = next((start for start, one in line.people.items() if one.end == join), None)
    if following and start is not None:  # `Ann and Bob pay 50`, `Ann pays Bob and Cy 50`
        rest = [one for one in tokens[following.end :] if one.key not in ("each", "both")]
        return tokens[:join] + rest, [tokens[:start] + tokens[join + 1 : following.end] + rest]
    cues = (end for found in line.phrases for end, one in found if one in line.lexicon.cues)
    mover = [line.people[min(line.people)].end] if line.people and not following else []
    shared = dict.fromkeys([*mover, next(cues, 0), 0])
    return tokens[:join], [tokens[:end] + tokens[join + 1 :] for end in shared if end <= join]


def _whole(sentence: Sentence, tokens: Sequence[Token]) -> Reading | None:
    found = (one for one in best(sentence, sentence.tag(tokens)) if one.moves and not one.lacks)
    return next((one for one in found if one.is_sure or not one.filling.free), None)
