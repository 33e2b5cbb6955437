"""Tables in the database. A change is stored whole, with its players' results, or not at all."""

import asyncio
import logging
import os
import secrets
import time
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar

import sqlalchemy as sa
from pydantic_core import from_json

from tomarigi._core.errors import InvalidInput
from tomarigi._core.fields import Json
from tomarigi._core.text import Text
from tomarigi._server import problems
from tomarigi._server.people import ledger
from tomarigi._server.storage import database, news, schema
from tomarigi._server.storage.batches import Batches
from tomarigi._server.storage.schema import places, tables
from tomarigi._server.tables import clocks
from tomarigi._server.tables.seating import Seating
from tomarigi._server.tables.table import Table

logger = logging.getLogger("tomarigi")
T = TypeVar("T")

# The server that stored a move plays the bots' replies. After this long, any server may.
_BOT_GRACE_SECONDS = 20
_MOST_DUE = 50
_TRUST_SECONDS = 1.0  # between trial writes, however often health is asked for
_LONG_RECORD_BYTES = 64_000

_IS_TABLE = tables.c.id == sa.bindparam("table")
_UPDATE = tables.update().where(_IS_TABLE, tables.c.version == sa.bindparam("replaces"))
# In the same statement, so that other servers hear of a change exactly when it is committed.
_UPDATE_AND_NOTIFY = _UPDATE.returning(
    sa.func.pg_notify(news.CHANNEL, tables.c.id + " " + sa.cast(tables.c.version, sa.Text))
)
_IS_NEWS = tables.c.version != sa.bindparam("known")
_IF_CHANGED = sa.select(
    tables.c.version,
    tables.c.updated,
    sa.case((_IS_NEWS, tables.c.seating)),
    sa.case((_IS_NEWS, tables.c.record)),
).where(_IS_TABLE)
_LISTING = tables.c.id, tables.c.version, tables.c.updated, tables.c.seating

DELETED = 2**31  # as a version, it is later than any


class Listing(NamedTuple):
    version: int
    updated: float
    seating: Seating


class _Write(NamedTuple):
    table: str
    statement: sa.Executable
    values: Json
    entry: ledger.Entry | None


class Store:
    def __init__(self, url: sa.URL) -> None:
        with database.opening(url) as self.engine:
            self.is_new = database.migrate(self.engine)
            with self.engine.connect() as connection:
                _try_writing(connection, 0)
                clocks.beat(connection, starting=True)
        self._file = database.file_of(url)
        self._opened = self._file and self._file.stat()
        self._update = _UPDATE if self._file else _UPDATE_AND_NOTIFY
        insert = schema.insert(self.engine.name, tables).on_conflict_do_nothing()
        self._insert = insert.execution_options(preserve_rowcount=True)
        self._saves = Batches(self._save_all)
        self._last_failure, self._quiet_until = "", 0.0
        self._checks = Batches(self._check_all)
        self._trusted_until, self._failing = 0.0, False
        # SQLite has one writer at a time, and a queue here is fairer than its own retries.
        self._threads = ThreadPoolExecutor(1 if self._file else 4, thread_name_prefix="store")

    def close(self) -> None:
        self._threads.shutdown()
        with suppress(OSError, sa.exc.SQLAlchemyError):
            self._connected(clocks.beat)  # the clocks stop here
        self.engine.dispose()

    async def check(self) -> None:
        """Raises unless a move could be stored."""
        await self._checks.do(None)

    async def _check_all(self, askers: Sequence[None]) -> Sequence[None]:
        if time.monotonic() < self._trusted_until:
            await self.listings([])
        else:
            # A disk that has refused a move may still have room for something smaller.
            size = _LONG_RECORD_BYTES if self._failing else 0
            await self.in_thread(lambda connection: _try_writing(connection, size))
            self._trusted_until, self._failing = time.monotonic() + _TRUST_SECONDS, False
        return askers

    async def keep_time(self) -> float:
        return await self.in_thread(clocks.keep_time)

    async def add(self, table: Table) -> bool:
        """False if a table with that id is stored already."""
        values = {"id": table.id, **_columns(table)}
        entry = ledger.entry_for(table, None)
        return await self._saves.do(_Write(table.id, self._insert, values, entry))

    async def add_together(
        self, new: Sequence[Table], claim: Callable[[sa.Connection], bool]
    ) -> bool:
        """In one transaction with `claim`, and only if that gives True."""
        rows = [{"id": table.id, **_columns(table)} for table in new]
        entries = [entry for table in new if (entry := ledger.entry_for(table, None))]

        def add(connection: sa.Connection) -> bool:
            with database.transaction(connection):
                if claimed := claim(connection):
                    connection.execute(tables.insert(), rows)
                    ledger.enter(connection, entries)
            return claimed

        return await self.in_thread(add)

    async def tell_seen(self, table_id: str, seat: int) -> None:
        """To the other servers, one of which may be about to push."""
        if not self._file:
            notice = sa.func.pg_notify(news.CHANNEL, f"{table_id} {seat} {news.SEEN}")
            await self.run(sa.select(notice))

    async def save(self, table: Table) -> bool:
        """False if the stored table is not the version before this one: another server won."""
        values = {"table": table.id, "replaces": table.version - 1, **_columns(table)}
        entry = ledger.entry_for(table, table.before)
        return await self._saves.do(_Write(table.id, self._update, values, entry))

    async def delete(self, table_id: str) -> None:
        """Its players keep their results."""

        def delete(connection: sa.Connection) -> None:
            with database.transaction(connection):
                connection.execute(tables.delete().where(tables.c.id == table_id))
                connection.execute(places.delete().where(places.c.id == table_id))
                connection.execute(schema.coach_notes.delete().filter_by(key=table_id))
                if not self._file:
                    notice = sa.func.pg_notify(news.CHANNEL, f"{table_id} {DELETED}")
                    connection.execute(sa.select(notice))

        await self.in_thread(delete)

    async def _save_all(self, changes: Sequence[_Write]) -> list[bool]:
        """In one transaction, so that busy tables share the wait for the disk."""

        def save(connection: sa.Connection) -> list[bool]:
            # In a fixed order, or two servers could each hold a row that the other wants.
            order = sorted(range(len(changes)), key=lambda index: changes[index].table)
            several = len(changes) > 1 or changes[0].entry is not None
            with database.transaction(connection) if several else nullcontext():
                saved = {
                    n: connection.execute(changes[n].statement, changes[n].values).rowcount
                    for n in order
                }
                ledger.enter(connection, [e for n in order if saved[n] and (e := changes[n].entry)])
            return [saved[index] == 1 for index in range(len(changes))]

        return await self.in_thread(save)

    async def load(self, table_id: str, unless_version: int = 0) -> Table | None:
        """None if it is still at that version. Raises a 404 if it is not stored."""
        rows = await self.run(_IF_CHANGED, {"table": table_id, "known": unless_version})
        if not rows:
            raise problems.no_table()
        version, updated, stored, record = rows[0]
        if version == unless_version:
            return None
        try:
            seating = Seating.model_validate_json(stored)
            if seating.over and seating.ended is None:  # as the first release stored it
                seating.ended = updated
            return Table.resume(table_id, version, seating, from_json(record))
        except ValueError as error:
            # The reason may name a hidden card, so it goes to the server's log alone.
            reason = error if isinstance(error, InvalidInput) else "its row is damaged."
            logger.error("Cannot open table %s…: %s", table_id[:6], reason)
            raise problems.Problem(
                500,
                "This table is stored, but this release of Tomarigi cannot open it.",
                "このテーブルは保存されていますが、この版の止まり木では開けません。",
            ) from None

    async def listings(self, ids: Collection[str]) -> dict[str, Listing]:
        return await self._listings(sa.select(*_LISTING).where(tables.c.id.in_(ids)))

    async def listings_of(self, player: str, finished: bool, most: int) -> dict[str, Listing]:
        """The latest of a player's tables that are finished, or of those that are not."""
        query = sa.select(*_LISTING).join_from(places, tables, places.c.id == tables.c.id)
        query = query.where(places.c.player == player, places.c.finished == finished)
        return await self._listings(query.order_by(places.c.since.desc()).limit(most))

    async def records(self, ids: Collection[str]) -> dict[str, str]:
        """As JSON text, with every secret."""
        query = sa.select(tables.c.id, tables.c.record).where(tables.c.id.in_(ids))
        return {row.id: row.record for row in await self.run(query)}

    async def _listings(self, query: sa.Executable) -> dict[str, Listing]:
        found = {}
        for table_id, version, updated, seating in await self.run(query):
            with suppress(ValueError):  # one damaged row must not hide the rest
                found[table_id] = Listing(version, updated, Seating.model_validate_json(seating))
        return found

    async def versions(self, ids: Collection[str]) -> Sequence[tuple[str, int]]:
        query = sa.select(tables.c.id, tables.c.version).where(tables.c.id.in_(ids))
        return await self.run(query) if ids else []

    async def claim_due(self, now: float) -> list[str]:
        """Tables that need a server's attention. They fall due again unless they get it."""
        due = sa.select(tables.c.id).where(tables.c.due <= now).order_by(tables.c.due)
        ids = [row.id for row in await self.run(due.limit(_MOST_DUE))]
        if ids:
            claim = tables.update().where(tables.c.id.in_(ids), tables.c.due <= now)
            await self.run(claim.values(due=now + _BOT_GRACE_SECONDS))
        return ids

    async def run(self, statement: sa.Executable, values: Json | None = None) -> Sequence[Any]:
        return await self.in_thread(partial(_rows, statement, values))

    def run_now(self, statement: sa.Executable) -> Sequence[Any]:
        return self.now(partial(_rows, statement, None))

    def now(self, work: Callable[[sa.Connection], T]) -> T:
        """For start-up and commands, which have no loop to hold up."""
        with database.explained(self.engine.url):
            return self._connected(work)

    async def in_thread(self, work: Callable[[sa.Connection], T]) -> T:
        loop = asyncio.get_running_loop()
        try:
            return await loop.run_in_executor(self._threads, self._connected, work)
        except (OSError, sa.exc.SQLAlchemyError) as error:
            cause = database.cause(error)
            self._trusted_until, self._failing = 0.0, True
            if cause != self._last_failure or time.monotonic() > self._quiet_until:
                logger.error("The database failed: %s", cause)
                self._last_failure, self._quiet_until = cause, time.monotonic() + 60
            if "full" in cause or "No space" in cause:
                text = Text("The server's disk is full.", "サーバーのディスクに空きがありません。")
            else:
                text = Text(
                    "The server cannot use its database.", "サーバーがデータベースを使えません。"
                )
            raise problems.storage_failed(text) from None

    def _connected(self, work: Callable[[sa.Connection], T]) -> T:
        # SQLite would go on writing to a deleted file, and all of it would vanish at exit.
        if self._file and self._opened and not os.path.samestat(self._opened, self._file.stat()):
            raise OSError(f"{self._file} was replaced while in use. Restart the server.")
        try:
            with self.engine.connect() as connection:
                return work(connection)
        except sa.exc.DBAPIError as error:
            if not error.connection_invalidated:
                raise
        # PostgreSQL was restarted. A change that did get through cannot apply twice.
        with self.engine.connect() as connection:
            return work(connection)


def _rows(
    statement: sa.Executable, values: Json | None, connection: sa.Connection
) -> Sequence[Any]:
    result = connection.execute(statement, values)
    return result.all() if result.returns_rows else ()


def _try_writing(connection: sa.Connection, size: int) -> None:
    """Store, change and remove a row, in a transaction that goes to the disk."""
    trial = f"trial {secrets.token_hex(8)}"
    this = tables.c.id == trial
    row = {"id": trial, "version": 0, "updated": 0, "seating": "", "record": ""}
    with database.transaction(connection):
        connection.execute(tables.insert(), row)
        connection.execute(tables.update().where(this).values(record=secrets.token_hex(size // 2)))
        connection.execute(tables.delete().where(this))


def _columns(table: Table) -> Json:
    now, due = time.time(), table.seating.next_alarm
    if table.seating.bot_to_move is not None:
        due = min(now + _BOT_GRACE_SECONDS, due or float("inf"))
    return {
        "version": table.version,
        "updated": now,
        "due": due,
        "seating": table.seating.model_dump_json(),
        "record": table.record_as_text(),
    }
