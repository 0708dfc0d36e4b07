"""What users stored with a release opens, whole, in every later one.

The frozen ledger is never written again. A new format adds a ledger of its own beside it.
"""

import json
import shutil

import pytest

from ledger.service.ledger_file import LedgerFile
from schemas.events import FORMAT
from tests.support.tables import DATA, part_of

FROZEN = DATA / "format-1"
EXPECTED = json.loads((FROZEN / "expected.json").read_text(encoding="utf-8"))
FINDINGS = json.loads((FROZEN / "findings.json").read_text(encoding="utf-8"))


@pytest.fixture(autouse=True)
def frozen(path):
    shutil.copy(FROZEN / "ledger.honor", path)


def test_each_format_has_a_frozen_ledger():
    assert (DATA / f"format-{FORMAT}" / "ledger.honor").exists()


@pytest.mark.parametrize("game", EXPECTED)
def test_a_frozen_game_reads_as_it_did_and_can_be_played_on(honor, game):
    expected = EXPECTED[game]
    assert part_of(honor.json(f"show --game {game}"), expected["show"]) == expected["show"]
    assert honor.json(f"verify --game {game} --receipt {expected['receipt']}")["ok"]
    for command in ("history", "replay", "export report", "export transcript", "log undo"):
        honor(f"{command} --game {game}")


@pytest.mark.parametrize("game", EXPECTED)
def test_a_frozen_game_has_the_findings_that_it_had(ledger_file, game):
    findings = ledger_file.game(game).audit().model_dump(mode="json")["findings"]
    assert part_of(findings, FINDINGS[game]) == FINDINGS[game]


def test_the_frozen_ledger_has_every_game_verb_and_kind_of_correction(path):
    found = set()
    with LedgerFile(path) as ledger_file:
        for replay in (game.replay() for game in ledger_file.games()):
            for event in replay.reader.events(2, replay.last):
                verbs = [event.move.verb, *([event.correction.kind] if event.correction else [])]
                found |= {(replay.game.name, verb) for verb in verbs}
    # As many as the four games had when the format was frozen.
    assert len(found) == 135
