"""Fair and loaded games, as the luck tests see them."""

from random import Random
from types import SimpleNamespace

from ledger.audit.luck import Throws
from tests.support.simulate import new_game


def doubted(games, seed, turns=None, loaded=lambda random, fair: fair):
    """How many games raise a doubt. `loaded` changes each throw of the first player's."""
    random, alarms = Random(seed), 0
    replays = [
        new_game(rules, players=["Ann", "Bob", "Cy", "Di"][:players])
        for rules in ("bargain-hunter", "home-improvement")
        for players in (2, 3, 4)
    ]
    for game in range(games):
        replay, throws = replays[game % len(replays)], Throws()
        for _ in range(turns or random.randint(10, 150)):
            for player in replay.table.seats:
                for verb, fields in _turn(random, replay, loaded if player.id == "p1.1" else None):
                    event = SimpleNamespace(
                        number=2, move=SimpleNamespace(player=player.id, **fields)
                    )
                    throws.note(replay.game.vocabulary[verb], replay.table, event)
        alarms += any(throws.doubts())
    return alarms


def _turn(random, replay, loaded):
    def throw(sides):
        fair = lambda: random.randint(1, sides)  # noqa: E731
        return loaded(random, fair)() if loaded else fair()

    if replay.game.name == "bargain-hunter":
        yield "spin", {"number": throw(8)}
        if random.random() < 0.2:
            yield random.choice(["penalty", "tag-sale"]), {"spin": throw(8)}
    else:
        yield "roll", {"dice": (throw(6), throw(6))}
        if random.random() < 0.1:
            yield "mortgage", {"dice": (throw(6), throw(6))}


def better_of_two(random, fair):
    return lambda: max(fair(), fair())
