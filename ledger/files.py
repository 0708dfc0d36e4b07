"""Users' files: reading one within the limits, and replacing one whole."""

import codecs
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO
from uuid import uuid4

from ledger.errors import InputError
from schemas import limits

# UTF-32's little-endian mark starts like UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
SQLITE = b"SQLite format 3\x00"
_OTHER_KINDS = {
    SQLITE: "an SQLite database. To use a ledger, give it to --ledger",
    b"%PDF": "a PDF. Copy its text into a text file",
    b"{\\rtf": "rich text (RTF). Save it as plain text",
}
_SAMPLE = 4_096


def read_file(path: Path, limit: int, noun: str) -> bytes:
    try:
        if path.is_dir():
            raise InputError(f"{path} is a folder. Name the {noun} itself.")
        if path.stat().st_size > limit:
            raise _too_large(str(path), limit, noun)
        with path.open("rb") as file:
            return read_stream(file, str(path), limit, noun)
    except FileNotFoundError:
        raise InputError(f"There is no file {path}. Check the name and the folder.") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise InputError(f"Cannot read {path}: {cause}. Check its name and permissions.") from None


def read_stream(stream: BinaryIO, name: str, limit: int, noun: str) -> bytes:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise _too_large(name, limit, noun)
    return data


def decode_text(data: bytes, name: str) -> tuple[str, str | None]:
    """The text, and the name of its encoding where that was only a guess."""
    for start, kind in _OTHER_KINDS.items():
        if data.startswith(start):
            raise InputError(f"{name} is {kind}.")
    encoding = next((one for mark, one in _MARKS if data.startswith(mark)), None) or _unmarked(data)
    if encoding == "utf-8" and _is_binary(data[:_SAMPLE]):
        raise InputError(f"{name} is a binary file, not text. Check that it is the right file.")
    try:
        return data.decode(encoding).removesuffix("\x1a"), None
    except UnicodeDecodeError as error:
        # Where some of it is sound UTF-8, no one encoding reads all of it rightly.
        if encoding == "utf-8" and data.decode(errors="ignore").isascii():
            with suppress(UnicodeDecodeError):
                return data.decode("cp1252").removesuffix("\x1a"), "Windows-1252"
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"{name} is cut off, or mixes encodings (see line {line}). Save it again as UTF-8."
        ) from None


def _unmarked(data: bytes) -> str:
    """In UTF-16, every other byte of mostly Latin text is zero."""
    even, odd = (data[start:_SAMPLE:2] for start in (0, 1))
    for zeros, others, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if 2 * zeros.count(0) > len(zeros) > 1 and 20 * others.count(0) < len(others):
            return encoding
    return "utf-8"


def _is_binary(sample: bytes) -> bool:
    """One stray control character is better reported by its line."""
    return len(re.findall(rb"[\x00-\x08\x0e-\x19\x1c-\x1f]", sample)) > max(2, len(sample) // 50)


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """With any line ends. Blank lines are counted but not given, however many there are."""
    number, end = 1, 0
    for match in re.finditer(r"[^\r\n\u2028\u2029\x85]+", text):
        gap = text[end : match.start()]
        number += len(gap) - gap.count("\r\n")
        end = match.end()
        yield number, match[0]


def check_line_count(count: int) -> None:
    """An import is decided in memory before it is stored."""
    if count >= limits.IMPORT_LINES:
        raise InputError(
            f"The file has over {limits.IMPORT_LINES:,} lines, which is the most. Check that it "
            "is the right file."
        )


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A new file to write, which takes the place of `path` only if all goes well."""
    with writing_to(path):
        target = Path(os.path.realpath(path))
        if target.is_dir():
            raise InputError(f"{path} is a folder. Name a file in it.")
        draft = target.with_name(f".honor-{uuid4().hex}")
        draft.touch(exist_ok=False)
        try:
            yield draft
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(
            f"Cannot write {path}: {error.strerror}. Check the folder and its free space, or name "
            "another."
        ) from None


def _too_large(name: str, limit: int, noun: str) -> InputError:
    return InputError(
        f"{name} is too large: a {noun} may have {limit // 2**20} MiB at most. "
        "Check that it is the right file."
    )
