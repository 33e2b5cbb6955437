"""The coach's own worker processes, so that no bot and no move ever queues behind it."""

import asyncio
import json
import logging
import sys
from asyncio.subprocess import Process
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

from tomarigi._core.errors import InvalidInput
from tomarigi._core.fields import Json
from tomarigi._core.text import Text
from tomarigi._server import limits
from tomarigi._server.problems import Problem
from tomarigi._server.workers.queue import FairQueue, Wait, Watch
from tomarigi._server.workers.thinkers import IDLE_NICENESS, end_worker, is_outdated, start_worker

logger = logging.getLogger("tomarigi")

WORKER = (sys.executable, "-P", "-m", "tomarigi._server.workers.coach_worker")
SECONDS_OF_SILENCE = 60.0
REVIEWS_KEPT = 100  # besides those under way
_QUIET_SECONDS = 1.0  # between looks at whether the server is idle


class _Desk:
    """One process, and the jobs that wait for it."""

    def __init__(self, niceness: int, is_busy: Callable[[], bool] = lambda: False) -> None:
        self._niceness, self._is_busy = niceness, is_busy
        self._worker: Process | None = None
        self.queue = FairQueue(places=1)

    def require_room(self, owner: str) -> None:
        queue = self.queue
        if len(queue) >= limits.COACH_JOBS or queue.held_by(owner) >= limits.COACH_JOBS_EACH:
            raise Problem(
                429,
                "The coach is busy with other games. Try again shortly.",
                "コーチがほかの対局で混み合っています。少し待ってからやり直してください。",
                retry_after=5,
            )

    async def ask(
        self,
        job: Json,
        owner: str,
        watch: Watch | None = None,
        report: Callable[[float], None] = lambda _: None,
    ) -> Json:
        """Owners take turns. `watch` hears of the wait, and `report` of the progress, from 0."""
        self.require_room(owner)
        try:
            async with self.queue.turn(owner, watch):
                while self._is_busy():  # noqa: ASYNC110 (idle work is in no hurry)
                    await asyncio.sleep(_QUIET_SECONDS)
                report(0.0)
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
        worker = self._worker = self._worker or await start_worker(
            [*WORKER, str(self._niceness)], self._niceness
        )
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
    wait: Wait | None = None  # until it is under way

    def shown(self) -> Json:
        return {"progress": self.progress, **(self.wait._asdict() if self.wait else {})}

    async def watch(self, wait: Wait) -> None:
        self.wait = wait

    def report(self, done: float) -> None:
        self.progress, self.wait = done, None


class Coaches:
    def __init__(self, bots_are_awaited: Callable[[], bool]) -> None:
        def is_busy() -> bool:
            return bool(self.hints.queue or self._reviews.queue or bots_are_awaited())

        self.is_busy = is_busy
        self.hints = _Desk(niceness=1)
        self._reviews = _Desk(niceness=4)  # moves and bots come first, and then hints
        # A job here begins when nobody waits for anything, and then gets only spare time.
        self.idle = _Desk(IDLE_NICENESS, is_busy)
        self._kept: OrderedDict[str, Reviewing] = OrderedDict()

    def review(
        self,
        table_id: str,
        owner: str,
        begin: Callable[[], Json],
        keep: Callable[[Json], Awaitable[None]],
    ) -> Reviewing:
        """The table's review, begun if need be with `begin`'s job, and then given to `keep`.

        One that failed is handed out once, so that asking again starts afresh.
        """
        if table_id not in self._kept:
            self._reviews.require_room(owner)
            job, begun = begin(), Reviewing()

            async def work() -> Json:
                answer = await self._reviews.ask(job, owner, begun.watch, begun.report)
                with suppress(Problem):  # a full disk must not cost the reader their review
                    await keep(answer)
                return answer

            begun.task = asyncio.create_task(work())
            self._kept[table_id] = begun
        self._kept.move_to_end(table_id)
        found = self._kept[table_id]
        if found.task.done() and found.task.exception():
            del self._kept[table_id]
        for key in [key for key, it in self._kept.items() if it.task.done()][:-REVIEWS_KEPT]:
            del self._kept[key]
        return found

    async def close(self) -> None:
        tasks = [reviewing.task for reviewing in self._kept.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        for desk in (self.hints, self._reviews, self.idle):
            await desk.close()
