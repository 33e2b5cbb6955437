"""Gradient descent on the value network.

Positions resemble each other, so plain descent spends its steps on what they all share. The slopes
are therefore evened out first.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from tomarigi._kit.bots.learning.network import (
    FIRST_LAYER_SCALE,
    POINTS_PER_OUTPUT,
    Floats,
    Network,
)
from tomarigi.lab._training.self_play import Games
from tomarigi.lab._training.sparse import (
    HIDDEN,
    MEMORY,
    Holders,
    add_rows,
    descend,
    holders_in,
    traced,
)

SECOND_LAYER = 64
_BATCH = 512  # positions in a step
_DENSE = ("second", "second_bias", "output")
_LAYERS = ("first", *_DENSE)
_MOMENTUM = 0.9
_WARM_UP = 300  # steps
_UPKEEP = 64  # steps between the chores that touch every weight
_CENTRING = 0.9  # the share of a step's mean slope that the first layer ignores
_WHITENING = 0.12  # 0.5 would make its slopes equal in every direction, noise and all
# A rival's score is mostly beyond this seat's knowledge; it should not crowd out the seat's own.
_OUTPUT_WEIGHTS = np.array([1.0, 0.4], np.float32)


def _spans(lengths: NDArray[Any]) -> NDArray[Any]:
    stops = np.cumsum(lengths, dtype=np.int64)
    return np.stack([stops - lengths, stops], axis=1)


def _whitener(spread: Floats) -> Floats:
    sizes, axes = np.linalg.eigh(spread.astype(float))
    evened = (sizes.clip(0) / (sizes.mean() + 1e-30) + 0.03) ** -_WHITENING
    whitener: Floats = ((axes * evened) @ axes.T).astype(np.float32)
    return whitener


def _aligned(array: NDArray[Any]) -> Floats:
    """A copy whose rows begin on the processor's cache lines."""
    room = np.empty(array.size + 16, np.float32)
    start = -room.ctypes.data % 64 // 4
    copy = room[start : start + array.size].reshape(array.shape)
    copy[...] = array
    return copy


class Learner:
    """Adam on the small layers, the second in its slopes' own axes (SOAP); RMSProp on the first."""

    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self.arrays = {name: _aligned(array) for name, array in arrays.items()}  # a checkpoint
        self._sums, self._slopes = (_aligned(np.zeros((_BATCH, HIDDEN))) for _ in range(2))
        self._find_axes()

    @classmethod
    def untrained(cls, features: int, seed: int) -> Self:
        random = np.random.default_rng(seed)
        arrays = {
            "first": random.normal(0, 0.01, (features, HIDDEN)),
            "second": random.normal(0, (2 / HIDDEN) ** 0.5, (HIDDEN, SECOND_LAYER)),
            "second_bias": np.full(SECOND_LAYER, 0.1),
            "output": random.normal(0, 0.1, (SECOND_LAYER, 2)),
            "first_square": np.zeros(features),
            "first_spread": np.zeros((HIDDEN, HIDDEN)),
            "second_rows": np.zeros((HIDDEN, HIDDEN)),
            "second_columns": np.zeros((SECOND_LAYER, SECOND_LAYER)),
            "steps": np.zeros(()),
        }
        for name in _DENSE:
            arrays[f"{name}_mean"] = arrays[f"{name}_square"] = np.zeros_like(arrays[name])
        for name in _LAYERS:
            arrays[f"{name}_average"] = arrays[name]
        return cls(arrays)

    def take_up(self, network: Network) -> None:
        """Go on from a network's weights. Units that it lacks begin silent."""
        if network.first.shape != self.arrays["first"].shape:
            raise ValueError("It reads other features.")
        self.arrays["output"].fill(0)
        first = network.first.astype(np.float32) / FIRST_LAYER_SCALE
        known: list[NDArray[Any]] = [first, network.second, network.second_bias, network.output]
        for name, weights in zip(_LAYERS, known, strict=True):
            self.arrays[name][tuple(map(slice, weights.shape))] = weights
            self.arrays[f"{name}_average"][...] = self.arrays[name]

    def network(self) -> Network:
        """The running average of the weights, which plays better than any one step's."""
        first, *dense = self._layers("_average")
        limits = np.iinfo(np.int16)  # a cast alone would wrap a large weight round
        whole = np.rint(first * FIRST_LAYER_SCALE).clip(limits.min, limits.max)
        return Network(whole.astype(np.int16), *map(np.copy, dense))

    def study(
        self, played: Sequence[Games], trace: float, rate: float, decay: float, seed: int
    ) -> float:
        """Learn from each position once. Returns the error in a seat's own score."""
        targets = np.concatenate([self._targets(games, trace) for games in played])
        features = np.concatenate([games.choices.features for games in played])
        spans = _spans(np.concatenate([games.choices.lengths for games in played]))
        order = np.random.default_rng(seed).permutation(len(targets))
        errors = [
            self._step(self._holders(features, spans[rows]), targets[rows], rate, decay)
            for rows in np.array_split(order, -(-len(order) // _BATCH))
        ]
        self._average()
        return float(np.sqrt(np.mean(errors))) * POINTS_PER_OUTPUT

    def _targets(self, games: Games, trace: float) -> Floats:
        """Made afresh at each reading, so that old games teach what is known now."""
        choices, (first, second, bias, output) = games.choices, self._layers("_average")
        spans, expected = _spans(choices.lengths), choices.banked.copy()
        for start in range(0, len(spans), _BATCH):
            rows = slice(start, start + _BATCH)
            holders = self._holders(choices.features, spans[rows])
            hidden = np.maximum(self._hidden(first, holders, len(spans[rows])) @ second + bias, 0)
            expected[rows] += hidden @ output * POINTS_PER_OUTPUT
        finals: Floats = traced(expected, choices.forgone, choices.players, games.finals, trace)
        return (finals - choices.banked) / POINTS_PER_OUTPUT

    def _layers(self, suffix: str = "") -> list[Floats]:
        return [self.arrays[name + suffix] for name in _LAYERS]

    def _holders(self, features: NDArray[np.uint16], spans: NDArray[Any]) -> Holders:
        holders: Holders = holders_in(features, spans, len(self.arrays["first"]))
        return holders

    def _hidden(self, weights: Floats, holders: Holders, count: int) -> Floats:
        sums = self._sums[:count]
        sums.fill(0)
        add_rows(weights, holders, sums)
        return np.maximum(sums, 0, out=sums)

    def _step(self, holders: Holders, targets: Floats, rate: float, decay: float) -> float:
        arrays, (weights, second_weights, bias, output) = self.arrays, self._layers()
        first = self._hidden(weights, holders, len(targets))
        second = np.maximum(first @ second_weights + bias, 0)
        error = second @ output - targets

        at_output = error * (_OUTPUT_WEIGHTS / len(targets))
        at_second = (at_output @ output.T) * (second > 0)
        at_first = (at_second @ second_weights.T) * (first > 0)
        at_first -= _CENTRING * at_first.mean(axis=0)
        slopes = (first.T @ at_second, at_second.sum(axis=0), second.T @ at_output)

        arrays["steps"] += 1
        steps = int(arrays["steps"])
        if steps % 4 == 1:
            arrays["first_spread"] += 0.1 * (at_first.T @ at_first - arrays["first_spread"])
            arrays["second_rows"] += 0.05 * (slopes[0] @ slopes[0].T - arrays["second_rows"])
            arrays["second_columns"] += 0.05 * (slopes[0].T @ slopes[0] - arrays["second_columns"])
        if steps % _UPKEEP == 1:
            self._find_axes()
            self._average()
            weights *= 1 - _UPKEEP * rate * decay

        rate *= min(steps / _WARM_UP, 1) * (1 - MEMORY**steps) ** 0.5
        for name, slope in zip(_DENSE, slopes, strict=True):
            arrays[name] -= rate * self._adam(name, slope)
        evened = np.matmul(at_first, self._whitener, out=self._slopes[: len(targets)])
        # Without the floor, a rare feature would take steps as large as a common one's.
        floor = float(np.sqrt(arrays["first_square"]).mean())
        descend(weights, arrays["first_square"], holders, evened, rate, floor)
        return float(np.mean(error[:, 0] ** 2))

    def _adam(self, name: str, slope: Floats) -> Floats:
        mean, square = self.arrays[f"{name}_mean"], self.arrays[f"{name}_square"]
        mean += (1 - _MOMENTUM) * (slope - mean)
        rows, columns = self._axes
        if turned := name == "second":
            slope, mean = rows.T @ slope @ columns, rows.T @ mean @ columns
        square += (1 - MEMORY) * (slope * slope - square)
        step: NDArray[Any] = mean / (np.sqrt(square) + 1e-8)
        return rows @ step @ columns.T if turned else step

    def _find_axes(self) -> None:
        self._whitener = _whitener(self.arrays["first_spread"])
        spreads = self.arrays["second_rows"], self.arrays["second_columns"]
        self._axes: list[NDArray[Any]] = [np.linalg.eigh(spread)[1] for spread in spreads]

    def _average(self) -> None:
        share = max(0.03, 300 / (300 + float(self.arrays["steps"])))
        for average, layer in zip(self._layers("_average"), self._layers(), strict=True):
            average[...] *= (1 - share) / share  # in place: the first layer is slow to copy
            average[...] += layer
            average[...] *= share
