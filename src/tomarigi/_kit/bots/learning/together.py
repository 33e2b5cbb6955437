"""Many games played at once by the network, which is much quicker than one at a time."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tomarigi._core.state import NOBODY, State
from tomarigi._kit.bots.learning.batch import Batch
from tomarigi._kit.bots.learning.judge import Judge, one_thread
from tomarigi._kit.bots.learning.lens import Lockstep
from tomarigi._kit.bots.learning.network import Floats, as_array, best_rows

STOP = -1


class Step(NamedTuple):
    """The next choice in each game that is still going."""

    batch: Batch  # a row for each move of each game
    scores: Floats  # by row, the final scores expected after it
    # The rest have an entry for each game.
    games: NDArray[Any]
    seats: NDArray[Any]
    turns: NDArray[Any]
    first_rows: NDArray[Any]
    chosen: NDArray[Any]  # the best row. Change it to play another, or to STOP that game


def play_together(
    judge: Judge, states: list[State], made_up: bool = False, thinker: int = NOBODY
) -> Iterator[Step]:
    """Plays each step's chosen moves once the caller has seen it, until every game is done."""
    batch = judge.network.new_batch()
    games = Lockstep(judge.lens, batch, states, made_up, thinker)
    with one_thread():
        while games.gather():
            scores = judge.network.final_scores(batch)
            numbers, seats, turns, first_rows = (
                as_array(column, np.int32)
                for column in (games.games, games.seats, games.turns, games.first_rows)
            )
            chosen = best_rows(judge.values(scores), first_rows)
            yield Step(batch, scores, numbers, seats, turns, first_rows, chosen)
            games.play(chosen.tolist())
