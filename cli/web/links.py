"""The banker's routes for making and revoking links."""

from urllib.parse import quote

import segno
from fastapi import APIRouter, Request, Response

from cli.web import api
from cli.web.context import Caller, Which, Who
from cli.web.responses import document
from ledger import clock
from ledger.errors import InputError
from ledger.service.open_game import OpenGame
from ledger.store.links import Access
from ledger.store.logs import StoredLog
from schemas.web import Link, LinkBody, LinkListing, NewLink, Role

router = APIRouter(responses=api.router.responses)


def link_url(address: str, token: str, game: str | None = None) -> str:
    """The token is in the fragment, which a browser never sends and so no log can hold."""
    return f"{address}/#token={quote(token, safe='')}" + (f"&game={game}" if game else "")


async def links_to(who: Caller, log: StoredLog) -> tuple[Link, ...]:
    def read(game: OpenGame) -> tuple[Link, ...]:
        return tuple(_link(game, access) for access in who.writer.links.to_game(log.uuid))

    return await who.writer.with_game(log, read)


def _link(game: OpenGame, access: Access) -> Link:
    player = game.replay().table.members.get(access.player or "")
    name = player.name if player else None
    return Link(id=access.id, role=access.role, player=name, created=access.created)


@router.get(f"{api.GAME}/links", response_model=LinkListing)
async def list_links(who: Who, log: Which) -> Response:
    """The links that open the game, the banker's included."""
    who.check_is_banker()
    return document(LinkListing(links=await links_to(who, log)))


@router.post(f"{api.GAME}/links", response_model=NewLink, status_code=201)
async def make_link(request: Request, who: Who, log: Which, body: LinkBody) -> Response:
    """A link for a player, or for a watcher."""
    who.check_is_banker()

    def make(game: OpenGame) -> tuple[Link, str]:
        table = game.replay().table
        player = None if body.player is None else table.names.resolve(body.player, "player")
        if player and not table.members[player].is_player:
            raise InputError(f"{table.name_of(player)} is an account. Name a player.")
        role: Role = "player" if player else "watcher"
        access, token = who.writer.links.add(role, clock.now(), log.uuid, player)
        return _link(game, access), token

    link, token = await who.writer.with_game(log, make)
    is_local = request.url.hostname in ("localhost", "127.0.0.1", "::1")
    address = (is_local and who.context.address) or str(request.base_url).rstrip("/")
    url = link_url(address, token)
    image = segno.make(url, error="m").svg_data_uri(scale=6, light="#fff")
    return document(NewLink(**dict(link), token=token, url=url, qr=image), 201)


@router.delete(f"{api.GAME}/links/{{link}}", status_code=204)
async def revoke_link(who: Who, log: Which, link: int) -> None:
    """It stops working at once, and its streams end."""
    who.check_is_banker()
    if link not in [one.id for one in await links_to(who, log)]:
        raise InputError(f"This game has no link {link}. List them, and name one of those.")
    await who.writer.do(lambda: who.writer.links.revoke(link))
    who.context.broadcast.send()
