"""`tomarigi serve`: the table in the browser."""

from typing import Annotated

import typer

from tomarigi._cli.terminal import open_terminal


def serve(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="By default, one that is free.")
    ] = None,
    host: Annotated[
        str, typer.Option(help="The address to listen on. 0.0.0.0 lets other devices join.")
    ] = "127.0.0.1",
    database: Annotated[
        str | None, typer.Option(metavar="URL", help="Where games are kept: sqlite:///FILE.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the table in the browser.")] = True,
) -> None:
    """Serve the table to the browser."""
    from tomarigi._server import serve as serve_table

    with open_terminal(None):
        serve_table(host=host, port=port, database=database, open_browser=browser)
