"""An explanation held to the rules, and written as the lines that mend it."""

from copy import copy, deepcopy
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from ledger.audit.auditor import Auditor
from ledger.audit.review import review
from ledger.audit.slips.explanations import Explainer, Explanation
from ledger.audit.slips.knock_on import as_drafted
from ledger.audit.slips.lead import Changes, Lead, less
from ledger.audit.slips.mislogged import faults_at
from ledger.audit.slips.timeline import Timeline
from ledger.audit.tallies import Tally
from ledger.engine.draft import Draft
from ledger.engine.evolve import evolve
from ledger.engine.table import Table
from ledger.text import listed
from schemas.documents import Suspect

# A move that breaks only these may still be what was meant: its place is a guess, and the book
# may be short through another slip.
_EXCUSABLE = {"out-of-turn", "turn-over", "game-over", "not-enough-cash", "at-work", "unpaid-bill"}
_LOOKED_AHEAD = 200


class Checked(NamedTuple):
    explanation: Explanation
    suspect: Suspect


class _Step(NamedTuple):
    lead: Lead
    line: str
    why: str


def checked(
    explainer: Explainer, auditor: Auditor, tally: Tally, found: Explanation
) -> Checked | None:
    """Each line is read and decided as it would be when typed."""
    timeline, steps = explainer.counts.timeline, list[_Step]()
    for lead in sorted(found.leads, key=lambda lead: lead.place):
        step = _step(timeline, auditor, lead, steps[0].lead.changes if steps else {})
        if step is None:
            return None
        steps.append(step)
    leads = [step.lead for step in steps]
    real = explainer.judged(tally, explainer.counts.gaps(tally), leads, found.reworked)
    if real is None:
        return None
    whys = [step.why for step in steps]
    if steps[1:]:
        whys.insert(0, "Two slips.")
    if real.agreeing:
        whys.append(
            f"That puts the count at {listed(one.event for one in real.agreeing)} right too."
        )
    if real.reworked:
        whys.append("It changed later amounts too, so this takes more than one line.")
    afresh = (f"amend {timeline.events[one.place].number}" for one in real.reworked)
    fix, *then = *(step.line for step in steps), *afresh
    evidence: Literal["backed", "guess"] = "backed" if real.is_backed else "guess"
    return Checked(real, Suspect(fix=fix, why=" ".join(whys), then=tuple(then), evidence=evidence))


def _step(timeline: Timeline, auditor: Auditor, lead: Lead, earlier: Changes) -> _Step | None:
    game, event = timeline.game, timeline.events[lead.place]
    table = _with_changes(timeline.table_at(lead.place), earlier)
    # Voiding an amend would only bring the older move back, so its whole slot goes.
    line, draft, instead = f"void {event.slot}", None, ""
    if lead.move is not None:
        words = lead.move if isinstance(lead.move, str) else _written(timeline, lead, table)
        draft = timeline.decided(lead.place, words, table) if words else None
        target = timeline.anchor(lead.place) if lead.kind == "insert" else event.number
        if (
            draft is None
            or target is None
            or not (likelihood := _plausibility(draft, event.move.anyway and lead.kind == "amend"))
        ):
            return None
        line = (
            f"{'insert' if lead.kind == 'insert' else 'amend'} {target} {words}"
            + " anyway" * draft.refused
        )
        instead = f" It would be: {draft.sentence}."
        if draft.refused or _breaks_a_later_move(timeline, auditor, lead, draft):
            lead = replace(lead, is_gainsaid=True)
        if lead.kind != "recount":
            stored = {} if lead.kind == "insert" else timeline.changes[lead.place]
            lead = replace(
                lead, changes=less(draft.changes, stored), weight=lead.weight * likelihood
            )
    if lead.kind == "insert":
        why = f"{lead.why}."
    else:
        if lead.kind != "recount":
            lead = replace(
                lead, evidence=lead.evidence or _finding_removed(auditor, event.number, draft)
            )
        if names := auditor.confirmations.get(event.number):
            lead = replace(lead, is_gainsaid=True)
            instead += f" But {listed(names)} confirmed it."
        logged = review(game, table, event).sentence or game.write(event.move, table)
        why = f"Event {event.number} ({logged}) {lead.why}.{instead}"
    return _Step(lead, line, f"{why} {lead.evidence}" if lead.evidence else why)


def _breaks_a_later_move(
    timeline: Timeline, auditor: Auditor, lead: Lead, draft: Draft[Any]
) -> bool:
    """Given to another player, it may clash with that player's own: nobody buys a sofa twice."""
    game, events, move = timeline.game, timeline.events, draft.move
    is_handed_over = lead.kind == "amend" and move.player != events[lead.place].move.player
    if not is_handed_over or game.vocabulary[move.verb].is_common:
        return False
    alike = [
        place
        for place in range(lead.place + 1, min(lead.place + _LOOKED_AHEAD, len(events)))
        if (events[place].move.player, events[place].move.verb) == (move.player, move.verb)
        and not faults_at(auditor, events[place].number)
    ]
    if not alike:
        return False
    table = deepcopy(draft.table)
    evolve(game, table, as_drafted(events[lead.place], draft))
    for place in range(lead.place + 1, alike[-1] + 1):
        later = timeline.decided(place, events[place].move, table) if place in alike else None
        if later and {one.code for one in later.faults if one.refuses} - _EXCUSABLE:
            return True
        evolve(game, table, events[place])
    return False


def _written(timeline: Timeline, lead: Lead, table: Table[Any]) -> str | None:
    assert lead.move is not None
    assert not isinstance(lead.move, str)
    is_seated = all(
        one in table.members or one == "bank"
        for one in timeline.game.vocabulary[lead.move.verb].members(lead.move)
    )
    return timeline.game.write(lead.move, table) if is_seated else None


def _with_changes(table: Table[Any], changes: Changes) -> Table[Any]:
    if changes:
        table = copy(table)
        table.balances = copy(table.balances)
        for account, change in changes.items():
            table.balances[account] += change
    return table


def _plausibility(draft: Draft[Any], was_a_breach: bool) -> float:
    """A move that raises a finding is less likely to be what was meant."""
    breaches = {fault.code for fault in draft.faults if fault.refuses}
    if "impossible-number" in breaches or (breaches - _EXCUSABLE and not was_a_breach):
        return 0
    return 0.1 if breaches else 0.3 if draft.faults else 1


def _finding_removed(auditor: Auditor, number: int, draft: Draft[Any] | None) -> str | None:
    """An entry that the rules already doubted, such as a price on no card. That it was made at
    all is doubted only by a breach."""
    left = {fault.code for fault in draft.faults} if draft else set()
    for fault in () if number in auditor.confirmations else faults_at(auditor, number):
        if fault.code not in left and (draft or fault.level == "breach" or fault.difference):
            return fault.message
    return None
