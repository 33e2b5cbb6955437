"""Hearing at once, through PostgreSQL's LISTEN, of what other servers have stored."""

import asyncio
import logging
import threading
from collections.abc import Callable
from typing import Any

import sqlalchemy as sa

from tomarigi._server.storage.database import cause

logger = logging.getLogger("tomarigi")

CHANNEL = "tomarigi"
SEEN = "seen"
_WAKE_SECONDS = 0.2
_RETRY_SECONDS = 1.0


async def listen(
    engine: sa.Engine, hear: Callable[[str, int], None], seen: Callable[[str, int], object]
) -> None:
    """Call `hear` with each changed table's id and version, and `seen` with a seat that looks."""
    loop, stop = asyncio.get_running_loop(), threading.Event()

    def relay(payload: str) -> None:
        table_id, _, number = payload.removesuffix(f" {SEEN}").partition(" ")
        if number.isdecimal() and not stop.is_set():
            listener = seen if payload.endswith(SEEN) else hear
            loop.call_soon_threadsafe(listener, table_id, int(number))

    # A thread, because psycopg's asyncio side does not run on Windows' default loop.
    threading.Thread(target=_keep_listening, args=(engine, relay, stop), daemon=True).start()
    try:
        await loop.create_future()
    finally:
        stop.set()


def _keep_listening(engine: sa.Engine, relay: Callable[[str], None], stop: threading.Event) -> None:
    failures = sa.exc.SQLAlchemyError, engine.dialect.loaded_dbapi.Error
    while not stop.is_set():
        try:
            pooled = engine.raw_connection()
            connection: Any = pooled.driver_connection
            pooled.detach()
            with connection:
                connection.execute(f"LISTEN {CHANNEL}")
                while not stop.is_set():
                    for notice in connection.notifies(timeout=_WAKE_SECONDS):
                        relay(notice.payload)
        except failures as error:
            # Whatever is missed meanwhile, the hall finds when it next compares versions.
            logger.debug("Not listening to other servers: %s", cause(error))
            stop.wait(_RETRY_SECONDS)
