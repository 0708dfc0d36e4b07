"""The one place that reads the clock. Events are ordered by number, never by time."""

import re
from datetime import UTC, datetime

from ledger.errors import InputError
from ledger.text import quoted
from schemas.base import Time


def now() -> Time:
    return stamp(datetime.now(UTC))


def stamp(moment: datetime) -> Time:
    """A time without a zone is taken as local."""
    return moment.astimezone(UTC).replace(tzinfo=None).isoformat(timespec="seconds") + "Z"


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
        if re.match(r"(19[7-9]|2\d\d)\d-", text.strip()):
            return stamp(datetime.fromisoformat(text.strip().upper()))
    except (ValueError, OverflowError, OSError):
        pass
    raise InputError(f"{quoted(text)} is not a time. Write it as 2026-03-06T19:42:10Z.")
