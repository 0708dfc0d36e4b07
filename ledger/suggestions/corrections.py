"""The ways in which one entry can be put right by tap."""

from collections.abc import Iterator
from typing import Any

from ledger.engine.forms import field_for, options
from ledger.engine.table import Table
from ledger.language.arguments import Choice, Label, Number, Scope, Who
from ledger.language.lines import spell
from ledger.language.verbs import Arg, Subject, Verb
from ledger.language.writer import bare, parts_of, write
from ledger.replay.replay import Replay
from ledger.text import titled
from schemas.events import Event
from schemas.forms import Action, Field, Form
from schemas.moves import EACH_ID, Collect, Pay


def corrections(replay: Replay, event: Event) -> Iterator[Action]:
    """Each changes one part, and keeps the rest of the move."""
    verb, move = replay.game.vocabulary[event.move.verb], bare(event.move)
    table = replay.table_at(event.slot, after=False)
    parts = parts_of(move, replay.game.vocabulary, table)
    scope = Scope(table, table.member(move.player), vars(move))
    for place, (name, _) in enumerate(parts):
        arg = next((one for one in verb.args if one.field == name), None)
        field = (
            _player(table, verb, scope) if name == "player" else arg and _argument(verb, arg, scope)
        )
        if field and (field.options or field.entry):
            before, after = (
                " ".join(words for _, words in side) for side in (parts[:place], parts[place + 1 :])
            )
            title = f"What was {field.label.lower()}?"
            form = Form(
                title=title,
                line=f"amend {event.number} {before}",
                tail=after,
                button="Correct it",
                fields=[field],
            )
            yield Action(label=field.label, form=form)
    for own in replay.game.page(table, replay.game.vocabulary, replay.game.figures).corrections(
        move
    ):
        assert own.form is not None
        form = own.form.model_copy(update={"line": f"amend {event.number} {own.form.line}"})
        yield own.model_copy(update={"form": form})
    if isinstance(move, Pay | Collect) and move.other != EACH_ID:
        opposite = (Collect if isinstance(move, Pay) else Pay)(**move.model_dump(exclude={"verb"}))
        line = f"amend {event.number} {write(opposite, replay.game.vocabulary, table)}"
        yield Action(label="It went the other way", lines=[line])


def _player(table: Table[Any], verb: Verb, scope: Scope) -> Field:
    members = table.members.values() if verb.subject is Subject.MEMBER else table.seats
    others = options(
        (one.name, spell(one.name)) for one in members if one.id not in scope.values.values()
    )
    return Field(label="The player", options=others, is_required=True)


def _argument(verb: Verb, arg: Arg, scope: Scope) -> Field | None:
    if not isinstance(arg.kind, Number | Who | Choice | Label):
        return None
    is_money = arg.field in ("amount", "price")
    label = (
        "The amount"
        if is_money
        else "The other side"
        if isinstance(arg.kind, Who)
        else f"The {titled(arg.field).lower()}"
    )
    changes = {"label": label, "before": "", "is_required": True, "is_rare": False}
    return field_for(verb, arg, scope).model_copy(update=changes)
