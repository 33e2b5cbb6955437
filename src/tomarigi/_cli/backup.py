"""`tomarigi backup`: a copy of every stored game."""

from typing import Annotated

import typer

from tomarigi._cli import flags
from tomarigi._cli.serve import Database
from tomarigi._cli.terminal import open_terminal
from tomarigi._core.text import Text, plural


def backup(
    destination: Annotated[
        str, typer.Argument(metavar="FILE", help="A new file, or the URL of an empty database.")
    ],
    database: Database = None,
    lang: flags.Lang = None,
) -> None:
    """Copy every stored game to a file, even while the server runs."""
    from tomarigi._server.storage.backup import back_up
    from tomarigi._server.storage.database import read_url, shown

    with open_terminal(lang) as terminal:
        count, source = back_up(database, destination), shown(read_url(database))
        copy = shown(read_url(destination)) if "://" in destination else destination
        terminal.say(
            Text(
                f"Copied {plural(count, 'table')} from {source} to {copy}.",
                f"{source} のテーブル{count}件を {copy} にコピーしました。",
            )
        )
