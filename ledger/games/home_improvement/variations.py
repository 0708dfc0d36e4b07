"""Teams, and the clock of a timed game."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from ledger.engine.table import Table
from ledger.errors import InputError
from ledger.games.home_improvement.table import HomeDraft, HomeTable
from ledger.language.names import check_distinct
from ledger.language.verbs import Subject, Timing, Verb
from ledger.members import Member
from ledger.text import clean_name, counted, listed
from schemas.base import MemberId, Time
from schemas.events import Event
from schemas.games.home_improvement import Pause, Resume

LARGEST_TEAM = 3


def read_teams(table: Table[Any], teams: Mapping[str, Sequence[str]]) -> dict[MemberId, str]:
    check_distinct(teams, "The teams")
    found: dict[MemberId, str] = {}
    for team, names in teams.items():
        for player in (table.names.resolve(name, "player") for name in names):
            if player in found:
                raise InputError(
                    f"{table.name_of(player)} is in a team twice. Name each player once."
                )
            found[player] = clean_name(team)
        if not 2 <= len(names) <= LARGEST_TEAM:
            raise InputError(f"A team has two or three players, and {team} has {len(names)}.")
    if teams and (alone := [seat.name for seat in table.seats if seat.id not in found]):
        raise InputError(f"Every player needs a team. Add {listed(alone)} to one.")
    return found


def check_spacing(draft: HomeDraft, seats: Sequence[Member]) -> None:
    for team in Counter(seat.team for seat in seats if seat.team):
        places = [place for place, seat in enumerate(seats) if seat.team == team]
        gaps = [(place - places[n - 1]) % len(seats) for n, place in enumerate(places)]
        if max(gaps) - min(gaps) > 1:
            message = f"The partners of {team} are not evenly spaced round the table."
            draft.doubt("team-seating", "Team Play", message)


def time_left(table: HomeTable, now: Time) -> str | None:
    seconds = table.seconds_left(now)
    if seconds is None:
        return None
    left = f"{counted(max(0, -(-seconds // 60)), 'minute')} left"
    return f"Paused, with {left}." if table.timer.paused_at else f"{left}."


def decide_clock(draft: HomeDraft, move: Pause | Resume) -> None:
    pausing, paused = isinstance(move, Pause), draft.table.timer.paused_at is not None
    state = "stopped" if pausing else "running"
    draft.say(f"The clock is {state}")
    if pausing == paused:
        draft.doubt("clock-unchanged", "Variations", f"The clock was {state} already.")


def evolve_clock(table: HomeTable, move: Pause | Resume, event: Event) -> None:
    (table.timer.pause if isinstance(move, Pause) else table.timer.resume)(event.at)


VERBS = [
    Verb(
        move,
        (),
        help_text,
        example,
        decide_clock,
        evolve_clock,
        rule="Variations",
        subject=Subject.NOBODY,
        timing=Timing.BOOKKEEPING,
        offered=lambda scope: scope.table.seconds_left(scope.table.started) is not None,
    )
    for move, help_text, example in (
        (Pause, "Stops the clock of a timed game.", "pause"),
        (Resume, "Starts the clock again.", "resume"),
    )
]
