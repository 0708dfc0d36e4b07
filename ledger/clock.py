"""The one place that reads the clock. Events are ordered by number, never by time."""

import re
from datetime import UTC, datetime

from ledger.errors import InputError
from ledger.text import quoted
from schemas.base import Time

# The years 1970 to 2999 in any zone. One range for all, so that what is stored reads back.
_EARLIEST, _LATEST = "1969-12-31", "3000-01-02"
LAST_TIME = "3000-01-01T00:00:00Z"


def now() -> Time:
    return stamp(datetime.now(UTC))


def stamp(moment: datetime) -> Time:
    """A time without a zone is taken as local."""
    time = moment.astimezone(UTC).replace(tzinfo=None).isoformat(timespec="seconds") + "Z"
    if not _EARLIEST <= time < _LATEST:
        raise InputError(f"The time {time} is not between 1970 and 3000. Check the date.")
    return time


def moment(time: Time) -> datetime:
    return datetime.fromisoformat(time)


def local(time: Time) -> datetime:
    return moment(time).astimezone()


def is_time(text: str) -> bool:
    """Whether that is a time as Honorbook stores one."""
    try:
        return read_time(text) == text
    except InputError:
        return False


def read_time(text: str) -> Time:
    try:
        if re.match(r"\d{4}-", text.strip()):
            return stamp(datetime.fromisoformat(text.strip().upper()))
    except (ValueError, OverflowError, OSError):
        pass
    raise InputError(f"{quoted(text)} is not a time. Write it as 2026-03-06T19:42:10Z.")
