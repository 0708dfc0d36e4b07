"""The audit of a game, as one document."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from ledger import clock
from ledger.audit.advice import Adviser
from ledger.audit.auditor import Auditor, audited
from ledger.audit.verdict import verdict
from ledger.engine.evolve import as_of
from ledger.engine.table import Table
from ledger.games.common.counts import WRONG_COUNT
from ledger.members import CASH, figure_of, owner_of
from ledger.replay.replay import Replay
from schemas.documents import Audit, Signature

TRACKS = ("money", "turns", "board")


def audit(replay: Replay, name: str, with_suspects: bool = True) -> Audit:
    auditor = audited(replay)
    adviser, gains = Adviser(replay, auditor), _gains(auditor)
    table = as_of(replay.table, clock.now())
    signatures = tuple(_signatures(replay, table))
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


def _signatures(replay: Replay, table: Table[Any]) -> Iterator[Signature]:
    history = replay.history
    for player, (event, how, _, lapsed_at) in table.signatures.items():
        if lapsed_at == event:  # What it signed has been corrected since.
            later = (n for n in history.corrections if n > event > history.root_of(n))
            lapsed_at = next(filter(history.is_live, later), event)
        yield Signature(player=table.name_of(player), event=event, signed=how, lapsed_at=lapsed_at)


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
