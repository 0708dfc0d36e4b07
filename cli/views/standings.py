"""The standings and sheets."""

from cli.screen import Screen
from cli.views.sheets import show_sheet
from ledger.projections.standings import standings_sheet, status_line
from schemas.documents import Standings


def show_standings(screen: Screen, standings: Standings) -> None:
    screen.say(f"{standings.game}: {standings.title}, at event {standings.events}", "bold")
    if status := status_line(standings):
        screen.say(status, "bold green" if standings.over else "")
    for sheet in (standings_sheet(standings), *standings.sheets):
        show_sheet(screen, sheet, standings.currency)
