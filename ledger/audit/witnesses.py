"""What the log says for or against one event: who agreed to it, and the counts on either side."""

from collections.abc import Iterator
from typing import NamedTuple

from ledger.audit.auditor import Auditor
from ledger.audit.tallies import Tally
from ledger.engine.draft import changes_of
from ledger.engine.figures import Figure
from ledger.members import BANK, Member, figure_of, owner_of
from ledger.replay.replay import Replay
from ledger.text import listed
from schemas.documents import Fix
from schemas.events import BANKER, IMPORTER


class Witness(NamedTuple):
    """A figure that the event changed, and its nearest counts."""

    member: Member
    figure: Figure
    change: int
    before: Tally | None
    after: Tally | None


def witnesses(replay: Replay, auditor: Auditor, number: int) -> Iterator[Witness]:
    table, place_of = replay.table, replay.history.place_of
    place = place_of(number)
    for account, change in changes_of(replay.reader.event(number).transfers).items():
        figure, owner = replay.game.figure(figure_of(account)), owner_of(account)
        is_counted = owner in table.members or (
            account == BANK.cash and table.bank_stock is not None
        )
        if figure and change and is_counted:
            tallies = [one for one in auditor.tallies.all if one.counted.account == account]
            before = [one for one in tallies if place_of(one.event) < place]
            after = next((one for one in tallies if place_of(one.event) > place), None)
            yield Witness(
                table.member(owner),
                figure,
                change * figure.sign,
                next(reversed(before), None),
                after,
            )


def what_bears_on(replay: Replay, auditor: Auditor, number: int) -> tuple[str, ...]:
    event, table = replay.reader.event(number), replay.table
    by = {BANKER: "the banker", IMPORTER: "an import"}.get(event.by, f"{event.by}, through a link")
    notes = [f"Event {number} was entered by {by}: {event.line}"]
    if names := auditor.confirmations.get(number):
        notes.append(f"{listed(names)} confirmed it.")
    if not replay.history.counts(number):
        changer = replay.history.changed_by(number)
        return (*notes, f"It no longer counts, since event {changer}.") if changer else tuple(notes)
    for member, figure, change, _, after in witnesses(replay, auditor, number):
        name, amount = member.purse_name, figure.amount(table, abs(change))
        moved = (
            f"It {'added' if change > 0 else 'took'} {amount} {'to' if change > 0 else 'from'} "
            f"{name}'s {figure.name}."
        )
        if after is None:
            booked = figure.of(table, member)
            right, wrong = (figure.worded(table, one) for one in (booked, booked - change))
            notes.append(
                f"{moved} A count would decide it: {right} if it happened, and {wrong} if not."
            )
        elif not after.jump:
            notes.append(f"{moved} The count at event {after.event} bears that out.")
        else:
            off = (
                "just that much" if after.jump == -change else figure.amount(table, abs(after.jump))
            )
            says = (
                "as if it never happened" if after.jump == -change else "which does not decide it"
            )
            notes.append(f"{moved} The count at event {after.event} is off by {off}, {says}.")
    if not event.transfers:
        notes.append(
            "It moved nothing that can be counted, so only those who saw it can decide it."
        )
    return tuple(notes)


def ways_to_end(replay: Replay, number: int) -> tuple[Fix, ...]:
    stands = Fix(why="If it stands:", fix=f"settle {number} waived")
    if number == 1 or not replay.history.counts(number):
        return (stands,)
    slot = replay.history.slot_of(number)
    return (
        stands,
        Fix(why="If it never happened:", fix=f"void {slot}"),
        Fix(why="If it went otherwise:", fix=f"amend {number} MOVE"),
    )
