"""A verb's form, derived from the arguments that it declares."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from ledger.language.arguments import Face, Kind, Label, Many, Number, Offer, Scope, Spelling, Who
from ledger.language.offers import kind_of
from ledger.language.reasons import Reason
from ledger.language.verbs import Arg, Subject, Trait, Verb
from ledger.members import BANK
from ledger.text import titled
from schemas.forms import Action, Entry, Field, Form, Option
from schemas.moves import BANK_ID, EACH_ID

_PARTIES = {BANK_ID: "The bank", EACH_ID: "Each opponent"}


def label_of(verb: Verb) -> str:
    return verb.label or titled(verb.name)


def form(scope: Scope, title: str, words: str, *fields: Field, **more: Any) -> Form:
    """For the member in scope, whom its title and its button name."""
    table, member = scope.table, scope.player
    if member is BANK:
        return Form(
            title=title, line=words, button=more.pop("button", "Record it"), fields=fields, **more
        )
    return Form(
        title=f"{member.name}: {title}",
        line=table.line(member, words),
        button=f"Record for {member.name}",
        player=member.id,
        note=f"{titled(table.cash_label)} {table.money(table.cash(member))}",
        fields=fields,
        **more,
    )


def action_for(verb: Verb, scope: Scope, given: Mapping[str, Any] = {}, label: str = "") -> Action:
    """`given` are the arguments that are known already."""
    scope = Scope(scope.table, BANK if verb.subject is Subject.NOBODY else scope.player, given)
    recalls = verb.name if Trait.RECALLED in verb.traits else None
    made = form(scope, label or label_of(verb), verb.name, *_fields(verb, scope), recalls=recalls)
    return Action(
        label=label or label_of(verb), form=made, is_bankers=verb.subject is Subject.NOBODY
    )


def one_tap(scope: Scope, label: str, words: str) -> Action:
    return Action(label=label, lines=[scope.table.line(scope.player, words)])


def options(pairs: Iterable[tuple[str, str]], group: str = "") -> list[Option]:
    return [Option(label=label, words=words, group=group) for label, words in pairs]


def _fields(verb: Verb, scope: Scope) -> list[Field]:
    """Where a tap can finish the move, what can be left out comes before it."""
    fields = [
        one for place, arg in enumerate(verb.args) for one in _of_arg(verb, arg, scope, place)
    ]
    optional = [one for one in fields if not one.is_required]
    required = sorted(
        (one for one in fields if one.is_required),
        key=lambda one: one.entry in ("amount", "whole", "score") or one.shows_dice,
    )
    if not required or required[-1].kind != "one" or Trait.ENDS_A_PLAYERS_GAME in verb.traits:
        return [*required, *optional]
    required[-1] = required[-1].model_copy(update={"finishes": True})
    return [*optional, *required] if required[-1].options else [*required, *optional]


def _of_arg(verb: Verb, arg: Arg, scope: Scope, place: int) -> Iterator[Field]:
    if arg.field in scope.values:
        assert arg.kind is not None
        words = arg.kind.write(scope.values[arg.field], _spelling(verb, scope))
        yield Field(
            label="",
            place=place,
            before=arg.keyword,
            options=[Option(label="", words=words)],
            chosen=0,
        )
    elif arg.kind is None:
        if not arg.bankers_only:
            yield Field(
                label="",
                kind="many",
                place=place,
                options=[Option(label=arg.label or titled(arg.keyword), words=arg.keyword)],
            )
    elif (
        (field := field_for(verb, arg, scope).model_copy(update={"place": place})).options
        or field.entry
        or field.is_required
    ):
        yield from _repeated(field, arg.kind, scope) if isinstance(arg.kind, Many) else [field]


def field_for(verb: Verb, arg: Arg, scope: Scope) -> Field:
    kind = kind_of(arg)
    found = list(_options(verb, arg, scope))
    is_required = arg.is_required
    if isinstance(kind, Who) and BANK_ID in kind.parties and not is_required:
        found, is_required = [*found, Option(label=_PARTIES[BANK_ID], words=BANK_ID)], True
    entry = _entry(kind, scope)
    return Field(
        label=arg.label
        or titled(arg.keyword if isinstance(kind, Who) and arg.keyword else arg.field),
        before=arg.keyword,
        options=found,
        entry=entry,
        chosen=0 if is_required and entry is None and len(found) == 1 else None,
        is_required=is_required,
        is_rare=bool(arg.keyword)
        and not is_required
        and entry is not None
        and not (found and isinstance(kind, Reason)),
        shows_dice=isinstance(kind, Face) and kind.device == "die",
    )


def _repeated(field: Field, kind: Many, scope: Scope) -> Iterator[Field]:
    if not isinstance(kind.each, Number):
        yield field.model_copy(update={"kind": "many"})
        return
    count = kind.count(scope) if kind.count else 2
    for nth in range(count):
        label = f"{field.label} {nth + 1}" if count > 1 else field.label
        if field.shows_dice:
            label = ("First die", "Second die")[nth] if count == 2 else label
        changes = {
            "label": label,
            "before": "" if nth else field.before,
            "is_required": bool(kind.count) or not nth,
        }
        yield field.model_copy(update=changes)


def _entry(kind: Kind, scope: Scope) -> Entry | None:
    if isinstance(kind, Face):
        return None if kind.span(scope.table.rules) else "whole"
    if isinstance(kind, Number):
        return "score" if kind.is_signed else "amount" if kind.decimals(scope) else "whole"
    return "text" if isinstance(kind, Label | Reason) else "raw" if kind.entry else None


def _options(verb: Verb, arg: Arg, scope: Scope) -> Iterator[Option]:
    kind, spelling = kind_of(arg), _spelling(verb, scope)
    offers: Sequence[Any] = list((arg.offers or kind.offers)(scope))
    seen = set()
    for offer in offers:
        value, label = offer if isinstance(offer, Offer) else (offer, _label(kind, offer, scope))
        if (words := kind.write(value, spelling)) not in seen:
            seen.add(words)
            yield Option(label=titled(label) if label.islower() else label, words=words)


def _label(kind: Kind, value: Any, scope: Scope) -> str:
    if isinstance(kind, Who):
        return _PARTIES.get(value) or str(scope.table.name_of(value))
    return str(scope.table.money(value) if kind.label in ("AMOUNT", "PRICE") else value)


def _spelling(verb: Verb, scope: Scope) -> Spelling:
    return Spelling(scope, scope.table.name_of, verb.keywords, lambda *_: True)
