"""Times as people write them. A date whose day and month could be swapped is never guessed."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from typing import Literal, NamedTuple

from ledger import clock
from ledger.errors import InputError
from ledger.importing.script import Line, Script
from ledger.text import quoted

Order = Literal["dmy", "mdy"]

# Two defaults that differ in every part show which parts a text leaves out.
_DEFAULTS = (datetime(1904, 1, 1), datetime(1908, 3, 3))  # noqa: DTZ001
_HALF_A_DAY = timedelta(hours=12)
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)  # noqa: DTZ001


class Reading(NamedTuple):
    """`moment` is as if the month came first. `swapped` is the other reading, if there is one."""

    moment: datetime
    has_date: bool = True
    swapped: datetime | None = None
    shows: Order | None = None


def resolve_times(script: Script, order: Order | None) -> None:
    """Gives each line its time. A game starts at its first, and a move with none follows the
    move before it."""
    header = script.header
    lines = [header.started, *script.lines] if header.started else script.lines
    if not any(line.when for line in lines):
        return
    readings: dict[str, Reading | InputError] = {}
    for when in {line.when for line in lines if line.when}:
        try:
            readings[when] = _read(when)
        except InputError as error:
            readings[when] = error
    good = [one for line in lines if isinstance(one := readings.get(line.when), Reading)]
    shown = {one.shows for one in good} - {None}
    order = order or (shown.pop() if len(shown) == 1 else None)
    day = next((_chosen(one, order).date() for one in good if one.has_date), None)
    if day is None and good:
        day = _last_day_with(good[0].moment)
        script.notices.append(
            f"The times have no date, so {day} was taken. A started line gives another."
        )
    timed = _timed(script, lines, readings, order, day)
    first = next((line.at for line in timed if line.at), None)
    timed = [line if line.at else line._replace(at=first) for line in timed]
    script.lines = timed[1:] if header.started else timed
    header.started = Line(0, "", at=first)


def _timed(
    script: Script,
    lines: list[Line],
    readings: dict[str, Reading | InputError],
    order: Order | None,
    day: date | None,
) -> list[Line]:
    timed, previous, at, has_asked = [], None, None, False
    for line in lines:
        reading = readings.get(line.when)
        if isinstance(reading, InputError):
            script.problems.append(line._replace(problem=str(reading)))
        elif reading is not None and day is not None:
            if reading.swapped and not order and not has_asked:
                has_asked = True
                script.problems.append(line._replace(problem=_ambiguity(line.when, reading)))
            moment = _chosen(reading, order)
            if not reading.has_date:
                moment = datetime.combine(day, moment.timetz())
                back = previous - moment.replace(tzinfo=None) if previous else timedelta()
                # The game went on past midnight, or past noon on a twelve-hour clock.
                moment += _HALF_A_DAY * (2 if back > _HALF_A_DAY else back > _HALF_A_DAY / 2)
            previous, day, at = moment.replace(tzinfo=None), moment.date(), clock.stamp(moment)
        timed.append(line._replace(at=at))
    return timed


def _chosen(reading: Reading, order: Order | None) -> datetime:
    return reading.swapped if reading.swapped and order == "dmy" else reading.moment


def _ambiguity(when: str, reading: Reading) -> str:
    return (
        f"The date {quoted(when)} is ambiguous: {reading.moment:%d %B} or {reading.swapped:%d %B}? "
        "Give --dates dmy if the day comes first, or --dates mdy if the month does."
    )


def _last_day_with(time: datetime) -> date:
    now = clock.local(clock.now())
    return now.date() - timedelta(days=time.time() > now.time())


def _read(text: str) -> Reading:
    with suppress(InputError):
        return Reading(clock.moment(clock.read_time(text)).astimezone())
    with suppress(ValueError, OverflowError, ArithmeticError):
        reading = _read_number(text) or _read_words(text[:80])
        if not reading.has_date or 1970 < reading.moment.year < 3000:
            return reading
    raise InputError(
        f"{quoted(text)} cannot be read as a time. Write it as 2026-03-06 19:42, or as 19:42."
    )


def _read_number(text: str) -> Reading | None:
    """A spreadsheet's count of days, or Unix's of seconds."""
    if re.fullmatch(r"([3-9]\d{4}([.,]\d+)?|0[.,]\d+)", text):
        seconds = round(float(text.replace(",", ".")) * 86_400)
        return Reading(_SPREADSHEET_EPOCH + timedelta(seconds=seconds), has_date=text[0] != "0")
    if re.fullmatch(r"1\d{9}(\d{3})?", text):
        return Reading(datetime.fromtimestamp(int(text[:10]), UTC))
    return None


def _read_words(text: str) -> Reading:
    from dateutil import parser

    # The library would take GMT+1 for an hour behind, as POSIX does.
    text = re.sub(r"(?i)\b(gmt|utc)(?=[+-])", "", text).replace("\u202f", " ")
    text = re.sub(r"(?<!\S)(\d\d?)\.([0-5]\d)$", r"\1:\2", text)
    if re.match(r"\d\d-\d\d-\d\d(?!\d)", text):
        raise ValueError("the year could come first or last")
    one, other = (parser.parse(text, default=default, tzinfos=_zone) for default in _DEFAULTS)
    if one.date() != other.date():
        if (one.date(), other.date()) != (_DEFAULTS[0].date(), _DEFAULTS[1].date()):
            raise ValueError("a part of a date")
        return Reading(one, has_date=False)
    numbers = re.search(r"(?<![\d:./-])(\d\d?)[./-] ?(\d\d?)[./-] ?\d{2,4}\b", text)
    if numbers is None or int(numbers[1]) == int(numbers[2]):
        return Reading(one)
    if max(one.day, one.month) > 12:
        return Reading(one, shows="dmy" if int(numbers[1]) > 12 else "mdy")
    return Reading(one, swapped=one.replace(day=one.month, month=one.day))


def _zone(name: str | None, offset: int | None) -> tzinfo | None:
    """An abbreviation such as CST names several zones, so only an offset is understood."""
    if offset is None and name:
        raise ValueError("an unknown zone")
    return None if offset is None else timezone(timedelta(seconds=offset))
