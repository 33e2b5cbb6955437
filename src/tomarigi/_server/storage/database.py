"""Opening a database and bringing its schema up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError

from tomarigi._core.errors import InvalidInput
from tomarigi._core.extras import extra
from tomarigi._core.text import Text
from tomarigi._server.storage import data_folder, leftovers

_MIGRATION_LOCK = 0x746F6D61
_PATIENCE_SECONDS = 5
_READ_THROUGH_BYTES = 64 * 2**20  # at start-up; a backup reads any file through
# SQLite's names for these failures, and PostgreSQL's codes.
_DAMAGED = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002")
_READ_ONLY = ("SQLITE_READONLY", "25006")
_URL_FORMS = "sqlite:///FILE, postgresql://USER@HOST/NAME"


def read_url(database: str | None) -> sa.URL:
    if database is None:
        return sa.URL.create("sqlite", database=str(data_folder.games_file()))
    try:
        url = sa.make_url(database)
    except (sa.exc.ArgumentError, ValueError):
        raise InvalidInput(
            Text(
                f"The database is not given as a URL ({_URL_FORMS}).",
                f"データベースは URL で指定してください（{_URL_FORMS}）。",
            )
        ) from None
    if url.drivername in {"postgresql", "postgres", "postgresql+psycopg"}:
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite" or url.database in {None, "", ":memory:"}:
        raise InvalidInput(
            Text(
                f"Cannot keep games in {shown(url)}. Use one of: {_URL_FORMS}",
                f"{shown(url)} には保存できません。使える形式：{_URL_FORMS}",
            )
        )
    return sa.URL.create("sqlite", database=str(Path(url.database or "").expanduser().absolute()))


def shown(url: sa.URL) -> str:
    """The database's name for people, without its password."""
    if url.drivername == "sqlite" and url.database:
        return data_folder.true_path(url.database)
    return url.set(drivername=url.get_backend_name(), query={}).render_as_string()


def file_of(url: sa.URL) -> Path | None:
    return Path(url.database or "") if url.drivername == "sqlite" else None


def require_current(url: sa.URL) -> None:
    """For a command that must not make a database, nor upgrade one under an older server."""
    file, revision = file_of(url), None
    if file is None or file.is_file():
        engine = connect(url)
        try:
            with explained(url), engine.connect() as connection:
                revision = MigrationContext.configure(connection).get_current_revision()
        finally:
            engine.dispose()
    if revision is None:
        raise no_games(url)
    if revision != ScriptDirectory.from_config(_migrations()).get_current_head():
        raise InvalidInput(
            Text(
                f"The database {shown(url)} is of another release. Serve it with this one first.",
                f"{shown(url)} は別の版のデータベースです。先にこの版で起動してください。",
            )
        )


def no_games(url: sa.URL) -> InvalidInput:
    return InvalidInput(
        Text(
            f"There is no Tomarigi database at {shown(url)}.",
            f"{shown(url)} に止まり木のデータベースはありません。",
        )
    )


def open_database(url: sa.URL, revision: str = "head") -> sa.Engine:
    with opening(url) as engine:
        migrate(engine, revision)
    return engine


@contextmanager
def opening(url: sa.URL) -> Iterator[sa.Engine]:
    """A database that is whole. If it fails inside, it is closed and the reason is given."""
    with explained(url):
        if file := file_of(url):
            _create_private_file(file)
            leftovers.set_strangers_aside(file)
            with closing(sqlite3.connect(file)) as connection:
                _make_durable(connection, None)
                if file.stat().st_size <= _READ_THROUGH_BYTES:
                    require_whole(connection, url)
                # With a write-ahead log, as in earlier releases, the file alone lacks games.
                connection.execute("PRAGMA journal_mode = DELETE")
        engine = connect(url)
        try:
            yield engine
        except BaseException:
            engine.dispose()
            raise


@contextmanager
def explained(url: sa.URL) -> Iterator[None]:
    try:
        yield
    except CommandError:
        raise InvalidInput(
            Text(
                f"The database {shown(url)} was written by a newer Tomarigi. Upgrade to open it.",
                f"{shown(url)} は新しい版のデータベースです。止まり木を更新してください。",
            )
        ) from None
    except (OSError, sqlite3.Error, sa.exc.SQLAlchemyError) as error:
        raise _unusable(url, error) from None


def require_whole(connection: sqlite3.Connection, url: sa.URL) -> None:
    if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise _damaged(url, "integrity_check")


def _unusable(url: sa.URL, error: Exception) -> InvalidInput:
    name, reason, original = shown(url), cause(error), getattr(error, "orig", error)
    code = getattr(original, "sqlite_errorname", None) or getattr(original, "sqlstate", None) or ""
    if code.startswith(_DAMAGED):
        return _damaged(url, reason)
    if code.startswith(_READ_ONLY):
        return InvalidInput(
            Text(
                f"The database {name} is read-only, so no move could be saved ({reason}). "
                "Allow writing to it, and to its folder if it is a file.",
                f"データベース {name} は読み取り専用のため、手を保存できません（{reason}）。"
                "書き込みを許可してください。ファイルの場合は、フォルダーにも許可が必要です。",
            )
        )
    return InvalidInput(
        Text(
            f"Cannot open the database {name}: {reason}",
            f"データベース {name} を開けません：{reason}",
        )
    )


def _damaged(url: sa.URL, reason: str) -> InvalidInput:
    return InvalidInput(
        Text(
            f"The database {shown(url)} is damaged ({reason}). "
            "Move it elsewhere, then put a backup in its place or start afresh.",
            f"データベース {shown(url)} は壊れています（{reason}）。"
            "別の場所に移してから、バックアップを代わりに置くか、新しく始めてください。",
        )
    )


def connect(url: sa.URL) -> sa.Engine:
    """Outside a `transaction`, each statement commits by itself."""
    if url.drivername == "sqlite":
        engine = sa.create_engine(url, isolation_level="AUTOCOMMIT", hide_parameters=True)
        sa.event.listen(engine, "connect", _make_durable)
        return engine
    patience = {
        "connect_timeout": _PATIENCE_SECONDS,
        "tcp_user_timeout": _PATIENCE_SECONDS * 2000,
        "keepalives_idle": _PATIENCE_SECONDS * 2,
    }
    with extra("postgresql"):
        engine = sa.create_engine(
            url,
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
            connect_args={key: value for key, value in patience.items() if key not in url.query},
        )
    sa.event.listen(engine, "connect", _settle_in)
    return engine


def _settle_in(connection: Any, _: object) -> None:
    """PgBouncer refuses `lock_timeout` as a start-up option, so it is set afterwards."""
    connection.execute(
        f"SELECT set_config('lock_timeout', '{_PATIENCE_SECONDS}s', false) "
        "WHERE current_setting('lock_timeout') = '0'"
    )
    # A pooler makes up a process id, and may send each statement down another connection.
    if connection.execute("SELECT pg_backend_pid()").fetchone() != (connection.info.backend_pid,):
        connection.prepare_threshold = None
    connection.commit()


@contextmanager
def transaction(connection: sa.Connection) -> Iterator[None]:
    connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.engine.name == "sqlite" else "BEGIN")
    try:
        yield
        connection.exec_driver_sql("COMMIT")
    except BaseException:
        connection.invalidate()  # closing it rolls back, whatever state the failure left it in
        raise


def cause(error: BaseException) -> str:
    """The driver's own first line, which names no stored value."""
    return str(getattr(error, "orig", None) or error).partition("\n")[0]


def _create_private_file(path: Path) -> None:
    """The file holds every hand and deck, so only its owner may read it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)


def _make_durable(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA synchronous = EXTRA")  # the journal's removal is the commit
    connection.execute("PRAGMA fullfsync = ON")  # on macOS, fsync stops at the drive's cache
    connection.execute("PRAGMA secure_delete = ON")  # or an erased name stays in a free page


def _migrations() -> Config:
    config = Config()
    scripts = files("tomarigi._server.storage") / "migrations"
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    return config


def migrate(engine: sa.Engine, revision: str = "head") -> bool:
    """True if the database is new.

    In one transaction and under a lock, as a server may be killed or race another to start.
    """
    config = _migrations()
    with engine.connect() as connection, transaction(connection):
        if engine.name == "postgresql":
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        config.attributes["connection"] = connection
        is_new = MigrationContext.configure(connection).get_current_revision() is None
        command.upgrade(config, revision)
    return is_new
