"""Where each square of a board goes on the page: the path round the edge, the lanes inside it."""

import math
import textwrap
from collections.abc import Iterator
from typing import NamedTuple

from schemas.documents import Picture, Square

_WIDTH, _HEIGHT = 440, 360
_MOST_IN_A_ROW = 7
_MARGIN, _TITLE = 5, 11
_LETTER = 4.3


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    square: Square
    number: int | None = None

    @property
    def lines(self) -> list[str]:
        words = self.square.label.replace("-", " ")
        return textwrap.wrap(words, max(3, int(self.width / _LETTER)), break_long_words=False)[:3]


class Drawing(NamedTuple):
    boxes: list[Box]
    titles: list[tuple[float, float, str]]
    width: int = _WIDTH
    height: int = _HEIGHT


def draw(picture: Picture) -> Drawing:
    side = max(2, math.ceil(len(picture.ring) / 4))
    width, height = _WIDTH / (side + 1), _HEIGHT / (side + 1)
    ring = zip(picture.ring, _round_the_edge(side), strict=False)
    boxes = [
        Box(x * width, y * height, width, height, square, n)
        for n, (square, (x, y)) in enumerate(ring, 1)
    ]
    rows = [math.ceil(len(lane.squares) / _MOST_IN_A_ROW) for lane in picture.lanes]
    left, y, titles = width + _MARGIN, height, []
    row_height = (_HEIGHT - 2 * height - _MARGIN - _TITLE * len(rows)) / max(1, sum(rows))
    for lane, count in zip(picture.lanes, rows, strict=True):
        y += _TITLE
        titles.append((left, y - 2, lane.name))
        across = math.ceil(len(lane.squares) / count)
        step = (_WIDTH - 2 * left) / across
        for n, square in enumerate(lane.squares):
            boxes.append(
                Box(
                    left + n % across * step, y + n // across * row_height, step, row_height, square
                )
            )
        y += count * row_height
    return Drawing(boxes, titles)


def _round_the_edge(side: int) -> Iterator[tuple[int, int]]:
    """Clockwise from the top left corner."""
    yield from ((n, 0) for n in range(side))
    yield from ((side, n) for n in range(side))
    yield from ((side - n, side) for n in range(side))
    yield from ((0, side - n) for n in range(side))
