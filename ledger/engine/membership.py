"""Who exists, and which names are free. No `anyway` gets past these."""

from typing import Any

from ledger.engine.game import AnyGame
from ledger.engine.table import Table
from ledger.errors import InputError
from ledger.language.arguments import RESERVED_NAMES
from ledger.members import BANK, owner_of
from ledger.text import fold, quoted
from schemas.base import MemberId
from schemas.events import Event
from schemas.moves import Naming


def is_reserved(game: AnyGame, name: str) -> bool:
    return _is_a_word(game, name) or fold(name) in game.taken_names


def _is_a_word(game: AnyGame, name: str) -> bool:
    return fold(name) in RESERVED_NAMES or game.vocabulary.has(name)


def check_new_name(
    game: AnyGame, table: Table[Any], name: str, own: MemberId | None = None
) -> None:
    if _is_a_word(game, name):
        raise InputError(
            f"{quoted(name)} is a word of the move language, so it cannot be a name. "
            "Use another, or add an initial."
        )
    if taken := game.taken_names.get(fold(name)):
        raise InputError(f"{quoted(name)} is {taken} in this game. Use another name.")
    if clash := _clash(table, name, own):
        raise InputError(f"{clash}. Use another, or add an initial.")


def misfit(game: AnyGame, table: Table[Any], event: Event) -> str | None:
    """Why an event cannot be folded at this place in a history, if it cannot."""
    move = event.move
    used = set(game.vocabulary[move.verb].members(move))
    if isinstance(move, Naming):
        if clash := _clash(table, move.name, move.player):
            return f"would name someone twice. {clash}"
    else:
        for transfer in event.transfers:
            used.update((owner_of(transfer.source), owner_of(transfer.target)))
    for member in used:
        if member != BANK.id and member not in table.members:
            return f"uses the player or account that event {member[1:]} added"
    return None


def _clash(table: Table[Any], name: str, own: MemberId | None) -> str | None:
    holder = table.names.get(name)
    if holder is None or holder == own:
        return None
    return f"The name {quoted(name)} is taken by {table.name_of(holder)}"
