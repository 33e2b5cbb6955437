"""Bots' worker processes. One that crashes or overruns is replaced, and the game goes on."""

import asyncio
import json
import logging
import os
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Sequence
from contextlib import suppress

from tomarigi._bots import bot
from tomarigi._bots.own import offered_as
from tomarigi._server.table import Table
from tomarigi._server.worker import play_turn

logger = logging.getLogger("tomarigi")

WORKER = (sys.executable, "-P", "-m", "tomarigi._server.worker")
SECONDS_PER_TURN = 15.0
MOST_WORKERS = 4
_LONGEST_REPLY = 2**24  # bytes; a review is long


class Thinkers:
    def __init__(self) -> None:
        self._places = asyncio.Semaphore(min(MOST_WORKERS, os.cpu_count() or 1))
        self._idle: list[Process] = []

    async def think(self, table: Table, seat: int, level: str) -> list[str]:
        """The moves of a bot's turn; at least one."""
        async with self._places:
            try:
                return await self._ask(table, seat, level)
            except (OSError, ValueError) as error:
                reason = "took too long" if isinstance(error, TimeoutError) else "crashed"
                logger.warning("The %s bot %s, so a quick move was played.", level, reason)
        try:
            return play_turn(table.game.clone(), seat, bot("easy"))
        except Exception:
            logger.exception("The easy bot failed too, so its moves were random.")
            return play_turn(table.game.clone(), seat, bot("random"))

    async def close(self) -> None:
        while self._idle:
            await end_worker(self._idle.pop())

    async def _ask(self, table: Table, seat: int, level: str) -> list[str]:
        job = {
            "record": table.game.record(),
            "seed": table.seating.seed,
            "seat": seat,
            "level": offered_as(level),
        }
        worker = self._idle.pop() if self._idle else await start_worker(WORKER)
        try:
            assert worker.stdin is not None
            assert worker.stdout is not None
            async with asyncio.timeout(SECONDS_PER_TURN):
                worker.stdin.write(json.dumps(job).encode() + b"\n")
                await worker.stdin.drain()
                moves: list[str] = json.loads(await worker.stdout.readline())
            if not moves or moves[0] not in table.game.legal_moves(seat):
                raise ValueError("not a legal move")
        except BaseException:
            await end_worker(worker)
            raise
        self._idle.append(worker)
        return moves


async def start_worker(command: Sequence[str]) -> Process:
    # The worker must import the very copy of Tomarigi that this process did.
    paths = os.pathsep.join(path or os.curdir for path in sys.path)
    environment = {**os.environ, "PYTHONPATH": paths}
    return await asyncio.create_subprocess_exec(
        *command, stdin=PIPE, stdout=PIPE, env=environment, limit=_LONGEST_REPLY
    )


async def end_worker(worker: Process) -> None:
    with suppress(ProcessLookupError):
        worker.kill()
    await worker.communicate()
