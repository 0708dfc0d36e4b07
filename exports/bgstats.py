"""A link that adds the play to the BG Stats app."""

import json
import re
from urllib.parse import quote

from exports.base import Source
from ledger import clock
from ledger.service.export_data import last_played, members
from ledger.text import as_written, fold

_LINK = "https://app.bgstatsapp.com/createPlay.html?data="


def export(source: Source) -> str:
    game = source.game
    standings = game.standings()
    if not standings.is_finished:
        state = "was abandoned" if standings.over else "is not over"
        source.warnings.append(f"The game {state}, so the link names no winner.")
    started = clock.moment(standings.started)
    ended = clock.moment(last_played(game))
    starter = members(game)[0].name
    play = {
        "sourceName": "Honorbook",
        "sourcePlayId": game.uuid,
        # The app takes this for the play's end.
        "playDate": f"{ended:%Y-%m-%d %H:%M:%S}",
        "durationMin": round((ended - started).total_seconds() / 60),
        "game": {
            "name": standings.title,
            "sourceGameId": fold(standings.title).replace(" ", "-"),
            "highestWins": not standings.lowest_wins,
            "noPoints": not any(player.score for player in standings.players),
        },
        # The app on Android is reported to fail without winner and startPlayer.
        "players": [
            {
                "name": player.name,
                "sourcePlayerId": fold(player.name),
                "score": str(as_written(player.score, standings.score_decimals)),
                "rank": player.rank,
                "winner": player.name in standings.winners,
                "startPlayer": player.name == starter,
                **({"team": team} if (team := getattr(player, "team", None)) else {}),
            }
            for player in standings.players
        ],
    }
    text = json.dumps(play, ensure_ascii=False, separators=(",", ":"))
    # The json module writes a number with decimals only from a float.
    text = re.sub(r'"score":"(-?[\d.]+)"', r'"score":\1', text)
    return _LINK + quote(text, safe="") + "\n"
