"""Copying every table, as of one moment, while servers go on playing."""

import secrets
from pathlib import Path
from typing import Literal

import sqlalchemy as sa
from alembic.runtime.migration import MigrationContext

from tomarigi._core.errors import InvalidInput
from tomarigi._core.text import Text
from tomarigi._server import database
from tomarigi._server.database import shown

_BATCH = 200


def back_up(source: str | None, destination: str) -> int:
    """Copy into a new SQLite file, or an empty database given by URL. Returns how many tables.

    The source is only read, and the copy keeps its schema: it opens in the release that wrote it.
    """
    origin = database.read_url(source)
    target = database.read_url(destination if "://" in destination else None)
    if "://" not in destination:
        target = target.set(database=str(Path(destination).expanduser().absolute()))
    if (file := database.file_of(origin)) and not file.is_file():
        raise _no_games(origin)
    try:
        if (file := database.file_of(target)) is None:
            return _copy(origin, target)
        if file.exists():
            raise _occupied(target)
        # An interrupted backup must not be mistaken for a whole one.
        partial = file.with_name(f"{file.name}.{secrets.token_hex(4)}.partial")
        try:
            count = _copy(origin, target.set(database=str(partial)))
            partial.rename(file)
        finally:
            partial.unlink(missing_ok=True)
    except (OSError, sa.exc.SQLAlchemyError) as error:
        cause = database.cause(error)
        raise InvalidInput(
            Text(f"The backup failed: {cause}", f"バックアップに失敗しました：{cause}")
        ) from None
    return count


def _copy(origin: sa.URL, target: sa.URL) -> int:
    source = database.connect(origin)
    try:
        with source.connect().execution_options(isolation_level=_snapshot(source)) as reading:
            revision = MigrationContext.configure(reading).get_current_revision()
            if revision is None:
                raise _no_games(origin)
            tables = sa.Table(database.tables.name, sa.MetaData(), autoload_with=reading)
            rows = reading.execution_options(yield_per=_BATCH).execute(tables.select())
            with rows:
                return _fill(target, revision, tables, rows)
    finally:
        source.dispose()


def _fill(
    target: sa.URL, revision: str, tables: sa.Table, rows: sa.Result[*tuple[object, ...]]
) -> int:
    copy, count = database.open_database(target, revision), 0
    try:
        with copy.connect() as writing, database.transaction(writing):
            if writing.execute(tables.select().limit(1)).first():
                raise _occupied(target)
            for batch in rows.mappings().partitions():
                writing.execute(tables.insert(), [dict(row) for row in batch])
                count += len(batch)
    finally:
        copy.dispose()
    return count


def _snapshot(engine: sa.Engine) -> Literal["SERIALIZABLE", "REPEATABLE READ"]:
    return "SERIALIZABLE" if engine.name == "sqlite" else "REPEATABLE READ"


def _no_games(url: sa.URL) -> InvalidInput:
    return InvalidInput(
        Text(
            f"There is no Tomarigi database at {shown(url)}.",
            f"{shown(url)} に止まり木のデータベースはありません。",
        )
    )


def _occupied(url: sa.URL) -> InvalidInput:
    return InvalidInput(
        Text(
            f"{shown(url)} already holds something, and a backup never overwrites.",
            f"{shown(url)} にはすでにデータがあります。バックアップで上書きはしません。",
        )
    )
