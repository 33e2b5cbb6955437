"""Gradient descent on the value network. Sparse products make the wide first layer cheap."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from tomarigi._kit.bots.learning.batch import HIDDEN
from tomarigi._kit.bots.learning.network import (
    FIRST_LAYER_SCALE,
    POINTS_PER_OUTPUT,
    Floats,
    Network,
)
from tomarigi.lab._training.self_play import Lessons

SECOND_LAYER = 48
_DENSE = ("second", "second_bias", "output")
_MOMENTUM, _MEMORY = 0.9, 0.995
# A rival's score is mostly beyond this seat's knowledge; it should not crowd out the seat's own.
_OUTPUT_WEIGHTS = np.array([1.0, 0.3], np.float32)


def _features_met(positions: Any) -> tuple[NDArray[np.intp], Any]:
    """The features that the positions have, and the positions with only those as columns."""
    is_met = np.zeros(positions.shape[1], bool)
    is_met[positions.indices] = True
    met, columns = np.flatnonzero(is_met), np.cumsum(is_met, dtype=np.int32) - 1
    parts = (positions.data, columns[positions.indices], positions.indptr)
    return met, csr_array(parts, shape=(positions.shape[0], len(met)))


class Learner:
    """Adam on the small layers. The first has no momentum, and one step size per feature."""

    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self.arrays = dict(arrays)  # all that a checkpoint needs

    @classmethod
    def untrained(cls, features: int, seed: int) -> Self:
        random = np.random.default_rng(seed)
        arrays = {
            "first": random.normal(0, 0.01, (features, HIDDEN)),
            "second": random.normal(0, (2 / HIDDEN) ** 0.5, (HIDDEN, SECOND_LAYER)),
            "second_bias": np.full(SECOND_LAYER, 0.1),
            "output": random.normal(0, 0.1, (SECOND_LAYER, 2)),
            "first_square": np.zeros(features),
            "steps": np.zeros(()),
        }
        for name in _DENSE:
            arrays[f"{name}_mean"] = arrays[f"{name}_square"] = np.zeros_like(arrays[name])
        for name in ("first", *_DENSE):
            arrays[f"{name}_average"] = arrays[name]
        return cls({name: array.astype(np.float32) for name, array in arrays.items()})

    def network(self) -> Network:
        """The running average of the weights, which plays better than any one step's."""
        first, *dense = (self.arrays[f"{name}_average"] for name in ("first", *_DENSE))
        limits = np.iinfo(np.int16)  # a cast alone would wrap a large weight round
        whole = np.rint(first * FIRST_LAYER_SCALE).clip(limits.min, limits.max)
        return Network(whole.astype(np.int16), *map(np.copy, dense))

    def study(
        self, lessons: Sequence[Lessons], count: int, batch: int, rate: float, seed: int
    ) -> float:
        """Learn from `count` of the positions. Returns the error in a seat's own score."""
        features = np.concatenate([lesson.features for lesson in lessons]).astype(np.int32)
        starts = np.cumsum(np.concatenate([[0], *(lesson.lengths for lesson in lessons)]))
        targets = np.concatenate([lesson.targets for lesson in lessons]) / POINTS_PER_OUTPUT
        positions = csr_array(
            (np.ones(len(features), np.float32), features, starts.astype(np.int32)),
            shape=(len(targets), len(self.arrays["first"])),
        )
        order = np.random.default_rng(seed).permutation(len(targets))[:count]
        errors = []
        for step, rows in enumerate(np.array_split(order, max(len(order) // batch, 1))):
            errors.append(self._step(positions[rows], targets[rows], rate))
            if step % 8 == 0:
                self._average()
        return float(np.sqrt(np.mean(errors))) * POINTS_PER_OUTPUT

    def _step(self, positions: Any, targets: Floats, rate: float) -> float:
        arrays = self.arrays
        first = np.maximum(positions @ arrays["first"], 0)
        second = np.maximum(first @ arrays["second"] + arrays["second_bias"], 0)
        error = second @ arrays["output"] - targets

        at_output = error * (_OUTPUT_WEIGHTS / len(targets))
        at_second = (at_output @ arrays["output"].T) * (second > 0)
        at_first = (at_second @ arrays["second"].T) * (first > 0)
        slopes = (first.T @ at_second, at_second.sum(axis=0), second.T @ at_output)

        arrays["steps"] += 1
        seen = 1 - _MEMORY ** float(arrays["steps"])
        for name, slope in zip(_DENSE, slopes, strict=True):
            mean, square = arrays[f"{name}_mean"], arrays[f"{name}_square"]
            mean += (1 - _MOMENTUM) * (slope - mean)
            square += (1 - _MEMORY) * (slope * slope - square)
            arrays[name] -= rate * mean / (np.sqrt(square / seen) + 1e-8)

        square = arrays["first_square"]
        met, among_them = _features_met(positions)
        slope = among_them.T @ at_first
        square *= _MEMORY
        square[met] += (1 - _MEMORY) * np.einsum("ij,ij->i", slope, slope) / HIDDEN
        sizes = np.sqrt(square / seen)
        # Without the floor, a rare feature would take steps as large as a common one's.
        slope *= (rate / (sizes[met] + 0.3 * sizes.mean() + 1e-12))[:, None]
        arrays["first"][met] -= slope
        return float(np.mean(error[:, 0] ** 2))

    def _average(self) -> None:
        share = max(0.04, 40 / (40 + float(self.arrays["steps"])))
        for name in ("first", *_DENSE):
            average = self.arrays[f"{name}_average"]
            average += share * (self.arrays[name] - average)
