"""The WebSocket that pushes a table whenever it changes."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError

from tomarigi._core.text import Language
from tomarigi._server import limits, problems
from tomarigi._server.api.asking import language_of
from tomarigi._server.problems import Problem
from tomarigi._server.tables.hall import Hall, Room
from tomarigi._server.tables.seating import Viewer

router = APIRouter()

HELLO_SECONDS = 10.0
_LONGEST_CLOSE_REASON = 123  # bytes, by the protocol


class _Hello(BaseModel):
    token: str | None = None
    lang: Language | None = None
    heartbeat: bool = False


@router.websocket("/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    hall: Hall = socket.app.state.hall
    language = language_of(socket)
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            with _counted(hall, socket.state.allowance):
                hello = await _hello(socket)
                language = hello.lang or language
                async with hall.visit(table_id) as room:
                    await _watch(socket, room, hello.token or None, language, hello.heartbeat)
        except Problem as problem:
            reason = problem.text.to(language).encode()[:_LONGEST_CLOSE_REASON]
            await socket.close(4000 + problem.status, reason.decode(errors="ignore"))


@contextmanager
def _counted(hall: Hall, allowance: limits.Allowance) -> Iterator[None]:
    if hall.sockets >= limits.SOCKETS or allowance.sockets >= allowance.most_sockets:
        raise limits.too_many_sockets()
    hall.sockets += 1
    allowance.sockets += 1
    try:
        yield
    finally:
        hall.sockets -= 1
        allowance.sockets -= 1


async def _hello(socket: WebSocket) -> _Hello:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            message = await socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return _Hello.model_validate_json(message.get("text") or message.get("bytes") or "")
    except (TimeoutError, ValidationError):
        raise Problem(
            400,
            'First send {"token": "…"}, or {} to watch.',
            '最初に {"token": "…"} を送ってください（観戦は {}）。',
        ) from None


async def _watch(
    socket: WebSocket, room: Room, token: str | None, language: Language, heartbeat: bool
) -> None:
    """A slow reader holds up nobody and queues nothing: it skips to the latest version."""
    hall: Hall = socket.app.state.hall

    async def viewer() -> Viewer:
        """Asked before every push, as a seat may be moved or reissued, or a device locked out."""
        who = await hall.players.bearer(token)
        if not room.version:
            raise problems.no_table()
        return room.table.seating.viewer(who)

    seat = (await viewer()).seat
    # Counted by seat, so that spectators cannot crowd a player out.
    most = limits.SPECTATORS_PER_TABLE if seat is None else limits.SOCKETS_PER_SEAT
    if list(room.watchers.values()).count(seat) >= most:
        raise limits.too_many_sockets()
    changed = asyncio.Event()
    changed.set()
    room.watchers[changed] = seat
    leaving = asyncio.create_task(_until_closed(socket, heartbeat=heartbeat))
    leaving.add_done_callback(lambda _: changed.set())
    try:
        while await changed.wait() and not leaving.done():
            changed.clear()
            await socket.send_text(room.body(await viewer(), language).decode())
        await leaving
    finally:
        del room.watchers[changed]
        leaving.cancel()


async def _until_closed(socket: WebSocket, *, heartbeat: bool) -> None:
    """A page cannot see the protocol's own pings, so it may ask to have its messages answered."""
    with suppress(WebSocketDisconnect):
        while (await socket.receive())["type"] != "websocket.disconnect":
            socket.state.allowance.requests.spend()
            if heartbeat:
                await socket.send_json({"alive": True})
