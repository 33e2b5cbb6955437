"""Telling a caller of their place in the coach's queue, on the connection that asked.

So it needs no sticky sessions. A caller who accepts `text/event-stream` and has to wait gets an
event each second, and then the route's own reply as the last one.
"""

from pydantic_core import to_json
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tomarigi._server.problems import Problem
from tomarigi._server.workers.queue import Wait, Watch

_EVENTS = b"text/event-stream"
_HEADERS = [(b"content-type", _EVENTS), (b"x-accel-buffering", b"no")]  # the last is for nginx


def watch_for(request: Request) -> Watch:
    async def watch(wait: Wait) -> None:
        if await request.is_disconnected():
            raise Problem(408, "The caller has gone.", "接続が切れました。")
        if tell := getattr(request.state, "tell_wait", None):
            await tell(wait)

    return watch


class TellWaits:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = scope["headers"] if scope["type"] == "http" else ()
        if not any(name == b"accept" and _EVENTS in value for name, value in headers):
            await self._app(scope, receive, send)
            return
        streaming, status, body = False, 0, bytearray()

        async def event(data: bytes, more: bool) -> None:
            line = b"data: %s\n\n" % data
            await send({"type": "http.response.body", "body": line, "more_body": more})

        async def tell(wait: Wait) -> None:
            nonlocal streaming
            if not streaming:
                streaming = True
                await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            await event(to_json(wait._asdict()), more=True)

        async def reply(message: Message) -> None:
            nonlocal status
            if not streaming:
                await send(message)
            elif message["type"] == "http.response.start":
                status = message["status"]
            else:
                body.extend(message.get("body", b""))
                if not message.get("more_body"):
                    await event(b'{"status":%d,"body":%s}' % (status, body or b"null"), more=False)

        scope["state"]["tell_wait"] = tell
        await self._app(scope, receive, reply)
