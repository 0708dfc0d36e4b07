"""The Scores screen: standings, sheets, charts, signatures, payouts and downloads."""

from collections.abc import Iterator

from exports.formats import FORMATS
from ledger.service.cells import grid
from ledger.service.export_data import members, picture
from ledger.service.game_view import GameView
from ledger.service.payouts import reckon
from ledger.service.screens.access import Viewer
from ledger.service.words import in_quotes
from schemas.documents import Standings
from schemas.forms import Action, Due
from schemas.page import Download, Grid, Scores

_SIGNED = {
    "own-link": "signed on their own phone",
    "by-banker": "signed, entered by the banker",
    None: "has not signed",
}


def as_it_stood(game: GameView, at: int) -> Scores:
    standings = game.standings(at)
    return Scores(grids=[_ranking(game, standings)], picture=picture(game, at))


def scores_screen(game: GameView, viewer: Viewer) -> Scores:
    standings, reckoning = game.standings(), reckon([game])
    is_money = standings.currency != "points"
    return Scores(
        grids=[_ranking(game, standings), *(grid(one, game.currency) for one in standings.sheets)],
        charts=game.charts(),
        signatures=list(_signatures(game, standings, viewer)),
        payouts=reckoning.who_pays_whom() if is_money else [],
        downloads=[Download(label=one.label, format=one.name) for one in FORMATS.values()],
    )


def _ranking(game: GameView, standings: Standings) -> Grid:
    """With the rank before the name and no signatures, so that it fits across a phone."""
    sheet = game.ranking(standings)
    kept = [n for n, one in enumerate(sheet.columns) if n and one.name not in ("rank", "signed")]
    columns = (sheet.columns[0], *(sheet.columns[place] for place in kept))
    rows = tuple((f"{row[1]}. {row[0]}", *(row[place] for place in kept)) for row in sheet.rows)
    return grid(sheet.model_copy(update={"columns": columns, "rows": rows}), game.currency)


def _signatures(game: GameView, standings: Standings, viewer: Viewer) -> Iterator[Due]:
    ids = {member.name: member.id for member in members(game)}
    for player in standings.players:
        sign = Action(label=f"{player.name} signs", lines=[f"{in_quotes(player.name)} sign"])
        may_sign = (
            viewer.acts_for(ids[player.name])
            and player.signed != ("by-banker" if viewer.is_banker else "own-link")
            and player.signed != "own-link"
        )
        yield Due(
            player=ids[player.name],
            text=f"{player.name} {_SIGNED[player.signed]}.",
            actions=[sign] if may_sign else [],
        )
