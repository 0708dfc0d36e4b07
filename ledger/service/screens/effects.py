"""What some lines would do, or did, in words and buttons."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from ledger.errors import HonorError, InputError
from ledger.projections.comparison import comparison, result_change
from ledger.recording import answers
from ledger.recording.propose import Entry, propose
from ledger.recording.record import record
from ledger.replay.replay import Replay
from ledger.service.cells import grid
from ledger.service.game_view import GameView
from ledger.text import with_rule
from schemas.documents import Answer, Finding
from schemas.forms import Action
from schemas.page import Effect

_MOST_WARNINGS = 6


def previewed(game: GameView, lines: Sequence[str]) -> Effect:
    """A line that breaks a rule is tried with `anyway`, and the effect says so."""
    before = after = game.replay()
    said, forced = [], []
    for line in lines:
        answer, _, played = record(after, game.name, Entry(line))
        if played is None:
            line = answer.anyway or line
            answer, _, played = record(after, game.name, Entry(line))
        said.append(answer)
        forced.append(line)
        after = played or after
    # Those of the earlier lines may be mended by the later ones.
    findings = [one for one in said[-1].findings if one.status == "open"]
    notices = (
        one
        for answer in said
        for one in answer.notices
        if one.startswith(("The count", "The standings"))
    )
    return Effect(
        is_refused=forced != list(lines),
        sentences=[one.summary.partition("  ")[0] for one in said],
        warnings=_warnings(findings),
        notices=[*notices, result_change(before, after)],
        changes=grid(comparison(before, after), game.currency),
        anyway=forced,
    )


def recorded(game: GameView, said: Sequence[Answer], lines: Sequence[str]) -> Effect:
    last = said[-1]
    if last.event is not None:
        return Effect(
            is_refused=False,
            event=last.event,
            sentences=[one.summary for one in said],
            warnings=_warnings(
                one for answer in said for one in answer.findings if one.status == "open"
            ),
            # What follows two spaces is a line to type, which the page has as a button.
            notices=[
                one.partition(":  ")[0]
                for one in last.notices
                if not one.startswith(("The game is over", "The lead does not"))
            ],
        )
    reasons = _warnings(one for one in last.findings if one.level == "breach")
    return Effect(
        is_refused=True,
        sentences=reasons or ["Someone else has recorded a move since. Look, then try again."],
        actions=as_buttons(game.replay(), [hint.fix for hint in last.hints]),
        anyway=[last.anyway] if last.anyway and not lines[1:] else [],
        as_of=game.last_event(),
    )


def unread(game: GameView, error: InputError) -> Effect:
    text = [
        line
        for line in str(error).splitlines()
        if not line.startswith(("Or in short", "For the standings"))
    ]
    return Effect(
        is_refused=True, sentences=text, actions=as_buttons(game.replay(), error.candidates)
    )


def as_buttons(replay: Replay, lines: Iterable[str]) -> list[Action]:
    """Each under the sentence that it would record. One with a blank to fill in is left out."""
    buttons = []
    for line in lines:
        with suppress(HonorError):
            proposal = propose(replay, Entry(line))
            label = (
                proposal.draft.sentence
                if proposal.draft
                else answers.previewed(replay, proposal).summary
            )
            buttons.append(Action(label=label, lines=[line]))
    return buttons


def _warnings(findings: Iterable[Finding]) -> list[str]:
    return [with_rule(one.message, one.rule) for one in findings][:_MOST_WARNINGS]
