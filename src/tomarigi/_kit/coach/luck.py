"""What the cards and dice gave each seat, in points.

A draw or roll is worth what the seat could expect after it, less what it could expect after the
others that might have come instead. So over many games luck comes to nothing, whoever is playing.
"""

from typing import Any

from tomarigi._core.build import COMPILED
from tomarigi._core.chance import Chance, Random
from tomarigi._core.fields import Json
from tomarigi._core.rules import Rules
from tomarigi._core.state import NOBODY, State
from tomarigi._kit.bots.learning.judge import Judge
from tomarigi._kit.bots.learning.network import OWN
from tomarigi._kit.bots.learning.together import STOP, play_together

_OTHERS = 16 if COMPILED else 2


def of_deal(judge: Judge, rules: Rules[Any], options: Json, dealt: State, seat: int) -> float:
    seeds = _seeds(0, 2 * _OTHERS)
    others = [rules.deal(dealt.seats, options, Chance(seed, False)) for seed in seeds]
    return _expected(judge, [_copy(dealt, 0)], seat) - _expected(judge, others, seat)


def of_move(
    judge: Judge, before: State, mover: int, move: int, after: State, number: int
) -> dict[int, float]:
    """The luck of a move's draws and rolls, for its seat and for the one that decides next."""
    seeds = _seeds(number, _OTHERS)
    luck = {}
    for seat in {mover, after.to_move} - {NOBODY}:
        others = [_copy(before, seed) for seed in seeds]
        for other in others:
            other.play(mover, move)
        actual = [_copy(after, seed) for seed in seeds]
        luck[seat] = _expected(judge, actual, seat) - _expected(judge, others, seat)
    return luck


def _seeds(number: int, count: int) -> list[int]:
    random = Random(number)
    return [random.seed() for _ in range(count)]


def _copy(state: State, seed: int) -> State:
    """The same table with another future."""
    copy = state.clone()
    copy.chance = Chance(seed, False)
    return copy


def _expected(judge: Judge, states: list[State], seat: int) -> float:
    """The mean of the final scores that the seat expects when it next has a choice."""
    total = 0.0
    for step in play_together(judge, states):
        arrived = step.seats == seat
        total += float(step.scores[step.chosen[arrived], OWN].sum())
        step.chosen[arrived] = STOP
    total += sum(int(state.score(seat)) for state in states if state.to_move == NOBODY)
    return total / len(states)
