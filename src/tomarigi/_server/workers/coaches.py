"""The coach's own worker processes, so that no bot and no move ever queues behind it."""

import asyncio
import json
import logging
import sys
from asyncio.subprocess import Process
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field

from tomarigi._core.errors import InvalidInput
from tomarigi._core.fields import Json
from tomarigi._core.text import Text
from tomarigi._server.problems import Problem
from tomarigi._server.workers.thinkers import end_worker, is_outdated, start_worker

logger = logging.getLogger("tomarigi")

WORKER = (sys.executable, "-P", "-m", "tomarigi._server.workers.coach_worker")
SECONDS_OF_SILENCE = 60.0
MOST_WAITING = 8
REVIEWS_KEPT = 100


class _Desk:
    """One process, and the jobs that wait for it."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._turn = asyncio.Lock()
        self._worker: Process | None = None
        self._waiting = 0

    def require_room(self) -> None:
        if self._waiting >= MOST_WAITING:
            raise Problem(
                429,
                "The coach is busy with other games. Try again shortly.",
                "コーチがほかの対局で混み合っています。少し待ってからやり直してください。",
                retry_after=5,
            )

    async def ask(self, job: Json, report: Callable[[float], None] = lambda _: None) -> Json:
        self.require_room()
        self._waiting += 1
        try:
            async with self._turn:
                reply = await self._converse(job, report)
        except (OSError, ValueError) as error:
            reason = "took too long" if isinstance(error, TimeoutError) else "crashed"
            logger.warning("The coach %s.", reason)
            raise Problem(
                503,
                "The coach could not finish. Try again in a moment.",
                "コーチの分析が終わりませんでした。少し待ってからやり直してください。",
                retry_after=2,
            ) from None
        finally:
            self._waiting -= 1
        if "refusal" in reply:
            raise InvalidInput(Text(*reply["refusal"]))
        answer: Json = reply["answer"]
        return answer

    async def close(self) -> None:
        worker, self._worker = self._worker, None
        if worker is not None:
            await end_worker(worker)

    async def _converse(self, job: Json, report: Callable[[float], None]) -> Json:
        if self._worker is not None and is_outdated(self._worker):
            await self.close()
        worker = self._worker = self._worker or await start_worker([*WORKER, str(self._niceness)])
        try:
            assert worker.stdin is not None
            assert worker.stdout is not None
            worker.stdin.write(json.dumps(job).encode() + b"\n")
            while True:
                async with asyncio.timeout(SECONDS_OF_SILENCE):
                    reply: Json = json.loads(await worker.stdout.readline())
                if "progress" not in reply:
                    return reply
                report(reply["progress"])
        except BaseException:
            await self.close()
            raise


@dataclass
class Reviewing:
    task: "asyncio.Task[Json]" = field(init=False)
    progress: float = 0.0


class Coaches:
    def __init__(self) -> None:
        self.hints = _Desk(niceness=1)
        self._reviews = _Desk(niceness=4)  # moves and bots come first, and then hints
        self._kept: OrderedDict[str, Reviewing] = OrderedDict()

    def review(self, table_id: str, begin: Callable[[], Json]) -> Reviewing:
        """The table's review, begun if need be with the job that `begin` gives.

        One that failed is handed out once, so that asking again starts afresh.
        """
        if table_id not in self._kept:
            self._reviews.require_room()
            job, begun = begin(), Reviewing()
            work = self._reviews.ask(job, lambda done: setattr(begun, "progress", done))
            begun.task = asyncio.create_task(work)
            self._kept[table_id] = begun
        self._kept.move_to_end(table_id)
        found = self._kept[table_id]
        if found.task.done() and found.task.exception():
            del self._kept[table_id]
        if len(self._kept) > REVIEWS_KEPT:
            self._kept.popitem(last=False)[1].task.cancel()
        return found

    async def close(self) -> None:
        tasks = [reviewing.task for reviewing in self._kept.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self.hints.close()
        await self._reviews.close()
