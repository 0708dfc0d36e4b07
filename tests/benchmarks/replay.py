"""100,000 events from SQLite to balances, beside the eventsourcing library."""

from collections import Counter

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

from ledger.service.ledger_file import LedgerFile
from tests.benchmarks.timing import long_ledger, medians, report

EVENTS = 100_000


class Bank(Aggregate):
    """As the library's tutorial has it: one aggregate, and a decorated method for each event."""

    def __init__(self):
        self.balances = Counter()

    @event("Moved")
    def move(self, transfers):
        for source, target, amount in transfers:
            self.balances[source] -= amount
            self.balances[target] += amount


def beside_eventsourcing(folder):
    _, ledger = long_ledger(folder, EVENTS)
    settings = {
        "PERSISTENCE_MODULE": "eventsourcing.sqlite",
        "SQLITE_DBNAME": str(folder / "es.db"),
    }
    application, bank = Application(env=settings), Bank()
    with LedgerFile(ledger) as ledger_file:
        for stored in ledger_file.game().replay().events():
            bank.move([[one.source, one.target, one.amount] for one in stored.transfers])
    application.save(bank)

    def ours():
        with LedgerFile(ledger) as ledger_file:
            assert ledger_file.game().replay().table.balances == bank.balances

    def theirs():
        assert application.repository.get(bank.id).balances == bank.balances

    own, other = medians(5, ours, theirs)
    text = f"{EVENTS / own:,.0f} events a second, beside {EVENTS / other:,.0f}"
    report(text, other / own, "at least 3.5", other / own >= 3.5)
