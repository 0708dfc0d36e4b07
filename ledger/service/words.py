"""The language's ways with names and numbers, for clients that take words of their own."""

from ledger.games.common.settings import as_settings
from ledger.language.amounts import read_amount
from ledger.language.lines import Cursor, clean_line, in_quotes, read_names, spell_list
from ledger.language.names import names_of

__all__ = ["as_settings", "in_quotes", "names_in_line", "names_of", "read_amount", "spell_list"]


def names_in_line(line: str) -> list[str]:
    return read_names(Cursor.over(clean_line(line)))
