"""Players in the database: their devices, settings, results and ratings."""

import json
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar

import sqlalchemy as sa

from tomarigi._core.fields import Json
from tomarigi._server import limits, problems
from tomarigi._server.people import ledger, tokens
from tomarigi._server.people.ratings import Rating
from tomarigi._server.people.results import Result
from tomarigi._server.people.seat_tokens import end_seat_tokens
from tomarigi._server.people.tokens import Bearer
from tomarigi._server.problems import Problem
from tomarigi._server.storage.batches import Batches
from tomarigi._server.storage.database import transaction
from tomarigi._server.storage.schema import PERSONAL, devices, places, players, ratings, results
from tomarigi._server.storage.store import Store

T = TypeVar("T")

_SEEN_SECONDS = 3600  # a device's last use is kept to the hour, so that looking seldom writes
_BY_TOKEN = sa.select(devices.c.token_hash, devices.c.player, devices.c.id, devices.c.seen).where(
    devices.c.token_hash.in_(sa.bindparam("hashes", expanding=True))
)


class Profile(NamedTuple):
    name: str
    created: float
    settings: Json
    ratings: dict[str, Rating]


class Players:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._lookups = Batches(self._look_up)

    # Who is asking.

    async def bearer(self, token: str | None) -> Bearer:
        """Asked afresh each time, so that a device is locked out of every server at once."""
        if token is None or not tokens.is_players(token):
            return Bearer(token)
        if (found := await self._lookups.do(token)) is None:
            raise problems.locked_out()
        return found

    async def bearers(self, given: Collection[str | None]) -> dict[str | None, Bearer]:
        """An unknown player's token is treated as any other wrong token is."""
        wanted = [token for token in given if token and tokens.is_players(token)]
        found = await self._look_up(wanted) if wanted else []
        return {token: Bearer(token) for token in given} | {it.token: it for it in found if it}

    async def _look_up(self, given: Sequence[str]) -> list[Bearer | None]:
        hashes, now = [tokens.hashed(token) for token in given], time.time()
        rows = {row.token_hash: row for row in await self._store.run(_BY_TOKEN, {"hashes": hashes})}
        if stale := [row.id for row in rows.values() if now - row.seen > _SEEN_SECONDS]:
            with suppress(Problem):  # a full disk must not stop anyone from looking
                await self._store.run(
                    devices.update().where(devices.c.id.in_(stale)).values(seen=now)
                )
        return [
            Bearer(token, row.player, row.id) if (row := rows.get(hashed)) else None
            for token, hashed in zip(given, hashes, strict=True)
        ]

    # A player.

    async def create(self, name: str, device: str) -> tuple[str, str]:
        """Their id, and their first device's token."""
        player = tokens.new_id()

        def create(connection: sa.Connection) -> str:
            row = {"id": player, "name": name, "created": time.time(), "settings": "{}"}
            with transaction(connection):
                connection.execute(players.insert(), row)
                return _add_device(connection, player, device, link=False)[1]

        return player, await self._store.in_thread(create)

    async def profile(self, player: str) -> Profile:
        query = sa.select(players, ratings).outerjoin(ratings, ratings.c.player == players.c.id)
        rows = await self._store.run(query.where(players.c.id == player))
        if not rows:
            raise problems.locked_out()
        rated = {r.game: Rating(r.rating, r.deviation, r.games) for r in rows if r.game}
        return Profile(rows[0].name, rows[0].created, json.loads(rows[0].settings), rated)

    async def rename(self, player: str, name: str) -> None:
        await self._store.run(players.update().where(players.c.id == player).values(name=name))

    async def change_settings(self, player: str, changes: Json) -> Json:
        """Key by key, so that two devices do not undo each other's changes. Null removes a key."""

        def change(connection: sa.Connection) -> Json | None:
            this = players.c.id == player
            old = json.loads(connection.scalars(sa.select(players.c.settings).where(this)).one())
            new = {key: value for key, value in (old | changes).items() if value is not None}
            if len(text := json.dumps(new)) > limits.SETTINGS_BYTES:
                return None
            connection.execute(players.update().where(this).values(settings=text))
            return new

        if (settings := await self._holding([player], change)) is None:
            size = limits.SETTINGS_BYTES // 1024
            raise Problem(413, f"Settings can be up to {size} kB.", f"設定は{size}kBまでです。")
        return settings

    async def tables(self, player: str) -> list[str]:
        query = sa.select(places.c.id).where(places.c.player == player).order_by(places.c.since)
        return [row.id for row in await self._store.run(query)]

    async def erase(self, player: str, seats: Mapping[str, int]) -> None:
        """`seats`, by table, are those that bore their name, besides those in their results."""

        def erase(connection: sa.Connection) -> None:
            own = _results(connection, results.c.player == player)
            named = {it.id: it.seat for _, it in own if "brought" not in it.notes} | dict(seats)
            for table_id, seat in named.items():
                for other, result in _results(connection, results.c.id == table_id):
                    if seat < len(result.seats):
                        result.seats[seat].name = ""
                        this = results.update().filter_by(player=other, id=table_id)
                        connection.execute(this.values(result=result.model_dump_json()))
            _delete(connection, player)

        await self._holding([player], erase)

    async def merge(self, player: str, other: str) -> None:
        """All of `other` becomes `player`'s. Of two ratings, the one with more games is kept."""

        def merge(connection: sa.Connection) -> None:
            for row in connection.execute(ratings.select().filter_by(player=other)).all():
                fewer = ratings.delete().where(ratings.c.games < row.games)
                connection.execute(fewer.filter_by(player=player, game=row.game))
            # Handing a table over has entered its result afresh, without the change of rating.
            for _, result in _results(connection, results.c.player == other):
                if result.rating is not None:
                    ledger.add_result(connection, player, result)
            for table in PERSONAL:
                twin, move = table.alias(), table.update().where(table.c.player == other)
                keys = [column.name for column in table.primary_key if column.name != "player"]
                held = (twin.c.player == player, *(twin.c[key] == table.c[key] for key in keys))
                connection.execute(move.where(~sa.exists().where(*held)).values(player=player))
            _delete(connection, other)

        await self._holding([player, other], merge)

    # Devices.

    async def devices(self, player: str) -> list[Json]:
        columns = devices.c.id, devices.c.name, devices.c.link, devices.c.created, devices.c.seen
        query = sa.select(*columns, devices.c.push.is_not(None).label("push"))
        query = query.where(devices.c.player == player).order_by(devices.c.created)
        return [row._asdict() for row in await self._store.run(query)]

    async def add_device(self, player: str, name: str, link: bool) -> tuple[str, str]:
        """Its id and token."""
        return await self._holding([player], lambda held: _add_device(held, player, name, link))

    async def set_push(self, who: Bearer, subscription: str | None) -> None:
        """A page repeats it at each visit, so only a change is written."""
        this = devices.update().where(devices.c.push.is_distinct_from(subscription))
        await self._store.run(this.filter_by(id=who.device).values(push=subscription))

    async def renew_token(self, who: Bearer) -> str:
        token, old = tokens.new_players_token(), tokens.hashed(who.token or "")
        change = devices.update().filter_by(token_hash=old).values(token_hash=tokens.hashed(token))
        if not await self._store.run(change.returning(devices.c.id)):
            raise problems.locked_out()
        return token

    async def lock_out(self, who: Bearer, device: str) -> bool:
        """Another device takes the links and seat tokens with it, since it may have kept one."""
        player = who.player or ""
        own = devices.delete().filter_by(player=player)

        def lock_out(connection: sa.Connection) -> bool:
            with transaction(connection):
                link = connection.scalar(
                    sa.select(devices.c.link).filter_by(player=player, id=device)
                )
                if link is False and device != who.device:
                    end_seat_tokens(connection, player)
                    connection.execute(own.where(devices.c.link, devices.c.id != who.device))
                connection.execute(own.filter_by(id=device))
            return link is not None

        return tokens.is_id(device) and await self._store.in_thread(lock_out)

    async def lock_all_out(self, player: str) -> None:
        def lock_out(connection: sa.Connection) -> None:
            with transaction(connection):
                end_seat_tokens(connection, player)
                connection.execute(devices.delete().filter_by(player=player))

        await self._store.in_thread(lock_out)

    # Results.

    async def results(self, player: str, game: str | None, skip: int, most: int) -> list[Result]:
        """The latest first."""
        query = sa.select(results.c.result).where(results.c.player == player)
        if game is not None:
            query = query.where(results.c.game == game)
        query = query.order_by(results.c.ended.desc(), results.c.id).offset(skip).limit(most)
        return [Result.model_validate_json(row.result) for row in await self._store.run(query)]

    async def bring(self, player: str, brought: Sequence[Result]) -> None:
        def bring(connection: sa.Connection) -> bool:
            count = sa.select(sa.func.count()).where(results.c.player == player)
            if connection.scalars(count).one() >= limits.RESULTS_BROUGHT:
                return False
            for result in brought:
                ledger.add_result(connection, player, result)
            return True

        if not await self._holding([player], bring):
            raise Problem(
                409,
                f"A player with {limits.RESULTS_BROUGHT:,} results can bring no more.",
                f"戦績が{limits.RESULTS_BROUGHT:,}件あるため、これ以上は取り込めません。",
            )

    async def drop_result(self, player: str, result: str) -> None:
        own = results.delete().filter_by(player=player, id=result)
        await self._holding([player], lambda connection: connection.execute(own))

    async def _holding(self, ids: Sequence[str], work: Callable[[sa.Connection], T]) -> T:
        """In a transaction that no other change to these players can cut into."""
        rows = sa.select(players.c.id).where(players.c.id.in_(ids)).order_by(players.c.id)

        def hold(connection: sa.Connection) -> T:
            with transaction(connection):
                if len(connection.scalars(rows.with_for_update()).all()) < len(ids):
                    raise problems.locked_out()
                return work(connection)

        return await self._store.in_thread(hold)


def _add_device(connection: sa.Connection, player: str, name: str, link: bool) -> tuple[str, str]:
    """The longest unused make room, so that nobody is kept out by devices that they have lost."""
    own = sa.select(devices.c.id).filter_by(player=player, link=link)
    spare = own.order_by(devices.c.seen.desc()).offset(limits.DEVICES_PER_PLAYER - 1)
    connection.execute(devices.delete().where(devices.c.id.in_(spare)))
    device, token, now = tokens.new_id(), tokens.new_players_token(), time.time()
    row = {"id": device, "player": player, "name": name, "link": link, "created": now, "seen": now}
    connection.execute(devices.insert(), {**row, "token_hash": tokens.hashed(token)})
    return device, token


def _results(connection: sa.Connection, where: sa.ColumnElement[bool]) -> list[tuple[str, Result]]:
    rows = connection.execute(sa.select(results.c.player, results.c.result).where(where))
    return [(player, Result.model_validate_json(result)) for player, result in rows]


def _delete(connection: sa.Connection, player: str) -> None:
    for table in PERSONAL:
        connection.execute(table.delete().where(table.c.player == player))
    connection.execute(players.delete().where(players.c.id == player))
