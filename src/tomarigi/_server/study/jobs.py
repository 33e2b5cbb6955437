"""The workers' jobs whose answers are stored, so come in both languages, with blank names."""

from collections.abc import Callable
from math import ceil
from statistics import fmean

from tomarigi._core.fields import Json
from tomarigi._core.game import Game
from tomarigi._core.text import Language
from tomarigi._kit.coach.review import Review
from tomarigi._kit.registry import module_named
from tomarigi._kit.study.puzzles import bots_game, daily_puzzle, puzzles_in
from tomarigi._kit.study.slips import slips_in
from tomarigi._kit.study.version import coach_version
from tomarigi._server.study.blanks import blanks

Report = Callable[[float], None]

_BOTH: tuple[Language, ...] = ("en", "ja")
_SCORE_PADS = {"expert": 24}  # it is slow
_USUAL_SCORE_PADS = 100


def _review(job: Json, report: Report) -> Json:
    review, game = Review(job["record"], report), module_named(job["record"]["game"])
    names, steps = blanks(job["seats"]), [decision.step for decision in review.decisions]
    slips = slips_in(review.decisions, steps) if game.load_themes else []
    told = {language: review.to_dict(names, language) for language in _BOTH}
    for language in _BOTH:
        for slip in slips:
            name = game.themes().by_id[slip.theme].name.to(language)
            told[language]["decisions"][slip.number - 1] |= {
                "theme": slip.theme,
                "theme_name": name,
            }
    findings = [
        {
            "accuracy": accuracy,
            "parts": _parts(review.game, seat),
            "slips": [slip.to_dict(names) for slip in slips if slip.seat == seat],
        }
        for seat, accuracy in enumerate(told["en"]["accuracy"])
    ]
    return {"coach": coach_version(game), "told": told, "findings": findings}


def _parts(game: Game, seat: int) -> dict[str, int]:
    return dict(game.view(seat).to_dict()["players"][seat]["score"]["parts"])


def _puzzles(job: Json, report: Report) -> Json:
    found = puzzles_in(job["record"], job["numbers"], blanks(job["seats"]), lambda: report(0))
    return {"puzzles": list(found)}


def _daily(job: Json, report: Report) -> Json:
    game = module_named(job["game"])
    return {"coach": coach_version(game), **daily_puzzle(game, job["seed"], blanks(2), report)}


def _yardstick(job: Json, report: Report) -> Json:
    """A level's average score pad, with that level in every seat."""
    game, level, seats = module_named(job["game"]), job["level"], job["seats"]
    games, pads = ceil(_SCORE_PADS.get(level, _USUAL_SCORE_PADS) / seats), []
    for seed in range(games):
        played = bots_game(game, [level] * seats, job["options"], seed, lambda: report(0))
        pads += [_parts(played, seat) for seat in range(seats)]
    parts = {part: round(fmean(pad[part] for pad in pads), 1) for part in pads[0]}
    return {"coach": coach_version(game), "games": games, "parts": parts}


JOBS = {"review": _review, "puzzles": _puzzles, "daily": _daily, "yardstick": _yardstick}
