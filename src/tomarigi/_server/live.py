"""The WebSocket that pushes a table whenever it changes."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError

from tomarigi._core.text import Language
from tomarigi._server.asking import language_of
from tomarigi._server.hall import Hall, Room
from tomarigi._server.problems import Problem

router = APIRouter()

HELLO_SECONDS = 10.0
_LONGEST_CLOSE_REASON = 123  # bytes, by the protocol


class _Hello(BaseModel):
    token: str | None = None
    lang: Language | None = None


@router.websocket("/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    hall: Hall = socket.app.state.hall
    language = language_of(socket)
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            hello = await _hello(socket)
            language = hello.lang or language
            async with hall.visit(table_id) as room:
                await _watch(socket, room, room.table.seating.viewer(hello.token or None), language)
        except Problem as problem:
            reason = problem.text.to(language).encode()[:_LONGEST_CLOSE_REASON]
            await socket.close(4000 + problem.status, reason.decode(errors="ignore"))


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


async def _watch(socket: WebSocket, room: Room, seat: int | None, language: Language) -> None:
    """A slow reader holds up nobody and queues nothing: it skips to the latest version."""
    changed = asyncio.Event()
    changed.set()
    room.watchers.add(changed)
    leaving = asyncio.create_task(_until_closed(socket))
    leaving.add_done_callback(lambda _: changed.set())
    try:
        while await changed.wait() and not leaving.done():
            changed.clear()
            await socket.send_text(room.body(seat, language).decode())
    finally:
        room.watchers.discard(changed)
        leaving.cancel()


async def _until_closed(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass
