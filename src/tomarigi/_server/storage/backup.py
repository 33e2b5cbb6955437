"""Copying every table and player, as of one moment, while servers go on playing."""

import secrets
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import sqlalchemy as sa
from alembic.runtime.migration import MigrationContext

from tomarigi._core.errors import InvalidInput
from tomarigi._core.text import Text
from tomarigi._server.storage import database, leftovers, schema
from tomarigi._server.storage.database import shown
from tomarigi._server.storage.gathering import gather_games

_BATCH = 200
_DATED = "tomarigi-%Y%m%d-%H%M%SZ.sqlite"
_ANY_DATE = f"tomarigi-{'[0-9]' * 8}-{'[0-9]' * 6}Z.sqlite"


def dated_file(folder: Path) -> Path:
    return folder / time.strftime(_DATED, time.gmtime())


def thin_out(newest: Path, keep: int) -> int:
    """Delete all but that many of the dated backups beside it. Returns how many went."""
    others = sorted(set(newest.parent.glob(_ANY_DATE)) - {newest}, reverse=True)
    try:
        for old in others[keep - 1 :]:
            old.unlink()
    except OSError as error:
        raise InvalidInput(
            Text(
                f"Cannot delete an old backup: {error}",
                f"古いバックアップを削除できません：{error}",
            )
        ) from None
    return len(others[keep - 1 :])


def back_up(source: str | None, destination: str) -> int:
    """Copy into a new SQLite file, or an empty database given by URL. Returns how many tables.

    The source is only read, and the copy keeps its schema: it opens in the release that wrote it.
    """
    if source is None:
        gather_games()
    origin = database.read_url(source)
    target = database.read_url(destination if "://" in destination else None)
    if "://" not in destination:
        target = target.set(database=str(Path(destination).expanduser().absolute()))
    if (file := database.file_of(origin)) and not file.is_file():
        raise database.no_games(origin)
    try:
        if (file := database.file_of(target)) is None:
            return _copy(origin, target)
        if file.exists():
            raise _occupied(target)
        # An interrupted backup must not be mistaken for a whole one.
        partial = file.with_name(f"{file.name}.{secrets.token_hex(4)}.partial")
        try:
            count = _copy(origin, target.set(database=str(partial)))
            file.touch(mode=0o600, exist_ok=False)  # another backup may have taken the name since
            partial.replace(file)
        finally:
            partial.unlink(missing_ok=True)
    except (OSError, sa.exc.SQLAlchemyError) as error:
        cause = database.cause(error)
        raise InvalidInput(
            Text(f"The backup failed: {cause}", f"バックアップに失敗しました：{cause}")
        ) from None
    return count


def _copy(origin: sa.URL, target: sa.URL) -> int:
    with _held_still(origin) as reading:
        revision = MigrationContext.configure(reading).get_current_revision()
        if revision is None:
            raise database.no_games(origin)
        copy = database.open_database(target, revision)
        try:
            with copy.connect() as writing, database.transaction(writing):
                counts = {}
                for name, table in schema.metadata.tables.items():
                    if not sa.inspect(reading).has_table(name):
                        continue
                    if table in (
                        schema.pulse,
                        schema.push_key,
                    ):  # any server that starts writes these
                        writing.execute(table.delete())
                    elif writing.execute(sa.select(1).select_from(table).limit(1)).first():
                        raise _occupied(target)
                    counts[name] = _copy_rows(name, reading, writing)
                return counts[schema.tables.name]
        finally:
            copy.dispose()


def _copy_rows(name: str, reading: sa.Connection, writing: sa.Connection) -> int:
    table, count = sa.Table(name, sa.MetaData(), autoload_with=reading), 0
    with reading.execute(table.select().execution_options(yield_per=_BATCH)) as rows:
        for batch in rows.mappings().partitions():
            writing.execute(table.insert(), [dict(row) for row in batch])
            count += len(batch)
    return count


@contextmanager
def _held_still(origin: sa.URL) -> Iterator[sa.Connection]:
    """The database as of one moment."""
    with ExitStack() as stack:
        if file := database.file_of(origin):
            # A reader holds up SQLite's writers, so its pages are copied first, which is quick.
            pages = Path(stack.enter_context(tempfile.TemporaryDirectory()), "pages.sqlite")
            with database.explained(origin):
                leftovers.set_strangers_aside(file)
                live = sqlite3.connect(f"{file.as_uri()}?mode=rw", uri=True)
                with closing(live), closing(sqlite3.connect(pages)) as still:
                    still.execute("PRAGMA synchronous = OFF")
                    live.backup(still)
                    database.require_whole(still, origin)
            origin = origin.set(database=str(pages))
        source = database.connect(origin)
        stack.callback(source.dispose)
        reading = stack.enter_context(source.connect())
        yield reading if file else reading.execution_options(isolation_level="REPEATABLE READ")


def _occupied(url: sa.URL) -> InvalidInput:
    return InvalidInput(
        Text(
            f"{shown(url)} already holds something, and a backup never overwrites.",
            f"{shown(url)} にはすでにデータがあります。バックアップで上書きはしません。",
        )
    )
