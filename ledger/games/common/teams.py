"""Teams, in the games that have them. Partners share one purse."""

from collections.abc import Mapping, Sequence
from typing import Any

from ledger.engine.table import Table
from ledger.errors import InputError
from ledger.language.names import check_distinct
from ledger.text import clean_name, listed
from schemas.base import MemberId


def read_teams(
    table: Table[Any], teams: Mapping[str, Sequence[str]], largest: int
) -> dict[MemberId, str]:
    """Each player's team, from the names given at the start."""
    if teams and largest == 1:
        raise InputError(f"{table.rules.title} is not played in teams. Leave them out.")
    check_distinct(teams, "The teams")
    found: dict[MemberId, str] = {}
    for team, names in teams.items():
        for player in (table.names.resolve(name, "player") for name in names):
            if player in found:
                raise InputError(
                    f"{table.name_of(player)} is in a team twice. Name each player once."
                )
            found[player] = clean_name(team)
        if not 2 <= len(names) <= largest:
            sizes = "two or three" if largest == 3 else f"2 to {largest}"
            raise InputError(f"A team has {sizes} players, and {team} has {len(names)}.")
    if teams and (alone := [seat.name for seat in table.seats if seat.id not in found]):
        raise InputError(f"Every player needs a team. Add {listed(alone)} to one.")
    return found
