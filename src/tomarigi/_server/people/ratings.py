"""A rating for each game, by OpenSkill, on a scale where each bot's level has a fixed place.

The scale is Elo's: 400 points more are odds of ten to one.
"""

import json
import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from tomarigi._core.fields import Json
from tomarigi._kit.registry import module_named

_BETA = 400 / math.log(10) / math.sqrt(2)
_DRIFT = 10.0  # of a person's strength from one game to the next
_INTERVAL = 1.96  # deviations, for 95%


class Rating(NamedTuple):
    rating: float = 1500.0
    deviation: float = 350.0
    games: int = 0

    def shown(self) -> Json:
        return {
            "rating": round(self.rating),
            "uncertainty": round(_INTERVAL * self.deviation),
            "games": self.games,
        }


@cache
def anchors(game: str) -> dict[str, float]:
    """The bots' ratings by level. Other bots are unrated."""
    if (file := module_named(game).ratings) is None:
        return {}
    levels: dict[str, float] = json.loads(file.read_bytes())["levels"]
    return levels


def of_bot(game: str, level: str) -> Rating | None:
    rating = anchors(game).get(level)
    return None if rating is None else Rating(rating, deviation=1.0)


def after_game(own: Rating, rank: int, rivals: Sequence[tuple[Rating, int]]) -> Rating:
    """A duel with each rival, as they stood before the game. The lower rank is the better."""
    # The duels share one game's luck, so together they say less than as many games would.
    share = 2 / (len(rivals) + 1)
    model = BradleyTerryFull(beta=_BETA, tau=_DRIFT / len(rivals) ** 0.5, gamma=lambda *_: share)
    mine = model.rating(own.rating, own.deviation)
    for rival, rivals_rank in rivals:
        theirs = model.rating(rival.rating, rival.deviation)
        after = model.rate([[mine], [theirs]], ranks=[rank + 1, rivals_rank + 1])[0][0]
        mine = model.rating(mine.mu + share * (after.mu - mine.mu), after.sigma)
    return Rating(mine.mu, mine.sigma, own.games + 1)
