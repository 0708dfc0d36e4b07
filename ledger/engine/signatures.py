"""Signed standings. A signature lapses when any figure of anyone's, or the result, changes."""

import json
from hashlib import sha256
from typing import Any

from ledger.engine.table import Signature, Table
from ledger.members import BANK, owner_of
from schemas.base import Time
from schemas.events import BANKER, IMPORTER, Event
from schemas.moves import Sign


def digest(table: Table[Any], at: Time) -> str:
    """It is stored with a signature, so what goes into it must never change."""
    is_over = table.is_over_at(at)
    winners = table.winners if table.over else [one.id for one in table.leaders()]
    balances = {one: n for one, n in table.balances.items() if n and owner_of(one) != BANK.id}
    players = {one.id: (table.score(one), one.left, table.items(one)) for one in table.seats}
    signed = (balances, players, is_over, table.was_abandoned, sorted(winners))
    return sha256(json.dumps(signed, sort_keys=True).encode()).hexdigest()[:32]


def sign(table: Table[Any], move: Sign, event: Event) -> None:
    """One that a correction has overtaken lapses at once, in `check_signatures`."""
    is_own = event.by not in (BANKER, IMPORTER)
    table.signatures[move.player or ""] = Signature(
        event.number, "own-link" if is_own else "by-banker", move.standings
    )


def check_signatures(table: Table[Any], at: Time, event: int) -> None:
    standing = {player: one for player, one in table.signatures.items() if one.lapsed_at is None}
    now = digest(table, at) if standing else None
    for player, signature in standing.items():
        if signature.standings != now:
            table.signatures[player] = signature._replace(lapsed_at=event)
