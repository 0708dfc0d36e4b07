"""One stored game, kept up with its log. Every move of every client is recorded here."""

from typing import NamedTuple

from ledger.audit.report import audit
from ledger.errors import DamagedLogError, HonorError, InputError
from ledger.language.lines import clean_line
from ledger.language.parser import split_time
from ledger.projections.standings import game_summary, standings
from ledger.recording import answers
from ledger.recording.propose import Entry, Proposal, propose
from ledger.replay.replay import Replay, check_exists
from ledger.store.chain import Row
from ledger.store.logs import StoredLog
from ledger.text import printable, quoted, refuse_control
from schemas import limits
from schemas.documents import Answer, Audit, GameSummary, Standings, WhatIf


class Outcome(NamedTuple):
    answer: Answer
    is_repeat: bool = False
    # What was added to the log.
    row: Row | None = None


class OpenGame:
    def __init__(self, log: StoredLog, replay: Replay | None = None) -> None:
        self.log = log
        self._replay = replay

    @property
    def name(self) -> str:
        return self.log.name

    @property
    def currency(self) -> str:
        return self.replay(catch_up=False).reader.rules.currency

    def replay(self, catch_up: bool = True) -> Replay:
        """With all that has been logged since the last call. Only that is folded."""
        # A fold that fails part-way leaves its table half changed, so it is not kept.
        replay, self._replay = self._replay, None
        if replay is None:
            replay = Replay.open(self.log)
        elif catch_up:
            replay.catch_up()
        self._replay = replay
        return replay

    def replay_at(self, at: int | None) -> Replay:
        """The whole log is read first, so that no part of a damaged one passes for sound."""
        replay = self.replay()
        if at is None or at == replay.last:
            return replay
        check_exists(at, replay.last)
        return Replay.open(self.log, at)

    def standings(self, at: int | None = None) -> Standings:
        replay = self.replay_at(at)
        return standings(replay, self.name, None if at is None else replay.reader.event(at).at)

    def summary(self) -> GameSummary:
        """One game that cannot be read does not hide the others, so it raises nothing."""
        try:
            return game_summary(standings(Replay.open(self.log), self.name))
        except HonorError as error:
            return GameSummary(
                game=self.name,
                problem=printable(str(error)),
                damaged=isinstance(error, DamagedLogError),
            )

    def audit(self) -> Audit:
        return audit(self.replay(), self.name)

    def what_if(self, line: str) -> WhatIf:
        return answers.what_if(self.replay(), self.name, line)

    def record(self, entry: Entry) -> Answer:
        return self.submit(entry).answer

    def submit(self, entry: Entry) -> Outcome:
        """Takes the write lock, catches up, decides, inserts and commits. Then it answers."""
        _check_key(entry.key)
        if self._replay is None:
            self.replay()  # The long fold is done before others are made to wait.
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
