"""The whole log, lossless: a line an event, with its hash and its stored text."""

from exports.base import Source
from ledger.service.export_data import log_lines


def export(source: Source) -> str:
    return "".join(line.model_dump_json() + "\n" for line in log_lines(source.live_game))
