"""The audit of a game, as one document."""

from collections import Counter

from ledger.audit.auditor import Auditor, audited
from ledger.audit.slips.suspects import suspects
from ledger.games.common.counts import WRONG_COUNT
from ledger.members import CASH, figure_of, owner_of
from ledger.replay.replay import Replay
from schemas.documents import Audit, Suspect

TRACKS = ("money", "turns", "board")

# A game with more wrong counts than this needs its first slips mended before the rest make sense.
_MOST_SEARCHES = 40


def audit(replay: Replay, name: str, with_suspects: bool = True) -> Audit:
    auditor = audited(replay)
    wrong = [one for one in auditor.tallies.all if one.case and one.case.event == one.event]
    searched = [one for one in wrong if one.case and one.case.is_open and with_suspects]
    found = {one.event: suspects(replay, auditor, one) for one in searched[:_MOST_SEARCHES]}
    track = min(auditor.tracks or [replay.table.rules.options.track], key=TRACKS.index)
    return Audit(
        game=name,
        events=replay.last,
        findings=tuple(
            case.finding(found.get(case.event) if case.fault.code == WRONG_COUNT else None)
            for case in auditor.cases
        ),
        gains=_gains(auditor),
        miscounts=_miscounts(auditor),
        luck=tuple(auditor.throws.spreads()),
        unchecked=tuple(replay.game.unchecked(track)),
    )


def suspects_for(replay: Replay, auditor: Auditor, count: int) -> tuple[Suspect, ...]:
    """For a count just made. One that is off as before has the first one's suspects."""
    tallies = {tally.event: tally for tally in auditor.tallies.all}
    case = tallies[count].case if count in tallies else None
    return suspects(replay, auditor, tallies[case.event]) if case and case.is_open else ()


def _gains(auditor: Auditor) -> dict[str, int]:
    gains: Counter[str] = Counter()
    for case in auditor.cases:
        fault = case.fault
        if case.is_open and fault.player and fault.difference and fault.code != WRONG_COUNT:
            gains[fault.player.name] += fault.difference
    return dict(gains)


def _miscounts(auditor: Auditor) -> dict[str, int]:
    table = auditor.table
    return {
        table.member(owner_of(account)).purse_name: tally.left_over
        for account, tally in auditor.tallies.latest.items()
        if figure_of(account) == CASH and tally.case and tally.case.is_open
    }
