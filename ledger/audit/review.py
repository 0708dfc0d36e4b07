"""One stored event, held against what the rules work out for its move today."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from ledger.engine.decide import decide
from ledger.engine.draft import Draft, Occasion, changes_of
from ledger.engine.faults import Fault
from ledger.engine.game import AnyGame
from ledger.engine.table import Table
from ledger.errors import InputError
from ledger.members import BANK, CASH, figure_of, owner_of
from ledger.text import listed
from schemas.documents import BOOKKEEPING
from schemas.events import Event

NO_LONGER_FITS = "no-longer-fits"


def review(
    game: AnyGame, table: Table[Any], event: Event, to_settle: Sequence[Fault] = ()
) -> Draft[Any]:
    occasion = Occasion(event.slot, event.at, event, to_settle)
    try:
        draft = decide(game, table, event.move, occasion)
    except InputError as error:
        draft = Draft(table, event.move, occasion)
        cause = str(error).split(". ")[0].rstrip(".")
        message = f"This can no longer be worked out: {cause}."
        fault = draft.breach(NO_LONGER_FITS, BOOKKEEPING, message).lasting(cause, lambda _: True)
        fault.mend = "void {event}"
        return draft
    # A breach already says what is wrong with the event, and one cause is one finding.
    if not any(fault.level == "breach" and not fault.settled for fault in draft.faults):
        _compare(game, draft, event)
    return draft


def _compare(game: AnyGame, draft: Draft[Any], event: Event) -> None:
    stored = changes_of(event.transfers)
    excess = {} if stored == draft.changes else _excess(game, stored, draft.changes)
    table = draft.table
    if excess and all(figure_of(account) == CASH for account in excess):
        for account, amount in excess.items():
            member = table.member(owner_of(account))
            message = (
                f"This left {member.purse_name} with {table.money(abs(amount))} "
                f"{'more' if amount > 0 else 'less'} than it works out to now."
            )
            draft.breach(NO_LONGER_FITS, BOOKKEEPING, message, member).costing(
                amount, account, BANK.cash
            )
    elif excess:
        gaps = listed(
            f"{table.member(owner_of(account)).purse_name}'s {figure_of(account)} "
            f"by {abs(amount):,}"
            for account, amount in excess.items()
        )
        draft.breach(NO_LONGER_FITS, BOOKKEEPING, f"Worked out now, this would change {gaps}.")
    elif event.effects != tuple(draft.effects):
        message = f"Worked out now, this has another outcome: {draft.summary}."
        draft.doubt(NO_LONGER_FITS, BOOKKEEPING, message)


def _excess(game: AnyGame, stored: dict[str, int], due: dict[str, int]) -> dict[str, int]:
    """What the event put into each member's account beyond what the rules would."""
    excess: Counter[str] = Counter()
    for sign, changes in ((1, stored), (-1, due)):
        for account, change in changes.items():
            owner = owner_of(account)
            if owner != BANK.id:
                deferred = figure_of(account) in game.deferred
                excess[f"{owner}:{CASH}" if deferred else account] += sign * change
    return {account: amount for account, amount in excess.items() if amount}
