"""Uvicorn with listening sockets that open and close while it runs, and outlast a failed accept.

We accept connections ourselves because asyncio on Windows closes the listening socket after any
error, even a phone that drops while connecting: https://github.com/python/cpython/issues/93821
"""

import asyncio
import itertools
import logging
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import uvicorn

logger = logging.getLogger("tomarigi")

_ACCEPTS_IN_A_ROW = 100
_REST_SECONDS = 0.05
_FAILURES_WORTH_A_WARNING = 20  # in a row, so not a caller's doing


class Doors(uvicorn.Server):
    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self._accepting: dict[socket.socket, asyncio.Task[None]] = {}
        self._greetings: set[asyncio.Task[None]] = set()
        self.on_arrival: Callable[[str, str], None] = lambda *_: None

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        asyncio.get_running_loop().set_exception_handler(_report)
        await super().startup([])
        for listener in sockets or []:
            self.open(listener)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for listener in list(self._accepting):
            await self._stop_listening(listener)
        await super().shutdown([])

    def open(self, listener: socket.socket) -> None:
        listener.setblocking(False)
        self._accepting[listener] = asyncio.create_task(self._accept(listener))

    async def close(self, listener: socket.socket) -> None:
        """Whoever came in by it is cut off too."""
        place = listener.getsockname()
        await self._stop_listening(listener)
        await asyncio.gather(*self._greetings)
        for connection in list(self.server_state.connections):
            if connection.transport.get_extra_info("sockname") == place:
                connection.transport.abort()

    async def _stop_listening(self, listener: socket.socket) -> None:
        accepting = self._accepting.pop(listener)
        accepting.cancel()
        await asyncio.wait([accepting])
        listener.close()

    async def _accept(self, listener: socket.socket) -> None:
        loop, failures = asyncio.get_running_loop(), 0
        for count in itertools.count(1):
            try:
                connection, caller = await loop.sock_accept(listener)
            except OSError as error:
                failures += 1
                if failures == _FAILURES_WORTH_A_WARNING:
                    logger.warning("Cannot accept connections for now: %s", error)
                await asyncio.sleep(_REST_SECONDS if failures > 1 else 0)
                continue
            failures = 0
            greeting = asyncio.create_task(self._greet(connection, caller[0]))
            self._greetings.add(greeting)
            greeting.add_done_callback(self._greetings.discard)
            if count % _ACCEPTS_IN_A_ROW == 0:
                await asyncio.sleep(0)  # accepting from a queue never yields

    async def _greet(self, connection: socket.socket, caller: str) -> None:
        try:
            # Without this, each reply waits 40 ms for an acknowledgement.
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self.on_arrival(caller, connection.getsockname()[0])
            await asyncio.get_running_loop().connect_accepted_socket(self._protocol, connection)
        except OSError:
            connection.close()  # the caller has gone

    def _protocol(self) -> asyncio.Protocol:
        return self.config.http_protocol_class(  # type: ignore[call-arg]
            config=self.config, server_state=self.server_state, app_state=self.lifespan.state
        )


def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """On Windows a failed accept also ends a task of asyncio's own, which nobody awaits."""
    with suppress(KeyError, AttributeError):
        if context["future"].get_coro().__name__ == "accept_coro":
            return
    loop.default_exception_handler(context)
