"""Each player's latest signature, and the event that made it lapse."""

from collections.abc import Iterator
from typing import Any

from ledger.engine.table import Table
from ledger.replay.replay import Replay
from schemas.documents import Signature


def signatures_of(replay: Replay, table: Table[Any]) -> Iterator[Signature]:
    """`table` is the game as it stands now."""
    history = replay.history
    for player, (event, how, _, lapsed_at) in table.signatures.items():
        if lapsed_at == event:  # What it signed has been corrected since.
            later = (n for n in history.corrections if n > event > history.root_of(n))
            lapsed_at = next(filter(history.is_live, later), event)
        yield Signature(player=table.name_of(player), event=event, signed=how, lapsed_at=lapsed_at)
