"""What can go wrong. Every message names the cause and the next step."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from schemas.documents import Finding


class HonorError(Exception):
    """Anything that Honorbook declines to do. Nothing was written."""


class InputError(HonorError):
    """A line, name or file that cannot be read, or that names something that does not exist.

    `candidates` are the strict moves that a line may have meant, likeliest first.
    """

    def __init__(self, *args: object, candidates: Iterable[str] = ()) -> None:
        super().__init__(*args)
        self.candidates = list(candidates)


class UnclearError(InputError):
    """An everyday line with no one meaning. `blank` is the text to put before and after an answer
    to its question. With `takes_each`, the candidates all happened, and are not alternatives."""

    def __init__(
        self,
        message: str,
        candidates: Iterable[str] = (),
        *,
        is_understood: bool = False,
    ) -> None:
        super().__init__(message, candidates=candidates)
        self.is_understood = is_understood
        self.takes_each = False
        self.blank: tuple[str, str] | None = None


class UnknownGameError(InputError):
    """The ledger has no game of that name."""


class ForbiddenError(HonorError):
    """The link that was used does not allow it."""


class LedgerError(HonorError):
    """The ledger file cannot be used: missing, foreign, too new, read-only or out of room."""


class LedgerChangedError(LedgerError):
    """The ledger file was moved, replaced or overwritten while it was open."""


class RefusedError(HonorError):
    """An import that was understood, and that the rules do not allow."""

    def __init__(self, message: str, findings: Sequence["Finding"] = ()) -> None:
        super().__init__(message)
        self.findings = tuple(findings)


class DamagedLogError(HonorError):
    """The log fails verification. `event` is the first bad one, where one can be named."""

    def __init__(self, event: int | None, cause: str) -> None:
        super().__init__(
            f"The log fails verification: {cause}. It was damaged or changed outside Honorbook. "
            "Go back to a backup, or save the events that still verify with: honor export jsonl"
        )
        self.event = event
        self.cause = cause


def exit_status(error: HonorError) -> int:
    return 1 if isinstance(error, RefusedError | DamagedLogError) else 2


def candidates_of(error: HonorError) -> tuple[str, ...]:
    return tuple(error.candidates) if isinstance(error, InputError) else ()
