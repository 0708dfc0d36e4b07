"""Starting the server, and watching its ledger while it runs."""

import asyncio
import errno
import os
import socket
from contextlib import closing
from ipaddress import IPv4Address

import ifaddr
import uvicorn

from cli.screen import Screen
from cli.views.qr import show_qr
from cli.web.app import create_app
from cli.web.connection import LimitedConnection
from cli.web.context import Context
from cli.web.links import link_url
from cli.web.stopping import StoppingServer
from cli.web.writer import Writer
from ledger.errors import HonorError, InputError, LedgerChangedError
from ledger.service.ledger_file import LedgerFile
from ledger.service.links import add_bankers
from schemas import limits
from schemas.web import Serving

_LOOK_EVERY = 0.2


def run(ledger_file: LedgerFile, game: str | None, port: int, lan: bool, screen: Screen) -> None:
    given = os.environ.get("HONOR_TOKEN", "").strip()
    if not (given.isascii() and given.isprintable()):
        raise InputError(
            "HONOR_TOKEN must fit in an HTTP header. Use only ASCII letters and digits."
        )
    uuid = ledger_file.game(game).uuid if game else None
    with _listen(port, lan) as listener:
        port = listener.getsockname()[1]
        context = Context(Writer(ledger_file), given or None, _lan_address(port) if lan else None)
        ledger_file.create()
        token = given or add_bankers(ledger_file)
        address = context.address or f"http://127.0.0.1:{port}"
        serving = Serving(
            address=address,
            token=None if given else token,
            link=link_url(address, token if not given else "", uuid),
        )
        server = StoppingServer(_config(context), context)
        # From before the address is shown until the threads have ended, no signal raises.
        with server.capture_signals(), closing(server):
            _announce(screen, serving, lan)
            asyncio.run(_serve(server, listener, context, screen))


def _config(context: Context) -> uvicorn.Config:
    return uvicorn.Config(
        create_app(context),
        http=LimitedConnection,
        h11_max_incomplete_event_size=limits.HEAD_BYTES,
        ws="none",
        lifespan="off",
        # Its warnings are of bad requests, whose senders are told.
        log_level="error",
        access_log=False,
        server_header=False,
        proxy_headers=False,
    )


def _listen(port: int, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port), backlog=1024)
    except OSError as error:
        cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise InputError(
            f"Cannot listen on port {port}: {cause}. Stop the other server, or choose another "
            "port with --port."
        ) from None
    # An answer's headers and body go out in two writes, and the second must not wait for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _lan_address(port: int) -> str:
    """A home network's address is likelier to be 192.168 or 10 than a container bridge's is."""
    found = [
        IPv4Address(ip.ip)
        for one in ifaddr.get_adapters()
        for ip in one.ips
        if isinstance(ip.ip, str)
    ]
    usable = [str(ip) for ip in found if not (ip.is_loopback or ip.is_link_local)]
    usable.sort(key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))
    return f"http://{usable[0] if usable else socket.gethostname()}:{port}"


def _announce(screen: Screen, serving: Serving, lan: bool) -> None:
    screen.document(serving)
    screen.say(f"Serving at {serving.address}. Ctrl-C stops it.", "bold")
    if serving.token is None:
        screen.say(f"The banker's link is this, with HONOR_TOKEN after token=\n{serving.link}")
    else:
        screen.say(
            f"The banker's token: {serving.token}\n"
            f"The banker's link, which can do everything:\n{serving.link}"
        )
    if not lan:
        screen.say("Only this computer can reach it. For phones:  honor serve --lan")
        return
    if serving.token:
        show_qr(screen, serving.link)
    screen.say(
        "The traffic is not encrypted: anyone on this network can read it, links included. "
        "Use a network that you trust.",
        "yellow",
    )


async def _serve(
    server: uvicorn.Server, listener: socket.socket, context: Context, screen: Screen
) -> None:
    watcher = asyncio.create_task(_watch(context, screen))
    try:
        await server.serve([listener])
    finally:
        watcher.cancel()


async def _watch(context: Context, screen: Screen) -> None:
    """Wakes the streams when another program writes, and says when the file goes or comes back."""
    ledger_file, known, is_changed = context.writer.ledger_file, None, False
    while True:
        await asyncio.sleep(_LOOK_EVERY)
        try:
            version = await context.writer.do(ledger_file.version)
        except LedgerChangedError as error:
            if not is_changed:
                screen.warn(str(error))
            version, is_changed = None, True
        except HonorError:
            continue
        if is_changed and version is not None:
            screen.warn(f"The ledger {ledger_file.path} is back, and is being served again.")
            is_changed = False
        if is_changed or version != known:
            known = version
            context.broadcast.send()
