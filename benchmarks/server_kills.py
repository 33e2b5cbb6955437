"""Kills the server at random moments of play, and checks that no acknowledged move is lost.

People play both games flat out, against each other and against bots. After each `kill -9`, every
table's stored record must begin with the one stored before and hold each acknowledged move, the
next server must show what the last reply showed or something later, and a request that was never
answered is sent again and must count once.
"""

import asyncio
import json
import multiprocessing
import socket
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.process import BaseProcess
from random import Random
from typing import Any

from server_harness import Connection, database_for, parser_for, report

import tomarigi
from tomarigi._core.backstage import obvious_move_of
from tomarigi._server import create_app
from tomarigi._server.hosting import launch
from tomarigi._server.hosting.doors import Doors
from tomarigi._server.storage import database as databases
from tomarigi._server.storage import schema

TABLES = [
    (game, ["human", rival]) for game in ("wingspan", "hens") for rival in ("human", "bot:random")
]


class Players:
    """The people at one table, and all that the server has promised them."""

    def __init__(self, path: str, tokens: list[str]) -> None:
        self.path, self.tokens = path, tokens
        self.acknowledged: list[tuple[int, str]] = []
        self.latest: dict[int, Any] = {}
        self.unanswered: tuple[int, dict[str, str]] | None = None
        self.stored: list[Any] = []

    @classmethod
    async def sit(cls, http: Connection, game: str, seats: list[str]) -> "Players":
        _, table = await http.ask("/tables", body={"game": game, "seats": seats})
        path, tokens = f"/tables/{table['id']}", []
        for name in ("Aoi", "Ben")[: seats.count("human")]:
            tokens.append((await http.ask(f"{path}/seats", body={"name": name}))[1]["token"])
        return cls(path, tokens)

    @property
    def over(self) -> bool:
        return any(body["over"] for body in self.latest.values())

    async def check_resumed(self, http: Connection, tally: Counter[str]) -> None:
        for seat, before in self.latest.items():
            _, now = await http.ask(self.path, self.tokens[seat])
            assert now["version"] > before["version"] or now == before, "A table went back."
        if self.unanswered is not None:
            seat, request = self.unanswered
            _, now = await http.ask(self.path, self.tokens[seat])
            applied = now["decision"] != request["decision"]
            tally["unanswered_but_stored" if applied else "unanswered_and_not_stored"] += 1
            await self.send(http, tally)

    async def play(self, http: Connection, random: Random, tally: Counter[str]) -> None:
        with suppress(ConnectionError, asyncio.IncompleteReadError):
            while not self.over:
                seat = random.randrange(len(self.tokens))
                body = self.latest[seat] = (await http.ask(self.path, self.tokens[seat]))[1]
                if body["moves"]:
                    move = random.choice(body["moves"])["move"]
                    self.unanswered = seat, {"decision": body["decision"], "move": move}
                    await self.send(http, tally)
                elif len(self.tokens) == 1:
                    await asyncio.sleep(0.01)

    async def send(self, http: Connection, tally: Counter[str]) -> None:
        assert self.unanswered is not None
        seat, request = self.unanswered
        status, reply = await http.ask(f"{self.path}/moves", self.tokens[seat], request)
        assert status == 200, reply
        self.latest[seat], self.unanswered = reply, None
        self.acknowledged.append((seat, request["move"]))
        tally["acknowledged_moves"] += 1

    def check_stored(self, row: Any, tally: Counter[str]) -> None:
        record, seating = json.loads(row.record), json.loads(row.seating)
        assert record["moves"][: len(self.stored)] == self.stored, "A record was rewritten."
        self.stored = record["moves"]
        # The stored seed must deal the same cards, and each person's moves must be exactly
        # those acknowledged, apart from the ones that the server plays unasked.
        game = tomarigi.new_game(record["game"], seed=seating["seed"])
        chosen = []
        for step in record["moves"]:
            seat = step["seat"]
            if seat < len(self.tokens) and obvious_move_of(game.view(seat), {}) is None:
                chosen.append((seat, step["move"]))
            game.apply(step["move"], seat)
        assert game.record() == record, "The deck order changed."
        in_flight = [(self.unanswered[0], self.unanswered[1]["move"])] if self.unanswered else []
        assert chosen in (self.acknowledged, self.acknowledged + in_flight), "A move was lost."
        tally["cut_in_a_bots_turn"] += any(seat >= len(self.tokens) for seat in game.waiting)
        tally["cut_while_choosing_at_once"] += seating["secret_choices"]


def serve_on(listener: socket.socket, database: str) -> None:
    Doors(launch.configure(create_app(database))).run([listener])


@contextmanager
def serving(database: str) -> Iterator[tuple[BaseProcess, int]]:
    """Forked with its libraries already imported, which would otherwise be most of the run."""
    forks = multiprocessing.get_context("forkserver")
    forks.set_forkserver_preload(["__main__", "tomarigi._server.hosting.launch"])
    with launch.listen("127.0.0.1", 0) as listener:
        port = listener.getsockname()[1]
        process = forks.Process(target=serve_on, args=(listener, database))
        process.start()
    try:
        yield process, port
    finally:
        process.kill()
        process.join()


async def kill_at_random(process: BaseProcess, random: Random, tally: Counter[str]) -> None:
    """After some moves rather than some time, so that a busy machine tests as much."""
    enough = tally["acknowledged_moves"] + random.randrange(80)
    while tally["acknowledged_moves"] < enough:  # noqa: ASYNC110 (the delay adds to the chance)
        await asyncio.sleep(0.002)
    await asyncio.sleep(random.random() * 0.01)
    process.kill()


async def measure(database: str, kills: int) -> None:
    random, tally = Random(1), Counter[str]()
    tables: dict[int, Players] = {}
    for _ in range(kills):
        with serving(database) as (process, port):
            links = [Connection(port) for _ in TABLES]
            for number, http in enumerate(links):
                if number in tables:
                    await tables[number].check_resumed(http, tally)
                if number not in tables or tables[number].over:
                    tally["games_begun"] += 1
                    tables[number] = await Players.sit(http, *TABLES[number])
            killing = asyncio.create_task(kill_at_random(process, random, tally))
            await asyncio.gather(
                *(tables[n].play(http, random, tally) for n, http in enumerate(links))
            )
            killing.cancel()  # in case every game ended first
        for http in links:
            http.close()
        engine = databases.connect(databases.read_url(database))
        with engine.connect() as connection:
            for table in tables.values():
                query = schema.tables.select().filter_by(id=table.path.rpartition("/")[2])
                table.check_stored(connection.execute(query).one(), tally)
        engine.dispose()
        tally["kills"] += 1
    report(database, **tally, result="no acknowledged move was lost or doubled")


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--kills", type=int, default=200)
    settings = parser.parse_args()
    with database_for(settings) as database:
        asyncio.run(measure(database, settings.kills))


if __name__ == "__main__":
    main()
