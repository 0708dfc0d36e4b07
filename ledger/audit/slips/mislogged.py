"""Entries that may be wrong. Their effect is estimated from the transfers that they stored."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from ledger.audit.auditor import Auditor
from ledger.audit.cases import DISPUTED
from ledger.audit.slips import lead as odds
from ledger.audit.slips.counts import Counts
from ledger.audit.slips.digits import Setter, numbers_in, slips_for
from ledger.audit.slips.lead import Changes, Lead, less
from ledger.audit.tallies import Tally
from ledger.engine.faults import Fault
from ledger.language.arguments import Many, Who
from ledger.language.verbs import Subject, Trait, Verb
from ledger.language.writer import bare
from ledger.members import BANK, Member, figure_of, owner_of
from schemas.moves import EACH_ID, Move, Payment

# How far apart two entries of one move may lie.
_NEARBY = 12
_MOST_PEOPLE = 32
# Even, so that half a price changes by a whole amount.
_PROBE = 2
# These say that the book is short or that someone objects, and not that this entry is the cause.
_NO_EVIDENCE = {DISPUTED, "not-enough-cash", "bank-broken", "repeated-move", "game-over"}


class _Number(NamedTuple):
    """`slopes` is what raising it by `_PROBE` does to each account."""

    place: int
    typed: int
    put: Setter
    slopes: Changes
    is_doubted: bool


class Mislogged:
    """The leads in the stretch before one count."""

    def __init__(self, counts: Counts, auditor: Auditor, tally: Tally) -> None:
        self.counts, self.auditor, self.timeline = counts, auditor, counts.timeline
        self.account = tally.counted.account
        self.members = auditor.table.members
        self.counter = auditor.table.member(owner_of(self.account))
        self._doubted = {case.event for case in auditor.cases if case.is_open}
        self._places_by_size: defaultdict[int, list[int]] = defaultdict(list)
        self._people = cache(lambda place: list(map(self._weighed, self._other_people(place))))
        self.leads: list[Lead] = []
        self.numbers: list[_Number] = []
        for place in counts.stretch(tally):
            verb = self.timeline.verb_at(place)
            if verb.is_play and (
                verb.subject is not Subject.NOBODY or Trait.KEEPS_SCORE in verb.traits
            ):
                self.leads += (self._weighed(lead) for lead in self._leads_at(place, verb))
        self._by_change: defaultdict[int, list[Lead]] = defaultdict(list)
        for lead in self.leads:
            self._by_change[lead.changes.get(self.account, 0)].append(lead)

    def fitting(self, gap: int) -> Iterator[Lead]:
        yield from self._by_change.get(gap, ())
        for place in self._places_by_size.get(abs(gap), ()):
            yield from (one for one in self._people(place) if one.changes.get(self.account) == gap)
        for number in self.numbers:
            slope = number.slopes.get(self.account)
            if slope and gap * _PROBE % slope == 0:
                meant = number.typed + gap * _PROBE // slope
                is_a_slip = number.is_doubted or meant in slips_for(number.typed)
                if is_a_slip and self._is_worth_logging(number.place, meant):
                    yield self._with_number(number, meant)

    def likeliest(self) -> Iterator[Lead]:
        """Whatever they move. Of the many slips in a number, only those that stand out."""
        yield from self.leads
        for place in sorted({n for places in self._places_by_size.values() for n in places}):
            yield from self._people(place)
        for number in self.numbers:
            for meant, (weight, _) in slips_for(number.typed).items():
                if (
                    weight >= odds.SWAPPED
                    or meant == 10 * number.typed
                    or 10 * meant == number.typed
                ):
                    yield self._with_number(number, meant)

    def _is_worth_logging(self, place: int, meant: int) -> bool:
        """Nobody means to pay 0: that is an entry that never happened. A score of 0 is real."""
        return bool(meant) or Trait.KEEPS_SCORE in self.timeline.verb_at(place).traits

    def _number(self, place: int) -> int:
        return self.timeline.events[place].number

    def _leads_at(self, place: int, verb: Verb) -> Iterator[Lead]:
        event, stored = self.timeline.events[place], self.timeline.changes[place]
        move, mover = bare(event.move), self.members.get(event.move.player or "")
        if self.account in stored or (mover and mover.purse == self.counter.purse):
            self.numbers += self._numbers_at(place, move)
            yield self._not_at_all(place, move)
            if stored and (
                other_way := _other_way(self.timeline.game.vocabulary.verbs, verb, move)
            ):
                changes = {account: -2 * change for account, change in stored.items()}
                yield Lead(
                    "amend",
                    place,
                    other_way,
                    changes,
                    odds.WRONG_WAY,
                    "may have gone the other way",
                )
            if faults_at(self.auditor, event.number):
                due = move.model_copy(update={"paid": None, "got": None})
                changes = self._worked_out(place, due)
                yield Lead(
                    "amend", place, due, changes, odds.AS_DUE, "may have moved just what was due"
                )
        if any(arg.is_required for arg in verb.args):
            for size in set(map(abs, stored.values())):
                self._places_by_size[size].append(place)
        elif stored:  # The rules give the amount, which may be another for someone else.
            yield from self._other_people(place)

    def _numbers_at(self, place: int, move: Move) -> Iterator[_Number]:
        stored = self.timeline.changes[place]
        numbers, event = list(numbers_in(move)), self.timeline.events[place]
        for typed, put in numbers:
            is_simple = isinstance(move, Payment) or (
                len(event.transfers) == 1 and bool(self.timeline.verb_at(place).throws)
            )
            if is_simple and len(numbers) == 1 and typed:
                slopes = {account: change * _PROBE // typed for account, change in stored.items()}
            elif self.timeline.verb_at(place).throws and not stored:
                continue
            else:
                slopes = self._worked_out(place, put(typed + _PROBE))
            is_doubted = event.number in self._doubted and bool(
                faults_at(self.auditor, event.number)
            )
            yield _Number(place, typed, put, slopes, is_doubted)
            if not slopes and is_doubted:
                # A discount or a lack of cash left nothing to pay, so each slip is worked out.
                for meant, (weight, slip) in slips_for(typed).items():
                    if not self._is_worth_logging(place, meant):
                        continue
                    changes = self._worked_out(place, put(meant))
                    self.leads.append(
                        self._weighed(
                            Lead("amend", place, put(meant), changes, weight, f"may have {slip}")
                        )
                    )
            if Trait.KEEPS_SCORE in self.timeline.verb_at(place).traits and typed:
                changes = {one: -2 * typed * slope // _PROBE for one, slope in slopes.items()}
                lead = Lead(
                    "amend", place, put(-typed), changes, odds.WRONG_WAY, "may have the wrong sign"
                )
                self.leads.append(self._weighed(lead))

    def _worked_out(self, place: int, move: Move) -> Changes:
        draft = self.timeline.decided(place, move)
        return less(draft.changes, self.timeline.changes[place]) if draft else {}

    def _with_number(self, number: _Number, meant: int) -> Lead:
        weight, slip = slips_for(number.typed).get(meant, (odds.MISTYPED, "a wrong number"))
        changes = {
            one: (meant - number.typed) * slope // _PROBE for one, slope in number.slopes.items()
        }
        why = f"may have {slip}"
        return self._weighed(
            Lead("amend", number.place, partial(number.put, meant), changes, weight, why)
        )

    def _not_at_all(self, place: int, move: Move) -> Lead:
        events, changes = self.timeline.events, less({}, self.timeline.changes[place])
        for gap in range(1, min(place, _NEARBY) + 1):
            if (
                self.timeline.changes[place - gap] == self.timeline.changes[place]
                and bare(events[place - gap].move) == move
            ):
                twin = events[place - gap].number
                is_next = not any(self.timeline.changes[place - gap + 1 : place])
                # Of two alike, the one that nobody has confirmed goes.
                is_confirmed = self.auditor.confirmations.get
                place -= gap * bool(is_confirmed(events[place].number) and not is_confirmed(twin))
                twin = twin if events[place].number != twin else events[place + gap].number
                weight = (
                    odds.TWICE
                    if is_next
                    else odds.TWICE / gap**2 / self._usualness(self.timeline.changes[place])
                )
                evidence = "Nothing changed hands between the two." if is_next else None
                return Lead(
                    "void",
                    place,
                    None,
                    changes,
                    weight,
                    f"may be event {twin} entered twice",
                    evidence,
                )
        return Lead("void", place, None, changes, odds.NEVER_HAPPENED, "may never have happened")

    def _other_people(self, place: int) -> Iterator[Lead]:
        """Someone else in the place of the one who counted, or that one in someone else's."""
        stored = self.timeline.changes[place]
        verb, move = self.timeline.verb_at(place), bare(self.timeline.events[place].move)
        is_by_rule = not any(arg.is_required for arg in verb.args)
        sides = [one for one in self.members.values() if one.id == one.purse][:_MOST_PEOPLE]
        for name in ("player", *_parties(verb)):
            named = getattr(move, name)
            if named == EACH_ID or (name == "player" and named is None):
                continue
            was = self.auditor.table.member(named)
            others: Sequence[Member] = [self.counter] * (self.counter is not BANK)
            if was.purse == self.counter.purse:
                others = [one for one in sides if one.purse != was.purse] + [BANK] * (
                    name != "player" and was is not BANK
                )
            for other in others:
                changes = _renamed(stored, was, other)
                is_ruled_out = any(
                    (tally := self.counts.next(one, place)) and not tally.jump for one in changes
                )
                if is_ruled_out or not (
                    other.is_player or name != "player" or verb.subject is Subject.MEMBER
                ):
                    continue
                meant = partial(move.model_copy, update={name: None if other is BANK else other.id})
                if is_by_rule and self._differ(place, was, other):
                    changes = self._worked_out(place, meant())
                is_alike = was.is_player == other.is_player and BANK not in (was, other)
                weight = odds.WRONG_PLAYER / max(1, len(sides) - 1) / (1 if is_alike else 4)
                why = (
                    f"may leave out {other.name}"
                    if named is None
                    else f"may name {was.name} in place of {other.name}"
                )
                yield Lead("amend", place, meant, changes, weight, why)

    def _differ(self, place: int, one: Member, other: Member) -> bool:
        """In a figure such as debt, which an amount may follow from."""
        table = self.timeline.table_at(place)
        return any(
            each.of(table, one) != each.of(table, other) for each in self.timeline.game.figures[1:]
        )

    def _usualness(self, changes: Mapping[str, int], less_by: int = 0) -> float:
        times = (
            self.timeline.seen[figure_of(one), n]
            for one, n in changes.items()
            if n and owner_of(one) != BANK.id
        )
        return min(times, default=1) - less_by + 0.5

    def _weighed(self, lead: Lead) -> Lead:
        """An amount that the table often has is likelier to be meant than one that it never has."""
        number, weight, evidence = self._number(lead.place), lead.weight, lead.evidence
        if lead.kind == "amend":
            stored = self.timeline.changes[lead.place]
            meant = less(lead.changes, less({}, stored))
            weight *= min(
                8, max(0.05, self._usualness(meant) / max(0.5, self._usualness(stored, 1)))
            )
        if number in self._doubted:
            weight *= odds.HAS_A_FINDING
        if number in self.auditor.confirmations:
            weight, evidence, lead.is_gainsaid = weight * odds.CONFIRMED, None, True
        lead.weight, lead.evidence = weight, evidence
        return lead


def faults_at(auditor: Auditor, number: int) -> list[Fault]:
    """The open ones that point to that very entry."""
    return [one.fault for one in auditor.open_on(number) if one.fault.code not in _NO_EVIDENCE]


def _renamed(stored: Changes, was: Member, other: Member) -> Changes:
    changes: Changes = {}
    for account, change in stored.items():
        if owner_of(account) == was.purse:
            changes |= {account: -change, other.account(account.partition(":")[2]): change}
    return changes


def _other_way(verbs: Mapping[str, Verb], verb: Verb, move: Move) -> Move | None:
    if verb.opposite is not None:
        fields = {**dict(move), "verb": verb.opposite, "paid": move.got, "got": move.paid}
        return verbs[verb.opposite].move(**fields)
    lists = [arg for arg in verb.args if isinstance(arg.kind, Many)]
    if len(lists) == 2 and lists[0].kind is lists[1].kind:
        one, other = (arg.field for arg in lists)
        return move.model_copy(update={one: getattr(move, other), other: getattr(move, one)})
    for name in _parties(verb):
        if (party := getattr(move, name)) not in (None, BANK.id, EACH_ID):
            return move.model_copy(update={"player": party, name: move.player})
    return None


def _parties(verb: Verb) -> list[str]:
    return [arg.field for arg in verb.args if isinstance(arg.kind, Who)]
