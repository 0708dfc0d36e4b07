"""A link that adds the play to the BG Stats app."""

import json
from urllib.parse import quote

from exports.base import Source
from ledger import clock
from ledger.service.export_data import last_played, members
from ledger.text import fold

_LINK = "https://app.bgstatsapp.com/createPlay.html?data="


def export(source: Source) -> str:
    game = source.game
    standings = game.standings()
    if not standings.over:
        source.warnings.append("The game is not over, so the link names no winner.")
    started = clock.moment(standings.started)
    ended = last_played(game)
    starter = members(game)[0].name
    play = {
        "sourceName": "Honorbook",
        "sourcePlayId": game.uuid,
        "playDate": f"{started:%Y-%m-%d %H:%M:%S}",
        "durationMin": round((clock.moment(ended) - started).total_seconds() / 60),
        "game": {
            "name": standings.title,
            "sourceGameId": fold(standings.title).replace(" ", "-"),
            "highestWins": True,
            "noPoints": False,
        },
        # The app on Android is reported to fail without winner and startPlayer.
        "players": [
            {
                "name": player.name,
                "sourcePlayerId": fold(player.name),
                "score": player.score,
                "rank": player.rank,
                "winner": player.name in standings.winners,
                "startPlayer": player.name == starter,
            }
            for player in standings.players
        ],
    }
    return (
        _LINK + quote(json.dumps(play, ensure_ascii=False, separators=(",", ":")), safe="") + "\n"
    )
