"""Plays games with the current network, and keeps what can be learnt from them."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tomarigi._core.state import State
from tomarigi._kit.bots.learning.batch import Batch
from tomarigi._kit.bots.learning.judge import Judge
from tomarigi._kit.bots.learning.network import Floats, as_array, best_rows
from tomarigi._kit.bots.learning.search import final_scores
from tomarigi._kit.bots.learning.together import play_together


class Choices(NamedTuple):
    """The positions that were chosen, in the order of play."""

    features: NDArray[np.uint16]  # of one after another
    lengths: NDArray[np.int32]
    players: NDArray[np.int32]  # who chose, as a row of `Games.finals`
    banked: Floats
    forgone: Floats  # what the best move promised beyond this one


class Games(NamedTuple):
    choices: Choices
    finals: Floats


def self_play(
    judge: Judge, states: list[State], *, noise: float, careless: tuple[float, float], seed: int
) -> Games:
    """Finish the games. `noise`, in points, makes the players try nearly as good moves."""
    random = np.random.default_rng(seed)
    share, weak_noise = careless
    seats = max(state.seats for state in states)
    noises = np.where(random.random(len(states) * seats) < share, weak_noise, noise)
    steps = []
    for step in play_together(judge, states):
        values, best = judge.values(step.scores), step.scores[step.chosen]
        players = step.games * seats + step.seats
        by_row = noises[players].repeat(np.diff(step.first_rows, append=len(values)))
        shaken = values + by_row * random.standard_normal(len(values), dtype=np.float32)
        step.chosen[:] = rows = best_rows(shaken, step.first_rows)
        banked = as_array(step.batch.banked, np.int32).reshape(-1, 2)[rows].astype(np.float32)
        steps.append((*_features_of(step.batch, rows), players, banked, best - step.scores[rows]))
    finals = np.zeros((len(states) * seats, 2), np.float32)
    for game, state in enumerate(states):
        for seat in range(state.seats):
            finals[game * seats + seat] = final_scores(state, seat)
    return Games(Choices(*map(np.concatenate, zip(*steps, strict=True))), finals)


def spans(starts: NDArray[Any], lengths: NDArray[Any]) -> NDArray[Any]:
    """The indexes of several runs, one after another."""
    offsets = np.repeat(starts - (np.cumsum(lengths) - lengths), lengths)
    indexes: NDArray[Any] = offsets + np.arange(len(offsets))
    return indexes


def _features_of(batch: Batch, rows: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
    starts = as_array(batch.starts, np.int32)
    lengths = starts[rows + 1] - starts[rows]
    return as_array(batch.features, np.uint16)[spans(starts[rows], lengths)], lengths
