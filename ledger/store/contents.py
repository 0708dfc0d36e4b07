"""Enough of what a ledger holds to tell a later state of it from any other file."""

import json
from collections.abc import Mapping
from typing import NamedTuple, Self

from sqlalchemy import Connection

# One row, since fetching a row for each of 1,000 games costs more than finding them.
_SUMMARY = """SELECT
    (SELECT json_group_array(json_array(id, number, hash)) FROM games CROSS JOIN events
        ON game_id = id AND number = (SELECT max(number) FROM events WHERE game_id = id)),
    (SELECT json_group_array(json_array(id, token_hash)) FROM links),
    (SELECT CAST(total(seq) AS INTEGER) FROM sqlite_sequence WHERE name = 'links')"""
_HASH = "SELECT hash FROM events WHERE game_id = ? AND number = ?"


class LastEvent(NamedTuple):
    number: int
    hash: str


class Contents(NamedTuple):
    """`games` and `links` are by id. `links_made` counts the revoked ones too."""

    games: Mapping[int, LastEvent]
    links: Mapping[int, str]
    links_made: int

    @classmethod
    def read(cls, connection: Connection) -> Self:
        games, links, links_made = connection.exec_driver_sql(_SUMMARY).one()
        last_events = {game: LastEvent(*last) for game, *last in json.loads(games)}
        return cls(last_events, dict(json.loads(links)), links_made)

    def plus(self, appended: Mapping[int, LastEvent]) -> Self:
        return self._replace(games={**self.games, **appended})

    def follows(self, earlier: Self, connection: Connection) -> bool:
        """Whether adding events and links, and revoking links, can have led here."""
        has_every_event = all(
            self.games.get(game) == last
            or connection.exec_driver_sql(_HASH, (game, last.number)).scalar() == last.hash
            for game, last in earlier.games.items()
        )
        has_no_revoked_link = all(
            link > earlier.links_made or earlier.links.get(link) == token_hash
            for link, token_hash in self.links.items()
        )
        return has_every_event and has_no_revoked_link and self.links_made >= earlier.links_made


UNKNOWN = Contents({}, {}, 0)
