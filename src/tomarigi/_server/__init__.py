"""The table's server: HTTP and WebSockets over stored games.

Imports wait until they are needed, because every bot worker imports this package too.
"""

from typing import TYPE_CHECKING

from tomarigi._core.text import Language

if TYPE_CHECKING:
    from fastapi import FastAPI


def create_app(database: str | None = None, public_url: str | None = None) -> "FastAPI":
    """The ASGI application. Without a database URL, games go in the user's data folder."""
    from tomarigi._server.api import app  # noqa: PLC0415
    from tomarigi._server.hosting import addresses  # noqa: PLC0415

    return app.create(database, public_url and addresses.read_public_url(public_url))


def serve(
    host: str = "127.0.0.1",
    port: int | None = None,
    database: str | None = None,
    open_browser: bool = True,
    public_url: str | None = None,
    language: Language = "en",
) -> None:
    """Serve until interrupted. Raises InvalidInput if the address or database cannot be used."""
    from tomarigi._server.hosting import launch  # noqa: PLC0415

    launch.serve(host, port, database, open_browser, public_url, language)
