"""Each player's own mistakes as puzzles, which come back when FSRS says."""

import time
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

import sqlalchemy as sa
from fsrs import Card, Rating, Scheduler

from tomarigi._core.fields import Json
from tomarigi._server import limits
from tomarigi._server.people.results import Result
from tomarigi._server.storage import schema
from tomarigi._server.storage.database import transaction
from tomarigi._server.storage.schema import players, puzzles, results
from tomarigi._server.storage.store import Store
from tomarigi._server.study.notebook import Study, packed, unpacked

# With no steps of minutes: whoever has just seen the answer would only be repeating it.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


class Drill(NamedTuple):
    id: str
    puzzle: Json
    result: Result  # of the game that it comes from
    due: float
    card: str | None  # FSRS's memory of it, once it has been tried


def rescheduled(card: str | None, solved: bool, now: float) -> tuple[str, float]:
    """The card after one more try, and when it is next due."""
    before = Card(card_id=0) if card is None else Card.from_json(card)
    rating = Rating.Good if solved else Rating.Again
    after, _ = _SCHEDULER.review_card(before, rating, datetime.fromtimestamp(now, UTC))
    return after.to_json(), after.due.timestamp()


class Drills:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def replace(self, study: Study, found: Sequence[Json]) -> None:
        """A game's puzzles. One set before keeps its schedule, and the oldest make room."""
        player, result = study.player, study.result
        rows = {
            f"{result.id}.{it['number']}": {"theme": it["theme"], "puzzle": packed(it)}
            for it in found
        }
        shared = {"player": player, "source": result.id, "game": result.game, "due": result.ended}

        def replace(connection: sa.Connection) -> None:
            # An erasure holds the same row, so none of these can arrive after it.
            if not connection.scalar(
                sa.select(players.c.id).filter_by(id=player).with_for_update()
            ):
                return
            own = puzzles.delete().filter_by(player=player)
            connection.execute(own.filter_by(source=result.id).where(puzzles.c.id.not_in(rows)))
            for key, row in rows.items():
                insert = schema.insert(connection.engine.name, puzzles)
                insert = insert.values(id=key, ended=result.ended, **shared, **row)
                connection.execute(
                    insert.on_conflict_do_update(index_elements=["player", "id"], set_=row)
                )
            spare = sa.select(puzzles.c.id).filter_by(player=player, game=result.game)
            spare = spare.order_by(puzzles.c.ended.desc()).offset(limits.PUZZLES_KEPT)
            connection.execute(own.where(puzzles.c.id.in_(spare)))

        def whole(connection: sa.Connection) -> None:
            with transaction(connection):
                replace(connection)

        await self._store.in_thread(whole)

    async def listed(self, player: str, game: str) -> list[Json]:
        """The soonest due first."""
        query = sa.select(
            puzzles.c.id, puzzles.c.theme, puzzles.c.due, puzzles.c.card.is_(None).label("new")
        )
        query = query.filter_by(player=player, game=game).order_by(puzzles.c.due, puzzles.c.id)
        return [row._asdict() for row in await self._store.run(query)]

    async def find(self, player: str, key: str) -> Drill | None:
        return next(iter(await self._drills(_whole(player).where(puzzles.c.id == key))), None)

    async def page(self, player: str, skip: int, most: int) -> list[Drill]:
        return await self._drills(_whole(player).order_by(puzzles.c.id).offset(skip).limit(most))

    async def _drills(self, query: sa.Executable) -> list[Drill]:
        return [
            Drill(
                row.id,
                unpacked(row.puzzle),
                Result.model_validate_json(row.result),
                row.due,
                row.card,
            )
            for row in await self._store.run(query)
        ]

    async def note_try(self, player: str, drill: Drill, solved: bool) -> float:
        """When it is next due. Only a try at a due puzzle counts, so a second changes nothing."""
        if drill.due > (now := time.time()):
            return drill.due
        card, due = rescheduled(drill.card, solved, now)
        this = puzzles.update().filter_by(player=player, id=drill.id, due=drill.due)
        if await self._store.run(this.values(card=card, due=due).returning(puzzles.c.id)):
            return due
        return ((await self.find(player, drill.id)) or drill).due


def _whole(player: str) -> sa.Select[Any]:
    source = (results.c.player == puzzles.c.player) & (results.c.id == puzzles.c.source)
    query = sa.select(puzzles, results.c.result).join_from(puzzles, results, source)
    return query.where(puzzles.c.player == player)
