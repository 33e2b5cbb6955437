"""What each shipped network was trained on."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from tomarigi._core.fields import Json


class Plan(NamedTuple):
    games: int
    seats: dict[int, float]  # how often each number of players comes up
    options: Callable[[int, Random], Json]
    trace: float  # TD's lambda, per choice
    # Both fall in a straight line from the first figure to the second.
    rate: tuple[float, float]
    noise: tuple[float, float]


def _wingspan_options(seats: int, random: Random) -> Json:
    options: Json = {
        "goal_side": "blue" if random.random() < 0.15 else "green",
        "swift_start": random.random() < 0.4,
        "banned": ["tournament"] if random.random() < 0.1 else [],
    }
    if seats == 1:
        options["automa"] = random.choice(["eaglet", "eagle", "eagle_eyed"])
        options["automubon"] = random.random() < 0.3
    return options


PLANS = {
    "wingspan": Plan(
        games=100_000,
        seats={1: 0.08, 2: 0.7, 3: 0.1, 4: 0.07, 5: 0.05},
        options=_wingspan_options,
        trace=0.85,
        rate=(1e-3, 1e-4),
        noise=(0.3, 0.1),
    ),
    "hens": Plan(
        games=160_000,
        seats={1: 0.1, 2: 0.7, 3: 0.1, 4: 0.1},
        options=lambda _seats, _random: {},
        trace=0.7,
        rate=(1e-3, 1e-4),
        noise=(0.3, 0.1),
    ),
}
