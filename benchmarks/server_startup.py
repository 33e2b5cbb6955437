"""Start-up with 1,000 and with 10,000 stored games: the time until one is served, and memory.

Both are SQLite files of Wingspan games at every stage. The two take turns, so that a change in
the machine's load falls on both.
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
from tomarigi._server.storage.database import read_url
from tomarigi._server.storage.store import Store

SIZES = (1000, 10_000)


async def measure(folder: str, rounds: int) -> None:
    random = Random(1)
    games = [table_in_play("wingspan", moves, random)[0] for moves in range(0, 250, 10)]
    for size in SIZES:
        store = Store(read_url(f"sqlite:///{folder}/{size}"))
        copies = (replace(games[n % len(games)], id=tokens.new_id()) for n in range(size - 1))
        await asyncio.gather(*map(store.add, [*copies, games[10]]))
        store.close()

    runs: dict[int, list[tuple[float, float, float]]] = {size: [] for size in SIZES}
    for size in SIZES * rounds:
        began = time.monotonic()
        with serving(f"sqlite:///{folder}/{size}") as server:
            http = Connection(server.port)
            status, reply = await http.ask(f"/tables/{games[10].id}")
            assert status == 200, reply
            seconds, cpu = time.monotonic() - began, server.cpu_seconds()
            await asyncio.sleep(1)  # long enough for the server's own rounds
            runs[size].append((seconds, cpu, server.peak_megabytes()))
            http.close()

    medians = {
        f"{size}_games": {
            name: round(statistics.median(run[index] for run in runs[size]), 2)
            for index, name in enumerate(("seconds", "cpu_seconds", "peak_mb"))
        }
        for size in SIZES
    }
    report("sqlite", **medians)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(folder, parser.parse_args().rounds))


if __name__ == "__main__":
    main()
