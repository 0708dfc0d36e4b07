"""The audit of a game, as one document."""

from collections import Counter

from ledger import clock
from ledger.audit.advice import Adviser
from ledger.audit.auditor import Auditor, audited
from ledger.audit.signatures import signatures_of
from ledger.audit.verdict import verdict
from ledger.engine.evolve import as_of
from ledger.games.common.counts import WRONG_COUNT
from ledger.members import CASH, figure_of, owner_of
from ledger.replay.replay import Replay
from schemas.documents import Audit

TRACKS = ("money", "turns", "board")


def audit(replay: Replay, name: str, with_suspects: bool = True) -> Audit:
    auditor = audited(replay)
    adviser, gains = Adviser(replay, auditor), _gains(auditor)
    table = as_of(replay.table, clock.now())
    signatures = tuple(signatures_of(replay, table))
    track = min(auditor.tracks or [replay.table.rules.options.track], key=TRACKS.index)
    return Audit(
        game=name,
        events=replay.last,
        verdict=tuple(verdict(auditor, table, gains, signatures)),
        signatures=signatures,
        findings=tuple(
            adviser.finding(case) if with_suspects else case.finding() for case in auditor.cases
        ),
        gains=gains,
        miscounts=_miscounts(auditor),
        luck=tuple(auditor.throws.spreads()),
        unchecked=tuple(replay.game.unchecked(track)),
    )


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
