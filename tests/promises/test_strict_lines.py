"""The strict lines that the first release accepted, and the move that it read in each.

Each file has a position, and lines that are read against it. They are never written again.
"""

import json

import pytest

from ledger.language.parser import parse
from tests.support.tables import DATA, TableTop

FILES = sorted((DATA / "format-1" / "lines").iterdir())


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_released_line_keeps_its_meaning(ledger_file, file):
    pinned = json.loads(file.read_text(encoding="utf-8"))
    replay = TableTop.imported(ledger_file, "\n".join(pinned["position"])).game.replay()

    def read(line):
        move = parse(line, replay.game.vocabulary, replay.table)
        return move.model_dump(mode="json", exclude_defaults=True) | {"verb": move.verb}

    assert {line: read(line) for line in pinned["moves"]} == pinned["moves"]
