"""From a move back to a line that reads the same."""

from collections.abc import Callable

from ledger.language.arguments import Spelling
from ledger.language.verbs import CLOSING_ARGS, Vocabulary
from schemas.base import MemberId
from schemas.moves import Move


def write(move: Move, vocabulary: Vocabulary, name_of: Callable[[MemberId], str]) -> str:
    verb = vocabulary[move.verb]
    spelling = Spelling(name_of, verb.keywords)
    parts = [verb.name] if move.player is None else [spelling.text(name_of(move.player)), verb.name]
    for arg in (*verb.args, *CLOSING_ARGS):
        value = getattr(move, arg.field)
        if value is None or value is False or value == ():
            continue
        if arg.keyword:
            parts.append(arg.keyword)
        if arg.kind is not None and value != arg.bare:
            parts.append(arg.kind.write(value, spelling))
    if move.note:
        parts.append(f"# {move.note}")
    return " ".join(parts)


def bare(move: Move) -> Move:
    """The move without what does not change its meaning."""
    return move.model_copy(update={"anyway": False, "note": None})
