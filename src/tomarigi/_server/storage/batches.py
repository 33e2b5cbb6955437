"""Work that arrives while a batch is under way goes in the next batch, all together."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")


class Batches(Generic[Job, Result]):
    def __init__(self, do_all: Callable[[Sequence[Job]], Awaitable[Sequence[Result]]]) -> None:
        self._do_all = do_all
        self._queue: list[tuple[Job, asyncio.Future[Result]]] = []
        self._working: asyncio.Task[None] | None = None

    async def do(self, job: Job) -> Result:
        result: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._queue.append((job, result))
        if self._working is None or self._working.done():
            self._working = asyncio.create_task(self._work())
        return await result

    async def _work(self) -> None:
        while self._queue:
            batch, self._queue = self._queue, []
            try:
                results = await self._do_all([job for job, _ in batch])
            except Exception as error:  # noqa: BLE001 (each caller raises it)
                for _, future in batch:
                    if not future.cancelled():
                        future.set_exception(error)
            else:
                for (_, future), result in zip(batch, results, strict=True):
                    if not future.cancelled():
                        future.set_result(result)
