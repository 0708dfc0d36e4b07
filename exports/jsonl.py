"""The whole log, lossless: a line an event, with its hash and its stored text."""

from exports.base import Source
from ledger.engine.codec import corrected_by
from ledger.errors import DamagedLogError
from ledger.store.chain import checked_rows
from schemas.documents import LogLine


def export(source: Source) -> str:
    """It needs no rules, so it also saves what still verifies of a damaged log."""
    lines = []
    try:
        for row in checked_rows(source.log, 1, source.log.last_number()):
            corrected_by(row, source.log.uuid)  # Holds the columns to the body.
            line = LogLine(number=row.number, hash=row.hash, body=row.body.decode())
            lines.append(line.model_dump_json() + "\n")
    except DamagedLogError as error:
        if not lines:
            raise
        source.damage = error
        source.warnings.append(
            f"Only events 1 to {len(lines)} verify, and only they were exported."
        )
    return "".join(lines)
