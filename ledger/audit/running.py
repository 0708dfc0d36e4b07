"""An audit that keeps up with a log, so that each `settle` of an import reads only what is new."""

from ledger.audit.auditor import Auditor, audited, struck_out_confirmations
from ledger.replay.replay import Replay


class RunningAudit:
    def __init__(self) -> None:
        self._auditor: Auditor | None = None
        self._last = 0

    def to_settle(self, replay: Replay, number: int) -> Auditor:
        """With every finding on that event. A correction starts it afresh."""
        auditor = self._auditor
        if auditor is None or auditor.history is not replay.history:
            table, events = replay.rewind()
            auditor = self._auditor = Auditor(replay.game, table, replay.history)
            auditor.read_start(replay.reader.first, struck_out_confirmations(replay))
        else:
            events = replay.reader.events(self._last + 1, replay.last)
        for event in events:
            auditor.read(event)
        self._last = replay.last
        # Luck is judged only once a whole log is read.
        return audited(replay) if auditor.throws.starts_at(number) else auditor
