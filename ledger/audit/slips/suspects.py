"""Finding the slip behind a wrong count: weigh each lead, then try the best by replay."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ledger.audit.auditor import Auditor
from ledger.audit.slips import kinds
from ledger.audit.slips.leads import Search
from ledger.audit.slips.stretch import Lead, Stretch
from ledger.audit.tallies import Tally
from ledger.engine.draft import changes_of
from ledger.engine.game import Regular
from ledger.language.lines import spell
from ledger.members import CASH, figure_of, owner_of
from ledger.replay.replay import Replay
from ledger.text import listed
from schemas.documents import Suspect
from schemas.moves import Collect, Count, Pay

_MOST_SUSPECTS = 5
_MOST_TRIED = 8
# Trying a loose lead decides each later event again, so only so many events are spent on it.
_MOST_REWORKED = 2_500
_LONGEST_LOOSE_SEARCH = 200

# What evidence does to a lead's weight.
_AGREES, _DISAGREES, _HAS_A_FINDING = 40.0, 0.05, 5.0
# Short of this weight, an exact fit may be chance, and slips with a knock-on are tried too.
_CONVINCING = 5.0
_SEEN_BEFORE, _MIRRORED = 0.8, 0.3

_KEYWORDS = ("to", "from", "for")


class _Found(NamedTuple):
    weight: float
    suspect: Suspect


def suspects(replay: Replay, auditor: Auditor, tally: Tally) -> tuple[Suspect, ...]:
    """Likeliest first. It looks for what went wrong since the last count of that account, and
    failing that takes the earlier wrong counts for miscounts."""
    if tally.previous and tally.previous.counted.stale == -tally.jump != 0:
        why = f"The adjustment at event {tally.previous.event} no longer fits, by just that much."
        return (Suspect(fix=f"amend {tally.previous.event}", why=why),)
    search = _Search(replay, auditor, tally, tally.previous, tally.jump)
    found = search.exact()
    if not found or found[0].weight < _CONVINCING:
        fixes = {one.suspect.fix for one in found}
        deeper = [one for one in search.with_knock_on() if one.suspect.fix not in fixes]
        likelier = [one for one in deeper if not found or one.weight > found[0].weight]
        found = [*likelier[:2], *found, *(one for one in deeper if one not in likelier[:2])]
    if not found and (earlier := list(tally.unmended())):
        since = earlier[-1].previous
        found = _Search(replay, auditor, tally, since, tally.counted.difference).exact()
    return tuple(one.suspect for one in found[:_MOST_SUSPECTS])


class _Search:
    """Into `gap`, the part of a count's difference that arose after the count `since`."""

    def __init__(
        self, replay: Replay, auditor: Auditor, tally: Tally, since: Tally | None, gap: int
    ) -> None:
        self.replay, self.tally, self.gap = replay, tally, gap
        self.stretch = Stretch(replay, since.event if since else 1, tally.event)
        self.account, self.missing = tally.counted.account, gap * tally.counted.sign
        self.counter = replay.table.member(self.stretch.events[-1].move.player)
        self.flagged = {case.event for case in auditor.cases if case.is_open}
        self.counts: dict[str, list[Tally]] = {}
        for other in auditor.tallies.all:
            if other is not tally and replay.history.place_of(other.event) > self.stretch.after:
                self.counts.setdefault(other.counted.account, []).append(other)

    def exact(self) -> list[_Found]:
        unlogged = list(self._unlogged()) if figure_of(self.account) == CASH else []
        leads = Search(
            self.stretch, self.counter, self.account, self.missing, self.flagged, unlogged
        ).leads()
        ranked = _varied([*self._weighed(leads), *self._miscounts()])
        return self._confirmed(ranked[:_MOST_TRIED], rework=False)

    def with_knock_on(self) -> list[_Found]:
        """A slip that also changed later amounts, as a wrong charge changes the interest."""
        length = len(self.stretch.events) - self.stretch.start
        if length > _LONGEST_LOOSE_SEARCH:
            return []
        search = Search(
            self.stretch, self.counter, self.account, self.missing, self.flagged, loosely=True
        )
        ranked = sorted(self._weighed(search.leads()), key=lambda lead: -lead.weight)
        found = self._confirmed(ranked[: _MOST_REWORKED // length], rework=True)
        return list({one.suspect.why: one for one in found}.values())

    def _confirmed(self, leads: Sequence[Lead], rework: bool) -> list[_Found]:
        found = []
        for lead, trial in zip(leads, self.stretch.try_all(leads, rework), strict=True):
            if trial is not None and trial.difference == self.tally.counted.difference - self.gap:
                agreeing = [
                    one.event for one, change in self._next_counts(lead) if one.jump == change
                ]
                why = lead.why + f" The count at {listed(agreeing)} agrees." * bool(agreeing)
                then = tuple(f"amend {number}" for number in trial.reworked)
                why += " It changed later amounts too, so this takes more than one line." * bool(
                    then
                )
                found.append(_Found(lead.weight, Suspect(fix=trial.line, why=why, then=then)))
        return found

    def _unlogged(self) -> Iterator[Regular]:
        """Payments that the table has made before, and those that another count mirrors."""
        verb, word = ("collect", "from") if self.missing > 0 else ("pay", "to")
        payment, table = f"{verb} {abs(self.missing)}", self.replay.table
        for event in reversed(self.stretch.events):
            move, cash = event.move, table.member(event.move.player).cash
            is_with_bank = isinstance(move, Pay | Collect) and move.other is None
            if is_with_bank and changes_of(event.transfers).get(cash) == self.missing:
                reason = getattr(move, "reason", None)
                words = f"{payment} for {spell(reason, _KEYWORDS)}" if reason else payment
                yield Regular(
                    words, _SEEN_BEFORE, f"A payment like event {event.number} may be missing"
                )
                break
        for account, (other, *_) in self.counts.items():
            if (
                account != self.account
                and figure_of(account) == CASH
                and other.jump == -self.missing
            ):
                name = table.name_of(owner_of(account))
                words = f"{payment} {word} {spell(name, _KEYWORDS)}"
                yield Regular(words, _MIRRORED, f"A payment {word} {name} may be missing")

    def _miscounts(self) -> Iterator[Lead]:
        """The count itself may be the slip, unless the next one bears it out."""
        count, tally = self.stretch.events[-1].move, self.tally
        assert isinstance(count, Count)
        booked = count.amount - self.gap
        later = [one for one in self.counts.get(self.account, ()) if one.previous is tally]
        slip = kinds.digit_slip(count.amount, booked)
        if later and later[0].jump == -self.gap and booked >= 0:
            weight, why = _AGREES * kinds.SWAPPED, f"the next, at {later[0].event}, fits the book"
        elif slip and not later and slip[0] > kinds.MISTYPED:
            weight, why = slip[0] / 2, f"it is the book's figure with {slip[1]}"
        else:
            return
        move, place = count.model_copy(update={"amount": booked}), len(self.stretch.events) - 1
        yield Lead("amend", place, move, {}, weight, f"The count may be wrong: {why}.")

    def _next_counts(self, lead: Lead) -> Iterator[tuple[Tally, int]]:
        """For each other account that the lead moves: its next count, and what the lead adds."""
        place_of = self.replay.history.place_of
        place = place_of(self.stretch.events[lead.place].number)
        for account, change in lead.changes.items():
            counts = self.counts.get(account, ()) if account != self.account else ()
            if tally := next((one for one in counts if place_of(one.event) >= place), None):
                yield tally, change * tally.counted.sign

    def _weighed(self, leads: Iterable[Lead]) -> Iterator[Lead]:
        for lead in leads:
            weight, number = lead.weight, self.stretch.events[lead.place].number
            if lead.kind != "insert" and number in self.flagged:
                weight *= _HAS_A_FINDING
            for tally, change in self._next_counts(lead):
                # A count that was right rules out a lead that would make it wrong.
                weight *= _AGREES if tally.jump == change else _DISAGREES if tally.jump else 0
            if weight:
                yield lead._replace(weight=weight)


def _varied(leads: Sequence[Lead]) -> list[Lead]:
    """The best lead to each set of balances comes first. Of one reason, only the best is kept."""
    firsts: dict[object, Lead] = {}
    others: dict[str, Lead] = {}
    for lead in sorted(leads, key=lambda lead: -lead.weight):
        if firsts.setdefault(frozenset(lead.changes.items()), lead).why != lead.why:
            others.setdefault(lead.why, lead)
    return [*firsts.values(), *others.values()]
