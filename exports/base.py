"""What every format is given."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from ledger.projections.standings import standings
from ledger.replay.replay import Replay
from ledger.store.chain import Log
from schemas.documents import Standings


@dataclass
class Source:
    """`warnings` is for what the person exporting should know."""

    log: Log
    name: str
    open_replay: Callable[[], Replay] | None = None
    delimiter: str = ","
    warnings: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, replay: Replay, name: str) -> "Source":
        return cls(replay.log, name, lambda: replay)

    @cached_property
    def replay(self) -> Replay:
        return self.open_replay() if self.open_replay else Replay.open(self.log)

    def standings(self) -> Standings:
        return standings(self.replay, self.name)
