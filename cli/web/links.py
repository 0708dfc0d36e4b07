"""The banker's routes for making and revoking links."""

from functools import partial
from urllib.parse import quote

import segno
from fastapi import APIRouter, Request, Response

from cli.web import api
from cli.web.context import Which, Who
from cli.web.responses import document
from ledger.service import links
from schemas.web import LinkBody, LinkListing, NewLink

router = APIRouter(responses=api.router.responses)


def link_url(address: str, token: str, game: str | None = None) -> str:
    """The token is in the fragment, which a browser never sends and so no log can hold."""
    return f"{address}/#token={quote(token, safe='')}" + (f"&game={game}" if game else "")


@router.get(f"{api.GAME}/links", response_model=LinkListing)
async def list_links(who: Who, uuid: Which) -> Response:
    """The links that open the game, the banker's included."""
    who.check_is_banker()
    found = await who.writer.with_game(uuid, partial(links.to_game, who.writer.ledger_file))
    return document(LinkListing(links=found))


@router.post(f"{api.GAME}/links", response_model=NewLink, status_code=201)
async def make_link(request: Request, who: Who, uuid: Which, body: LinkBody) -> Response:
    """A link for a player, or for a watcher."""
    who.check_is_banker()
    link, token = await who.writer.with_game(
        uuid, lambda game: links.add(who.writer.ledger_file, game, body.player)
    )
    is_local = request.url.hostname in ("localhost", "127.0.0.1", "::1")
    address = (is_local and who.context.address) or str(request.base_url).rstrip("/")
    url = link_url(address, token)
    image = segno.make(url, error="m").svg_data_uri(scale=6, light="#fff")
    return document(NewLink(**dict(link), token=token, url=url, qr=image), 201)


@router.delete(f"{api.GAME}/links/{{link}}", status_code=204)
async def revoke_link(who: Who, uuid: Which, link: int) -> None:
    """It stops working at once, and its streams end."""
    who.check_is_banker()
    await who.writer.with_game(uuid, lambda game: links.revoke(who.writer.ledger_file, game, link))
    who.context.broadcast.send()
