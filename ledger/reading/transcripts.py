"""A text file of moves under a header."""

import re
from collections.abc import Iterator
from itertools import chain

from ledger import clock
from ledger.errors import InputError
from ledger.reading.script import Header, Line, Script
from ledger.text import fold
from ledger.words.lines import Cursor, clean_line, read_names

_HEADING = re.compile(r"(game|name|players|started|option|rule|team)(?:\s*:\s*|\s+|$)(.*)", re.I)
_REPEATABLE = ("option", "rule", "team")


def read_transcript(text: str) -> Script:
    lines = _lines(text)
    script = Script(Header(), (), text.count("\n") + 1)
    for line in lines:
        heading = _HEADING.fullmatch(line.text)
        if heading is None or _is_move(script.header, heading[1].lower()):
            script.lines = chain([line], lines)
            break
        try:
            _read_heading(script.header, heading[1].lower(), line._replace(text=heading[2]))
        except InputError as error:
            script.problems.append(line._replace(problem=str(error)))
    return script


def _lines(text: str) -> Iterator[Line]:
    for number, match in enumerate(re.finditer(r"([^\r\n]*)(?:\r\n?|\n|$)", text), 1):
        line = match[1].strip()
        if line and not line.startswith("#"):
            yield Line(number, line)


def _is_move(header: Header, keyword: str) -> bool:
    """A player may be called Team, or Name."""
    return any(fold(player).split()[:1] == [keyword] for player in header.players)


def _read_heading(header: Header, keyword: str, line: Line) -> None:
    if keyword in header.places and keyword not in _REPEATABLE:
        raise InputError(f"Line {header.places[keyword]} gave the {keyword} already. Remove one.")
    header.places[keyword] = line.number
    if keyword == "rule":
        header.changes.append(line)
        return
    cursor = Cursor.over(clean_line(line.text))
    if cursor.done:
        raise InputError(f"Nothing follows {keyword}. Complete the line, or remove it.")
    if keyword == "players":
        header.players = read_names(cursor)
    elif keyword == "team":
        team = cursor.take().text.removesuffix(":")
        header.teams[team] = [*header.teams.get(team, ()), *read_names(cursor)]
    else:
        text = cursor.take_text(len(cursor.words))
        if keyword == "game":
            header.rules = text
        elif keyword == "name":
            header.name = text
        elif keyword == "started":
            header.started = clock.read_time(text)
        else:
            header.options.append(line._replace(text=text))
