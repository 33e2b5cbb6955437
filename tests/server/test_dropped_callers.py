"""A caller that drops while connecting does not leave the server deaf."""

import asyncio
import errno
import socket
import struct

import pytest

from server.serving import in_thread


@pytest.mark.parametrize("code", [errno.ECONNRESET, errno.EINVAL, errno.EMFILE])
def test_the_server_listens_on_after_accepts_fail(monkeypatch, tmp_path, code):
    """Windows reports the drop as error 64, which Python gives as EINVAL."""
    failures = [OSError(code, "The specified network name is no longer available")] * 3
    loop = asyncio.new_event_loop()
    loop.close()
    accept = type(loop).sock_accept

    async def failing(self, listener):
        if failures:
            raise failures.pop()
        return await accept(self, listener)

    monkeypatch.setattr(type(loop), "sock_accept", failing)
    with in_thread(f"sqlite:///{tmp_path}/tables.sqlite") as server:
        assert server.http.get("/health").status_code == 200
    assert not failures


def test_the_server_listens_on_after_callers_hang_up_at_once(tmp_path):
    with in_thread(f"sqlite:///{tmp_path}/tables.sqlite") as server:
        for _ in range(200):
            with socket.create_connection(("127.0.0.1", server.port)) as caller:
                size = len(caller.getsockopt(socket.SOL_SOCKET, socket.SO_LINGER, 8))
                reset = struct.pack("ii" if size == 8 else "HH", 1, 0)
                caller.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, reset)
        assert server.http.get("/health").status_code == 200
