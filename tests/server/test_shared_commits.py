"""Tables that are laid at the same time share one wait for the disk."""

import asyncio

import sqlalchemy as sa

from tomarigi._server.people import tokens
from tomarigi._server.storage.database import read_url
from tomarigi._server.storage.store import Store
from tomarigi._server.tables.laying import read_seats
from tomarigi._server.tables.table import Table


def test_new_tables_share_a_commit_and_a_repeated_one_spoils_none(database):
    store, statements = Store(read_url(database)), []
    sa.event.listen(store.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    seats = ["human", "human"]
    laid = [
        Table.lay(
            tokens.new_id(), "hens", read_seats(seats), {}, clock=None, hints=False, host_hash=""
        )
        for _ in range(10)
    ]

    async def add_all():
        added = await asyncio.gather(*map(store.add, [*laid, laid[0]]))
        return added, await store.versions([table.id for table in laid])

    try:
        added, stored = asyncio.run(add_all())
        assert (added, len(stored)) == ([True] * 10 + [False], 10)
        assert statements.count("COMMIT") == 1
    finally:
        store.close()
