"""What a line is read against."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from ledger.language.roster import Roster
from ledger.language.verbs import Vocabulary
from schemas.base import MemberId
from schemas.moves import Move


class Setting(NamedTuple):
    """`me` owns the link that the line came through. `due(move)` gives what the rules say is
    `paid` and `got`, and raises `InputError` for a move that they cannot work out."""

    vocabulary: Vocabulary
    table: Roster
    due: Callable[[Move], Mapping[Any, int]]
    me: MemberId | None = None
