"""The tables in memory: one writer each, stored before anyone hears, dropped when idle."""

import asyncio
import itertools
import logging
import time
from collections.abc import AsyncIterator, Callable, Collection, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from pydantic_core import to_json

from tomarigi._core.errors import Refusal
from tomarigi._core.text import Language
from tomarigi._server import limits, problems
from tomarigi._server.api.bodies import table_body
from tomarigi._server.people import tokens
from tomarigi._server.people.players import Players
from tomarigi._server.problems import Problem
from tomarigi._server.push.pusher import Pusher
from tomarigi._server.storage import news
from tomarigi._server.storage.store import DELETED, Store
from tomarigi._server.study.tutor import Tutor
from tomarigi._server.tables.seating import Viewer
from tomarigi._server.tables.table import Table
from tomarigi._server.workers.coaches import Coaches
from tomarigi._server.workers.queue import Need
from tomarigi._server.workers.thinkers import Thinkers

logger = logging.getLogger("tomarigi")
T = TypeVar("T")

IDLE_SECONDS = 120.0
ROUNDS_SECONDS = 0.5
_ROUNDS_PER_COMPARISON = 4
_PRESENT_SECONDS = 5.0  # after a look without a socket


@dataclass(eq=False)
class Room:
    """A table as last stored, and who is using it."""

    id: str
    table: Table = field(init=False)
    version: int = 0  # 0 until the table is loaded, and once it is deleted
    writer: asyncio.Lock = field(default_factory=asyncio.Lock)
    watchers: dict[asyncio.Event, int | None] = field(default_factory=dict)  # with their seats
    visitors: int = 0
    last_visit: float = 0.0
    bots_playing: bool = False
    _player_until: float = 0.0
    _spectator_until: float = 0.0
    _bodies: dict[tuple[Viewer, Language], bytes] = field(default_factory=dict)

    def show(self, table: Table) -> None:
        self.table, self.version = table, table.version
        self._tell()

    def close(self) -> None:
        self.version = 0
        self._tell()

    def _tell(self) -> None:
        self._bodies.clear()
        for watcher in self.watchers:
            watcher.set()

    def need(self) -> Need:
        """How much it matters that a bot's move here comes soon."""
        now = time.monotonic()
        if now < self._player_until or any(seat is not None for seat in self.watchers.values()):
            return Need.WAITING
        return Need.WATCHING if self.watchers or now < self._spectator_until else Need.NOBODY

    def body(self, viewer: Viewer, language: Language) -> bytes:
        if viewer.seat is None:
            self._spectator_until = time.monotonic() + _PRESENT_SECONDS
        else:
            self._player_until = time.monotonic() + _PRESENT_SECONDS
        if (viewer, language) not in self._bodies:
            self._bodies[viewer, language] = to_json(table_body(self.table, viewer, language))
        return self._bodies[viewer, language]


class Hall:
    def __init__(self, store: Store, public_url: str | None = None) -> None:
        self.store = store
        self.players = Players(store)
        self.pusher = Pusher(store, public_url)
        self._running = False
        self.rooms: dict[str, Room] = {}
        self.sockets = 0
        self._waiting_for_bots = 0
        self._thinkers = Thinkers()
        self.coaches = Coaches(self._bots_are_awaited)
        self.tutor = Tutor(store, self.coaches)
        self._tasks: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._running = True
        self._spawn(self._do_rounds())
        self._spawn(self.tutor.run())
        if self.store.engine.name == "postgresql":
            self._spawn(news.listen(self.store.engine, self._hear, self.pusher.seen))
        try:
            yield
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
            await self._thinkers.close()
            await self.coaches.close()
            await self.pusher.close()
            self.store.close()

    async def add(self, table: Table) -> None:
        has_bots = any(seat.bot for seat in table.seating.seats)
        if has_bots and self._waiting_for_bots >= limits.TABLES_WAITING_FOR_BOTS:
            raise limits.bots_are_busy()
        if await self.store.add(table):
            self.welcome(table)

    def welcome(self, table: Table) -> None:
        """A table that has just been stored for the first time."""
        self.pusher.note(table)
        with self._room(table.id) as room:
            if not room.version:
                room.show(table)
                self._wake_bots(room)

    @asynccontextmanager
    async def visit(self, table_id: str, fresh: bool = True) -> AsyncIterator[Room]:
        """Keep a table in memory. `fresh` first asks whether another server has changed it."""
        if not tokens.is_id(table_id):
            raise problems.no_table()
        with self._room(table_id) as room:
            if fresh or not room.version:
                arriving = not room.version
                async with room.writer:
                    await self._catch_up(room)
                if arriving:
                    self._wake_bots(room)
            if room.table.seating.sealed_with and room.table.seating.over:
                await self._unseal(room)
            yield room
            if room.bots_playing:
                self._thinkers.queue.call()

    async def change(self, room: Room, act: Callable[[Table], T]) -> T:
        """Act on a draft of the table, store it, and only then let anyone see it."""
        async with room.writer:
            while True:
                draft = room.table.draft()
                try:
                    result = act(draft)
                except (Problem, Refusal):
                    if await self._catch_up(room):
                        continue
                    raise
                # Every move renews a decision, so an equal seating means an equal game.
                if draft.seating == room.table.seating:
                    if await self._catch_up(room):
                        continue
                    return result
                if await self.store.save(draft):
                    self.pusher.note(draft)
                    room.show(draft)
                    self._wake_bots(room)
                    if draft.seating.over and draft.seating.sealed_with and self._running:
                        self._spawn(self._unseal_all(draft.seating.sealed_with))
                    return result
                if not await self._catch_up(room):
                    raise problems.no_table()

    async def delete(self, room: Room) -> None:
        async with room.writer:
            await self.store.delete(room.id)
            room.close()

    @contextmanager
    def _room(self, table_id: str) -> Iterator[Room]:
        room = self.rooms.get(table_id) or self.rooms.setdefault(table_id, Room(table_id))
        room.visitors += 1
        try:
            yield room
        finally:
            room.visitors -= 1
            room.last_visit = time.monotonic()
            if not room.visitors and not room.version:
                del self.rooms[table_id]

    async def _catch_up(self, room: Room) -> bool:
        try:
            table = await self.store.load(room.id, unless_version=room.version)
        except Problem as problem:
            if problem.status == 404:
                room.close()
            raise
        if table is not None:
            room.show(table)
        return table is not None

    # What happens unasked.

    async def _are_over(self, ids: Collection[str]) -> bool:
        return all(it.seating.over for it in (await self.store.listings(ids)).values())

    async def _unseal(self, room: Room) -> None:
        def unseal(table: Table) -> None:
            table.seating.sealed_with = ()

        if await self._are_over(room.table.seating.sealed_with):
            await self.change(room, unseal)

    async def _unseal_all(self, ids: Collection[str]) -> None:
        """So that open pages hear of it. Any that this misses is unsealed at its next visit."""
        if await self._are_over(ids):
            for table_id in ids:
                with suppress(Problem):
                    async with self.visit(table_id):
                        pass

    def _bots_are_awaited(self) -> bool:
        return any(it.bots_playing and it.need() is not Need.NOBODY for it in self.rooms.values())

    def _wake_bots(self, room: Room) -> None:
        if self._running and not room.bots_playing and room.table.seating.bot_to_move is not None:
            room.bots_playing = True
            self._waiting_for_bots += 1
            self._spawn(self._play_bots(room))

    async def _play_bots(self, room: Room) -> None:
        try:
            with self._room(room.id):
                while (turn := room.table.seating.bot_to_move) is not None:
                    seat, level = turn
                    decision = room.table.seating.seats[seat].decision
                    moves, stand_in = await self._thinkers.think(room.table, seat, level, room.need)
                    play = partial(
                        Table.play_for_bot,
                        seat=seat,
                        decision=decision,
                        moves=moves,
                        stand_in=stand_in,
                    )
                    await self.change(room, play)
        finally:
            room.bots_playing = False
            self._waiting_for_bots -= 1

    async def _do_rounds(self) -> None:
        for count in itertools.count(1):
            await asyncio.sleep(ROUNDS_SECONDS)
            self._drop_idle()
            self._thinkers.queue.call()  # someone may have opened a socket
            with suppress(Problem):
                now = await self.store.keep_time()
                for table_id in await self.store.claim_due(now):
                    self._spawn(self._attend(table_id, now))
                await self.pusher.send_due()
                # SQLite sends no news of another server's moves, and PostgreSQL's can be missed.
                if count % _ROUNDS_PER_COMPARISON == 0:
                    watched = [room.id for room in self.rooms.values() if room.watchers]
                    versions = dict(await self.store.versions(watched))
                    for table_id in watched:
                        self._hear(table_id, versions.get(table_id, DELETED))

    def _drop_idle(self) -> None:
        idle = [room for room in self.rooms.values() if not room.visitors]
        idle.sort(key=lambda room: room.last_visit, reverse=True)
        long_ago = time.monotonic() - IDLE_SECONDS
        for place, room in enumerate(idle):
            if place >= limits.TABLES_IN_MEMORY or room.last_visit < long_ago:
                del self.rooms[room.id]

    def _hear(self, table_id: str, version: int) -> None:
        room = self.rooms.get(table_id)
        if room is not None and room.visitors and room.version < version:
            self._spawn(self._follow(room, version))

    async def _follow(self, room: Room, version: int) -> None:
        async with room.writer:
            if room.version < version:  # unless the news was of our own move
                await self._catch_up(room)

    async def _attend(self, table_id: str, now: float) -> None:
        async with self.visit(table_id) as room:
            await self.change(room, partial(Table.call_time, now=now))
            self._wake_bots(room)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        # The store has logged its own failures, and the table will fall due again.
        if error is not None and not isinstance(error, Problem):
            logger.error("A table's background work failed.", exc_info=error)
