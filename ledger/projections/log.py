"""The log as it was written, with its corrections shown."""

from collections.abc import Iterator
from typing import Literal

from ledger.language.lines import spell_list
from ledger.language.writer import write
from ledger.members import BANK, CASH, figure_of, member_id, owner_of
from ledger.replay.replay import Replay
from schemas.base import MemberId
from schemas.documents import LogEntry, Posting
from schemas.events import Event
from schemas.moves import Naming, Rename, Start


class Narrator:
    """Words any event of a log, also one that names a player whose `join` is void."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay

    def name_of(self, member: MemberId) -> str:
        if member == BANK.id or member in self.replay.table.members:
            return self.replay.table.name_of(member)
        slot = int(member[1:])
        moves = (self.replay.reader.event(one).move for one in self.replay.history.numbers_of(slot))
        return next((move.name for move in moves if isinstance(move, Naming)), member)

    def move(self, event: Event) -> str:
        """The line that would make the event."""
        move, correction = event.move, event.correction
        if isinstance(move, Start):
            players = spell_list(seat.name for seat in move.seats)
            return f"game {self.replay.game.name}; players {players}"
        if isinstance(move, Rename) and correction is None:
            return event.line  # Today's name would make it "Annie rename Annie".
        line = write(move, self.replay.game.vocabulary, self.replay.table, self.name_of)
        if correction is not None and correction.kind in ("amend", "insert"):
            return f"{correction.kind} {correction.target} {line}"
        return line

    def account(self, account: str) -> str:
        """`Ann` for her cash, `Ann:debt` for another of her accounts, and `bank`."""
        owner, figure = owner_of(account), figure_of(account)
        if owner == BANK.id:
            return BANK.id
        member = self.replay.table.members.get(owner)
        name = member.purse_name if member else self.name_of(owner)
        return name if figure == CASH else f"{name}:{figure}"

    def postings(self, event: Event) -> tuple[Posting, ...]:
        return tuple(
            Posting(
                source=self.account(transfer.source),
                target=self.account(transfer.target),
                amount=transfer.amount,
                unit=transfer.unit,
                reason=transfer.reason,
            )
            for transfer in event.transfers
        )

    def entry(self, event: Event) -> LogEntry:
        status, changed_by = self._status(event.number)
        return LogEntry(
            event=event.number,
            time=event.at,
            recorded=event.recorded_at,
            by=event.by,
            player=self.name_of(event.move.player) if event.move.player else None,
            verb=event.correction.kind if event.correction else event.move.verb,
            line=event.line,
            move=self.move(event),
            status=status,
            corrects=event.correction.target if event.correction else None,
            changed_by=changed_by,
            transfers=self.postings(event),
        )

    def _status(self, number: int) -> tuple[Literal["counts", "void", "amended"], int | None]:
        history = self.replay.history
        changer = history.changed_by(number)
        if changer is None:
            return "counts", None
        return "amended" if history.kind(changer) == "amend" else "void", changer


def entries(
    replay: Replay,
    player: str | None = None,
    verb: str | None = None,
    first: int = 1,
    last: int | None = None,
) -> Iterator[LogEntry]:
    """With a filter, the corrections of the events that pass it pass too."""
    member = None if player is None else replay.table.names.resolve(player, "player")
    verb = None if verb is None else replay.game.vocabulary.names.resolve(verb, "verb")
    narrator, passed = Narrator(replay), set()
    for event in replay.reader.events(first, last or replay.last):
        correction = event.correction
        verbs = (None, event.move.verb, correction and correction.kind)
        follows = correction and correction.kind != "insert" and correction.target in passed
        if follows or (verb in verbs and (member is None or _concerns(replay, event, member))):
            passed.add(event.number)
            yield narrator.entry(event)


def _concerns(replay: Replay, event: Event, member: MemberId) -> bool:
    if event.number == 1:
        return False
    purse = replay.table.members[member].purse
    return (
        member == member_id(event.slot)
        or member in replay.game.vocabulary[event.move.verb].members(event.move)
        or any(purse in (owner_of(one.source), owner_of(one.target)) for one in event.transfers)
    )
