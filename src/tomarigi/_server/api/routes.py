"""The routes for laying a table and playing at it."""

from functools import cache
from typing import Any

from fastapi import APIRouter, Response
from pydantic_core import to_json

from tomarigi._core.errors import InvalidInput
from tomarigi._core.fields import Json
from tomarigi._core.rules import Rules
from tomarigi._core.text import Language
from tomarigi._kit.module import GameModule
from tomarigi._kit.registry import module_named
from tomarigi._server.api import schemas
from tomarigi._server.api.asking import Asker
from tomarigi._server.people import tokens
from tomarigi._server.problems import Problem
from tomarigi._server.tables import log
from tomarigi._server.tables.history import score_history
from tomarigi._server.tables.laying import read_seats
from tomarigi._server.tables.table import Table

router = APIRouter()


@router.get("/health")
async def health(asker: Asker) -> dict[str, str]:
    """200 while the server can read and write its database."""
    await asker.hall.store.check()
    return {"status": "ok"}


@router.get("/games/{game}", response_model=Json)
async def catalogue(game: str, asker: Asker) -> Response:
    """What is printed on a game's components."""
    printed = _catalogue(game_at(game).rules(), asker.language)
    return Response(printed, media_type="application/json")


def game_at(game: str) -> GameModule:
    """The game that a path names."""
    try:
        return module_named(game)
    except InvalidInput as error:
        raise Problem(404, error.text.en, error.text.ja) from None


@cache
def _catalogue(rules: Rules[Any], language: Language) -> bytes:
    return to_json(rules.catalogue(language))


@router.post("/tables", status_code=201)
async def lay_table(wanted: schemas.NewTable, asker: Asker) -> schemas.Created:
    """Lay a table. Its id is the invitation."""
    asker.will_lay()
    host_token = tokens.new_token()
    table = Table.lay(
        tokens.new_id(),
        wanted.game,
        read_seats(wanted.seats),
        wanted.options,
        clock=wanted.clock,
        hints=wanted.hints,
        host_hash=tokens.hashed(host_token),
        host_player=asker.who.player,
        position=wanted.position,
    )
    await asker.hall.add(table)
    return schemas.Created(id=table.id, host_token=host_token)


@router.post("/tables/{table_id}/seats", status_code=201)
async def sit_down(table_id: str, guest: schemas.Sit, asker: Asker) -> schemas.Seated:
    """Take the lowest free seat. Play starts once every seat is taken."""
    async with asker.hall.visit(table_id, fresh=False) as room:
        seat, token = await asker.hall.change(
            room, lambda table: table.sit(guest.name, guest.key, asker.who)
        )
    return schemas.Seated(seat=seat, token=token)


@router.get("/tables/{table_id}", response_model=schemas.TableBody)
async def look(table_id: str, asker: Asker) -> Response:
    """The table as the token's seat sees it; without a token, as a spectator does."""
    async with asker.hall.visit(table_id) as room:
        return asker.sees(room)


@router.post(
    "/tables/{table_id}/moves",
    response_model=schemas.TableBody,
    responses={202: {"model": schemas.TableBody, "description": "Held: nothing was applied."}},
)
async def move(table_id: str, chosen: schemas.Move, asker: Asker) -> Response:
    """Make a move. Repeating the last accepted request changes nothing."""

    def act(table: Table) -> bool:
        seat = table.seating.seat_of(asker.who)
        return table.move(seat, chosen.decision, chosen.move, chosen.hold)

    async with asker.hall.visit(table_id, fresh=False) as room:
        return asker.sees(room, 200 if await asker.hall.change(room, act) else 202)


@router.post("/tables/{table_id}/undo", response_model=schemas.TableBody)
async def undo(table_id: str, asked: schemas.Undo, asker: Asker) -> Response:
    """Take back this seat's last chosen move."""
    return await asker.changes(
        table_id, lambda table: table.undo(table.seating.seat_of(asker.who), asked.decision)
    )


@router.put("/tables/{table_id}/habits", response_model=schemas.TableBody)
async def set_habits(table_id: str, habits: schemas.HabitsByCard, asker: Asker) -> Response:
    """Replace this seat's habits: which powers to use always, never, or only when asked."""
    return await asker.changes(
        table_id, lambda table: table.set_habits(table.seating.seat_of(asker.who), habits)
    )


@router.get("/tables/{table_id}/log", response_model=list[schemas.Line])
async def whole_log(table_id: str, asker: Asker) -> list[Json]:
    """Every line of the log, oldest first."""
    async with asker.hall.visit(table_id) as room:
        game, seating = room.table.game, room.table.seating
    seat, names = seating.viewer(asker.who).seat, seating.names(asker.language)
    seating.require_open_to(seat)
    return log.lines(game, seat, names, asker.language)


@router.get("/tables/{table_id}/record")
async def record(table_id: str, asker: Asker) -> Json:
    """The record of a finished game."""
    table = await _finished(table_id, asker)
    table.seating.require_open_to(None)
    return table.record(asker.language)


@router.get("/tables/{table_id}/scores", response_model=list[schemas.Moment])
async def scores(table_id: str, asker: Asker) -> list[Json]:
    """How the scores of a finished game grew."""
    return score_history((await _finished(table_id, asker)).game)


async def _finished(table_id: str, asker: Asker) -> Table:
    async with asker.hall.visit(table_id) as room:
        table = room.table
    if not table.game.is_over:
        raise Problem(
            403,
            "The record shows every hand, so it is sealed until the game is over.",
            "棋譜には全員の手札が含まれるため、ゲームが終わるまで見られません。",
        )
    return table
