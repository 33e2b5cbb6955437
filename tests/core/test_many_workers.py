"""Windows refuses a pool of more than 61 processes, however many are asked for."""

import runpy
import sys
from unittest.mock import Mock

import pytest

from tomarigi._core import workers


@pytest.mark.parametrize(("platform", "started"), [("win32", 61), ("darwin", 96)])
@pytest.mark.parametrize("asked", [96, None])
def test_a_pool_is_as_large_as_the_system_allows(monkeypatch, platform, started, asked):
    monkeypatch.setattr("concurrent.futures.ProcessPoolExecutor", pool := Mock())
    monkeypatch.delattr("os.sched_getaffinity", raising=False)
    monkeypatch.setattr("os.cpu_count", lambda: 96)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        local_workers = runpy.run_path(workers.__file__)["local_workers"]

    with local_workers(asked) as opened:
        assert opened.count == pool.call_args.args[0] == started
