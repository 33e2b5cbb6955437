"""The coach's work in the database: what is the same for everyone, and each player's studies."""

import time
import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa
from pydantic_core import from_json, to_json

from tomarigi._core.fields import Json
from tomarigi._server.people.results import Result
from tomarigi._server.storage import schema
from tomarigi._server.storage.database import transaction
from tomarigi._server.storage.schema import coach_notes, results, studies, tables
from tomarigi._server.storage.store import Store

_CLAIM_SECONDS = 120  # after which any server may take a study up again
_TRIES = 3
_WITH_RESULTS = studies.join(
    results, (results.c.player == studies.c.player) & (results.c.id == studies.c.id)
)


class Study(NamedTuple):
    """One player's part in one finished game."""

    player: str
    result: Result
    findings: Json  # empty until it is reviewed


def packed(data: Json) -> bytes:
    return zlib.compress(to_json(data))


def unpacked(data: bytes) -> Json:
    found: Json = from_json(zlib.decompress(data))
    return found


class Notebook:
    def __init__(self, store: Store) -> None:
        self._store = store

    # Reviews by their table's id, daily puzzles and the bots' score pads.

    async def read(self, key: str) -> Json | None:
        rows = await self._store.run(sa.select(coach_notes.c.note).filter_by(key=key))
        return unpacked(rows[0].note) if rows else None

    async def write(self, key: str, note: Json) -> None:
        """The first to be written stays, so that every server gives the same."""
        insert = schema.insert(self._store.engine.name, coach_notes)
        await self._store.run(insert.values(key=key, note=packed(note)).on_conflict_do_nothing())

    async def write_review(self, table_id: str, review: Json) -> None:
        """Unless its table was deleted meanwhile."""
        note = packed(review)

        def write(connection: sa.Connection) -> None:
            with transaction(connection):
                table = sa.select(tables.c.id).filter_by(id=table_id).with_for_update()
                if connection.scalar(table):
                    connection.execute(coach_notes.delete().filter_by(key=table_id))
                    connection.execute(coach_notes.insert().values(key=table_id, note=note))

        await self._store.in_thread(write)

    # Studies.

    async def claim(self) -> Study | None:
        """The latest game that waits. It falls due again unless `finish` is told of it."""
        now = time.time()
        query = sa.select(studies.c.player, studies.c.id, studies.c.tries, results.c.result)
        query = query.select_from(_WITH_RESULTS).where(studies.c.due <= now)
        for row in await self._store.run(query.order_by(studies.c.due.desc()).limit(1)):
            claim = studies.update().filter_by(player=row.player, id=row.id)
            claim = claim.where(studies.c.due <= now).values(
                due=now + _CLAIM_SECONDS if row.tries + 1 < _TRIES else None, tries=row.tries + 1
            )
            if await self._store.run(claim.returning(studies.c.id)):
                return Study(row.player, Result.model_validate_json(row.result), {})
        return None

    async def put_off(self, study: Study, until: float) -> None:
        await self._change(study, due=until, tries=0)

    async def note_findings(self, study: Study, findings: Json) -> None:
        await self._change(study, accuracy=findings["accuracy"], findings=packed(findings))

    async def finish(self, study: Study, coach: str) -> None:
        await self._change(study, coach=coach, due=None, tries=0)

    async def _change(self, study: Study, **values: object) -> None:
        this = studies.update().filter_by(player=study.player, id=study.result.id)
        await self._store.run(this.values(**values))

    async def renew(self, player: str, game: str, coach: str, most: int) -> None:
        """Of the latest games, those that another coach reviewed fall due again."""
        latest = sa.select(studies.c.id, studies.c.coach, studies.c.due).select_from(_WITH_RESULTS)
        latest = latest.where(*_own(player, game)).order_by(results.c.ended.desc()).limit(most)
        rows = await self._store.run(latest)
        if old := [row.id for row in rows if row.due is None and row.coach != coach]:
            # At time 0 they wait behind every game that has no review at all.
            again = studies.update().filter_by(player=player).where(studies.c.id.in_(old))
            await self._store.run(again.values(coach=coach, due=0, tries=0))

    async def latest_game(self, player: str) -> str | None:
        query = sa.select(results.c.game).filter_by(player=player)
        rows = await self._store.run(query.order_by(results.c.ended.desc()).limit(1))
        return rows[0].game if rows else None

    async def counts(self, player: str, game: str) -> tuple[int, int]:
        """How many games are reviewed, and how many wait for the coach."""
        query = sa.select(sa.func.count(studies.c.accuracy), sa.func.count(studies.c.due))
        rows = await self._store.run(query.select_from(_WITH_RESULTS).where(*_own(player, game)))
        return rows[0][0], rows[0][1]

    async def accuracies(self, player: str, game: str, most: int) -> list[Json]:
        """The latest first."""
        query = _reviewed(player, game, studies.c.id, results.c.ended, studies.c.accuracy)
        return [row._asdict() for row in await self._store.run(query.limit(most))]

    async def studies(self, player: str, game: str | None, most: int, skip: int = 0) -> list[Study]:
        """Those that are reviewed, the latest first."""
        query = _reviewed(player, game, results.c.result, studies.c.findings)
        return [
            Study(player, Result.model_validate_json(row.result), unpacked(row.findings))
            for row in await self._store.run(query.offset(skip).limit(most))
        ]


def _own(player: str, game: str | None) -> Sequence[sa.ColumnElement[bool]]:
    return [results.c.player == player, sa.true() if game is None else results.c.game == game]


def _reviewed(player: str, game: str | None, *columns: sa.ColumnElement[Any]) -> sa.Select[Any]:
    query = sa.select(*columns).select_from(_WITH_RESULTS).where(*_own(player, game))
    return query.where(studies.c.accuracy.is_not(None)).order_by(
        results.c.ended.desc(), results.c.id
    )
