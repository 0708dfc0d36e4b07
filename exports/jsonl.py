"""The whole log, lossless: a line an event, with its hash and its stored text."""

from exports.base import Source
from ledger.audit.verify import sound_rows
from schemas.documents import LogLine


def export(source: Source) -> str:
    """It needs no rules, so it works on a game from a newer release too."""
    lines = (
        LogLine(number=row.number, hash=row.hash, body=row.body.decode())
        for row in sound_rows(source.log)
    )
    return "".join(line.model_dump_json() + "\n" for line in lines)
