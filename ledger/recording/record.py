"""A line's way down and its answer's way up. Nothing here touches the log that it is given."""

from collections.abc import Sequence
from typing import NamedTuple

from ledger.errors import InputError
from ledger.language.lines import clean_line
from ledger.language.parser import split_time
from ledger.recording import answers
from ledger.recording.permissions import check_may_record, check_may_say, is_entered_by
from ledger.recording.propose import Entry, Proposal, propose, read
from ledger.replay.replay import Replay
from ledger.store.chain import Row
from ledger.text import quoted
from schemas.documents import Answer, WhatIf


class Recording(NamedTuple):
    """Unless the line was refused: the row to store, and a copy of the game that has it."""

    answer: Answer
    row: Row | None = None
    after: Replay | None = None


def record(replay: Replay, name: str, entry: Entry) -> Recording:
    """The event is folded and answered on a copy, so one that fails either is never stored."""
    if entry.after is not None and replay.last > entry.after:
        return Recording(answers.overtaken(replay, entry.line, entry.after))
    proposal = _permitted(replay, entry)
    if proposal.refused:
        return Recording(answers.refusal(replay, proposal, may_force=entry.player is None))
    after, row = replay.with_event(proposal.event)
    return Recording(answers.recorded(replay, after, name, proposal), row, after)


def record_all(
    replay: Replay, name: str, entries: Sequence[Entry]
) -> tuple[list[Answer], list[Row], Replay]:
    """Each on top of the one before. A refusal is the only answer, and leaves no row."""
    said, rows, after = [], [], replay
    for entry in entries:
        answer, row, played = record(after, name, entry)
        if row is None or played is None:
            return [answer], [], replay
        said.append(answer)
        rows.append(row)
        after = played
    return said, rows, after


def preview(replay: Replay, entry: Entry) -> Answer:
    proposal = _permitted(replay, entry)
    if proposal.refused:
        return answers.refusal(replay, proposal, may_force=entry.player is None)
    return answers.previewed(replay, proposal)


def what_if(replay: Replay, name: str, line: str) -> WhatIf:
    """A breach is tried as if it said `anyway`."""
    proposal = propose(replay, Entry(line))
    return answers.tried(replay, replay.with_event(proposal.event)[0], name, proposal)


def answer_again(replay: Replay, name: str, entry: Entry, number: int) -> Answer:
    """What was answered when the entry's key made event `number`."""
    event = replay.reader.event(number)
    is_same_line = event.line == clean_line(split_time(entry.line)[1])
    if not (is_same_line and is_entered_by(event, entry.player)):
        raise InputError(
            f"The key {quoted(entry.key or '')} belongs to event {number}, which is another "
            "line. Send each move with a key of its own."
        )
    before, after = Replay.open(replay.log, number - 1), Replay.open(replay.log, number)
    draft = propose(before, Entry(entry.line, at=event.at, player=entry.player)).draft
    return answers.recorded(before, after, name, Proposal(event, draft))


def _permitted(replay: Replay, entry: Entry) -> Proposal:
    if entry.player is None:
        return propose(replay, entry)
    said = read(replay, entry)
    check_may_say(replay, entry.player, said)
    proposal = propose(replay, entry, said)
    check_may_record(replay, entry.player, proposal)
    return proposal
