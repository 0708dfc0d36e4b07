"""A question that a line raised, and what the next line makes of it."""

from ledger.errors import InputError, UnclearError
from ledger.text import fold

_YES = ("y", "yes", "yep", "yeah", "ok")
_NO = ("n", "no", "nope", "neither", "none", "cancel")
_ALL = ("both", "all")


class Question:
    def __init__(self, error: InputError) -> None:
        self.candidates = error.candidates
        self.blank = error.blank if isinstance(error, UnclearError) else None
        self.takes_each = isinstance(error, UnclearError) and error.takes_each
        self._taken: set[str] = set()

    @property
    def is_open(self) -> bool:
        """Of a line's two moves, one may still wait when the other is recorded."""
        if self._taken:
            return self.takes_each and len(self._taken) < len(self.candidates)
        return bool(self.candidates or self.blank)

    def lines(self) -> list[str]:
        numbered = [f"  {n}  {line}" for n, line in enumerate(self.candidates, 1)]
        if self.takes_each:
            return [*numbered, "Type a number, or: both"]
        if numbered:
            return [*numbered, "Type its number, or the move in other words."]
        return ["Type just the answer, or the whole move again."] * self.is_open

    def chosen(self, answer: str) -> list[str] | None:
        """The candidates that the answer picks, or None where it is no choice."""
        key = fold(answer).rstrip(".!")
        if key in _NO:
            picked = []
        elif key in (*_YES, *_ALL) and (self.takes_each or len(self.candidates) == 1):
            picked = self.candidates
        elif len(named := self._with_word(key)) == 1:
            picked = named
        elif key in map(str, range(1, len(self.candidates) + 1)):
            picked = [self.candidates[int(key) - 1]]
        else:
            return None
        fresh = [line for line in picked if line not in self._taken]
        self._taken.update(picked or ["", *self.candidates])
        return fresh

    def _with_word(self, key: str) -> list[str]:
        """`toaster` answers "Did you mean toaster?". A missing number goes before a choice's."""
        is_a_word = key.replace(" ", "").isalpha() or (self.blank and key.isdecimal())
        return [line for line in self.candidates if is_a_word and f" {key} " in f" {fold(line)} "]

    def completed(self, answer: str) -> str | None:
        """The line that was asked about, with the answer in its gap."""
        return self.blank and f"{self.blank[0]}{answer.strip()}{self.blank[1]}"
