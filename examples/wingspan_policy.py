"""A policy for two-player Wingspan, trained by self-play with an actor-critic in plain NumPy.

python examples/wingspan_policy.py policy.npz
tomarigi arena wingspan examples.wingspan_policy:Policy,checkpoint=policy.npz easy
tomarigi serve --bot examples.wingspan_policy:Policy,checkpoint=policy.npz
"""

import argparse
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

import tomarigi
from tomarigi import lab

CODE = lab.encoding("wingspan", players=2)
OWN_SCORE, RIVALS_SCORE = CODE.observation_parts["counts"].start + np.array([6, 13])
GAMES, HORIZON = 128, 32  # an update learns from so many steps of so many games
HIDDEN, RATE, TRACE, CURIOSITY = 64, 2e-3, 0.85, 0.01
POINTS = 10  # to a unit of value

Weights = dict[str, np.ndarray]


class Thought(NamedTuple):
    inputs: np.ndarray
    hidden: np.ndarray
    actions: np.ndarray  # those legal in any of the games: the columns of `chances`
    chances: np.ndarray
    values: np.ndarray  # the final margin that the seat to move expects


def think(weights: Weights, seen: np.ndarray, mask: np.ndarray) -> Thought:
    inputs = np.sqrt(seen.clip(max=16), dtype=np.float32)  # evens out the counts
    hidden = np.maximum(inputs @ weights["hidden"], 0)
    hidden[:, 0] = 1  # a bias
    actions = np.flatnonzero(mask.any(axis=0))
    logits = np.where(mask[:, actions], hidden @ weights["policy"][actions].T, -np.inf)
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    lead = (seen[:, OWN_SCORE].astype(np.float32) - seen[:, RIVALS_SCORE]) / POINTS
    chances = odds / odds.sum(axis=1, keepdims=True)
    return Thought(inputs, hidden, actions, chances, lead + hidden @ weights["value"])


@cache  # a bot is made afresh for each game of an arena, and each turn of a server
def load(checkpoint: str) -> Weights:
    with np.load(checkpoint) as saved:
        return dict(saved)


class Policy:
    def __init__(self, checkpoint: str) -> None:
        self.weights = load(checkpoint)

    def choose(self, view: tomarigi.View) -> str:
        thought = self._think(view)
        return CODE.move(view, thought.actions[thought.chances.argmax()])

    def value(self, view: tomarigi.View) -> float:
        return POINTS * float(self._think(view).values[0])

    def _think(self, view: tomarigi.View) -> Thought:
        return think(self.weights, CODE.observe(view)[None], CODE.mask(view)[None])


def add_slopes(
    slopes: Weights, weights: Weights, thought: Thought, chosen: np.ndarray, surprise: np.ndarray
) -> None:
    """Toward choices that turned out better than expected, truer values, and varied play."""
    inputs, hidden, actions, chances, _ = thought
    spread = -chances * np.log(chances + 1e-9)
    by_logit = CURIOSITY * (spread - chances * spread.sum(axis=1, keepdims=True))
    by_logit -= chances * surprise[:, None]
    by_logit[np.arange(GAMES), chosen] += surprise
    by_hidden = by_logit @ weights["policy"][actions] + np.outer(surprise, weights["value"])
    slopes["policy"][actions] += by_logit.T @ hidden
    slopes["value"] += surprise @ hidden
    slopes["hidden"] += inputs.T @ (by_hidden * (hidden > 0))


def train(updates: int, seed: int) -> Weights:
    random, rows = np.random.default_rng(seed), np.arange(GAMES)
    weights: Weights = {
        "hidden": random.standard_normal((CODE.size, HIDDEN), np.float32) / 50,
        "policy": np.zeros((CODE.actions, HIDDEN), np.float32),
        "value": np.zeros(HIDDEN, np.float32),
    }
    moments = {name: np.zeros((2, *part.shape), np.float32) for name, part in weights.items()}
    games = lab.vector_env("wingspan", games=GAMES, players=2, seed=seed, reward="margin")
    seen, mask, seat = games.reset()
    scores: list[int] = []
    for update in range(1, updates + 1):
        steps = []
        for _ in range(HORIZON):
            thought, mover = think(weights, seen, mask), seat.copy()  # `step` reuses its arrays
            running = thought.chances.cumsum(axis=1)
            chosen = (running > random.random((GAMES, 1)) * running[:, -1:]).argmax(axis=1)
            seen, mask, seat, rewards, done = games.step(thought.actions[chosen])
            steps.append((thought, chosen, mover, rewards / POINTS, done.copy()))
            scores.extend(games.scores[done].ravel().tolist())

        # Backward in time, what came of each seat's choice: a blend of its later values.
        slopes = {name: np.zeros_like(part) for name, part in weights.items()}
        outcomes = np.full((GAMES, 2), np.nan, np.float32)
        outcomes[rows, seat] = think(weights, seen, mask).values
        for thought, chosen, mover, rewards, done in reversed(steps):
            outcomes[done] = rewards[done]
            surprise = np.nan_to_num(outcomes[rows, mover] - thought.values)
            outcomes[rows, mover] = thought.values + TRACE * surprise
            add_slopes(slopes, weights, thought, chosen, surprise)

        rate = RATE * min(update / 50, 1 - (update - 1) / updates)
        for name, (mean, square) in moments.items():  # Adam
            mean[:] += (slopes[name] - mean) * 0.1
            square[:] += (slopes[name] ** 2 - square) * 0.01
            weights[name] += rate * mean / (np.sqrt(square) + 1e-3)
        if update % 100 == 0:
            print(
                f"{update * GAMES * HORIZON:,} steps: mean score {np.mean(scores):.1f}", flush=True
            )
            scores.clear()
    return weights


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train a policy for two-player Wingspan.")
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--updates", type=int, default=1500)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    if asked.checkpoint.exists() or not asked.checkpoint.parent.is_dir():
        parser.error(f"{asked.checkpoint} must be a new file, in a folder that exists")
    with threadpool_limits(1):  # more threads only spin on products this small
        trained = train(asked.updates, asked.seed)
    with asked.checkpoint.open("xb") as file:
        np.savez(file, allow_pickle=False, **trained)
