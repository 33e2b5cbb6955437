"""The routes for going over a finished game: its replay, review and puzzles."""

import json
from collections.abc import Sequence
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path, Response
from starlette.concurrency import run_in_threadpool

from tomarigi._core import files, start, story
from tomarigi._core.backstage import labels_of, names_in, rules_in, state_of
from tomarigi._core.fields import Json, read_number
from tomarigi._core.game import Game
from tomarigi._core.text import Text
from tomarigi._games import open_game
from tomarigi._server.api import schemas
from tomarigi._server.api.asking import Asker
from tomarigi._server.api.bodies import summary, table_body
from tomarigi._server.api.companion import RAW, Upload
from tomarigi._server.api.hints import ask_coach
from tomarigi._server.people import tokens
from tomarigi._server.problems import Problem
from tomarigi._server.study.blanks import filled
from tomarigi._server.study.tutor import review_job, version_of
from tomarigi._server.tables.laying import read_seats
from tomarigi._server.tables.seating import Seat, Viewer
from tomarigi._server.tables.table import Table

router = APIRouter()

Moment = Annotated[int, Path(description="How many of the record's moves have been made.")]


@router.post("/files/replay", status_code=201, openapi_extra=RAW)
async def upload(raw: Upload, asker: Asker) -> schemas.Uploaded:
    """Keep a record, as it was saved, under an id that anyone can replay."""

    def lay() -> Table:
        data = files.read_json(raw, start.RECORD)
        start.check_format(data)
        game = open_game(data, seed=0)
        # Its seats are taken with tokens that nobody is given.
        seats = [
            Seat(name=name, token_hash=tokens.hashed(tokens.new_token())) for name in names_in(game)
        ]
        return Table.take_up(game.record(), seats, "upload")

    table = await run_in_threadpool(lay)
    asker.will_lay()
    await asker.hall.add(table)
    return schemas.Uploaded(id=table.id)


@router.get("/replays/{table_id}")
async def replay(table_id: str, asker: Asker) -> Json:
    """Who played, and for each move of the record its seat and turn."""
    table = await _finished(table_id, asker)
    record = table.game.record()

    def turns() -> list[int]:
        return [game.turn for game in start.replay_steps(rules_in(table.game), record, 0)]

    moves = zip(record["moves"], await run_in_threadpool(turns), strict=False)
    return {
        **summary(table.id, table.version, table.seating, Viewer(None), asker.language),
        "moves": [{"seat": made["seat"], "turn": turn} for made, turn in moves],
    }


@router.get("/replays/{table_id}/record", response_model=Json)
async def download(table_id: str, asker: Asker) -> Response:
    """The record, as a file to save."""
    table = await _finished(table_id, asker)
    name = f"tomarigi-{table.seating.game}-{table.id[:6]}.json"
    return Response(
        json.dumps(table.record(asker.language), indent=1, ensure_ascii=False),
        media_type="application/json",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )


@router.get(
    "/replays/{table_id}/review",
    responses={202: {"description": 'Under way: `{"progress"}`, from 0 to 1. Ask again.'}},
)
async def review(table_id: str, asker: Asker, response: Response) -> Json:
    """Every decision graded, with each player's accuracy and luck. It is stored once made."""
    table = await _finished(table_id, asker)

    tutor, game, seats = asker.hall.tutor, table.seating.game, len(table.seating.seats)

    def job() -> Json:
        asker.allowance.reviews.spend()
        return review_job(table.game.record(), seats)

    if (stored := await tutor.notebook.read(table.id)) is None:
        keep = partial(tutor.notebook.write_review, table.id)
        reviewing = asker.hall.coaches.review(table.id, asker.owner, job, keep)
        if not reviewing.task.done():
            response.status_code = 202
            return reviewing.shown()
        stored = reviewing.task.result()
    elif stored["coach"] != await version_of(game):
        tutor.review_again(table.id, game, seats)
    told = filled(stored["told"][asker.language], table.seating.names(asker.language))
    return {**told, "coach": stored["coach"]}


@router.get("/replays/{table_id}/{moment}", response_model=schemas.LookedBack)
async def look_back(table_id: str, moment: Moment, seat: int, asker: Asker) -> Json:
    """The table as a seat saw it at a moment of the game, and the move that led there."""
    table = await finished_at(table_id, moment, seat, asker)
    told = await run_in_threadpool(
        _last_move, table.game, seat, table.seating.names(asker.language)
    )
    last_move = [sentence.to(asker.language) for sentence in told]
    return table_body(table, Viewer(seat), asker.language) | {"last_move": last_move}


def _last_move(game: Game, seat: int, names: Sequence[str]) -> list[Text]:
    """The latest move in a sentence, then all that followed from it."""
    record = game.record()
    if not record["moves"]:
        return []
    made = record["moves"].pop()
    before, mover = start.replay(rules_in(game), record, 0, narrate=True), made["seat"]
    lines = story.lines(game, seat, names, len(state_of(before).events or ()))
    told = [line.text for line in lines]
    if lines and lines[0].seat == mover and lines[0].passage.active is not None:
        return told
    # The log passes over a skip, and keeps an opening pick or a rooster secret for a while.
    label, name = labels_of(before.view(mover), names)[made["move"]], names[mover]
    return [Text(f"{name} chose “{label.en}”.", f"{name}が「{label.ja}」を選びました。"), *told]


@router.post("/replays/{table_id}/{moment}/retry")
async def retry(table_id: str, moment: Moment, tried: schemas.Retry, asker: Asker) -> Json:
    """Grade other moves than the one that was played. Nothing is changed."""
    table = await finished_at(table_id, moment, tried.seat, asker)
    names = table.seating.names(asker.language)
    return await ask_coach(asker, "retry", table.game, tried.seat, names, moves=tried.moves)


@router.post("/replays/{table_id}/{moment}/tables", status_code=201)
async def play_on(
    table_id: str, moment: Moment, wanted: schemas.PlayOn, asker: Asker
) -> schemas.Accepted:
    """A new table from that moment, with bots in the other seats and fresh draws and rolls."""
    old = await finished_at(table_id, moment, wanted.seat, asker)
    taken = old.seating.seats[wanted.seat]
    # A player's name goes only where they can erase it.
    name = "" if taken.player or taken.formers else taken.name
    return await take_over(
        old.game.record(), old.game.is_over, wanted.seat, name, wanted.bot, asker
    )


async def take_over(
    record: Json, over: bool, seat: int, name: str, bot: str, asker: Asker
) -> schemas.Accepted:
    """Lay a table that goes on from a record, with the asker in one seat."""
    if over:
        raise Problem(
            409,
            "The game is over at that point. Go back to an earlier move.",
            "その時点でゲームは終わっています。もっと前の手に戻ってください。",
        )
    token = tokens.new_token()
    seats = read_seats([f"bot:{bot}"] * record["players"])
    player = asker.who.player
    if player is not None:
        name = (await asker.hall.players.profile(player)).name or name
    seats[seat] = Seat(name=name, token_hash=tokens.hashed(token), player=player)
    asker.will_lay()
    table = await run_in_threadpool(Table.take_up, record, seats, "replay")
    table.seating.host_player = player
    await asker.hall.add(table)
    return schemas.Accepted(id=table.id, token=token)


async def _finished(table_id: str, asker: Asker) -> Table:
    async with asker.hall.visit(table_id) as room:
        table = room.table
    table.seating.require_open_to(None)
    if not table.game.is_over and table.seating.origin != "upload":
        raise Problem(
            403,
            "A replay shows every hand, so it opens when the game is over.",
            "リプレイでは全員の手札が見えるため、ゲームが終わるまで開けません。",
        )
    return table


async def finished_at(table_id: str, moment: int, seat: int, asker: Asker) -> Table:
    table = await _finished(table_id, asker)
    record, seating = table.game.record(), table.seating.draft()
    read_number(seat, Text("Seat", "席"), 0, len(seating.seats) - 1)
    del record["moves"][read_number(moment, Text("Move", "手数"), 0, len(record["moves"])) :]
    earlier = await run_in_threadpool(Table.resume, table.id, moment, seating, record)
    seating.waiting, seating.over = tuple(earlier.game.waiting), earlier.game.is_over
    seating.undo_points, seating.hints, seating.messages = (), False, ()
    for place in seating.seats:
        place.decision, place.habits, place.away, place.deadline = str(moment), {}, None, None
    return earlier
