"""The routes for what the coach knows of a player, their puzzles, and the puzzle of the day."""

import re
import time
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from functools import partial

from fastapi import APIRouter, Response
from starlette.concurrency import run_in_threadpool

from tomarigi._core.backstage import labels_of, rules_in
from tomarigi._core.fields import Json
from tomarigi._core.text import Language, Text
from tomarigi._games import load, modules
from tomarigi._kit.module import GameModule
from tomarigi._kit.registry import module_named
from tomarigi._server.api import schemas
from tomarigi._server.api.asking import Asker, Me
from tomarigi._server.api.bodies import table_body
from tomarigi._server.api.routes import game_at
from tomarigi._server.problems import Problem
from tomarigi._server.study.blanks import filled
from tomarigi._server.study.drills import Drill
from tomarigi._server.study.insights import insights, slip_shown
from tomarigi._server.study.tutor import daily_job
from tomarigi._server.tables.seating import Seat, Viewer, names_of
from tomarigi._server.tables.table import Table

router = APIRouter()

_PUZZLE_ID = re.compile(r"[\w-]{1,32}\.\d{1,6}", re.ASCII)
_DAILY_NAMES = Text("You", "あなた"), Text("Rival", "相手")


class Answer(schemas.Request):
    move: schemas.Short | None  # null gives up


@router.get("/me/insights")
async def progress(me: Me, asker: Asker, game: str | None = None) -> Json:
    """Accuracy, the costliest leaks and points by category; by default in the game last played."""
    asker.allowance.lookups.spend()
    return await insights(asker.hall, me, await _chosen(game, me, asker), asker.language)


@router.get("/me/puzzles")
async def own_puzzles(me: Me, asker: Asker, game: str | None = None) -> Json:
    """The player's own mistakes, the soonest due first, and how many are due now."""
    asker.allowance.lookups.spend()
    name = (await _chosen(game, me, asker)).name
    listed, now = await asker.hall.tutor.drills.listed(me, name), time.time()
    return {"game": name, "due": sum(it["due"] <= now for it in listed), "puzzles": listed}


@router.get("/me/puzzles/{puzzle_id}")
async def own_puzzle(puzzle_id: str, me: Me, asker: Asker) -> Json:
    """The table as the player saw it then. It holds nothing of the answer."""
    drill = await _drill(puzzle_id, me, asker)
    names = names_of(drill.result.seats, asker.language)
    posed = await run_in_threadpool(_pose, drill.puzzle, names, asker.language)
    return {"id": drill.id, "ended": drill.result.ended, "due": drill.due, **posed}


@router.post("/me/puzzles/{puzzle_id}")
async def answer_own(puzzle_id: str, given: Answer, me: Me, asker: Asker) -> Json:
    """The first answer once a puzzle is due decides when it comes back."""
    drill = await _drill(puzzle_id, me, asker)
    names = names_of(drill.result.seats, asker.language)
    marked = await run_in_threadpool(_mark, drill.puzzle, given.move, names, asker.language)
    return marked | {"due": await asker.hall.tutor.drills.note_try(me, drill, marked["solved"])}


@router.get("/daily/{game}", responses={202: {"description": "Being made. Ask again."}})
async def daily(game: str, asker: Asker, response: Response) -> Json:
    """Today's puzzle, by the server's calendar. It is the same for everyone."""
    asker.allowance.lookups.spend()
    module, today, tutor = game_at(game), datetime.now().astimezone().date(), asker.hall.tutor
    await run_in_threadpool(module.themes)  # a game without them is refused before any work
    key, job = daily_job(module.name, today)
    if (puzzle := await tutor.notebook.read(key)) is None:

        def begin() -> Json:
            asker.allowance.reviews.spend()
            return job

        keep = partial(tutor.notebook.write, key)
        making = asker.hall.coaches.review(key, asker.owner, begin, keep)
        if making.task.done():  # it was stored too late for the look above, or not at all
            await keep(making.task.result())
        response.status_code = 202
        return making.shown()
    tutor.prepare(*daily_job(module.name, today + timedelta(days=1)))
    posed = await run_in_threadpool(_pose, puzzle, _daily_names(asker), asker.language)
    return {"day": today, **posed}


@router.post("/daily/{game}/{day}")
async def answer_daily(game: str, day: date, given: Answer, asker: Asker) -> Json:
    """The day is named, so that an answer just after midnight still meets its puzzle."""
    asker.allowance.lookups.spend()
    puzzle = await asker.hall.tutor.notebook.read(daily_job(game_at(game).name, day)[0])
    if puzzle is None or day > datetime.now().astimezone().date():
        raise Problem(404, "There is no puzzle for that day.", "その日の問題はありません。")
    return await run_in_threadpool(_mark, puzzle, given.move, _daily_names(asker), asker.language)


async def _chosen(game: str | None, player: str, asker: Asker) -> GameModule:
    if game is None:
        latest = await asker.hall.tutor.notebook.latest_game(player)
        return next((it for it in modules() if it.name == latest), modules()[0])
    return game_at(game)


async def _drill(puzzle_id: str, player: str, asker: Asker) -> Drill:
    asker.allowance.lookups.spend()
    drills = asker.hall.tutor.drills
    if _PUZZLE_ID.fullmatch(puzzle_id) and (drill := await drills.find(player, puzzle_id)):
        return drill
    raise Problem(404, "You have no such puzzle.", "その問題は、あなたの問題集にありません。")


def _daily_names(asker: Asker) -> list[str]:
    return [name.to(asker.language) for name in _DAILY_NAMES]


def _pose(puzzle: Json, names: Sequence[str], language: Language) -> Json:
    # As an upload, the table plays no move by itself.
    table = Table.take_up(puzzle["record"], [Seat(token_hash="") for _ in names], "upload")
    for seat, name in zip(table.seating.seats, names, strict=True):
        seat.name = name
    table.seating.hints = False
    return {
        "when": puzzle["when"][language],
        "table": table_body(table, Viewer(puzzle["seat"]), language),
    }


def _mark(puzzle: Json, written: str | None, names: Sequence[str], language: Language) -> Json:
    game, seat, tried = load(puzzle["record"], seed=0), puzzle["seat"], None
    if written is not None:
        labels = labels_of(game.view(seat), names)
        game.apply(written, seat)  # an illegal move is refused with its reason, and is no try
        move = game.record()["moves"][-1]["move"]
        tried = {"move": move, "label": labels[move].to(language), "points": puzzle["behind"][move]}
    theme = module_named(rules_in(game).name).themes().by_id[puzzle["theme"]]
    return {
        "solved": tried is not None and tried["move"] in puzzle["right"],
        "tried": tried,
        "right": puzzle["right"],
        "answer": filled(puzzle["line"][language], names),
        "played": slip_shown(puzzle, names, language)["played"],
        "theme": puzzle["theme"],
        "name": theme.name.to(language),
        "lesson": theme.lesson.to(language),
    }
