"""Plays games with the current network, and turns them into lessons by TD(lambda)."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tomarigi._core.state import State
from tomarigi._kit.bots.learning.batch import Batch
from tomarigi._kit.bots.learning.judge import Judge
from tomarigi._kit.bots.learning.network import Floats, as_array, best_rows
from tomarigi._kit.bots.learning.search import final_scores
from tomarigi._kit.bots.learning.together import play_together


@dataclass(frozen=True)
class Lessons:
    """Chosen positions, with the points that each turned out to have still to come."""

    features: NDArray[np.int16]
    lengths: NDArray[np.int32]
    targets: Floats


@dataclass(frozen=True)
class _Step:
    """One choice in each game still going."""

    games: NDArray[Any]
    seats: NDArray[Any]
    chosen: Floats  # the final scores expected after the move made
    best: Floats  # and after the best move
    banked: NDArray[Any]
    features: NDArray[np.int16]
    lengths: NDArray[np.int32]


def self_play(
    judge: Judge,
    states: list[State],
    *,
    noise: float,
    careless: tuple[float, float],
    trace: float,
    seed: int,
) -> Lessons:
    """Finish the games. `noise`, in points, makes the players try nearly as good moves."""
    random = np.random.default_rng(seed)
    share, weak_noise = careless
    seats = (len(states), max(state.seats for state in states))
    noises = np.where(random.spawn(1)[0].random(seats) < share, weak_noise, noise)
    steps = []
    for step in play_together(judge, states):
        values, best = judge.values(step.scores), step.scores[step.chosen]
        by_row = noises[step.games, step.seats].repeat(np.diff(step.first_rows, append=len(values)))
        shaken = values + by_row * random.standard_normal(len(values), dtype=np.float32)
        step.chosen[:] = rows = best_rows(shaken, step.first_rows)
        banked = as_array(step.batch.banked, np.int32).reshape(-1, 2)[rows]
        features = _features_of(step.batch, rows)
        steps.append(_Step(step.games, step.seats, step.scores[rows], best, banked, *features))
    return Lessons(
        np.concatenate([step.features for step in steps]),
        np.concatenate([step.lengths for step in steps]),
        _targets(steps, states, trace),
    )


def spans(starts: NDArray[Any], lengths: NDArray[Any]) -> NDArray[Any]:
    """The indexes of several runs, one after another."""
    offsets = np.repeat(starts - (np.cumsum(lengths) - lengths), lengths)
    indexes: NDArray[Any] = offsets + np.arange(len(offsets))
    return indexes


def _features_of(batch: Batch, rows: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
    starts = as_array(batch.starts, np.int32)
    lengths = starts[rows + 1] - starts[rows]
    return as_array(batch.features, np.int16)[spans(starts[rows], lengths)], lengths


def _targets(steps: list[_Step], states: list[State], trace: float) -> Floats:
    ahead = np.zeros((len(states), max(state.seats for state in states), 2), np.float32)
    for game, state in enumerate(states):
        for seat in range(state.seats):
            ahead[game, seat] = final_scores(state, seat)
    targets = []
    for step in reversed(steps):
        outcome = ahead[step.games, step.seats]
        targets.append((outcome - step.banked).astype(np.float32))
        # Starting from the best move keeps the cost of exploring out of earlier targets.
        ahead[step.games, step.seats] = step.best + trace * (outcome - step.chosen)
    return np.concatenate(targets[::-1])
