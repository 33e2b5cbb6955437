"""The themes that cost a player most, named only once chance cannot explain them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from tomarigi._core.fields import Json

LEAST_GAMES = 5
LATEST_GAMES = 20  # so that a mended leak drops off the list
MOST_LEAKS = 3

# The coach finds a little to fault in the best play, so a leak must surely cost more than that.
_FLOOR = 0.5  # points a game
_SURE = 1.8  # standard errors


class Leak(NamedTuple):
    theme: str
    points_per_game: float
    games: int  # in which it cost anything


def leaks_in(games: Sequence[Iterable[Json]]) -> list[Leak]:
    """From each game's slips, the costliest first."""
    if len(games) < LEAST_GAMES:
        return []
    costs = [Counter[str]() for _ in games]
    for cost, slips in zip(costs, games, strict=True):
        for slip in slips:
            cost[slip["theme"]] += slip["points"]
    found = []
    for theme in sorted(set().union(*costs)):
        points = [cost[theme] for cost in costs]
        if fmean(points) - _SURE * stdev(points) / sqrt(len(points)) >= _FLOOR:
            found.append(Leak(theme, round(fmean(points), 1), sum(map(bool, points))))
    return sorted(found, key=lambda leak: -leak.points_per_game)[:MOST_LEAKS]
