"""The clock of a timed game. It goes by the events' own times."""

from dataclasses import dataclass

from ledger import clock
from schemas.base import Time


@dataclass(slots=True)
class Timer:
    paused_at: Time | None = None
    paused_seconds: int = 0

    def elapsed(self, started: Time, time: Time) -> int:
        return _seconds(started, self.paused_at or time) - self.paused_seconds

    def pause(self, time: Time) -> None:
        self.paused_at = self.paused_at or time

    def resume(self, time: Time) -> None:
        self.paused_seconds += _seconds(self.paused_at or time, time)
        self.paused_at = None


def _seconds(start: Time, end: Time) -> int:
    """Never negative, though a clock may go back."""
    return max(0, int((clock.moment(end) - clock.moment(start)).total_seconds()))
