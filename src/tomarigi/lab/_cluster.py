"""A Dask cluster as an executor. Dask itself reruns the tasks of a worker that is lost."""

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from typing import Any

import distributed

from tomarigi._core.fields import refuse
from tomarigi._core.names import quoted
from tomarigi._core.text import Text

SECONDS_TO_CONNECT = 10


@contextmanager
def connect(address: str) -> Iterator[tuple[Executor, int]]:
    """The cluster's executor, and how many tasks it runs at once."""
    where = Text(f"Scheduler {quoted(address)}", f"スケジューラー {quoted(address)} ")
    if not address.strip():  # Dask would start a cluster of its own, dashboard and all
        refuse(where, "give its address.", "アドレスを指定してください。")
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as error:
        refuse(where, f"cannot connect ({error}).", f"接続できません（{error}）。")
    with client:
        try:
            client.wait_for_workers(1, timeout=SECONDS_TO_CONNECT)
        except TimeoutError:
            refuse(where, "it has no workers.", "ワーカーがいません。")
        yield client.get_executor(pure=False), sum(client.nthreads().values())
