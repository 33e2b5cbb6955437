"""The routes of the analysis board and the draft trainer. Only playing on stores anything.

They know a position only from the request, a finished game or a fresh deal, never from a table in
play, so they give no hint that its rules withhold.
"""

from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter
from pydantic import Field
from starlette.concurrency import run_in_threadpool

from tomarigi._core import files, start
from tomarigi._core.fields import Json, read_number
from tomarigi._core.game import Game
from tomarigi._core.seeds import read_seed
from tomarigi._core.text import Language, Text
from tomarigi._games import open_game
from tomarigi._kit import analysis
from tomarigi._kit.scorer.guesses import made_up
from tomarigi._server.api import schemas
from tomarigi._server.api.asking import Asker
from tomarigi._server.api.bodies import table_body
from tomarigi._server.api.companion import RAW, Upload
from tomarigi._server.api.hints import ask_coach, names_shown
from tomarigi._server.api.replays import Moment, finished_at, take_over
from tomarigi._server.tables import laying
from tomarigi._server.tables.seating import Seat, Viewer
from tomarigi._server.tables.table import Table

router = APIRouter()

Step = Annotated[list[schemas.Short], Field(min_length=1, max_length=20)]


class Study(schemas.Request):
    position: dict[str, Any]
    line: list[Step] = Field(
        [], max_length=500, description="The moves tried, a list for each tap."
    )


class Kept(schemas.Request):
    position: dict[str, Any]
    moves: Step


class StudyOn(Study):
    bot: schemas.Short = "hard"


class Opening(schemas.Request):
    game: schemas.GameName
    players: int = 2
    options: dict[str, Any] = Field({})


class _Studied(NamedTuple):
    game: Game
    seat: int  # whose eyes the board is seen through
    names: list[str]
    line: list[Text]
    made_up: list[str]


def _study(position: Json, line: list[list[str]], language: Language) -> _Studied:
    """What the position leaves out is dealt from a fixed seed, so a link always shows the same."""
    start.refuse_record(position)
    game = start.narrated(open_game(position, seed=0))
    names = names_shown(game, language)
    studied = analysis.seat_shown(
        game, read_number(position.get("to_move", 0), Text("Seat", "席"), 0, 99)
    )
    assumed = made_up(game, studied, names, language)
    told = analysis.play_line(game, line, studied, names)
    return _Studied(game, analysis.seat_shown(game, studied), names, told, assumed)


@router.post("/analysis")
def look(study: Study, asker: Asker) -> Json:
    """The table after a line of moves, as the seat that must then decide sees it."""
    asker.allowance.lookups.spend()
    studied = _study(study.position, study.line, asker.language)
    seats = [Seat(token_hash="nobody's") for _ in studied.names]
    table = Table.take_up(studied.game.record(), seats, "upload")
    for place, name in zip(table.seating.seats, studied.names, strict=True):
        place.name = name
    return table_body(table, Viewer(studied.seat), asker.language) | {
        "id": "analysis",
        "line": [label.to(asker.language) for label in studied.line],
        "made_up": studied.made_up,
    }


@router.post("/analysis/hint")
async def hint(study: Study, asker: Asker) -> Json:
    """That seat's moves, best first."""
    asker.allowance.lookups.spend()
    studied = await run_in_threadpool(_study, study.position, study.line, asker.language)
    return await ask_coach(asker, "hint", studied.game, studied.seat, studied.names)


@router.post("/analysis/keep")
async def keep(kept: Kept, asker: Asker) -> Json:
    """Where an opening choice ranks among all that there are, and the best few."""
    studied = await run_in_threadpool(_study, kept.position, [], asker.language)
    return await ask_coach(
        asker, "keep", studied.game, studied.seat, studied.names, moves=kept.moves
    )


@router.post("/analysis/tables", status_code=201)
async def play_on(study: StudyOn, asker: Asker) -> schemas.Accepted:
    """A new table from the end of the line, with bots in the other seats."""
    asker.allowance.lookups.spend()
    studied = await run_in_threadpool(_study, study.position, study.line, asker.language)
    # With no line tried, nothing that was made up has been seen, and it is dealt afresh.
    seed, seats = 0 if study.line else read_seed(None), len(studied.names)
    name = studied.game.record()["game"]
    laid = await run_in_threadpool(laying.set_up, name, seats, study.position, seed)
    record = laid.record() | {"moves": studied.game.record()["moves"]}
    return await take_over(record, studied.game.is_over, studied.seat, "", study.bot, asker)


@router.post("/analysis/openings")
def opening(wanted: Opening, asker: Asker) -> Json:
    """A fresh deal, as the first seat knows it."""
    asker.allowance.lookups.spend()
    game = laying.dealt(wanted.game, wanted.players, wanted.options, read_seed(None))
    return {"position": analysis.known_position(game, 0)}


@router.get("/replays/{table_id}/{moment}/position")
async def position_in_replay(table_id: str, moment: Moment, seat: int, asker: Asker) -> Json:
    """The start of the turn at that moment of a finished game, as a seat knew it."""
    table = await finished_at(table_id, moment, seat, asker)
    position = await run_in_threadpool(analysis.latest_position, table.game, seat)
    for player, name in zip(position["players"], table.seating.names(asker.language), strict=True):
        player["name"] = name
    return {"position": position}


@router.post("/files/position", openapi_extra=RAW)
def position_in_file(raw: Upload) -> Json:
    """A position as it was saved, or the start of a record's last turn."""
    data = files.read_json(raw, Text("The file", "ファイル"))
    game = open_game(data, seed=0)
    if start.is_record(data):
        return {"position": analysis.latest_position(game, None)}
    return {"position": analysis.tidied(data, game)}
