"""What a shipped network is trained on."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from tomarigi._core.chance import Chance
from tomarigi._core.fields import Json
from tomarigi._core.rules import Rules
from tomarigi._core.state import State


class TrainingPlan(NamedTuple):
    """Its deals must all be of games that use one network, which is the one that it trains."""

    games: int
    seats: dict[int, float]  # how often each number of players comes up
    options: Callable[[int, Random], Json]
    # These three fall in a straight line from the first figure to the second.
    trace: tuple[float, float]  # TD's lambda, per choice
    rate: tuple[float, float]
    noise: tuple[float, float]
    rereadings: int = 0  # earlier games that are studied again, for each new one
    decay: float = 0  # of the first layer, for each unit of the rate; it wears away chance findings
    refining: float = 1  # the share of the rate for a run that starts from a trained network
    careless: tuple[float, float] = (0, 0)  # the share of seats that play with this noise instead

    def deal(self, rules: Rules[Any], random: Random, games: int) -> list[State]:
        states = []
        for seats in random.choices(list(self.seats), list(self.seats.values()), k=games):
            options = rules.read_options(seats, self.options(seats, random))
            states.append(rules.deal(seats, options, Chance(random.getrandbits(64), False)))
        return states
