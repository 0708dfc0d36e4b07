"""Telling what kind of file it is, by its content, and reading it as a script."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ledger.errors import InputError
from ledger.files import decode_text
from ledger.importing.delimited import delimited_rows
from ledger.importing.script import Script
from ledger.importing.sheets import read_sheet
from ledger.importing.times import Order, resolve_times
from ledger.importing.transcripts import read_transcript
from ledger.importing.workbooks import is_workbook, workbook_rows
from ledger.text import printable, quoted

_SHEET_ENDINGS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")


@dataclass(frozen=True)
class Request:
    """A file to import, and the command's options. `folder` is where its rule file may be."""

    data: bytes
    file_name: str
    folder: Path | None = None
    name: str | None = None
    rules: str | None = None
    players: Sequence[str] = ()
    anyway: bool = False
    dry_run: bool = False
    dates: Order | None = None
    sheet: str | None = None
    options: Sequence[str] = ()

    @property
    def label(self) -> str:
        return printable(self.file_name)


def read_script(request: Request) -> Script:
    script = _read_workbook(request) if is_workbook(request.data) else _read_text(request)
    script.header.override(request.name, request.rules, request.players, request.options)
    resolve_times(script, request.dates)
    for title in script.titles:
        script.notices.append(
            f"{script.unit} {title.number} was skipped as a title: {quoted(title.text)}"
        )
    return script


def _read_workbook(request: Request) -> Script:
    found = workbook_rows(request.data, request.label, request.sheet)
    if found is None:
        raise _no_header(request.label)
    return read_sheet(*found)


def _read_text(request: Request) -> Script:
    text, guess = decode_text(request.data, request.label)
    if not text.strip(" \t\r\n,;"):
        raise InputError(
            f"{request.label} is empty. Check that it is the right file, and was saved."
        )
    script = read_transcript(text, request.rules is not None, tuple(request.players))
    is_named_sheet = request.file_name.lower().endswith(_SHEET_ENDINGS)
    has_header = "players" in script.header.places and not script.problems
    found = delimited_rows(text)
    # In a transcript, a line that reads "Moves" is only a caption.
    if found and (is_named_sheet or not has_header or len(found[0][found[1]]) > 1):
        script = read_sheet(*found)
    elif not has_header and (is_named_sheet or _looks_delimited(text)):
        raise _no_header(request.label)
    script.notices += [f"{request.label} is not UTF-8, and was read as {guess}."] if guess else []
    return script


def _looks_delimited(text: str) -> bool:
    lines = [line for line in text[:5_000].splitlines()[:10] if line.strip()]
    return any(all(line.count(separator) >= 2 for line in lines) for separator in ",;")


def _no_header(label: str) -> InputError:
    return InputError(
        f"{label} has no header row that can be recognized. Above the moves, put the headings "
        "player, action and details, or just move. For a blank sheet: honor template RULES"
    )
