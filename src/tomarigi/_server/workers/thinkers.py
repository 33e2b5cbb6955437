"""Bots' worker processes. One that crashes or overruns is replaced, and the bot asked again."""

import asyncio
import json
import logging
import os
import subprocess
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple
from weakref import WeakSet

from tomarigi._core.build import COMPILED, newer_engine
from tomarigi._kit.bots import bot
from tomarigi._kit.bots.own import offered_as, on_offer
from tomarigi._server.tables.table import Table
from tomarigi._server.workers.queue import FairQueue, Need
from tomarigi._server.workers.worker import play_turn

logger = logging.getLogger("tomarigi")

WORKER = (sys.executable, "-P", "-m", "tomarigi._server.workers.worker")
SECONDS_PER_TURN = 15.0 if COMPILED else 120.0
ATTEMPTS = 2
MOST_WORKERS = 4
IDLE_NICENESS = 19
_LONGEST_REPLY = 2**24  # bytes; a review is long
_on_first_engine: WeakSet[Process] = WeakSet()


class Turn(NamedTuple):
    moves: list[str]  # at least one
    stand_in: str | None  # the level that chose them, if it is not the one that was asked


class Thinkers:
    def __init__(self) -> None:
        self.queue = FairQueue(places=max(2, min(MOST_WORKERS, os.cpu_count() or 1)))
        self._idle: list[Process] = []

    async def think(self, table: Table, seat: int, level: str, need: Callable[[], Need]) -> Turn:
        """A bot's turn. If the bot cannot play it, another does, and is named."""
        if on_offer().find(level) is None:
            logger.warning("This server was started without --bot for %s.", level)
        elif moves := await self._keep_asking(table, seat, level, need):
            return Turn(moves, None)
        try:
            moves, played_by = play_turn(table.game.clone(), seat, bot("easy")), "easy"
        except Exception:
            logger.exception("The easy bot failed, so its moves were random.")
            moves, played_by = play_turn(table.game.clone(), seat, bot("random")), "random"
        return Turn(moves, None if played_by == level else played_by)

    async def _keep_asking(
        self, table: Table, seat: int, level: str, need: Callable[[], Need]
    ) -> list[str]:
        # The table does not wait twice over on every turn of a bot that keeps failing.
        for attempt in range(1 if table.seating.seats[seat].stand_in else ATTEMPTS):
            async with self.queue.turn(table.id, need=need):
                try:
                    # Whatever ended one worker may have ended the idle ones too.
                    if attempt or not self._idle or any(map(is_outdated, self._idle)):
                        await self.close()
                        worker = await start_worker(WORKER)
                    else:
                        worker = self._idle.pop()
                    return await self._ask(worker, table, seat, level)
                except (OSError, ValueError) as error:
                    reason = "took too long" if isinstance(error, TimeoutError) else "crashed"
                    logger.warning("The %s bot %s.", level, reason)
        return []

    async def close(self) -> None:
        while self._idle:
            await end_worker(self._idle.pop())

    async def _ask(self, worker: Process, table: Table, seat: int, level: str) -> list[str]:
        job = {
            "record": table.game.record(),
            "seed": table.seating.seed,
            "seat": seat,
            "level": offered_as(level),
        }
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


async def start_worker(command: Sequence[str], niceness: int = 0) -> Process:
    # The worker must import the very copy of Tomarigi that this process did, or it compiled.
    engine = newer_engine()
    paths = [path or os.curdir for path in ([engine, *sys.path] if engine else sys.path)]
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(paths)}
    flags = 0
    if sys.platform == "win32" and niceness:  # elsewhere, the worker lowers itself
        idle = niceness == IDLE_NICENESS
        flags = subprocess.IDLE_PRIORITY_CLASS if idle else subprocess.BELOW_NORMAL_PRIORITY_CLASS
    worker = await asyncio.create_subprocess_exec(
        *command,
        stdin=PIPE,
        stdout=PIPE,
        env=environment,
        limit=_LONGEST_REPLY,
        creationflags=flags,
    )
    if engine is None:
        _on_first_engine.add(worker)
    return worker


def is_outdated(worker: Process) -> bool:
    """Whether a new worker would have the compiled engine, which this one lacks."""
    return worker in _on_first_engine and newer_engine() is not None


async def end_worker(worker: Process) -> None:
    with suppress(ProcessLookupError):
        worker.kill()
    await worker.communicate()
