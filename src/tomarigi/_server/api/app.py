"""The ASGI application: the API under /api/v1, and the client everywhere else."""

from collections.abc import Sequence
from typing import Any

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Receive, Scope, Send

from tomarigi._server.api import (
    analysis,
    challenges,
    companion,
    devices,
    friends,
    hints,
    leagues,
    live,
    lobby,
    me,
    push,
    replays,
    replies,
    routes,
    schemas,
    study,
)
from tomarigi._server.api.client import Client
from tomarigi._server.api.guard import Guard
from tomarigi._server.api.waiting import TellWaits
from tomarigi._server.club.door import OPEN, Door
from tomarigi._server.hosting.network import HomeNetwork
from tomarigi._server.hosting.switch import Switch
from tomarigi._server.storage.database import read_url
from tomarigi._server.storage.gathering import gather_games
from tomarigi._server.storage.store import Store
from tomarigi._server.tables.hall import Hall

API = "/api/v1"


def create(
    database: str | None,
    public_url: str | None = None,
    address: str | None = None,
    names: Sequence[str] = (),
    network: HomeNetwork | None = None,
    door: Door = OPEN,
) -> FastAPI:
    """Others are invited to a proxy's `public_url`, a fixed `address` or the home `network`.

    `names` are further hosts to answer to.
    """
    if database is None:
        gather_games()
    hall = Hall(Store(read_url(database)), public_url)
    app = _Api(
        title="Tomarigi",
        version="1",
        openapi_url=f"{API}/openapi.json",
        docs_url=None,  # both pages load scripts from other hosts
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False},
        redirect_slashes=False,
        lifespan=lambda _: hall.running(),
        responses={"4XX": {"model": schemas.Error}, "5XX": {"model": schemas.Error}},
    )
    app.state.hall, app.state.address, app.state.network = hall, public_url or address, network
    app.state.door = door
    for part in (routes, companion, friends, lobby, me, devices, challenges, hints, replays, live):
        app.include_router(part.router, prefix=API)
    for part in (analysis, leagues, push, study):
        app.include_router(part.router, prefix=API)
    app.router.default = Client(API)
    replies.explain_failures(app)
    app.add_middleware(TellWaits)
    app.add_middleware(_GzipReads, minimum_size=1000, compresslevel=4)
    app.add_middleware(Guard, names=names, public_url=public_url, network=network)
    if network is not None:
        app.add_middleware(Switch, network=network)
    return app


class _Api(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """Adds the token, which any route may carry. Declared route by route, it is required."""
        document = super().openapi()
        document["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        document["security"] = [{}, {"token": []}]
        return document


class _GzipReads(GZipMiddleware):
    """Replies to moves are small and many, and are not worth the CPU."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (super().__call__ if scope.get("method") == "GET" else self.app)(scope, receive, send)
