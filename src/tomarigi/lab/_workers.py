"""The one place where work is spread over processes."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from typing import TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

_TASKS_PER_WORKER = 4
_MOST_ON_WINDOWS = 61


def cores() -> int:
    """The cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, _MOST_ON_WINDOWS)


def map_in_order(
    work: Callable[[Task], Result], tasks: Iterable[Task], workers: int
) -> Iterator[Result]:
    """Like `map`, on several cores. Few tasks are in flight, so memory stays flat."""
    if workers == 1:
        yield from map(work, tasks)
        return
    executor = _local_executor(workers)
    pending: deque[Future[Result]] = deque()
    try:
        for task in tasks:
            pending.append(executor.submit(work, task))
            if len(pending) >= workers * _TASKS_PER_WORKER:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        executor.shutdown(cancel_futures=True)


def _local_executor(workers: int) -> Executor:
    # Spawning works alike on every platform, and is safe beside a progress bar's thread.
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _stop_quietly)


def _stop_quietly() -> None:
    """Ctrl-C ends a worker at once and without a traceback."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
