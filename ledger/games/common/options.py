"""House rules in mid-game."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from ledger.engine.checks import Checks
from ledger.engine.draft import Draft
from ledger.engine.options import options_of, with_options
from ledger.engine.table import Table
from ledger.errors import InputError
from ledger.games.common import words
from ledger.games.common.settings import read_options, worded
from ledger.language.arguments import Kind, Scope, Spelling
from ledger.language.everyday import Everyday
from ledger.language.lines import Cursor
from ledger.language.verbs import Arg, Subject, Timing, Verb
from schemas.events import Event
from schemas.moves import Option, OptionValue

_AT_THE_START = {
    "cash": "Starting cash is set at the start only. To hand out money, type: PLAYER collect 500",
    "decimals": "decimals is set at the start only, since every amount depends on it. "
    "Start a game with: --option decimals=2",
    "units": "units is set at the start only. Start a game with: --option units=wood,stone",
}


@dataclass(frozen=True)
class Settings(Kind):
    def read(self, cursor: Cursor, scope: Scope) -> dict[str, OptionValue]:
        words = cursor.words[cursor.position :]
        if words[1:] and words[-1].is_one_of({"anyway"}):
            words.pop()
        cursor.position += len(words)
        return read_options(cursor.line[words[0].start : words[-1].end], scope.table.rules)

    def offers(self, scope: Scope) -> list[dict[str, OptionValue]]:
        options = options_of(scope.table.rules)
        return [{key: value} for key, value in options.items() if key not in _AT_THE_START]

    def write(self, value: dict[str, OptionValue], spelling: Spelling) -> str:
        return worded(value, with_options(spelling.scope.table.rules, value))


def decide_option(checks: Checks[Any], draft: Draft[Any], move: Option) -> None:
    for key in move.changes.keys() & _AT_THE_START.keys():
        raise InputError(_AT_THE_START[key])
    old, new = draft.table.rules, with_options(draft.table.rules, move.changes)
    checks.check_rules(new)
    if new.options.track == "board" and old.options.track != "board":
        raise InputError(
            "track=board is set at the start only, since it follows each pawn from its first "
            "move. For turn order from here on, type: option track=turns"
        )
    for key in options_of(new).keys() - move.changes.keys():
        if old.decimals_at(("options", key)) != new.decimals_at(("options", key)):
            raise InputError(
                f"That changes what {key} is measured in. Give {key} too, in one line."
            )
    draft.say(f"From here on, {worded(move.changes, new)}")


def evolve_option(table: Table[Any], move: Option, event: Event) -> None:
    table.rules = with_options(table.rules, move.changes)


def option_verb(checks: Checks[Any], example: str) -> Verb:
    return Verb(
        Option,
        (Arg("changes", Settings("KEY=VALUE")),),
        "A house rule, from here on. honor rules RULES lists the options.",
        "option track=turns",
        partial(decide_option, checks),
        evolve_option,
        subject=Subject.NOBODY,
        timing=Timing.BOOKKEEPING,
        everyday=Everyday(example, words.OPTION),
    )
