"""The learner's loops over single features, which NumPy cannot do quickly. Numba compiles them."""

from typing import Any, NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from tomarigi._kit.bots.learning import batch
from tomarigi._kit.bots.learning.network import Floats

HIDDEN = int(batch.HIDDEN)
MEMORY = 0.995  # of a mean square, from one step to the next


class Holders(NamedTuple):
    """Some positions, listed by feature, so that each row of weights is fetched only once."""

    starts: NDArray[np.uint32]  # of each feature in `positions`
    positions: NDArray[np.uint16]


@njit
def holders_in(features: NDArray[np.uint16], spans: NDArray[Any], count: int) -> Holders:
    """Each position has a span of `features`. There are `count` features in all."""
    starts = np.zeros(count + 1, np.uint32)
    for at in range(len(spans)):
        for feature in features[spans[at, 0] : spans[at, 1]]:
            starts[feature] += 1
    for feature in range(count):
        starts[feature + 1] += starts[feature]
    positions = np.empty(starts[count], np.uint16)
    for at in range(len(spans)):
        for feature in features[spans[at, 0] : spans[at, 1]]:
            starts[feature] -= 1
            positions[starts[feature]] = at
    return Holders(starts, positions)


@njit(fastmath=True)
def add_rows(weights: Floats, holders: Holders, sums: Floats) -> None:
    starts, positions = holders
    for feature in range(len(weights)):
        for at in range(starts[feature], starts[feature + 1]):
            position = positions[at]
            for unit in range(HIDDEN):
                sums[position, unit] += weights[feature, unit]


@njit(fastmath=True)
def descend(
    weights: Floats, squares: Floats, holders: Holders, slopes: Floats, rate: float, floor: float
) -> None:
    """RMSProp, with one step size for each feature's whole row."""
    starts, positions = holders
    slope = np.empty(HIDDEN, np.float32)
    for feature in range(len(weights)):
        squares[feature] *= MEMORY
        if starts[feature] == starts[feature + 1]:
            continue
        slope[:] = 0
        for at in range(starts[feature], starts[feature + 1]):
            position = positions[at]
            for unit in range(HIDDEN):
                slope[unit] += slopes[position, unit]
        square = np.float32(0)
        for unit in range(HIDDEN):
            square += slope[unit] * slope[unit]
        squares[feature] += (1 - MEMORY) * square / HIDDEN
        step = np.float32(rate / (np.sqrt(squares[feature]) + floor + 1e-12))
        for unit in range(HIDDEN):
            weights[feature, unit] -= step * slope[unit]


@njit
def traced(
    chosen: Floats, forgone: Floats, players: NDArray[Any], finals: Floats, trace: float
) -> Floats:
    """TD(lambda): the final scores to learn after each choice, from those expected after it.

    Adding what a choice forwent keeps the cost of exploring out of earlier targets.
    """
    ahead, targets = finals.copy(), np.empty_like(chosen)
    for at in range(len(players) - 1, -1, -1):
        for output in range(chosen.shape[1]):
            targets[at, output] = outcome = ahead[players[at], output]
            expected = chosen[at, output]
            ahead[players[at], output] = (
                expected + forgone[at, output] + trace * (outcome - expected)
            )
    return targets
