"""A player's tables, all at once: adopting them, exporting them, erasing and merging the player."""

from collections.abc import AsyncIterator, Callable
from functools import partial
from itertools import count
from typing import TypeVar

from pydantic_core import from_json, to_json

from tomarigi._core.fields import Json
from tomarigi._core.text import Language
from tomarigi._server import limits
from tomarigi._server.api.bodies import summary
from tomarigi._server.club import leagues
from tomarigi._server.people.tokens import Bearer
from tomarigi._server.problems import Problem
from tomarigi._server.study.insights import exported_puzzles, exported_studies
from tomarigi._server.tables import seats
from tomarigi._server.tables.hall import Hall
from tomarigi._server.tables.seating import Viewer
from tomarigi._server.tables.table import Table

T = TypeVar("T")

_AT_ONCE = 100


async def adopt(hall: Hall, player: str, table_id: str, token: str) -> bool:
    """True if all that the token does at that table, the player's now does."""
    return bool(await _change(hall, table_id, partial(seats.adopt, token=token, player=player)))


async def erase(hall: Hall, player: str) -> None:
    """The player goes last, so that an erasure which was cut short can be asked for again."""
    named = {}
    for table_id in await hall.players.tables(player):
        seat = await _change(hall, table_id, partial(seats.erase, player=player))
        if seat is not None:
            named[table_id] = seat
    await hall.players.erase(player, named)
    await hall.store.in_thread(leagues.drop_empty)


async def merge(hall: Hall, player: str, other: str) -> None:
    playing = await hall.store.listings_of(other, finished=False, most=limits.TABLES_LISTED)
    for listing in playing.values():
        if None not in map(listing.seating.seat_held_by, (player, other)):
            raise Problem(
                409,
                "These two players sit at the same table. Finish or leave that game first.",
                "この2人は同じテーブルに着いています。先にそのゲームを終えるか、席を立ってください。",
            )
    for table_id in await hall.players.tables(other):
        await _change(hall, table_id, partial(seats.hand_over, giver=other, taker=player))
    await hall.players.merge(player, other)


async def _change(hall: Hall, table_id: str, act: Callable[[Table], T]) -> T | None:
    """None for a table that is gone, or that cannot be opened."""
    try:
        async with hall.visit(table_id, fresh=False) as room:
            return await hall.change(room, act)
    except Problem as problem:
        if problem.status in {404, 500}:
            return None
        raise


async def export(hall: Hall, player: str, language: Language) -> AsyncIterator[bytes]:
    """One JSON object, in pieces, since the records of years of play are large."""
    profile = await hall.players.profile(player)
    head = profile._asdict() | {
        "id": player,
        "ratings": {game: rating.shown() for game, rating in profile.ratings.items()},
        "devices": await hall.players.devices(player),
        "leagues": await leagues.of_player(hall.store, player),
    }
    yield to_json(head).removesuffix(b"}")
    for key, pages in (
        ("results", _results),
        ("tables", _tables),
        ("reviews", exported_studies),
        ("puzzles", exported_puzzles),
    ):
        yield f',"{key}":['.encode()
        comma = b""
        async for page in pages(hall, player, language):
            if page:
                yield comma + to_json(page)[1:-1]
                comma = b","
        yield b"]"
    yield b"}"


async def _results(hall: Hall, player: str, language: Language) -> AsyncIterator[list[Json]]:
    for skip in count(step=_AT_ONCE):
        if not (page := await hall.players.results(player, None, skip, _AT_ONCE)):
            return
        yield [result.shown(language) for result in page]


async def _tables(hall: Hall, player: str, language: Language) -> AsyncIterator[list[Json]]:
    ids = await hall.players.tables(player)
    for first in range(0, len(ids), _AT_ONCE):
        listings = await hall.store.listings(ids[first : first + _AT_ONCE])
        # A record shows every hand, so that of a game in play stays sealed.
        records = await hall.store.records(
            [key for key, it in listings.items() if it.seating.is_laid_open]
        )
        page = []
        for table_id, (version, updated, seating) in listings.items():
            seat = seating.seat_held_by(player)
            viewer = Viewer(seat, seating.is_host(Bearer(player=player)))
            own = {
                "updated": updated,
                "options": seating.options,
                "habits": {} if seat is None else seating.seats[seat].habits,
                "messages": [said.model_dump() for said in seating.messages if said.seat == seat],
                "record": from_json(records[table_id]) if table_id in records else None,
            }
            page.append(summary(table_id, version, seating, viewer, language) | own)
        yield page
