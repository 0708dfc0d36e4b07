"""The score pad: a column a player or team, and a row a round or category."""

from collections.abc import Iterator, Mapping
from typing import Literal

from ledger.games.open.table import OpenTable
from ledger.text import fold
from schemas.base import MemberId
from schemas.documents import Column, Sheet


def score_pad(table: OpenTable) -> Sheet:
    sides, rows = table.sides, list(_rows(table))
    totals = {side.id: table.score(side) for side in sides}
    rest = {one: total - sum(row.get(one, 0) for _, row in rows) for one, total in totals.items()}
    if any(rest.values()):
        rows.append(("other", rest))
    rows.append(("Total", totals))
    kind: Literal["money", "number"] = "money" if table.rules.score_decimals else "number"
    return Sheet(
        title="Score pad",
        columns=(
            Column(name="round" if table.round_count else "category"),
            *(Column(name=side.purse_name, kind=kind) for side in sides),
        ),
        rows=tuple((label, *(scores.get(side.id) for side in sides)) for label, scores in rows),
    )


def _rows(table: OpenTable) -> Iterator[tuple[str, Mapping[MemberId, int]]]:
    yield from ((str(number), scores) for number, scores in enumerate(table.rounds, 1))
    for category in table.categories.values():
        is_the_pads_own = category.name.isdecimal() or fold(category.name) in ("other", "total")
        yield f"for {category.name}" if is_the_pads_own else category.name, category.scores
