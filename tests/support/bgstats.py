"""Made-up BG Stats exports."""

import json
from random import Random


def export(plays, names=("Ann", "Bob", "Cy", "Di"), games=({"name": "Meadow"},)):
    """Each play has `seats`: a player's number, a score, whether it won, and perhaps a team."""
    keys = ("playerRefId", "score", "winner", "team")
    return json.dumps(
        {
            "players": [{"id": number, "name": name} for number, name in enumerate(names, 1)],
            "games": [{"id": number, **game} for number, game in enumerate(games, 1)],
            "plays": [
                {"uuid": f"play-{number}", "gameRefId": 1, "playDate": "2026-03-01 20:00:00"}
                | play
                | {"playerScores": [dict(zip(keys, seat, strict=False)) for seat in play["seats"]]}
                for number, play in enumerate(plays)
            ],
        }
    )


def a_clubs_export(count):
    random, plays = Random(1), []
    for number in range(count):
        people = random.sample(range(1, 71), random.randint(1, 6))
        seats = [(one, f"{random.randint(0, 60)}+7", one == people[0]) for one in people]
        day = f"{2020 + number // 336}-{number // 28 % 12 + 1:02}-{number % 28 + 1:02} 20:00:00"
        plays.append({"seats": seats, "gameRefId": random.randint(1, 150), "playDate": day})
    games = [{"name": f"Game {number}", "highestWins": bool(number % 5)} for number in range(150)]
    return export(plays, [f"Member {number}" for number in range(70)], games)
