"""The value network: from a position's features to the points still to come."""

from dataclasses import dataclass
from functools import cached_property
from typing import IO, Any, Self

import numpy as np
from librt.vecs import vec
from mypy_extensions import i16
from numpy.typing import DTypeLike, NDArray

from tomarigi._kit.bots.learning.batch import Batch

Floats = NDArray[np.float32]
Indexes = NDArray[np.intp]

FIRST_LAYER_SCALE = 1024  # its weights are 16-bit whole numbers of this many to one
POINTS_PER_OUTPUT = 10.0
OWN, RIVAL = 0, 1  # the outputs: this seat's final score, and the best of its rivals'


def as_array(vector: Any, dtype: DTypeLike, count: int = -1) -> NDArray[Any]:
    """A view of a `vec`, without copying."""
    return np.frombuffer(vector, dtype, count)


@dataclass(frozen=True)
class Network:
    first: NDArray[np.int16]  # features by hidden units
    second: Floats
    second_bias: Floats
    output: Floats

    @classmethod
    def read(cls, file: IO[bytes]) -> Self:
        with np.load(file, allow_pickle=False) as arrays:
            return cls(arrays["first"], arrays["second"], arrays["second_bias"], arrays["output"])

    def write(self, file: IO[bytes]) -> None:
        np.savez_compressed(
            file,
            first=self.first,
            second=self.second,
            second_bias=self.second_bias,
            output=self.output,
        )

    def new_batch(self) -> Batch:
        return Batch(self._rows)

    def final_scores(self, batch: Batch) -> Floats:
        """For each position of the batch, the scores that it should end in: OWN and RIVAL."""
        width = self.first.shape[1]
        sums = as_array(batch.sums, np.int32, batch.size * width).reshape(-1, width)
        hidden = sums.astype(np.float32)
        hidden = np.maximum(hidden, 0, out=hidden) @ self._scaled_second
        hidden += self.second_bias
        scores: Floats = np.maximum(hidden, 0, out=hidden) @ self.output * POINTS_PER_OUTPUT
        scores += as_array(batch.banked, np.int32, batch.size * 2).reshape(-1, 2)
        scores[:, RIVAL] = scores[as_array(batch.rival_rows, np.int32, batch.size), RIVAL]
        return scores

    @cached_property
    def _scaled_second(self) -> Floats:
        return self.second / np.float32(FIRST_LAYER_SCALE)

    @cached_property
    def _rows(self) -> "vec[vec[i16]]":
        return vec[vec[i16]]([vec[i16](row) for row in self.first])


def best_rows(values: Floats, first_rows: NDArray[Any]) -> Indexes:
    """The row of the highest value in each run of rows."""
    counts = np.append(first_rows[1:], len(values)) - first_rows
    is_best = values >= np.repeat(np.maximum.reduceat(values, first_rows), counts)
    rows: Indexes = np.minimum.reduceat(
        np.where(is_best, np.arange(len(values)), len(values)), first_rows
    )
    return rows
