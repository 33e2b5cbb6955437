"""How one player plays one game: accuracy, leaks, and their score pad beside the next level's."""

import hashlib
import json
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from itertools import count
from statistics import fmean

from tomarigi._core.fields import Json
from tomarigi._core.text import Language
from tomarigi._kit.module import GameModule
from tomarigi._kit.study.leaks import LATEST_GAMES, LEAST_GAMES, Leak, leaks_in
from tomarigi._server import limits
from tomarigi._server.people import ratings
from tomarigi._server.study.blanks import filled
from tomarigi._server.study.notebook import Study
from tomarigi._server.study.tutor import Tutor, version_of
from tomarigi._server.tables.hall import Hall
from tomarigi._server.tables.seating import names_of

_EXAMPLES = 3
_UNRATED_LOOK_UP_TO = "medium"
_AT_ONCE = 100


async def insights(hall: Hall, player: str, game: GameModule, language: Language) -> Json:
    notebook, coach = hall.tutor.notebook, await version_of(game.name)
    await notebook.renew(player, game.name, coach, LATEST_GAMES)
    reviewed, waiting = await notebook.counts(player, game.name)
    latest = await notebook.studies(player, game.name, LATEST_GAMES)
    rating = (await hall.players.profile(player)).ratings.get(game.name)
    level = _level_above(game.name, rating and rating.rating)
    slips = [study.findings["slips"] for study in latest]
    leaks = leaks_in(slips, game.themes().floor) if game.load_themes else []
    return {
        "game": game.name,
        "coach": coach,
        "reviewed": reviewed,
        "waiting": waiting,
        "needed": max(LEAST_GAMES - len(latest), 0),
        "games": len(latest),
        "accuracy": round(fmean(it.findings["accuracy"] for it in latest), 3) if latest else None,
        "leaks": [_leak(leak, latest, game, language) for leak in leaks],
        "history": await notebook.accuracies(player, game.name, limits.ACCURACIES_LISTED),
        "categories": await _categories(hall.tutor, latest, level, coach),
    }


def _leak(leak: Leak, studies: Sequence[Study], game: GameModule, language: Language) -> Json:
    theme = game.themes().by_id[leak.theme]
    worst: list[Json] = []
    for study in studies:  # one from each game, since a turn's slips are often one mistake
        slips = [slip for slip in study.findings["slips"] if slip["theme"] == leak.theme]
        if slip := max(slips, key=lambda slip: slip["points"], default=None):
            source = {
                "table": study.result.id,
                "seat": study.result.seat,
                "ended": study.result.ended,
            }
            worst.append(
                source | slip_shown(slip, names_of(study.result.seats, language), language)
            )
    return leak._asdict() | {
        "name": theme.name.to(language),
        "lesson": theme.lesson.to(language),
        "examples": sorted(worst, key=lambda example: -example["points"])[:_EXAMPLES],
    }


def slip_shown(slip: Json, names: Sequence[str], language: Language) -> Json:
    words = filled({key: slip[key][language] for key in ("when", "played", "better")}, names)
    return {key: slip[key] for key in ("number", "theme", "points", "grade")} | dict(words)


def _level_above(game: str, rating: float | None) -> str:
    levels = {level: it for level, it in ratings.anchors(game).items() if level != "random"}
    if rating is None or not levels:
        return _UNRATED_LOOK_UP_TO
    ladder = sorted(levels, key=lambda level: levels[level])
    return next((level for level in ladder if levels[level] > rating), ladder[-1])


async def _categories(tutor: Tutor, latest: Sequence[Study], level: str, coach: str) -> Json | None:
    """Scores differ by set and player count, so only the player's most usual table is compared."""

    def setting(study: Study) -> str:
        return json.dumps([len(study.result.seats), study.result.options], sort_keys=True)

    whole = [study for study in latest if study.result.counts]
    if not whole:
        return None
    [(usual, _)] = Counter(map(setting, whole)).most_common(1)
    pads = [study.findings["parts"] for study in whole if setting(study) == usual]
    game, (seats, options) = whole[0].result.game, json.loads(usual)
    key = f"bots {hashlib.sha256(f'{game} {coach} {level} {usual}'.encode()).hexdigest()[:32]}"
    if (bots := await tutor.notebook.read(key)) is None:
        job = {"game": game, "level": level, "seats": seats, "options": options}
        tutor.prepare(key, {"task": "yardstick", **job})
    return {
        "games": len(pads),
        "players": seats,
        "options": options,
        "own": {part: round(fmean(pad.get(part, 0) for pad in pads), 1) for part in pads[0]},
        "level": level,
        "level_games": bots and bots["games"],
        "theirs": bots and bots["parts"],
    }


async def exported_studies(
    hall: Hall, player: str, language: Language
) -> AsyncIterator[list[Json]]:
    for skip in count(step=_AT_ONCE):
        if not (page := await hall.tutor.notebook.studies(player, None, _AT_ONCE, skip)):
            return
        yield [
            {
                **findings,
                "table": result.id,
                "slips": [
                    slip_shown(slip, names_of(result.seats, language), language)
                    for slip in findings["slips"]
                ],
            }
            for _, result, findings in page
        ]


async def exported_puzzles(
    hall: Hall, player: str, language: Language
) -> AsyncIterator[list[Json]]:
    for skip in count(step=_AT_ONCE):
        if not (page := await hall.tutor.drills.page(player, skip, _AT_ONCE)):
            return
        yield [
            {
                **slip_shown(it.puzzle, names_of(it.result.seats, language), language),
                **{key: it.puzzle[key] for key in ("record", "seat", "right")},
                "id": it.id,
                "due": it.due,
                "schedule": it.card and json.loads(it.card),
            }
            for it in page
        ]
