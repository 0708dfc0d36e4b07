"""The corrected history as moves."""

from exports.base import Source
from ledger.service.transcript import transcript

_DIFFERS = (
    "Imported, this transcript gives other standings: corrections left amounts that moves alone "
    "cannot state. For an exact copy, use: honor export jsonl"
)


def export(source: Source) -> str:
    lines, reads_back = transcript(source.game)
    if not reads_back:
        source.warnings.append(_DIFFERS)
        lines.insert(0, f"# {_DIFFERS}")
    return "\n".join([*lines, ""])
