"""Writing an export: whole or not at all, and never over a ledger."""

import os
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from ledger.errors import InputError

_SQLITE = b"SQLite format 3\x00"


def write_whole(path: Path, content: bytes, ledger: Path | None = None) -> None:
    try:
        if path.exists() and not path.is_file() and not path.is_dir():
            path.write_bytes(content)  # A device or a pipe cannot be replaced.
            return
        target = Path(os.path.realpath(path))
        check_target(target, ledger)
        draft = target.with_name(f".honor-{uuid4().hex}")
        try:
            with draft.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(
            f"Cannot write {path}: {cause}. Check the folder and its free space, or name another."
        ) from None


def check_target(path: Path, ledger: Path | None) -> None:
    if path.is_dir():
        raise InputError(f"{path} is a folder. Name a file in it.")
    in_use = os.path.realpath(ledger) if ledger else None
    if str(path) in (in_use, f"{in_use}-journal") or _is_database(path):
        raise InputError(f"{path} is a ledger or another database. Name another file.")


def _is_database(path: Path) -> bool:
    if not path.exists():
        return False
    with path.open("rb") as file:
        return file.read(len(_SQLITE)) == _SQLITE
