"""When a move does not fit the book's position: one finding, and the spin that likely caused it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ledger.engine.faults import Fault
from ledger.games.bargain_hunter.layout import Layout, Space
from ledger.games.bargain_hunter.pawn import Hop
from ledger.games.bargain_hunter.table import HunterDraft, HunterTable
from ledger.language.lines import spell
from ledger.members import Member
from schemas.documents import Suspect

MOST_HOPS = 10
_MOST_SUSPECTS = 3
_MOST_FACES = 12


class _Guess(NamedTuple):
    """The hops as they may really have been. The lower the `cost`, the likelier."""

    cost: int
    hops: Sequence[Hop]
    fix: str
    why: str
    later: Sequence[Hop]


def adrift(fault: Fault, player: Member) -> Fault:
    """Until her position is borne out or put right, what else does not fit is the same finding."""
    fault.lasting(
        f"pawn {player.id}",
        lambda later: later.pawns[player.id].is_adrift,
        any_code=True,
    )
    fault.mend = "settle {event}"
    return fault


def point_to_spin(draft: HunterDraft, fault: Fault, fits: Callable[[Space], bool]) -> None:
    """Adds the slips that would each leave her pawn on a space that fits."""
    table, pawn = draft.table, draft.table.pawns[draft.player.id]
    if pawn.is_adrift and draft.recorded is not None and fault.level == "breach":
        return  # It will be filed under the first finding.
    guesses = [
        one
        for one in _guesses(table, draft.player, pawn.hops)
        if fits(_end(table.layout, pawn.hops[0].start, one.hops)[0])
    ]
    guesses.sort(
        key=lambda one: one.cost + 10 * _end(table.layout, pawn.hops[0].start, one.hops)[1]
    )
    fault.suspects = tuple(
        Suspect(fix=one.fix, why=one.why, then=tuple(f"amend {hop.event}" for hop in one.later))
        for one in guesses[:_MOST_SUSPECTS]
    )


def _guesses(table: HunterTable, player: Member, hops: Sequence[Hop]) -> Iterator[_Guess]:
    low, high = table.rules.spinner
    faces = range(low, min(high, low + _MOST_FACES) + 1)
    for place, hop in enumerate(hops):
        before, later = hops[:place], hops[place + 1 :]
        for number in faces:
            for into in (None, *table.layout.walk(hop.start, number).doors):
                words = f"spin {number}" + (f" into {spell(into)}" if into else "")
                line, other = table.line(player, words), hop._replace(number=number, into=into)
                if other != hop:
                    cost = len(later) + 2 * (number != hop.number) + (into != hop.into)
                    why = f"The spin at event {hop.event} may have been: {words}."
                    yield _Guess(
                        cost, [*before, other, *later], f"amend {hop.event} {line}", why, later
                    )
            missed = [*before, hop, Hop(0, hop.start, number, None), *later]
            line = table.line(player, f"spin {number} anyway")
            why = f"A spin of {number} may be missing after event {hop.event}."
            yield _Guess(len(later) + 5, missed, f"insert {hop.event} {line}", why, later)


def _end(layout: Layout, start: Space, hops: Sequence[Hop]) -> tuple[Space, int]:
    """Where the hops lead, and how many of them do not fit what she logged on the way."""
    here, misfits = start, 0
    for hop in hops:
        misfits += hop is not hops[0] and here.kind in ("penalty", "goto")
        here, paydays, _ = layout.walk(here, hop.number, hop.into)
        misfits += hop is not hops[-1] and bool(paydays) != hop.had_payday
    return here, misfits
