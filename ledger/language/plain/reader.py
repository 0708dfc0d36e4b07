"""An everyday line's one move, or the question that it raises."""

import re
from collections.abc import Sequence

from ledger.errors import InputError, UnclearError
from ledger.language.everyday import ME, Person, Slot, Sum, Throw
from ledger.language.plain.filling import has_cue
from ledger.language.plain.ranking import best, merit, the_one
from ledger.language.plain.readings import MOST_OFFERED, Reading
from ledger.language.plain.sentence import Sentence
from ledger.language.plain.tagging import Tagged
from ledger.language.plain.two_moves import two_moves
from ledger.language.plain.typos import Slip, respellings
from ledger.language.setting import Setting
from ledger.language.writer import write
from ledger.text import quoted
from schemas.moves import Move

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
        self.setting, self.sentence = setting, Sentence(setting, line)
        self.asked: Sequence[Reading] = ()
        self.offered: list[Move] = []

    def read(self) -> Move:
        """Raises `UnclearError`, which says whether anything in the line was understood."""
        line = self.sentence.tag(self.sentence.tokens())
        if line.is_question:
            raise self._declined(line, "question")
        found = best(self.sentence, line)
        reading = the_one(found)
        if reading is None or reading.filling.free:
            reading = self._respelled(line, found) or reading
        if reading is None:
            raise self._question(line, found)
        return self.sentence.closed(reading.moves[0])

    def _respelled(self, line: Tagged, found: list[Reading]) -> Reading | None:
        """A better reading with one word changed. Unless that is safe, it is asked about."""
        for other in respellings(line):
            if the_one(found) and other.slip not in (Slip.NAME, Slip.SLIGHT):
                continue
            meant = best(self.sentence, self.sentence.tag(other.tokens))
            if not meant or (found and merit(meant[0]) >= merit(found[0])):
                continue
            if the_one(meant) and _is_safe(line, other.slip, meant[0]):
                return meant[0]
            if any(one.moves for one in meant):
                member = line.table.names.get(other.word)
                word = line.table.name_of(member) if member else other.word
                as_typed = [one for one in found if not (one.lacks or one.is_a_guess)]
                question = f"{quoted(other.typed)} may be mistyped. Did you mean {word}?"
                raise self._ask(question, [*meant, *as_typed])
        return None

    def _question(self, line: Tagged, found: list[Reading]) -> InputError:
        first = found[0] if found else None
        is_whole = (
            first
            and first.moves
            and not (first.lacks or first.filling.free or first.filling.doubted)
        )
        if not is_whole and (both := two_moves(self.sentence, line)):
            error = self._ask("That is more than one move. Record each by itself.", both)
            error.takes_each = len(error.candidates) > 1
            return error
        found = found or best(self.sentence, line, loosely=True)
        if not found:
            return self._declined(line, next((kind for *_, kind in line.hedges), None))
        first = found[0]
        if first.problem:
            return UnclearError(str(first.problem), first.problem.candidates, is_understood=True)
        if first.lacks:
            return self._ask_for(first.lacks, line, found)
        if doubted := first.filling.doubted:
            choice = "one of these" if found[1:] else "this"
            return self._ask(
                f"It is not clear what {quoted(doubted)} means here. Did you mean {choice}?", found
            )
        return self._ask(_WHICH if found[1:] else _THIS, found)

    def _ask_for(self, slot: Slot, line: Tagged, found: list[Reading]) -> UnclearError:
        mover = line.table.name_of(found[0].mover) if found[0].mover else ""
        question = (slot.ask or "Part of that is missing.").format(mover)
        if not any(one.moves for one in found):
            question += f"\nSay it like this:  {found[0].filling.entry.verb.plain_example}"
        error = self._ask(question, found)
        error.blank = _blank(line, slot)
        return error

    def _ask(self, question: str, found: Sequence[Reading]) -> UnclearError:
        moves = [self.sentence.closed(move) for one in found for move in one.moves]
        vocabulary, table = self.setting.vocabulary, self.setting.table
        written = {write(move, vocabulary, table): move for move in moves[: 2 * MOST_OFFERED]}
        self.asked, self.offered = found, list(written.values())[:MOST_OFFERED]
        return UnclearError(question, list(written)[:MOST_OFFERED], is_understood=True)

    def _declined(self, line: Tagged, hedge: str | None) -> UnclearError:
        if hedge:
            cause = f"{_DECLINED[hedge]}, so nothing was recorded."
        elif unknown := line.unknown():
            word = quoted(line.text(unknown[0], unknown[0] + 1))
            cause = f"{word} is no player, move or thing in this game."
        else:
            cause = "That is no move in this game."
        # `Will pay 50` is more like a payment than a purchase.
        likely = [one for one in line.lexicon.entries if has_cue(line, one)]
        likely.sort(key=lambda entry: bool(entry.things) != bool(line.of_things))
        example = likely[0].verb.plain_example if likely else self.sentence.example
        step = f"Say what happened, as in:  {example}"
        if hedge == "question":
            step = f"For the standings:  honor show\n{step}"
        return UnclearError(f"{cause}\n{step}", is_understood=bool(hedge))


def _is_safe(line: Tagged, slip: Slip, meant: Reading) -> bool:
    """The `don` of `ann don 50` may be a player, and not the start of `donates`."""
    is_the_only_verb = not (line.has_a_verb or meant.filling.entry.verb.is_common)
    return slip is Slip.SLIGHT or (slip is Slip.SHORT and is_the_only_verb)


def _blank(line: Tagged, slot: Slot) -> tuple[str, str]:
    """What goes before and after the answer, to make the line whole."""
    me = next((line.tokens[n] for n, one in line.people.items() if one.values == (ME,)), None)
    if me and isinstance(slot, Person):
        return line.line[: me.start], line.line[me.end :]
    if slot.field == "player":
        return "", f" {line.line}"
    words = ""
    if isinstance(slot, Person):
        words = slot.roles.replace("object", "")
    elif isinstance(slot, Sum) and not isinstance(slot, Throw):  # It may be what the throw cost.
        words = slot.words
    return f"{line.line.rstrip('.!')} {re.split('[ ,]', words.strip())[0]} ", ""
