"""An everyday line's one move, or the question that it raises."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, islice

from ledger.errors import InputError, UnclearError
from ledger.language import english
from ledger.language.arguments import Scope
from ledger.language.everyday import Person, Slot, Sum, Throw, Values
from ledger.language.lines import Cursor
from ledger.language.plain.filling import Filling, fillings, has_cue, may_apply
from ledger.language.plain.lexicon import Entry, lexicon_of
from ledger.language.plain.numbers import with_numbers
from ledger.language.plain.readings import MOST_OFFERED, Reading, readings
from ledger.language.plain.tagging import ME, Tagged
from ledger.language.plain.tokens import Token, words_of
from ledger.language.plain.typos import Slip, respellings
from ledger.language.setting import Setting
from ledger.language.writer import write
from ledger.text import quoted
from schemas.moves import Move

MOST_WORDS, _MOST_LETTERS = 36, 400
_MOST_SPLITS = 2
_WHICH = "That could mean more than one thing. Which was it?"
_THIS = "That is not quite clear. Did you mean this?"
_DECLINED = {
    "question": "That is a question",
    "negation": "That says what did not happen",
    "plan": "That has not happened yet",
}


class PlainReader:
    """Of one line. A question leaves the readings `asked` about, and the moves `offered`."""

    def __init__(self, setting: Setting, line: str) -> None:
        self.setting = setting
        self.offered: list[Move] = []
        self.asked: Sequence[Reading] = ()
        self.lexicon = lexicon_of(setting.vocabulary)
        self.line, self.closing = _without_closing(line)
        self.tail = ""

    def read(self) -> Move:
        """Raises `UnclearError`, which says whether anything in the line was understood."""
        line = self.tagged()
        if line.is_question:
            raise self._declined(line, "question")
        found = self.best(line)
        is_sure = len(found) == 1 and found[0].is_sure
        if is_sure and not found[0].filling.free:
            return self._closed(found[0].moves[0])
        for other in respellings(line):
            if is_sure and other.slip not in (Slip.NAME, Slip.SLIGHT):
                continue
            meant = self.best(self._tag(other.tokens))
            if meant and (
                not found
                or (_rank(meant[0]), not meant[0].is_sure) < (_rank(found[0]), not found[0].is_sure)
            ):
                if len(meant) == 1 and meant[0].is_sure and _is_safe(line, other.slip, meant[0]):
                    return self._closed(meant[0].moves[0])
                if any(one.moves for one in meant):
                    question = (
                        f"{quoted(other.typed)} may be mistyped. Did you mean "
                        f"{self._spelled(other.word)}?"
                    )
                    raise self._asked(
                        question,
                        [
                            *meant,
                            *(
                                one
                                for one in found
                                if not one.lacks and (one.filling.entry.cues or one.is_sure)
                            ),
                        ],
                    )
        if is_sure:
            return self._closed(found[0].moves[0])
        raise self._question(line, found)

    def tagged(self) -> Tagged:
        start = self.line[:_MOST_LETTERS]
        said = english.ASIDES.sub(lambda aside: " " * len(aside[0]), start)
        words = self._without_tail(list(islice(words_of(said), MOST_WORDS + 1)))
        if len(words) > MOST_WORDS or (start != self.line and not self.tail):
            problem = "That is too long for one move"
            raise UnclearError(
                f"{problem}.\nSay one thing that happened, as in:  {self._example()}"
            )
        try:
            tokens = with_numbers(words, self.setting.table.rules.currency)
        except InputError as error:
            raise UnclearError(str(error), is_understood=True) from None
        while tokens and tokens[0].key in (",", ":"):
            del tokens[0]
        if not tokens:
            raise UnclearError(f"There is no move in that.\nSay it like this:  {self._example()}")
        return self._tag(tokens)

    def best(self, line: Tagged, loosely: bool = False) -> list[Reading]:
        """The readings that share the best rank, with no move twice."""
        found = [
            reading
            for entry in self.lexicon.cued_by(line.said)
            if (entry.tail or not self.tail) and may_apply(line, entry)
            for reading in self._of_entry(line, entry, loosely)
        ]
        found.sort(key=lambda reading: (_rank(reading), not reading.is_sure))
        best = (one for one in found if _rank(one) == _rank(found[0]))
        distinct: dict[object, Reading] = {}
        sure = {
            _meaning(one.moves[0])
            for one in found
            if one.is_sure and one.filling.free <= found[0].filling.free
        }
        for reading in best:
            meanings = tuple(map(_meaning, reading.moves))
            is_sure = not reading.lacks and not sure.isdisjoint(meanings)
            distinct.setdefault((meanings, reading.lacks), reading._replace(is_sure=is_sure))
        return list(distinct.values())

    def _of_entry(self, line: Tagged, entry: Entry, loosely: bool) -> list[Reading]:
        """Its best way with the numbers that the rules can make something of."""
        ways = sorted(fillings(line, entry, loosely), key=lambda filling: -filling.score)
        for _, equals in groupby(ways, key=lambda filling: filling.score):
            if found := [
                one for way in equals for one in readings(self.setting, self._with_tail(way))
            ]:
                return found
        return []

    def _tag(self, tokens: Sequence[Token]) -> Tagged:
        return Tagged(self.line, tokens, self.lexicon, self.setting.table)

    def _without_tail(self, words: list[Token]) -> list[Token]:
        """A list, such as a job's supplies, is kept aside for the strict reading of its kind."""
        for place, word in enumerate(words[2:-1], 2):
            for entry in (one for one in self.lexicon.entries if one.tail):
                is_its_word = entry.tail in entry.marks.get((word.stem,), ())
                if (
                    is_its_word
                    and words[place + 1].key != "to"
                    and any(
                        one.key[0].isdecimal() or one.key == "thousand" for one in words[:place]
                    )
                ):
                    self.tail = self.line[word.end :]
                    return words[:place]
        return words

    def _with_tail(self, filling: Filling) -> Filling:
        slot, table = filling.entry.tail, self.setting.table
        if not (slot and self.tail):
            return filling
        mover = table.members.get(filling.values.get("player", ""), table.seats[0])
        cursor = Cursor.over(_as_a_strict_list(self.tail, table.rules.currency))
        value: Values = (
            {} if cursor.done else {slot.field: slot.kind.read(cursor, Scope(table, mover))}
        )
        return filling._replace(values=filling.values | value)

    def _question(self, line: Tagged, found: list[Reading]) -> InputError:
        if (
            found
            and not found[0].lacks
            and found[0].moves
            and not (found[0].filling.free or found[0].filling.doubted)
        ):
            return self._asked(_WHICH if found[1:] else _THIS, found)
        if several := self._several(line):
            return self._asked(
                "That is more than one move. Record each by itself.", several, each=True
            )
        found = found or self.best(line, loosely=True)
        if not found:
            return self._declined(line, next((kind for *_, kind in line.hedges), None))
        first = found[0]
        if first.problem:
            return UnclearError(str(first.problem), is_understood=True)
        if first.lacks is None and first.filling.doubted:
            doubt = f"It is not clear what {quoted(first.filling.doubted)} means here."
            return self._asked(
                f"{doubt} Did you mean {'one of these' if found[1:] else 'this'}?", found
            )
        if first.lacks is None:
            return self._asked(_WHICH if found[1:] else _THIS, found)
        mover = self.setting.table.members.get(first.mover or "")
        question = (first.lacks.ask or "Part of that is missing.").format(
            mover.name if mover else ""
        )
        error = self._asked(question, found, example=first.filling.entry.verb.plain_example)
        error.blank = self._blank(line, first.lacks)
        return error

    def _several(self, line: Tagged) -> list[Reading]:
        """The second may leave out who did it, and the verb too."""
        tokens, keys = line.tokens, line.keys
        if (
            line.hedges
            or len(tokens) > 20
            or len(line.numbers) > 4
            or len(line.distinct_people) > 4
        ):
            return []
        cue = next(
            (end for found in line.phrases for end, one in found if one in self.lexicon.cues), 0
        )
        who = line.people[min(line.people)].end if line.people else 0
        joins = [n for n in range(1, len(tokens) - 1) if keys[n] in ("and", "then", ",")]
        for place in joins[:_MOST_SPLITS]:
            left, right = tokens[:place], tokens[place + 1 :]
            if place + 1 in line.people and any(one.end == place for one in line.people.values()):
                # `Ann and Bob pay 50`, `Ann pays Bob and Cy 50`
                start = next(start for start, one in line.people.items() if one.end == place)
                rest = [
                    one
                    for one in tokens[line.people[place + 1].end :]
                    if one.key not in ("each", "both")
                ]
                pairs = [
                    (
                        [*left, *rest],
                        [*tokens[:start], *tokens[place + 1 : line.people[place + 1].end], *rest],
                    )
                ]
            else:
                lead = [] if place + 1 in line.people else [who]
                pairs = [
                    (list(left), [*tokens[:end], *right])
                    for end in dict.fromkeys([*lead, cue, 0])
                    if end <= place
                ]
            first = self._whole(pairs[0][0]) if pairs else []
            for _, second in pairs if first else ():
                if more := self._whole(second):
                    return [*first[:1], *more[:1]]
        return []

    def _whole(self, tokens: Sequence[Token]) -> list[Reading]:
        return [
            one
            for one in self.best(self._tag(tokens))
            if one.moves and not one.lacks and (one.is_sure or not one.filling.free)
        ]

    def _blank(self, line: Tagged, slot: Slot) -> tuple[str, str]:
        """What goes before and after the answer, to make the line whole."""
        me = next((line.tokens[n] for n, one in line.people.items() if one.values == (ME,)), None)
        if me and isinstance(slot, Person):
            return self.line[: me.start], self.line[me.end :]
        if slot.field == "player":
            return "", f" {self.line}"
        words = slot.roles.replace("object", "") if isinstance(slot, Person) else slot.words
        word = (
            re.split(r"[ ,]", words.strip())[0]
            if isinstance(slot, Person | Sum) and not isinstance(slot, Throw)
            else ""
        )
        return f"{self.line.rstrip('.!')} {word} ", ""

    def _asked(
        self, question: str, found: Sequence[Reading], each: bool = False, example: str = ""
    ) -> UnclearError:
        moves = [self._closed(move) for reading in found for move in reading.moves][
            : 2 * MOST_OFFERED
        ]
        written = {write(move, self.setting.vocabulary, self.setting.table): move for move in moves}
        lines, self.offered = list(written)[:MOST_OFFERED], list(written.values())[:MOST_OFFERED]
        self.asked = found
        hint = "" if lines or not example else f"\nSay it like this:  {example}"
        return UnclearError(
            question + hint, lines, is_understood=True, takes_each=each and len(lines) > 1
        )

    def _declined(self, line: Tagged, hedge: str | None) -> UnclearError:
        if hedge:
            cause = f"{_DECLINED[hedge]}, so nothing was recorded."
        elif unknown := line.unknown():
            cause = (
                f"{quoted(line.text(unknown[0], unknown[0] + 1))} is no player, move or thing in "
                "this game."
            )
        else:
            cause = "That is no move in this game."
        if hedge == "question":
            return UnclearError(f"{cause}\nFor the standings:  honor show", is_understood=True)
        likely = (one.verb for one in self.lexicon.entries if has_cue(line, one))
        example = next((verb.plain_example for verb in likely), None) or self._example()
        return UnclearError(
            f"{cause}\nSay what happened, as in:  {example}", is_understood=bool(hedge)
        )

    def _spelled(self, word: str) -> str:
        table = self.setting.table
        return table.name_of(member) if (member := table.names.get(word)) else word

    def _example(self) -> str:
        return self.setting.vocabulary["pay"].plain_example

    def _closed(self, move: Move) -> Move:
        return move.model_copy(update=self.closing) if self.closing else move


def _rank(reading: Reading) -> tuple[int, ...]:
    """Those with no doubtful word come first, then whole moves, then the fewest words taken on
    trust, then those whose verb was said."""
    filling, lacks = reading.filling, reading.lacks
    return (
        bool(reading.problem),
        filling.doubted is not None,
        lacks is not None and lacks.field != "player",
        filling.free,
        filling.reason_words,
        lacks is not None,
        not filling.entry.cues,
    )


def _is_safe(line: Tagged, slip: Slip, meant: Reading) -> bool:
    """The `don` of `ann don 50` may be a player, and not the start of `donates`."""
    is_the_only_verb = not (line.has_a_verb or meant.filling.entry.verb.is_common)
    return slip is Slip.SLIGHT or (slip is Slip.SHORT and is_the_only_verb)


def _meaning(move: Move) -> object:
    return move.model_dump_json(exclude={"reason"})


def _without_closing(line: str) -> tuple[str, Values]:
    """`anyway` and `# note` close an everyday line as they do a strict one."""
    closing: Values = {}
    text, *note = re.split(r"(?<!\S)#(?!\d)", line, maxsplit=1)
    if note and note[0].strip():
        closing["note"] = note[0].strip()
    if (bare := text.rstrip(" .!")).lower().endswith(" anyway"):
        text, closing["anyway"] = bare[: -len(" anyway")], True
    return text.replace("#", " ").rstrip(), closing


def _as_a_strict_list(text: str, currency: str) -> str:
    def words() -> Iterator[str]:
        for token in with_numbers(list(words_of(text)), currency):
            if token.number is not None:
                yield str(token.number)
            elif token.key in ("and", ","):
                yield ","
            elif token.key in ("at", "from") or token.key not in english.FILLER:
                yield "at" if token.key == "from" else text[token.start : token.end]

    return re.sub(r"(?:, )+(?=\d|at\b|rental\b)", "", " ".join(words())).strip(" ,")
