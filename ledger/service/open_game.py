"""A game in a ledger file. Every move of every client is recorded here."""

from typing import NamedTuple

from ledger.errors import InputError
from ledger.language.lines import clean_line
from ledger.language.parser import split_time
from ledger.recording import answers
from ledger.recording.propose import Entry, Proposal, propose
from ledger.replay.replay import Replay
from ledger.service.game_view import GameView
from ledger.store.chain import Row
from ledger.store.logs import StoredLog
from ledger.text import quoted, refuse_control
from schemas import limits
from schemas.documents import Answer

__all__ = ["Entry", "OpenGame", "Outcome"]


class Outcome(NamedTuple):
    answer: Answer
    is_repeat: bool = False
    # What was added to the log.
    row: Row | None = None


class OpenGame(GameView):
    log: StoredLog

    def __init__(self, log: StoredLog, replay: Replay | None = None) -> None:
        super().__init__(log, log.name, replay)

    def load(self) -> None:
        """Does the long fold, if it is still to do, before others are made to wait."""
        self.replay(catch_up=False)

    def record(self, entry: Entry) -> Answer:
        return self.submit(entry).answer

    def submit(self, entry: Entry) -> Outcome:
        """Takes the write lock, catches up, decides, inserts and commits. Then it answers."""
        _check_key(entry.key)
        self.load()
        with self.log.database.writing():
            replay = self.replay()
            if entry.key is not None and (row := self.log.with_key(entry.key)):
                return Outcome(self._answer_again(entry, row.number), is_repeat=True)
            if entry.after is not None and replay.last > entry.after:
                return Outcome(answers.overtaken(replay, entry.line, entry.after))
            proposal = propose(replay, entry)
            if proposal.refused:
                return Outcome(answers.refusal(replay, proposal, may_force=entry.player is None))
            before = replay.fork() if proposal.event.correction else None
            # Until the commit, the book is ahead of the file.
            self._replay = None
            added = replay.append(proposal.event)
        self._replay = replay
        return Outcome(answers.recorded(replay, self.name, proposal, before), row=added)

    def _answer_again(self, entry: Entry, number: int) -> Answer:
        event = self.replay().reader.event(number)
        if event.line != clean_line(split_time(entry.line)[1]):
            raise InputError(
                f"The key {quoted(entry.key or '')} belongs to event {number}, which is another "
                "line. Send each move with a key of its own."
            )
        before = Replay.open(self.log, number - 1)
        draft = propose(before, Entry(entry.line, at=event.at, player=entry.player)).draft
        after = Replay.open(self.log, number)
        return answers.recorded(after, self.name, Proposal(event, draft), before)


def _check_key(key: str | None) -> None:
    if key is not None:
        refuse_control(key, "The key")
        if not 0 < len(key) <= limits.KEY_LENGTH:
            raise InputError(f"A key has 1 to {limits.KEY_LENGTH} characters. Use a UUID.")
