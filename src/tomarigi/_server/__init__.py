"""The table's server: HTTP and WebSockets over stored games.

Imports wait until they are needed, because every bot worker imports this package too.
"""

from typing import TYPE_CHECKING

from tomarigi._core.text import Language

if TYPE_CHECKING:
    from fastapi import FastAPI


def create_app(
    database: str | None = None,
    public_url: str | None = None,
    passphrase: str | None = None,
    invite_only: bool = False,
) -> "FastAPI":
    """The ASGI application. Without a database URL, games go in the user's data folder."""
    from tomarigi._server.api import app  # noqa: PLC0415
    from tomarigi._server.club.door import Door  # noqa: PLC0415
    from tomarigi._server.hosting import addresses  # noqa: PLC0415

    public_url = public_url and addresses.read_public_url(public_url)
    return app.create(database, public_url, door=Door.of(passphrase, invite_only))


def serve(
    host: str = "127.0.0.1",
    port: int | None = None,
    database: str | None = None,
    open_browser: bool = True,
    public_url: str | None = None,
    language: Language = "en",
    passphrase: str | None = None,
    invite_only: bool = False,
) -> None:
    """Serve until interrupted. Raises InvalidInput if the address or database cannot be used."""
    from tomarigi._server.club.door import Door  # noqa: PLC0415
    from tomarigi._server.hosting import launch  # noqa: PLC0415

    door = Door.of(passphrase, invite_only)
    launch.serve(host, port, database, open_browser, public_url, language, door)
