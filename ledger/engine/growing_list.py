"""A list that only grows, and that a checkpoint copies for free however long it is."""

from collections.abc import Iterator
from typing import Any, Generic, TypeVar

V = TypeVar("V")


class GrowingList(Generic[V]):
    """Its values must be immutable, since copies share them."""

    def __init__(self, newest: tuple[V, Any] | None = None) -> None:
        self._newest = newest

    def append(self, value: V) -> None:
        self._newest = (value, self._newest)

    def __iter__(self) -> Iterator[V]:
        values, link = [], self._newest
        while link is not None:
            value, link = link
            values.append(value)
        return reversed(values)

    def __deepcopy__(self, memo: dict[int, Any]) -> "GrowingList[V]":
        return GrowingList(self._newest)
