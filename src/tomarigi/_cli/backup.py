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
    from tomarigi._server.backup import back_up

    with open_terminal(lang) as terminal:
        count = back_up(database, destination)
        terminal.say(
            Text(f"Copied {plural(count, 'table')}.", f"テーブルを{count}件コピーしました。")
        )
