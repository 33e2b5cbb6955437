"""The routes for a player: their tables, settings and results, and taking all of it away."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Path, Query
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse

from tomarigi._core.fields import Json
from tomarigi._games import modules
from tomarigi._server import limits, problems
from tomarigi._server.api import player_schemas as shapes
from tomarigi._server.api import schemas
from tomarigi._server.api.asking import Asker, Me
from tomarigi._server.api.bodies import summary
from tomarigi._server.api.routes import game_at
from tomarigi._server.people import belongings, ratings, sheets
from tomarigi._server.people.results import Result
from tomarigi._server.tables.seating import Side

router = APIRouter()

SheetId = Annotated[str, Path(pattern=r"^[A-Za-z0-9_-]{1,24}$")]


@router.post("/players", status_code=201)
async def become_player(given: shapes.NewPlayer, asker: Asker) -> shapes.Keyed:
    """A name is all that it takes. The token is the only way back to this player."""
    if given.passphrase or not asker.door.closed:  # a page learns of the door by knocking
        asker.allowance.players.spend()
    await asker.door.admit(asker.hall.store, given.passphrase)
    player, token = await asker.hall.players.create(given.name, given.device)
    return shapes.Keyed(id=player, token=token)


@router.get("/me", response_model=shapes.Profile)
async def profile(me: Me, asker: Asker, finished: bool = True) -> Json:
    """The player, and their latest tables: first those where it is their turn."""
    store, listed = asker.hall.store, []
    own = await asker.hall.players.profile(me)
    found = await store.listings_of(me, False, limits.TABLES_LISTED)
    if finished:
        found |= await store.listings_of(me, True, limits.TABLES_LISTED)
    asker.allowance.requests.spend(len(found) // 20)
    for table_id, (version, updated, seating) in found.items():
        viewer = seating.viewer(asker.who)
        if viewer.host or viewer.seat is not None:
            brief = summary(table_id, version, seating, viewer, asker.language)
            listed.append(brief | {"updated": updated, "your_turn": seating.is_due(viewer.seat)})
    listed.sort(key=lambda table: (not table["your_turn"], table["over"], -table["updated"]))
    return {
        "id": me,
        "name": own.name,
        "tables": listed,
        "ratings": {game: rating.shown() for game, rating in own.ratings.items()},
        "settings": own.settings,
    }


@router.put("/me/name", status_code=204)
async def rename(given: schemas.Named, me: Me, asker: Asker) -> None:
    """A seat keeps the name under which it was taken."""
    await asker.hall.players.rename(me, given.name)


@router.patch("/me/settings")
async def change_settings(
    changes: Annotated[dict[schemas.Short, Any], Body()], me: Me, asker: Asker
) -> Json:
    """Set these keys, or remove those that are null. Replies with all the settings."""
    return await asker.hall.players.change_settings(me, shapes.storable(changes))


@router.post("/me/seats")
async def adopt(held: shapes.SeatsHeld, me: Me, asker: Asker) -> list[bool]:
    """Make the seats and tables of these tokens the player's. For each, whether it now is."""
    asker.allowance.adoptions.spend(len(held.tables))
    return [await belongings.adopt(asker.hall, me, it.id, it.token) for it in held.tables]


@router.get("/me/results", response_model=list[shapes.ResultShown])
async def results(
    me: Me, asker: Asker, game: str | None = None, skip: Annotated[int, Query(ge=0, le=10**9)] = 0
) -> list[Json]:
    """Their finished games, the latest first, a page at a time."""
    asker.allowance.lookups.spend()
    name = None if game is None else game_at(game).name
    page = await asker.hall.players.results(me, name, skip, limits.RESULTS_PER_PAGE)
    return [result.shown(asker.language) for result in page]


@router.post("/me/results", status_code=204)
async def bring_results(given: shapes.ResultsBrought, me: Me, asker: Asker) -> None:
    """Add results that a browser kept. They are never rated, and replace none."""
    asker.allowance.adoptions.spend(len(given.results) // 10 + 1)
    brought = [
        Result(
            **it.model_dump(exclude={"seats"}),
            seats=[Side(name=side.name, bot=side.bot) for side in it.seats],
            notes=["brought"],
        )
        for it in given.results
    ]
    await asker.hall.players.bring(me, brought)


@router.put("/me/sheets/{sheet_id}", response_model=shapes.ResultShown)
async def keep_sheet(sheet_id: SheetId, given: shapes.SheetKept, me: Me, asker: Asker) -> Json:
    """Score a real table's sheet, and keep it as a result. The same id again corrects it."""
    asker.allowance.lookups.spend()
    asker.allowance.adoptions.spend()
    game, sheet = game_at(given.game), shapes.storable(given.sheet)
    result = await run_in_threadpool(
        sheets.result_of, game, sheet_id, sheet, given.seat, given.ended, asker.language
    )
    await asker.hall.players.bring(me, [result])
    return result.shown(asker.language)


@router.delete("/me/sheets/{sheet_id}", status_code=204)
async def drop_sheet(sheet_id: SheetId, me: Me, asker: Asker) -> None:
    """Take a sheet out of their results."""
    await asker.hall.players.drop_result(me, sheets.result_id(sheet_id))


@router.get("/ratings")
async def anchors() -> dict[str, dict[str, float]]:
    """The bots' fixed ratings, by game and level."""
    return {game.name: ratings.anchors(game.name) for game in modules()}


@router.get("/me/export", response_model=Json)
async def export(me: Me, asker: Asker) -> StreamingResponse:
    """All that is stored about the player."""
    asker.allowance.exports.spend()
    return StreamingResponse(
        belongings.export(asker.hall, me, asker.language),
        media_type="application/json",
        headers={"Content-Disposition": 'attachment; filename="tomarigi-me.json"'},
    )


@router.post("/me/merge", status_code=204)
async def merge(given: shapes.OtherSelf, me: Me, asker: Asker) -> None:
    """Take over the tables, results and devices of the player whose token this is."""
    asker.allowance.exports.spend()
    other = (await asker.hall.players.bearers([given.token]))[given.token].player
    if other is None:
        raise problems.Problem(
            403, "That is not a player's token.", "それはプレイヤーのトークンではありません。"
        )
    if other != me:
        await belongings.merge(asker.hall, me, other)


@router.delete("/me", status_code=204)
async def erase(me: Me, asker: Asker) -> None:
    """Their name and messages leave every table, and a bot plays on in any unfinished game."""
    await belongings.erase(asker.hall, me)
