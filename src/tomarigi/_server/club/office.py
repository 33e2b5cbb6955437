"""What the operator does to the database, whether or not servers are running on it."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import NamedTuple

import sqlalchemy as sa

from tomarigi._core.errors import InvalidInput
from tomarigi._core.names import quoted
from tomarigi._core.text import Text
from tomarigi._server.problems import Problem
from tomarigi._server.storage import database
from tomarigi._server.storage.schema import devices, places, players, tables
from tomarigi._server.storage.store import Store
from tomarigi._server.tables.hall import Hall
from tomarigi._server.tables.seating import Seating

DAY = 24 * 3600
_AT_ONCE = 500  # rows, as a reader holds up SQLite's writers


class Stored(NamedTuple):
    id: str
    updated: float
    seating: Seating | None  # None if the row is damaged


class Known(NamedTuple):
    id: str
    name: str
    seen: float | None
    tables: int


@contextmanager
def open_hall(given: str | None) -> Iterator[Hall]:
    """It is not running, so it plays no bot. It neither makes a database nor upgrades one."""
    url = database.read_url(given)
    database.require_current(url)
    with closing(Store(url)) as store:
        try:
            yield Hall(store)
        except Problem as problem:
            raise InvalidInput(problem.text) from None


def all_tables(store: Store, untouched_days: float = 0, only: str = "") -> Iterator[Stored]:
    query = sa.select(tables.c.id, tables.c.updated, tables.c.seating).order_by(tables.c.id)
    if untouched_days:
        query = query.where(tables.c.updated < time.time() - untouched_days * DAY)
    if only:
        query = query.where(tables.c.id == only)
    last = ""
    while page := store.run_now(query.where(tables.c.id > last).limit(_AT_ONCE)):
        for last, updated, stored in page:
            seating = None
            with suppress(ValueError):
                seating = Seating.model_validate_json(stored)
            yield Stored(last, updated, seating)


def is_abandoned(seating: Seating | None) -> bool:
    """If it is also old. A challenge and an upload never finish, and are still wanted."""
    if seating is None or seating.over or seating.league:
        return False
    return not seating.attempts and seating.origin != "upload"


async def prune(store: Store, old: list[Stored]) -> int:
    """How many were deleted: one that has been played at meanwhile is spared."""
    count = 0
    for table in old:
        now = (await store.listings([table.id])).get(table.id)
        if now is not None and now.updated == table.updated:
            await store.delete(table.id)
            count += 1
    return count


def all_players(store: Store) -> list[Known]:
    seen = sa.select(sa.func.max(devices.c.seen)).where(devices.c.player == players.c.id)
    held = sa.select(sa.func.count()).where(places.c.player == players.c.id)
    query = sa.select(players.c.id, players.c.name, seen.scalar_subquery(), held.scalar_subquery())
    return [Known(*row) for row in store.run_now(query.order_by(players.c.created))]


def find_player(store: Store, given: str) -> Known:
    """By id, or by a name that only one has."""
    known, wanted = all_players(store), given.strip()
    found = [it for it in known if it.id == wanted]
    found = found or [it for it in known if it.name and it.name.casefold() == wanted.casefold()]
    if len(found) == 1:
        return found[0]
    name, ids = quoted(given), ", ".join(it.id for it in found)
    if found:
        raise InvalidInput(
            Text(
                f"Several players are called {name}. Give one of their ids: {ids}",
                f"{name} という名前のプレイヤーは複数います。ID で指定してください：{ids}",
            )
        )
    raise InvalidInput(
        Text(f"No player has the name or id {name}.", f"{name} というプレイヤーはいません。")
    )
