"""The one interface through which work is spread over cores or a cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

_TASKS_PER_WORKER = 4
_MOST_IN_A_POOL = 61 if sys.platform == "win32" else sys.maxsize  # it waits on 63 handles at most


def cores() -> int:
    """The cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Workers:
    """Any executor, and how many tasks it runs at once. With none, this process does the work."""

    def __init__(self, count: int = 1, executor: Executor | None = None) -> None:
        self.count = count
        self._executor = executor

    def map(
        self, work: Callable[[Task], Result], tasks: Iterable[Task], ahead: int = _TASKS_PER_WORKER
    ) -> Iterator[Result]:
        """Results come in order. A worker has only `ahead` tasks in hand, so memory stays flat."""
        if self._executor is None:
            yield from map(work, tasks)
            return
        pending: deque[Future[Result]] = deque()
        for task in tasks:
            pending.append(self._executor.submit(work, task))
            if len(pending) >= self.count * ahead:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


@contextmanager
def local_workers(count: int | None = None, most: int = sys.maxsize) -> Iterator[Workers]:
    """One process per core by default."""
    if (count := min(count or cores(), most, _MOST_IN_A_POOL)) <= 1:
        yield Workers()
        return
    # Spawning works alike on every platform, and is safe beside a progress bar's thread.
    local = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _end_with_the_parent)
    try:
        yield Workers(count, local)
    finally:
        local.shutdown(cancel_futures=True)


def _end_with_the_parent() -> None:
    """At once and without a traceback, whether by Ctrl-C or because the parent was killed."""
    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
