"""The registry. A game is a folder here, a module in `schemas.games`, and a line below."""

from importlib import import_module

from ledger.engine.game import AnyGame

NAMES = (
    "bargain-hunter",
    "home-improvement",
    "bargain-quest",
    "open",
)


def game_named(name: str) -> AnyGame:
    """Imported on demand, so that a command pays only for the game that it uses."""
    game: AnyGame = import_module(f"{__name__}.{name.replace('-', '_')}").GAME
    return game
