"""Serves the browser client's files."""

import mimetypes
from importlib.resources import files

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from tomarigi._server import problems


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"  # so that an upgrade shows at once
        return response


class Client:
    """The browser client's files."""

    def __init__(self, api: str) -> None:
        self._api = api
        # Windows takes these from its registry, where they are often wrong.
        mimetypes.add_type("text/javascript", ".js")
        mimetypes.add_type("text/css", ".css")
        mimetypes.add_type("image/svg+xml", ".svg")
        folder = files("tomarigi") / "_web"
        self._files = _Files(directory=str(folder), html=True, check_dir=False)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        elif scope["path"].startswith(f"{self._api}/"):
            raise problems.no_route()
        else:
            await self._files(scope, receive, send)
