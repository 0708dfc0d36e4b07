"""What earlier games in a ledger said after a verb whose arguments come off a card."""

import json
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from ledger.engine.game import AnyGame
from ledger.engine.table import Table
from ledger.language.offers import Words
from ledger.language.verbs import Trait
from ledger.language.writer import write
from ledger.service.ledger_file import LedgerFile
from ledger.text import CONTROL

_MOST_READ = 2_000
_MOST_OFFERED = 60


def recall(ledger_file: LedgerFile, game: AnyGame, table: Table[Any]) -> dict[str, list[Words]]:
    recalled = {}
    for verb in (one for one in game.vocabulary if Trait.RECALLED in one.traits):
        corrected = _corrected(ledger_file)
        found: dict[str, Words] = {}
        for body in ledger_file.logs.bodies_with(f'"verb":"{verb.name}"', _MOST_READ):
            with suppress(ValidationError):  # Another game may have a verb of that name.
                event = game.codec.model.model_validate_json(body)
                move, counts = event.move, (event.game, event.number) not in corrected
                if counts and move.verb == verb.name and not CONTROL.search(str(move)):
                    plain = {
                        "player": None,
                        "paid": None,
                        "got": None,
                        "anyway": False,
                        "note": None,
                    }
                    text = write(move.model_copy(update=plain), game.vocabulary, table)
                    label = str(getattr(move, verb.args[0].field))
                    found.setdefault(label, Words(label, text.removeprefix(f"{verb.name} ")))
        recalled[verb.name] = sorted(list(found.values())[:_MOST_OFFERED])
    return recalled


def _corrected(ledger_file: LedgerFile) -> set[tuple[str, int]]:
    """The events that were lately taken back or replaced, by their game and number."""
    bodies = map(json.loads, ledger_file.logs.bodies_with('"correction":{', _MOST_READ))
    return {
        (one["game"], one["correction"]["target"])
        for one in bodies
        if one["correction"]["kind"] != "insert"
    }
