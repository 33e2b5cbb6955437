"""Where a study's work is done: on the local cores, or on a cluster."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from tomarigi._core.extras import extra
from tomarigi._core.workers import Workers, local_workers


@contextmanager
def open_workers(
    count: int | None = None, scheduler: str | None = None, most: int = sys.maxsize
) -> Iterator[Workers]:
    """Local processes, one per core by default; or the workers of a Dask scheduler."""
    if scheduler is None:
        with local_workers(count, most) as workers:
            yield workers
        return
    with extra("cluster"):
        from tomarigi.lab._cluster import connect  # noqa: PLC0415

    with connect(scheduler) as (executor, threads):
        yield Workers(count or threads, executor)
