"""The one place where work is spread over processes."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from typing import Self, TypeVar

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
    """Processes that stay up for a `with` block. A single worker is this process itself."""

    def __init__(self, count: int) -> None:
        self.count = count
        self._executor = _local_executor(count) if count > 1 else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        if self._executor:
            self._executor.shutdown(cancel_futures=True)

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


def map_in_order(
    work: Callable[[Task], Result], tasks: Iterable[Task], workers: int
) -> Iterator[Result]:
    with Workers(workers) as pool:
        yield from pool.map(work, tasks)


def _local_executor(workers: int) -> Executor:
    # Spawning works alike on every platform, and is safe beside a progress bar's thread.
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _stop_quietly)


def _stop_quietly() -> None:
    """Ctrl-C ends a worker at once and without a traceback."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
