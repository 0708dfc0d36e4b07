"""Waking the streams: of one game when it has a new event, or all of them."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager


class Bell:
    def __init__(self) -> None:
        self.is_closed = False
        self._listeners: defaultdict[str, set[asyncio.Event]] = defaultdict(set)

    @contextmanager
    def listening(self, game: str) -> Iterator[asyncio.Event]:
        rung = asyncio.Event()
        self._listeners[game].add(rung)
        try:
            yield rung
        finally:
            self._listeners[game].discard(rung)

    def ring(self, game: str | None = None) -> None:
        for name in [game] if game else self._listeners:
            for rung in self._listeners.get(name, ()):
                rung.set()

    def close(self) -> None:
        self.is_closed = True
        self.ring()
