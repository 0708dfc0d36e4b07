"""A link that adds the play to the BG Stats app."""

import json
from urllib.parse import quote

from exports.base import Source
from ledger import clock
from ledger.text import fold

_LINK = "https://app.bgstatsapp.com/createPlay.html?data="


def export(source: Source) -> str:
    standings, replay = source.standings(), source.replay
    if not standings.over:
        source.warnings.append("The game is not over, so the link names no winner.")
    started = clock.moment(standings.started)
    ended = max(
        event.at
        for event in replay.events()
        if event.number == 1 or replay.game.vocabulary[event.move.verb].is_play
    )
    starter = replay.reader.first.move.seats[0].id
    play = {
        "sourceName": "Honorbook",
        "sourcePlayId": replay.log.uuid,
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
                "startPlayer": seat.id == starter,
            }
            for player, seat in zip(standings.players, replay.table.seats, strict=True)
        ],
    }
    return (
        _LINK + quote(json.dumps(play, ensure_ascii=False, separators=(",", ":")), safe="") + "\n"
    )
