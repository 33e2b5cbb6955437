"""What the coach does unasked, one job at a time, while nobody is waiting for the server."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import date
from functools import partial

from pydantic_core import from_json
from starlette.concurrency import run_in_threadpool

from tomarigi._core.errors import InvalidInput
from tomarigi._core.fields import Json
from tomarigi._kit.registry import module_named
from tomarigi._kit.study.version import coach_version
from tomarigi._server import limits
from tomarigi._server.problems import Problem
from tomarigi._server.storage.store import Store
from tomarigi._server.study.drills import Drills
from tomarigi._server.study.notebook import Notebook, Study
from tomarigi._server.workers.coaches import Coaches

logger = logging.getLogger("tomarigi")

REST_SECONDS = 3.0
SEALED_SECONDS = 300.0
_OWNER = "tutor"
_MOST_WISHES = 100
# Another hand made some of the seat's moves, so they say nothing of the player.
_NOT_THEIR_OWN = {"minded", "played_on"}


async def version_of(game: str) -> str:
    return await run_in_threadpool(coach_version, module_named(game))


def review_job(record: Json, seats: int) -> Json:
    return {"task": "review", "record": record, "seats": seats}


def daily_job(game: str, day: date) -> tuple[str, Json]:
    """With the key that its puzzle is stored under."""
    return f"daily {game} {day}", {"task": "daily", "game": game, "seed": day.toordinal()}


class Tutor:
    def __init__(self, store: Store, coaches: Coaches) -> None:
        self._store, self._coaches = store, coaches
        self.notebook, self.drills = Notebook(store), Drills(store)
        self._wishes: dict[str, Callable[[], Awaitable[object]]] = {}

    def prepare(self, key: str, job: Json) -> None:
        """Have a job's answer in the notebook soon."""
        self._wish(key, partial(self._prepare, key, job))

    def review_again(self, table_id: str, game: str, seats: int) -> None:
        self._wish(table_id, partial(self._review, table_id, game, seats))

    def _wish(self, key: str, work: Callable[[], Awaitable[object]]) -> None:
        if len(self._wishes) < _MOST_WISHES:
            self._wishes.setdefault(key, work)

    async def run(self) -> None:
        while True:
            await asyncio.sleep(REST_SECONDS)
            try:
                # A study that fails falls due again, and a wish comes back with its next request.
                with suppress(Problem, InvalidInput):
                    while not self._coaches.is_busy() and await self._work():
                        pass
            except Exception:
                logger.exception("The coach's idle work failed.")

    async def _work(self) -> bool:
        """One study and one wish, so that neither kind starves the other."""
        if study := await self.notebook.claim():
            try:
                await self._take_up(study)
            except asyncio.CancelledError:  # the server is stopping, and the next need not wait
                with suppress(Problem):
                    await self.notebook.put_off(study, study.result.ended)
                raise
        if key := next(iter(self._wishes), None):
            await self._wishes.pop(key)()
        return bool(study or key)

    async def _take_up(self, study: Study) -> None:
        listings = await self._store.listings([study.result.id])
        # While others still play its deal, a league's game must tell nobody anything.
        if not all(listing.seating.is_laid_open for listing in listings.values()):
            await self.notebook.put_off(study, time.time() + SEALED_SECONDS)
            return
        with suppress(InvalidInput):  # this coach cannot review such a game
            await self._study(study)
        await self.notebook.finish(study, await version_of(study.result.game))

    async def _study(self, study: Study) -> None:
        result = study.result
        review = await self._review(result.id, result.game, len(result.seats))
        if review is None or not _NOT_THEIR_OWN.isdisjoint(result.notes):
            return
        findings = review["findings"][result.seat]
        await self.notebook.note_findings(study, findings)
        slips = sorted(findings["slips"], key=lambda slip: (not slip["grade"], -slip["points"]))
        numbers = [slip["number"] for slip in slips[: limits.PUZZLES_TRIED]]
        if record := await self._record(result.id):
            job = review_job(record, len(result.seats)) | {"task": "puzzles", "numbers": numbers}
            await self.drills.replace(study, (await self._ask(job))["puzzles"])

    async def _review(self, table_id: str, game: str, seats: int) -> Json | None:
        """This coach's review, stored. None if the table is gone."""
        review = await self.notebook.read(table_id)
        if review and review["coach"] == await version_of(game):
            return review
        if (record := await self._record(table_id)) is None:
            return None
        review = await self._ask(review_job(record, seats))
        await self.notebook.write_review(table_id, review)
        return review

    async def _prepare(self, key: str, job: Json) -> None:
        if await self.notebook.read(key) is None:
            await self.notebook.write(key, await self._ask(job))

    async def _record(self, table_id: str) -> Json | None:
        stored = (await self._store.records([table_id])).get(table_id)
        return None if stored is None else from_json(stored)

    async def _ask(self, job: Json) -> Json:
        return await self._coaches.idle.ask(job, _OWNER)
