"""Start-up and "Your games" with 10,000 players and 100,000 stored games, and with a tenth of that.

Each game is Wingspan between two of the players; nine in ten are finished, and so have results.
The two databases take turns, so that a change in the machine's load falls on both.
"""

import argparse
import asyncio
import statistics
import tempfile
import time
from dataclasses import replace
from random import Random

from server_harness import Connection, report, serving, table_in_play

from tomarigi._server.people import tokens
from tomarigi._server.people.players import Players
from tomarigi._server.storage.database import read_url
from tomarigi._server.storage.store import Store
from tomarigi._server.tables.table import Table

GAMES_PER_PLAYER = 10
AT_ONCE = 1000
ASKED = 100  # players, in each round
FIGURES = ("start_seconds", "your_games_ms", "results_ms", "peak_mb")


async def fill(database: str, size: int, games: list[Table]) -> list[str]:
    """Through the server's own storage. Returns the players' tokens."""
    store, random = Store(read_url(database)), Random(size)
    players = Players(store)
    people = [await players.create(f"Player {number}", "") for number in range(size)]

    def copy(number: int) -> Table:
        table = games[number % len(games)]
        seating = table.seating.draft()
        for seat, (player, _) in zip(seating.seats, random.sample(people, 2), strict=True):
            seat.player = player
        return replace(table, id=tokens.new_id(), seating=seating)

    numbers = range(size * GAMES_PER_PLAYER)
    for first in numbers[::AT_ONCE]:
        await asyncio.gather(*map(store.add, map(copy, numbers[first : first + AT_ONCE])))
    store.close()
    return [token for _, token in people]


async def timed(http: Connection, path: str, held: list[str]) -> float:
    times = []
    for token in held:
        began = time.perf_counter()
        status, reply = await http.ask(path, token)
        times.append(1000 * (time.perf_counter() - began))
        assert status == 200, reply
    return statistics.median(times)


async def measure(databases: dict[int, str], rounds: int) -> None:
    random = Random(1)
    games = [table_in_play("wingspan", moves, random)[0] for moves in [40, 120, *[2000] * 18]]
    for table in games:
        table.record_as_text()
    held = {size: await fill(database, size, games) for size, database in databases.items()}

    runs: dict[int, list[tuple[float, ...]]] = {size: [] for size in databases}
    for size in [*databases] * rounds:
        began = time.monotonic()
        with serving(databases[size]) as server:
            http = Connection(server.port)
            await timed(http, "/me", held[size][:1])
            seconds, asking = time.monotonic() - began, random.sample(held[size], ASKED)
            lists = [await timed(http, path, asking) for path in ("/me", "/me/results")]
            runs[size].append((seconds, *lists, server.peak_megabytes()))
            http.close()

    small, large = (
        dict(zip(FIGURES, map(statistics.median, zip(*run, strict=True)), strict=True))
        for run in runs.values()
    )
    figures = {
        name: {
            "a_tenth": round(small[name], 2),
            "all": round(large[name], 2),
            "ratio": round(large[name] / small[name], 2),
        }
        for name in FIGURES
    }
    report(databases[max(databases)], players=max(databases), **figures)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--players", type=int, default=10_000)
    parser.add_argument(
        "--databases", nargs=2, help="two empty ones; by default, 2 GB of temporary SQLite files"
    )
    settings = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        urls = settings.databases or [f"sqlite:///{folder}/{name}" for name in ("tenth", "all")]
        sizes = (settings.players // 10, settings.players)
        asyncio.run(measure(dict(zip(sizes, urls, strict=True)), settings.rounds))


if __name__ == "__main__":
    main()
