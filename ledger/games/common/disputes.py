"""Challenging an event, and closing its findings. The auditor keeps track of both."""

from typing import Any

from ledger.engine.draft import Draft
from ledger.games.common import words
from ledger.language.arguments import EVENT, Rest
from ledger.language.verbs import Arg, Subject, Timing, Verb, flag
from schemas.moves import Dispute, Settle


def decide_dispute(draft: Draft[Any], move: Dispute) -> None:
    who = f" by {draft.name}" if move.player else ""
    draft.say(f"Event {move.event} is disputed{who}: {move.text}")


def decide_settle(draft: Draft[Any], move: Settle) -> None:
    for fault in () if move.waived else draft.to_settle:
        if remedy := fault.remedy:
            draft.transfer(*remedy, "settlement")
            if fault.difference is None:
                draft.tell("This moves only the book. No money changes hands.")
    draft.say(f"Event {move.event} is settled" + ", with nothing made good" * move.waived)


VERBS = [
    Verb(
        Dispute,
        (Arg("event", EVENT), Arg("text", Rest("TEXT"))),
        "Challenges event N, which is a doubt on it until it is settled.",
        "dispute 2 that was never paid",
        decide_dispute,
        subject=Subject.OPTIONAL,
        timing=Timing.BOOKKEEPING,
    ),
    Verb(
        Settle,
        (Arg("event", EVENT), flag("waived")),
        "Closes the findings on event N. What was over- or underpaid moves now, unless waived.",
        "settle 2",
        decide_settle,
        subject=Subject.NOBODY,
        timing=Timing.BOOKKEEPING,
        everyday=words.SETTLE,
    ),
]
