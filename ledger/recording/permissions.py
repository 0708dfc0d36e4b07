"""What a player may do through her own link. The banker may do anything."""

from typing import Any

from ledger.engine.game import AnyGame
from ledger.engine.table import Table
from ledger.errors import ForbiddenError
from ledger.language.verbs import Subject
from ledger.members import owner_of
from ledger.replay.replay import Replay
from ledger.text import fold
from schemas.base import MemberId
from schemas.events import BANKER, IMPORTER, Event
from schemas.moves import Move, Undo, Void

_NAMESAKE = " (player)"
_SEARCHED = 500


def signature(table: Table[Any], player: MemberId) -> str:
    """Who entered an event. A player called Banker cannot sign as the banker."""
    name = table.name_of(player)
    return name + _NAMESAKE * (fold(name) in (BANKER, IMPORTER))


def check_may_say(game: AnyGame, table: Table[Any], player: MemberId, move: Move) -> None:
    if player not in table.members:
        raise _forbidden("belongs to a player who is no longer in this game")
    if move.anyway or getattr(move, "adjust", False):
        raise _forbidden("cannot use anyway or adjust")
    if game.vocabulary[move.verb].subject is Subject.NOBODY:
        if not isinstance(move, Undo | Void):
            raise _forbidden(f"cannot use {move.verb}")
    elif move.player != player:
        raise _forbidden(f"logs only {table.name_of(player)}'s own moves")


def check_may_record(replay: Replay, player: MemberId, event: Event) -> None:
    table = replay.table
    if event.correction:
        own = own_last_move(replay, player)
        if event.correction.target != own:
            raise _forbidden("takes back only its own last move" + f" (void {own})" * bool(own))
    for transfer in event.transfers:
        payer = table.member(owner_of(transfer.source))
        is_anothers = payer.is_player and payer.purse != table.member(player).purse
        # A loan may let another player pay her own waiting bill, which takes nothing from her.
        is_within_purse = owner_of(transfer.target) == payer.purse
        is_iou = (
            owner_of(transfer.target) == table.member(player).purse
            and transfer.source != payer.cash
        )
        if is_anothers and not (is_within_purse or is_iou):
            raise _forbidden("cannot take money from another player")


def own_last_move(replay: Replay, player: MemberId) -> int | None:
    """The last move that she entered, as long as it stands as she entered it."""
    for number in range(replay.last, max(1, replay.last - _SEARCHED), -1):
        event = replay.reader.event(number)
        is_hers = event.by not in (BANKER, IMPORTER) and (
            replay.table.names.get(event.by.removesuffix(_NAMESAKE)) == player
        )
        if is_hers and event.correction is None:
            return number if replay.history.counts(number) else None
    return None


def _forbidden(what: str) -> ForbiddenError:
    return ForbiddenError(f"Not recorded. A player's link {what}. Ask the banker.")
