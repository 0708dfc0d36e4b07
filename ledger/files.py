"""Reading users' files, within the limits."""

from pathlib import Path
from typing import BinaryIO

from ledger.errors import InputError
from ledger.text import printable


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


def decode_text(data: bytes, name: str) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"{printable(name)} is not UTF-8 text (see line {line}). Save it as UTF-8."
        ) from None


def _too_large(name: str, limit: int, noun: str) -> InputError:
    return InputError(
        f"{name} is too large: a {noun} may have {limit // 2**20} MiB at most. "
        "Check that it is the right file."
    )
