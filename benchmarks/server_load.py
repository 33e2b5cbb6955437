"""Live tables on one server: the time from a move to the rival's push, and the memory used.

Each table has two people with a socket each, starts partway through a game, and makes a random
move at a fixed interval. A move is timed from when it was due, so a stall cannot hide moves.
"""

import argparse
import asyncio
import gc
import json
import statistics
import time
from random import Random
from typing import Any

from server_harness import (
    Connection,
    Server,
    database_for,
    parser_for,
    report,
    serving,
    table_in_play,
)
from websockets.asyncio.client import ClientConnection, connect

from tomarigi._server.people.players import Players
from tomarigi._server.storage.database import read_url
from tomarigi._server.storage.store import Store

DEEPEST_START = {"wingspan": 110, "hens": 50}  # moves, leaving enough to last the run


class LiveTable:
    def __init__(self, table_id: str, tokens: list[str], port: int) -> None:
        self.path, self.tokens, self.port = f"/tables/{table_id}", tokens, port
        self.http = Connection(port)
        self.sockets: list[ClientConnection] = []
        self.bodies: list[Any] = []

    async def open(self) -> None:
        for token, language in zip(self.tokens, ("en", "ja"), strict=True):
            url = f"ws://127.0.0.1:{self.port}/api/v1{self.path}/live"
            socket = await connect(url, proxy=None, ping_interval=None)
            await socket.send(json.dumps({"token": token, "lang": language}))
            self.sockets.append(socket)
            self.bodies.append(json.loads(await socket.recv()))

    async def move(self, random: Random) -> float:
        """Make a move, and say when the rival heard of it."""
        seat = self.bodies[0]["waiting"][0]
        before = self.bodies[seat]
        move = {"decision": before["decision"], "move": random.choice(before["moves"])["move"]}
        path = f"{self.path}/moves?lang={('en', 'ja')[seat]}"
        async with asyncio.timeout(60):
            (status, reply), heard, _ = await asyncio.gather(
                self.http.ask(path, self.tokens[seat], move), self.hear(1 - seat), self.hear(seat)
            )
        assert status == 200, reply
        assert reply["version"] == self.bodies[1 - seat]["version"] == before["version"] + 1
        return float(heard)

    async def hear(self, seat: int) -> float:
        message = await self.sockets[seat].recv()
        heard = time.monotonic()
        self.bodies[seat] = json.loads(message)
        return heard


async def measure(database: str, settings: argparse.Namespace) -> None:
    random, store, laid = Random(1), Store(read_url(database)), []
    for _ in range(settings.tables):
        depth = random.randrange(DEEPEST_START[settings.game])
        table, tokens = table_in_play(settings.game, depth, random)
        if settings.players:
            for number, seat in enumerate(table.seating.seats):
                seat.player, tokens[number] = await Players(store).create(seat.name, "")
        await store.add(table)
        laid.append((table.id, tokens))
    store.close()

    with serving(database) as server:
        tables = [LiveTable(table_id, tokens, server.port) for table_id, tokens in laid]
        for live in tables:
            await live.open()
        await asyncio.gather(*(live.http.ask("/health") for live in tables))
        gc.disable()  # the client's pauses are not the server's
        report(database, **await play(server, tables, settings, random))


async def play(
    server: Server, tables: list[LiveTable], settings: argparse.Namespace, random: Random
) -> dict[str, object]:
    delays: list[float] = []
    began, cpu, own_cpu = time.monotonic() + 1, server.cpu_seconds(), time.process_time()

    async def keep_moving(table: LiveTable) -> None:
        due = began + random.random() * settings.interval
        while due < began + settings.seconds and not table.bodies[0]["over"]:
            await asyncio.sleep(due - time.monotonic())
            delays.append(1000 * (await table.move(random) - due))
            due += settings.interval

    await asyncio.gather(*map(keep_moving, tables))
    cpu = server.cpu_seconds() - cpu
    percentiles = statistics.quantiles(delays, n=100)
    return {
        "game": settings.game,
        "tables": len(tables),
        "ended_early": sum(table.bodies[0]["over"] for table in tables),
        "moves": len(delays),
        "seconds": round(time.monotonic() - began, 1),
        "median_ms": round(percentiles[49], 1),
        "p99_ms": round(percentiles[98], 1),
        "worst_ms": round(max(delays), 1),
        "server_cpu_seconds": round(cpu, 1),
        "server_cpu_ms_per_move": round(1000 * cpu / len(delays), 2),
        "client_cpu_seconds": round(time.process_time() - own_cpu, 1),
        "server_peak_mb": server.peak_megabytes(),
    }


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--game", choices=DEEPEST_START, default="wingspan")
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--interval", type=float, default=2, help="seconds between a table's moves")
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--players", action="store_true", help="use their tokens, as browsers do")
    settings = parser.parse_args()
    with database_for(settings) as database:
        asyncio.run(measure(database, settings))


if __name__ == "__main__":
    main()
