"""What the server benchmarks share: a server on loopback, stored tables, a light HTTP client.

They read a process's memory and CPU time from /proc, so they run on Linux.
"""

import argparse
import asyncio
import gzip
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from tomarigi._core.build import COMPILED
from tomarigi._server.people import tokens
from tomarigi._server.tables.laying import read_seats
from tomarigi._server.tables.table import Table


def parser_for(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "--database", help="a database to fill; by default, a temporary SQLite file"
    )
    return parser


@contextmanager
def database_for(settings: argparse.Namespace) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        yield settings.database or f"sqlite:///{folder}/tables.sqlite"


def report(database: str, **figures: object) -> None:
    conditions = {
        "database": database.partition(":")[0],
        "compiled": COMPILED,
        "cores": os.cpu_count(),
        "load_average": round(os.getloadavg()[0], 1),
    }
    print(json.dumps({**figures, **conditions}, indent=2))


class Server(NamedTuple):
    process: "subprocess.Popen[str]"
    port: int

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return round(int(status.partition("VmHWM:")[2].split()[0]) / 1024, 1)

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


@contextmanager
def serving(database: str) -> Iterator[Server]:
    command = ["tomarigi", "serve", "--port", "0", "--no-browser", "--database", database]
    with subprocess.Popen(
        [sys.executable, "-m", *command], stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            assert process.stdout is not None
            address = re.search(r":(\d+)/", process.stdout.readline())
            if address is None:
                sys.exit("The server did not start.")
            yield Server(process, int(address[1]))
        finally:
            process.kill()


def table_in_play(game: str, moves: int, random: Random) -> tuple[Table, list[str]]:
    """A table for two after some random moves, and its seats' tokens."""
    seats = read_seats(["human", "human"])
    table = Table.lay(tokens.new_id(), game, seats, {}, clock=None, host_hash="")
    seat_tokens = [table.sit(name, None)[1] for name in ("Aoi", "Ben")]
    for _ in range(moves):
        if (seat := table.game.to_move) is not None:
            move = random.choice(table.game.legal_moves(seat))
            table.move(seat, table.seating.seats[seat].decision, move)
    return table, seat_tokens


class Connection:
    """Keep-alive HTTP with no library, which would take as much CPU as the server under test."""

    def __init__(self, port: int) -> None:
        self._port, self._stale = port, 0.0
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(
        self, path: str, token: str | None = None, body: object = None
    ) -> tuple[int, Any]:
        if self._streams is None or time.monotonic() > self._stale:
            self.close()
            self._streams = await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._streams
        self._stale = time.monotonic() + 25  # just before the server would hang up
        content = "" if body is None else json.dumps(body)
        lines = [
            f"{'POST' if content else 'GET'} /api/v1{path} HTTP/1.1",
            "Host: 127.0.0.1",
            "Accept-Encoding: gzip",
            "Content-Type: application/json",
            f"Content-Length: {len(content)}",
            *([f"Authorization: Bearer {token}"] if token else []),
        ]
        writer.write("\r\n".join([*lines, "", content]).encode())
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        reply = await reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))
        if b"content-encoding: gzip" in head:
            reply = gzip.decompress(reply)
        return int(head.split()[1]), json.loads(reply)

    def close(self) -> None:
        if self._streams is not None:
            self._streams[1].close()
