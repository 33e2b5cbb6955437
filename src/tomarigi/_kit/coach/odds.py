"""From expected points to win chances. `benchmarks/coach_fit.py` fits the weights of each game."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tomarigi._core.backstage import seen_in
from tomarigi._core.state import State
from tomarigi._core.view import View
from tomarigi._kit.coach.plans import coach_of

Numbers = NDArray[np.floating[Any]]


def table_kind(state: State) -> str:
    return "automa" if state.sides() > state.seats else str(state.seats)


def point_terms(points: ArrayLike, turns_left: ArrayLike) -> Numbers:
    """A point counts for more as the game runs out."""
    nearness = 1 / np.sqrt(np.maximum(turns_left, 0) + 1.0)
    return np.stack([np.multiply(points, nearness**power) for power in range(3)], axis=-1)


def lead_terms(lead: ArrayLike, turns_left: ArrayLike) -> Numbers:
    """Level with the best of several rivals is not an even chance, so there is an offset too."""
    offset = point_terms(np.ones_like(lead), turns_left)[..., :2]
    return np.concatenate([point_terms(lead, turns_left), offset], axis=-1)


def shares(strengths: Numbers) -> Numbers:
    weights = np.exp(strengths - strengths.max(axis=-1, keepdims=True))
    parts: Numbers = weights / weights.sum(axis=-1, keepdims=True)
    return parts


@dataclass(frozen=True)
class Odds:
    seat: Numbers
    table: Numbers | None  # None against an automatic rival, which expects nothing for itself

    def of_lead(self, lead: ArrayLike, turns_left: ArrayLike) -> Numbers:
        """A seat's chance, from the lead over its best rival that it expects to finish with."""
        chance: Numbers = (1 + np.tanh(lead_terms(lead, turns_left) @ self.seat / 2)) / 2
        return chance

    def shifted(self, chance: float, points: float, turns_left: int) -> float:
        """What a chance becomes with that many more points."""
        factor = float(np.exp(point_terms(points, turns_left) @ self.seat[:3]))
        chance = min(chance, 0.99) if points < 0 else chance  # else a certainty would never fall
        return chance * factor / (chance * factor + 1 - chance)

    def of_scores(self, scores: Sequence[float], turns_left: int) -> Numbers:
        """Everyone's chances, from the final score that each expects for itself."""
        if self.table is None:
            chance = self.of_lead(scores[0] - scores[1], turns_left)
            return np.array([chance, 1 - chance])
        return shares(point_terms(scores, turns_left) @ self.table)


def odds_for(view: View) -> Odds | None:
    """None where there is nobody to beat."""
    state = seen_in(view)
    if state.sides() == 1:
        return None
    weights = _fitted(coach_of(view).odds_file)[table_kind(state)]
    return Odds(np.array(weights["seat"]), np.array(weights["table"]) if state.seats > 1 else None)


@cache
def _fitted(file: Path) -> Any:
    return json.loads(file.read_bytes())
