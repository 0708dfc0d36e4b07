"""The links that open a game's page."""

from ledger import clock
from ledger.errors import InputError
from ledger.service.game_view import GameView
from ledger.service.ledger_file import LedgerFile
from ledger.service.live import player_name
from ledger.store.links import Access, Links
from schemas.web import Link, Role

__all__ = ["Access"]


def access_of(ledger_file: LedgerFile, token: str) -> Access | None:
    return Links(ledger_file.database).find(token)


def add_bankers(ledger_file: LedgerFile) -> str:
    """A new link's token, which opens every game."""
    return Links(ledger_file.database).add("banker", clock.now())[1]


def add(ledger_file: LedgerFile, game: GameView, name: str | None) -> tuple[Link, str]:
    """A link for that player, or else for a watcher, and its token."""
    table = game.replay().table
    player = None if name is None else table.names.resolve(name, "player")
    if player and not table.members[player].is_player:
        raise InputError(f"{table.name_of(player)} is an account. Name a player.")
    role: Role = "player" if player else "watcher"
    access, token = Links(ledger_file.database).add(role, clock.now(), game.uuid, player)
    return _link(game, access), token


def to_game(ledger_file: LedgerFile, game: GameView) -> tuple[Link, ...]:
    return tuple(_link(game, access) for access in Links(ledger_file.database).to_game(game.uuid))


def revoke(ledger_file: LedgerFile, game: GameView, link: int) -> None:
    if link not in [one.id for one in to_game(ledger_file, game)]:
        raise InputError(f"This game has no link {link}. List them, and name one of those.")
    Links(ledger_file.database).revoke(link)


def _link(game: GameView, access: Access) -> Link:
    name = player_name(game, access.player)
    return Link(id=access.id, role=access.role, player=name, created=access.created)
