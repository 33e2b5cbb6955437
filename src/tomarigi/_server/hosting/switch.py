"""What "Let phones join" presses. It has a loopback port of its own.

On the table's port, a proxy that adds no header looks just like a browser on this computer.
But it forwards that port alone, so nobody behind it gets here.
"""

import socket

from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from tomarigi._server import problems
from tomarigi._server.api.replies import refusal
from tomarigi._server.hosting import addresses
from tomarigi._server.hosting.network import HomeNetwork
from tomarigi._server.problems import Problem

_PRIVATE_PORTS = range(49152, 65536)


def listen(table_port: int) -> socket.socket:
    """On the same port each time if it is free, as an open page may call only the one it knows."""
    try:
        usual = _PRIVATE_PORTS[(table_port + 1) % len(_PRIVATE_PORTS)]
        return socket.create_server((addresses.LOOPBACK, usual))
    except OSError:
        return socket.create_server((addresses.LOOPBACK, 0))


def is_offered_to(connection: HTTPConnection, network: HomeNetwork) -> bool:
    """Whether this looks like the host's own browser. Only reaching the switch proves it."""
    host = connection.headers.get("host", "").lower()
    return addresses.is_from_this_computer(connection) and f"http://{host}" in _own_pages(network)


def _own_pages(network: HomeNetwork) -> set[str]:
    hosts = "localhost", addresses.EVERYWHERE.get(network.host, network.host), addresses.LOOPBACK
    return {addresses.url(host, network.port)[:-1].removesuffix(":80") for host in hosts}


class Switch:
    """Answers on the switch's port, and leaves every other port to the table."""

    def __init__(self, app: ASGIApp, network: HomeNetwork) -> None:
        self._app, self._network = app, network

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or scope["server"][1] != self._network.switch_port:
            await self._app(scope, receive, send)
        elif scope["type"] == "http":
            await (await self._answer(HTTPConnection(scope)))(scope, receive, send)
        else:
            await send({"type": "websocket.close"})

    async def _answer(self, call: HTTPConnection) -> Response:
        origin = call.headers.get("origin", "")
        if origin not in _own_pages(self._network) or not addresses.is_from_this_computer(call):
            return refusal(call, _strangers())
        try:
            match call.scope["method"], call.scope["path"]:
                case "POST", "/open":
                    await self._network.open(call.query_params.get("ip"))
                case "POST", "/close":
                    await self._network.close()
                case _:
                    raise problems.no_route()
            response = JSONResponse({})
        except Problem as problem:
            response = refusal(call, problem)
        response.headers["Access-Control-Allow-Origin"] = origin
        return response


def _strangers() -> Problem:
    return Problem(
        403,
        "Only Tomarigi's own page, on the computer that runs it, can let phones join.",
        "スマホの参加を許可できるのは、止まり木を動かしているパソコンで開いたページだけです。",
    )
