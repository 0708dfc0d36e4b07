"""A log from elsewhere that carries on a game that the ledger has."""

from ledger.errors import RefusedError
from ledger.replay.replay import Replay
from ledger.service.ledger_file import LedgerFile
from ledger.store.chain import check_chain
from ledger.store.logs import StoredLog


def check_no_fork(known: StoredLog, replay: Replay) -> int:
    """The last event that the ledger has."""
    last = known.last_number()
    check_chain(known, last)
    for own, other in zip(known.rows(1, last), replay.log.rows(1, last), strict=False):
        if own.hash != other.hash:
            raise RefusedError(
                f"The file is a fork of the game {known.name}: the two logs differ from event "
                f"{own.number} on. Nothing was imported. To compare them, import it into "
                "another ledger with --ledger."
            )
    return last


def extend(ledger_file: LedgerFile, replay: Replay) -> int:
    """The last event that the ledger had, which is looked at again under the write lock."""
    with ledger_file.one_commit():
        known = ledger_file.game(replay.log.uuid).log
        last = check_no_fork(known, replay)
        known.append(list(replay.log.rows(last + 1, replay.last)))
    return last
