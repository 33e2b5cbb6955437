"""`tomarigi backup`: a copy of every stored game."""

from pathlib import Path
from typing import Annotated

import typer

from tomarigi._cli import flags
from tomarigi._cli.serve import Database
from tomarigi._cli.terminal import open_terminal
from tomarigi._core.errors import InvalidInput
from tomarigi._core.text import Text, plural


def backup(
    destination: Annotated[
        str,
        typer.Argument(
            metavar="FILE",
            help="A new file, a folder for a dated one, or the URL of an empty database.",
        ),
    ],
    keep: Annotated[
        int | None,
        typer.Option(min=1, help="Then delete all but this many of the folder's dated backups."),
    ] = None,
    database: Database = None,
    lang: flags.Lang = None,
) -> None:
    """Copy every stored game to a file, even while the server runs."""
    from tomarigi._server.storage.backup import back_up, dated_file, thin_out
    from tomarigi._server.storage.database import read_url, shown

    with open_terminal(lang) as terminal:
        folder = Path(destination).expanduser()
        if "://" not in destination and (destination.endswith(("/", "\\")) or folder.is_dir()):
            destination = str(dated_file(folder))
        elif keep is not None:
            raise InvalidInput(
                Text(
                    "--keep needs a folder. End a new one's name with /.",
                    "--keep にはフォルダーが必要です。新しく作る場合は末尾に / を付けます。",
                )
            )
        count, source = back_up(database, destination), shown(read_url(database))
        copy = shown(read_url(destination)) if "://" in destination else destination
        terminal.say(
            Text(
                f"Copied {plural(count, 'table')} from {source} to {copy}.",
                f"{source} のテーブル{count}件を {copy} にコピーしました。",
            )
        )
        if keep is not None and (gone := thin_out(Path(destination), keep)):
            terminal.say(
                Text(
                    f"Deleted {plural(gone, 'old backup')}.",
                    f"古いバックアップを{gone}件削除しました。",
                )
            )
