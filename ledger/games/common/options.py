"""House rules: `KEY=VALUE`, at the start or in mid-game."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, get_args

from ledger.engine.checks import Checks
from ledger.engine.draft import Draft
from ledger.engine.options import options_of, with_options
from ledger.engine.table import Table
from ledger.errors import InputError
from ledger.games.common import words
from ledger.language.amounts import read_amount
from ledger.language.arguments import Kind, Scope, Spelling
from ledger.language.lines import Cursor
from ledger.language.names import names_of
from ledger.language.verbs import Arg, Subject, Timing, Verb
from ledger.text import fold, listed, quoted
from schemas.events import Event
from schemas.moves import Option, OptionValue
from schemas.rules import Rules

_SWITCH = dict.fromkeys(("yes", "true", "on"), True) | dict.fromkeys(("no", "false", "off"), False)


def worded(changes: Mapping[str, OptionValue]) -> str:
    return " ".join(
        f"{key}={('yes' if value else 'no') if isinstance(value, bool) else value}"
        for key, value in changes.items()
    )


def as_settings(options: Mapping[str, OptionValue]) -> list[str]:
    return [worded({key: value}) for key, value in options.items()]


def read_options(text: str, rules: Rules) -> dict[str, OptionValue]:
    """One or more `KEY=VALUE`, each checked against the options that the game has."""
    pairs = re.sub(r"\s*=\s*", "=", re.sub(r",\s", " ", text)).split()
    changes = dict(_read_option(pair, rules) for pair in pairs or [text])
    with_options(rules, changes)
    return changes


def _read_option(pair: str, rules: Rules) -> tuple[str, OptionValue]:
    current = options_of(rules)
    typed, _, text = pair.partition("=")
    key = names_of(tuple(current)).get(typed)
    if key is None:
        raise InputError(f"{rules.title} has no option {quoted(typed)}. It has {listed(current)}.")
    if not text:
        raise InputError(f"{key} needs a value, as in {worded({key: current[key]})}.")
    if isinstance(current[key], bool):
        if fold(text) not in _SWITCH:
            raise InputError(f"{key} cannot be {quoted(text)}. Type {key}=yes or {key}=no.")
        return key, _SWITCH[fold(text)]
    if isinstance(current[key], int):
        try:
            return key, read_amount(text)
        except InputError as error:
            raise InputError(f"The option {key}: {error}") from None
    choices = get_args(type(rules.options).model_fields[key.replace("-", "_")].annotation)
    return key, names_of(choices).resolve(text, f"value of {key} called")


@dataclass(frozen=True)
class Settings(Kind):
    def read(self, cursor: Cursor, scope: Scope) -> dict[str, OptionValue]:
        words = cursor.phrase() or [cursor.word]
        return read_options(cursor.take_text(len(words)), scope.table.rules)

    def offers(self, scope: Scope) -> list[dict[str, OptionValue]]:
        return [
            {key: value} for key, value in options_of(scope.table.rules).items() if key != "cash"
        ]

    def write(self, value: dict[str, OptionValue], spelling: Spelling) -> str:
        return worded(value)


def decide_option(checks: Checks[Any], draft: Draft[Any], move: Option) -> None:
    checks.check_rules(with_options(draft.table.rules, move.changes))
    options = draft.table.rules.options
    if "cash" in move.changes:
        raise InputError(
            "Starting cash is set at the start only. To hand out money, type: PLAYER collect 500"
        )
    if move.changes.get("track") == "board" and options.track != "board":
        raise InputError(
            "track=board is set at the start only, since it follows each pawn from its first "
            "move. For turn order from here on, type: option track=turns"
        )
    draft.say(f"From here on, {worded(move.changes)}")


def evolve_option(table: Table[Any], move: Option, event: Event) -> None:
    table.rules = with_options(table.rules, move.changes)


def option_verb(checks: Checks[Any]) -> Verb:
    return Verb(
        Option,
        (Arg("changes", Settings("KEY=VALUE")),),
        "A house rule, from here on. honor rules RULES lists the options.",
        "option track=turns",
        partial(decide_option, checks),
        evolve_option,
        subject=Subject.NOBODY,
        timing=Timing.BOOKKEEPING,
        everyday=words.OPTION,
    )
