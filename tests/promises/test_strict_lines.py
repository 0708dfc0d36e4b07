"""The strict lines that the first release accepted, and the move that it read in each.

Each file has a position, and lines that are read against it. They are never written again.
"""

import json
import re

import pytest

from ledger.errors import InputError
from ledger.recording.propose import Entry, read
from tests.support.tables import DATA, TableTop

FILES = sorted((DATA / "format-1" / "lines").iterdir())
# That release took these everyday words for the start of a verb or a name.
MISREAD = re.compile(r"^(an|I|her|not|set|ann got) | an$")


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_released_line_keeps_its_meaning(ledger_file, file):
    pinned = json.loads(file.read_text(encoding="utf-8"))
    replay = TableTop.imported(ledger_file, "\n".join(pinned["position"])).game.replay()

    def move_in(line):
        try:
            move = read(replay, Entry(line)).move
        except InputError as error:
            return str(error)
        return move.model_dump(mode="json", exclude_defaults=True) | {"verb": move.verb}

    changed = {line for line, move in pinned["moves"].items() if move_in(line) != move}
    assert [line for line in changed if not MISREAD.search(line)] == []
