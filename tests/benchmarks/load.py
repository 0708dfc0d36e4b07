"""A convention hall on loopback: 50 games with open streams, 200 moves a second for a minute."""

import asyncio
import json
import re
from statistics import quantiles

from tests.support.serving import BANKER, serving

GAMES, MOVES_A_SECOND, SECONDS = 50, 200, 60
MOVES_A_GAME = MOVES_A_SECOND * SECONDS // GAMES


def request(method, path, headers="", body=""):
    head = f"{method} {path} HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer {BANKER}\r\n{headers}"
    return f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode()


async def play(port, game, start):
    """Each wait counts from when the move was due, so a slow answer cannot hide the next."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    clock, waits = asyncio.get_running_loop().time, []
    for turn in range(MOVES_A_GAME):
        due = start + (turn * GAMES + game) / MOVES_A_SECOND
        await asyncio.sleep(due - clock())
        body = json.dumps({"move": ["ann spin 3", "ann payday", "bob penalty doctor 1"][turn % 3]})
        writer.write(
            request("POST", f"/api/games/g{game}/moves", f"Idempotency-Key: {turn}\r\n", body)
        )
        head = await reader.readuntil(b"\r\n\r\n")
        await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        waits.append(clock() - due if head.startswith(b"HTTP/1.1 201") else float("inf"))
    writer.close()
    return waits


async def watch(port, game):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(request("GET", f"/api/games/g{game}/stream?after=1"))
    seen = []
    while len(seen) < MOVES_A_GAME:
        if (line := await reader.readline()).startswith(b"id: "):
            seen.append(int(line[4:]))
    writer.close()
    return seen


async def hall(port):
    start = asyncio.get_running_loop().time() + 1
    watching = asyncio.gather(*(watch(port, game) for game in range(GAMES)))
    waits = await asyncio.gather(*(play(port, game, start) for game in range(GAMES)))
    return [wait for own in waits for wait in own], await asyncio.wait_for(watching, 30)


def fifty_tables(folder):
    with serving(folder / "hall.honor") as server:
        client = server.client()
        for game in range(GAMES):
            start = {"rules": "bargain-hunter", "players": ["Ann", "Bob"], "name": f"g{game}"}
            client.post("/api/games", json=start).raise_for_status()
        waits, streams = asyncio.run(hall(server.port))
        stored = sum(game["events"] - 1 for game in client.get("/api/games").json()["games"])
    cuts = [1000 * cut for cut in quantiles(waits, n=100)]
    is_whole = stored == len(waits) and all(
        one == list(range(2, MOVES_A_GAME + 2)) for one in streams
    )
    verdict = "met" if is_whole and cuts[98] <= 100 else "NOT MET"
    print(
        f"  {len(waits):,} moves, {'none' if is_whole else 'SOME'} lost, median {cuts[49]:.0f} ms, "
        f"99% within {cuts[98]:.0f} ms (100 ms: {verdict})"
    )
