"""What a player may do through a link. The banker may do anything."""

from typing import Any

from ledger.engine.draft import changes_of
from ledger.engine.table import Table
from ledger.errors import ForbiddenError
from ledger.language.verbs import CLOSING_ARGS, Subject, Trait
from ledger.members import Member, owner_of
from ledger.recording.propose import Proposal, Said
from ledger.replay.replay import Replay
from schemas.base import MemberId
from schemas.events import BANKER, IMPORTER, MONEY, Event, Transfer

_SEARCHED = 500


def check_may_say(replay: Replay, player: MemberId, said: Said) -> None:
    """Before the move is decided, so that a link is told this and not what else is wrong."""
    table, move = replay.table, said.move
    verb = replay.game.vocabulary[move.verb]
    if player not in table.members:
        raise _forbidden("belongs to a player who is no longer in this game")
    for arg in (*verb.args, *CLOSING_ARGS):
        if arg.bankers_only and getattr(move, arg.field):
            raise _forbidden(f"cannot use {arg.keyword}")
    if verb.subject is Subject.NOBODY:
        if Trait.TAKES_BACK not in verb.traits:
            raise _forbidden(f"cannot use {verb.name}")
    elif move.player != player:
        raise _forbidden(f"logs only {table.name_of(player)}'s own moves")
    if said.time is not None and table.is_timed:
        raise _forbidden("cannot set the time of a move in a timed game")


def check_may_record(replay: Replay, player: MemberId, proposal: Proposal) -> None:
    table, event = replay.table, proposal.event
    me = table.member(player)
    if event.correction:
        _check_may_take_back(replay, player, event.correction.target, event)
    losers = [_loser(table, me, transfer) for transfer in event.transfers]
    for loser in (*losers, *(proposal.draft.takes_from if proposal.draft else ())):
        if loser and loser.is_player and loser.purse != me.purse:
            raise _forbidden(f"cannot take anything from {loser.name}")


def _check_may_take_back(replay: Replay, player: MemberId, target: int, event: Event) -> None:
    own = own_last_move(replay, player)
    if target != own:
        raise _forbidden("takes back only its own last move" + f" (void {own})" * bool(own))
    table = replay.table
    old, me = replay.reader.event(target), table.member(player)
    # The move that has just won the game may have been a slip, and only its player stands to lose.
    has_just_won = player in table.winners and not table.was_stopped and target == replay.last
    is_play = replay.game.vocabulary[old.move.verb].is_play
    if is_play and table.is_over_at(event.at, inclusive=True) and not has_just_won:
        raise _forbidden("cannot take back a move once the game is over")
    changes = changes_of(old.transfers)
    for other in table.seats:
        if other.purse != me.purse and changes.get(other.cash, 0) > max(0, table.cash(other)):
            raise _forbidden(f"cannot take back money that {other.name} has spent")


def _loser(table: Table[Any], me: Member, transfer: Transfer) -> Member | None:
    payer, payee = table.member(owner_of(transfer.source)), owner_of(transfer.target)
    # A loan brings an IOU, and may let the borrower pay a waiting bill. Neither is a loss.
    is_iou = payee == me.purse and transfer.unit == MONEY and transfer.source != payer.cash
    return None if is_iou or payee == payer.purse else payer


def is_entered_by(event: Event, player: MemberId | None) -> bool:
    """None is the banker. A link enters only its own player's moves, so the move has the id."""
    if event.by in (BANKER, IMPORTER):
        return player is None
    return player is not None and event.move.player in (None, player)


def own_last_move(replay: Replay, player: MemberId) -> int | None:
    """The last move entered through that player's link, as long as it stands as entered."""
    for number in range(replay.last, max(1, replay.last - _SEARCHED), -1):
        event = replay.reader.event(number)
        if event.correction is None and is_entered_by(event, player):
            return number if replay.history.counts(number) else None
    return None


def _forbidden(what: str) -> ForbiddenError:
    return ForbiddenError(f"Not recorded. A player's link {what}. Ask the banker.")
