"""The formats by name. Each module is imported only when it is used."""

from importlib import import_module
from typing import NamedTuple

from exports.base import Source
from ledger.words.names import names_of


class Format(NamedTuple):
    """`exports.NAME.export(source)` makes it."""

    name: str
    extension: str
    media_type: str

    def render(self, source: Source) -> bytes:
        content: str | bytes = import_module(f"exports.{self.name}").export(source)
        return content.encode() if isinstance(content, str) else content

    def as_file(self, content: bytes) -> bytes:
        """Excel reads a CSV file as UTF-8 only if it starts with a BOM."""
        return b"\xef\xbb\xbf" + content if self.extension == ".csv" else content


FORMATS = {
    one.name: one
    for one in (
        Format("scores", ".csv", "text/csv"),
        Format("sheets", ".csv", "text/csv"),
        Format("transcript", ".txt", "text/plain"),
        Format("jsonl", ".jsonl", "application/jsonl"),
        Format("report", ".html", "text/html"),
    )
}


def format_named(name: str) -> Format:
    return FORMATS[names_of(tuple(FORMATS)).resolve(name, "format")]
