"""Starting the server: finding a port, saying where it is, and opening the browser."""

import errno
import socket
import threading
import webbrowser
from contextlib import suppress

import uvicorn
from fastapi import FastAPI

from tomarigi._core.errors import InvalidInput
from tomarigi._server import app
from tomarigi._server.database import read_url, shown

DEFAULT_PORT = 8642
_PORTS_TO_TRY = 20


def serve(host: str, port: int | None, database: str | None, open_browser: bool) -> None:
    with listen(host, port) as listener:
        config = configure(app.create(database))
        bound = listener.getsockname()[1]
        address = _address(host, bound)
        if port is None and bound != DEFAULT_PORT:
            print(
                f"Port {DEFAULT_PORT} is taken, perhaps by another Tomarigi. "
                "A browser lists only the games that it joined at the same address."
            )
        print(f"Tomarigi is at {address}")
        print(f"Games are kept in {shown(read_url(database))}. Press Ctrl+C to stop.", flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def configure(application: FastAPI) -> uvicorn.Config:
    return uvicorn.Config(
        application,
        log_level="warning",
        access_log=False,  # a table's id is its invitation
        server_header=False,
        ws_per_message_deflate=False,  # it costs each socket about 300 kB
        timeout_graceful_shutdown=3,
    )


def listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TO_TRY) if port is None else [port]
    for number in ports:
        try:
            listener = socket.create_server((host, number), family=family, backlog=2048)
        except (OSError, OverflowError, TypeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                raise InvalidInput(f"Cannot listen on {host!r}, port {number}: {error}") from None
        else:
            # Connections inherit this. Without it, each reply waits 40 ms for an acknowledgement.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise InvalidInput(f"Port {ports[0]} is in use. Stop what uses it, or choose one with --port.")


def _address(host: str, port: int) -> str:
    host = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
