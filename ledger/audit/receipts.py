"""A receipt: a game's id, an event number and that event's hash, kept by a player."""

import re
from typing import NamedTuple

from ledger.errors import InputError
from ledger.replay.replay import Replay
from ledger.text import quoted
from schemas.documents import IssuedReceipt

_RECEIPT = re.compile(
    r"hb1:([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}):([1-9][0-9]{0,14}):([0-9a-f]{64})"
)


class Receipt(NamedTuple):
    game: str
    event: int
    hash: str


def issued(replay: Replay) -> IssuedReceipt:
    receipt = f"hb1:{replay.log.uuid}:{replay.last}:{replay.last_hash}"
    return IssuedReceipt(receipt=receipt, event=replay.last)


def read_receipt(text: str) -> Receipt:
    """Spaces and line breaks, which messages add to long words, are dropped."""
    match = _RECEIPT.fullmatch("".join(text.split()).lower())
    if match is None:
        raise InputError(
            f"{quoted(text)} is not a receipt. One reads hb1:GAME-ID:EVENT:HASH, with a hash of "
            "64 characters. Copy it again, whole."
        )
    return Receipt(match[1], int(match[2]), match[3])
