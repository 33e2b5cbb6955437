"""A game's trained network, ready to judge choices."""

from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

from tomarigi._core.state import State
from tomarigi._kit.bots.learning.lens import Lens
from tomarigi._kit.bots.learning.network import OWN, RIVAL, Floats, Network, as_array


class Choices(NamedTuple):
    """Moves, best first, each with the final scores expected after it."""

    moves: list[int]
    scores: Floats


@dataclass(frozen=True)
class Judge:
    lens: Lens
    network: Network
    rivalry: float  # what a point of the best rival's costs, against 1 for a point of one's own

    def values(self, scores: Floats) -> Floats:
        return scores[..., OWN] - np.float32(self.rivalry) * scores[..., RIVAL]

    def choices(self, seen: State, seat: int) -> Choices:
        """The sensible moves of a waiting seat. Moves that lead to one position count once."""
        batch = self.network.new_batch()
        # The made-up cards only let the rules run on; no feature looks at them.
        self.lens.add_choices(seen.sample(seat, 0), seat, batch)
        with one_thread():
            scores = self.network.final_scores(batch)
        moves = as_array(batch.moves, np.int32, batch.size)
        rows = _first_of_each(np.argsort(-self.values(scores), kind="stable"), moves)
        rows = _first_of_each(rows, self.values(scores))
        return Choices(moves[rows].tolist(), scores[rows])


def _first_of_each(rows: NDArray[Any], keys: NDArray[Any]) -> NDArray[Any]:
    firsts: dict[float, int] = {}
    for row, key in zip(rows.tolist(), keys[rows].tolist(), strict=True):
        firsts.setdefault(key, row)
    return np.array(list(firsts.values()))


def one_thread() -> AbstractContextManager[Any]:
    """These products are so small that more threads only spin."""
    limit: AbstractContextManager[Any] = _thread_pools().limit(limits=1, user_api="blas")
    return limit


_thread_pools = cache(ThreadpoolController)
