"""The routes for hints."""

from typing import Annotated, Any

from fastapi import APIRouter, Body
from starlette.concurrency import run_in_threadpool

from tomarigi._core.backstage import names_in
from tomarigi._core.fields import Json
from tomarigi._core.game import Game
from tomarigi._core.text import Language, Text
from tomarigi._games import open_game
from tomarigi._kit.scorer.guesses import made_up
from tomarigi._server import problems
from tomarigi._server.api.asking import Asker
from tomarigi._server.problems import Problem
from tomarigi._server.tables.table import Table

router = APIRouter()


@router.get("/tables/{table_id}/hint")
async def hint(table_id: str, asker: Asker) -> Json:
    """This seat's moves, best first, and the best few as plans with reasons."""
    async with asker.hall.visit(table_id) as room:
        game, seating = room.table.game, room.table.seating
        seat = seating.seat_of(asker.who)
        if not seating.allows_hints:
            raise Problem(
                403, "Hints are off at this table.", "このテーブルではヒントを使えません。"
            )
        if not seating.started:
            raise problems.not_started()
        names = seating.names(asker.language)
        advice = await ask_coach(asker, "hint", game, seat, names)

        def note(table: Table) -> None:
            if not table.seating.over:
                table.seating.seats[seat].hinted = True

        await asker.hall.change(room, note)
    return {**advice, "decision": seating.seats[seat].decision}


@router.post("/hint")
async def hint_on_position(data: Annotated[dict[str, Any], Body()], asker: Asker) -> Json:
    """The same for the seat to move in a position, or at the end of a record."""
    game = await run_in_threadpool(open_game, data, 0)
    names = names_shown(game, asker.language)
    advice = await ask_coach(asker, "hint", game, game.to_move, names)
    return {**advice, "made_up": made_up(game, advice["seat"], names, asker.language)}


def names_shown(game: Game, language: Language) -> list[str]:
    return [
        name or Text(f"Player {seat}", f"プレイヤー{seat}").to(language)
        for seat, name in enumerate(names_in(game), start=1)
    ]


async def ask_coach(
    asker: Asker, task: str, game: Game, seat: int | None, names: list[str], **more: object
) -> Json:
    asker.allowance.hints.spend()
    job = {"task": task, "record": game.record(), "seat": seat, "names": names, **more}
    return await asker.hall.coaches.hints.ask(
        {**job, "language": asker.language}, asker.owner, asker.watch
    )
