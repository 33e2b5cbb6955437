"""The one place where work is spread over cores or a cluster."""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from tomarigi._core.extras import extra

Task = TypeVar("Task")
Result = TypeVar("Result")

_TASKS_PER_WORKER = 4
_MOST_ON_WINDOWS = 61


def cores() -> int:
    """The cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, _MOST_ON_WINDOWS)


class Workers:
    """Any executor, and how many tasks it runs at once. With none, this process does the work."""

    def __init__(self, count: int = 1, executor: Executor | None = None) -> None:
        self.count = count
        self._executor = executor

    def map(self, work: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """Results come in order. Few tasks are in flight, so memory stays flat."""
        if self._executor is None:
            yield from map(work, tasks)
            return
        pending: deque[Future[Result]] = deque()
        for task in tasks:
            pending.append(self._executor.submit(work, task))
            if len(pending) >= self.count * _TASKS_PER_WORKER:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


@contextmanager
def open_workers(
    count: int | None = None, scheduler: str | None = None, most: int = sys.maxsize
) -> Iterator[Workers]:
    """Local processes, one per core by default; or the workers of a Dask scheduler."""
    if scheduler is not None:
        with extra("cluster"):
            from tomarigi.lab._cluster import connect  # noqa: PLC0415

        with connect(scheduler) as (executor, threads):
            yield Workers(count or threads, executor)
    elif (count := min(count or cores(), most)) == 1:
        yield Workers()
    else:
        local = _local_executor(count)
        try:
            yield Workers(count, local)
        finally:
            local.shutdown(cancel_futures=True)


def _local_executor(workers: int) -> Executor:
    # Spawning works alike on every platform, and is safe beside a progress bar's thread.
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _stop_quietly)


def _stop_quietly() -> None:
    """Ctrl-C ends a worker at once and without a traceback."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
