"""Opening a database and bringing its schema up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path

import platformdirs
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError

from tomarigi._core.errors import InvalidInput
from tomarigi._core.extras import extra
from tomarigi._core.text import Text

metadata = sa.MetaData()
tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
    # When a server must next act unasked: a clock runs out, or a bot's turn was left unplayed.
    sa.Column("due", sa.Double, index=True),
    sa.Column("seating", sa.Text, nullable=False),
    sa.Column("record", sa.Text, nullable=False),
)

_MIGRATION_LOCK = 0x746F6D61
_PATIENCE_SECONDS = 5
_URL_FORMS = "sqlite:///FILE, postgresql://USER@HOST/NAME"


def read_url(database: str | None) -> sa.URL:
    if database is None:
        folder = platformdirs.user_data_path("tomarigi", appauthor=False)
        return sa.URL.create("sqlite", database=str(folder / "tables.sqlite"))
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
        return url.database
    return url.set(drivername=url.get_backend_name(), query={}).render_as_string()


def file_of(url: sa.URL) -> Path | None:
    return Path(url.database or "") if url.drivername == "sqlite" else None


def open_database(url: sa.URL, revision: str = "head") -> sa.Engine:
    try:
        if file := file_of(url):
            _create_private_file(file)
        engine = connect(url)
        try:
            _migrate(engine, revision)
        except BaseException:
            engine.dispose()
            raise
    except CommandError:
        raise InvalidInput(
            Text(
                f"The database {shown(url)} was written by a newer Tomarigi. Upgrade to open it.",
                f"{shown(url)} は新しい版のデータベースです。止まり木を更新してください。",
            )
        ) from None
    except (OSError, sa.exc.SQLAlchemyError) as error:
        raise InvalidInput(
            Text(
                f"Cannot open the database {shown(url)}: {cause(error)}",
                f"データベース {shown(url)} を開けません：{cause(error)}",
            )
        ) from None
    return engine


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
        "options": f"-c lock_timeout={_PATIENCE_SECONDS}s",
    }
    with extra("postgresql"):
        return sa.create_engine(
            url,
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
            connect_args={key: value for key, value in patience.items() if key not in url.query},
        )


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
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")


def _migrate(engine: sa.Engine, revision: str) -> None:
    """In one transaction and under a lock, as a server may be killed or race another to start."""
    config = Config()
    scripts = files("tomarigi._server") / "migrations"
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    with engine.connect() as connection, transaction(connection):
        if engine.name == "postgresql":
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        config.attributes["connection"] = connection
        command.upgrade(config, revision)
