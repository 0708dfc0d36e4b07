"""Honorbook's Python API. The names below are public; every other module is private.

with open_ledger("family.honor") as ledger:
    game = ledger.start("bargain-hunter", ["Ann", "Bob"])
    game.record("ann buy toaster 25")
    print(game.standings().players[0].cash)
"""

from ledger.api import Game, Ledger, open_ledger
from ledger.errors import DamagedLogError, HonorError, InputError, LedgerError
from schemas.documents import Answer, Audit, Finding, Standing, Standings

__all__ = [
    "Answer",
    "Audit",
    "DamagedLogError",
    "Finding",
    "Game",
    "HonorError",
    "InputError",
    "Ledger",
    "LedgerError",
    "Standing",
    "Standings",
    "open_ledger",
]
