"""The themes that cost a player most, named only once they keep coming back."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from tomarigi._core.fields import Json

LEAST_GAMES = 5
LATEST_GAMES = 20  # so that a mended leak drops off the list
MOST_LEAKS = 3

_HABIT = 3  # games in which a theme must have cost something


class Leak(NamedTuple):
    theme: str
    points_per_game: float
    games: int  # in which it cost anything


def leaks_in(games: Sequence[Iterable[Json]], floor: float) -> list[Leak]:
    """From each game's slips, the costliest first. `floor` is that of `Themes`."""
    if len(games) < LEAST_GAMES:
        return []
    costs = [Counter[str]() for _ in games]
    for cost, slips in zip(costs, games, strict=True):
        for slip in slips:
            cost[slip["theme"]] += slip["points"]
    found = []
    for theme in sorted(set().union(*costs)):
        points = sorted(cost[theme] for cost in costs)
        times = sum(map(bool, points))
        if times >= _HABIT and fmean(points[:-1]) >= floor:  # the worst game may be a bad day
            found.append(Leak(theme, round(fmean(points), 1), times))
    return sorted(found, key=lambda leak: -leak.points_per_game)[:MOST_LEAKS]
