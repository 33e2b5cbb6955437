"""Steps per CPU-second of `lab.vector_env` against PettingZoo's, in turns, and its memory.

Both play uniformly random games, and only the environment's own calls are timed: `step` for the
one, and `last`, `step` and `reset` for the other.
"""

import argparse
import json
import random
import resource
import statistics
import time
from collections.abc import Iterator
from typing import Any

import numpy as np

from tomarigi import lab

TABLES: dict[str, tuple[str, dict[str, Any]]] = {
    "wingspan": ("wingspan", {}),
    "wingspan, all sets": ("wingspan", {"sets": ["base", "european", "oceania", "asia"]}),
    "hens": ("hens", {}),
}


def vector_rate(name: str, options: dict[str, Any], games: int, steps: int, seed: int) -> float:
    """The actions are found first, and then played again against the clock."""
    env = lab.vector_env(name, games, seed=seed, **options)
    script = list(random_play(env, steps // games, seed))
    env.reset(seed)
    began = time.process_time()
    for actions in script:
        env.step(actions)
    return games * len(script) / (time.process_time() - began)


def random_play(env: Any, steps: int, seed: int) -> Iterator[np.ndarray]:
    chooser, mask = np.random.default_rng(seed), env.reset()[1]
    for _ in range(steps):
        rows, legal = np.divmod(np.flatnonzero(mask), mask.shape[1])
        counts = np.bincount(rows)
        actions = legal[counts.cumsum() - 1 - chooser.integers(counts)]
        env.step(actions)
        yield actions


def pettingzoo_rate(name: str, options: dict[str, Any], steps: int, seed: int) -> float:
    env, chooser = lab.pettingzoo_env(name, **options), random.Random(seed)
    script: list[int | None] = []
    env.reset(seed)
    for _ in range(steps):
        script.append(chooser.choice(list(env.action_names())))
        env.step(script[-1])
        if env.game.is_over:
            script.append(None)
            env.reset()
    env.reset(seed)
    began = time.process_time()
    for action in script:
        if action is None:
            env.reset()
        else:
            env.last()
            env.step(action)
    return steps / (time.process_time() - began)


def peak_megabytes(games: int, steps: int) -> float:
    for _ in random_play(lab.vector_env("wingspan", games, seed=1), steps, 1):
        pass
    return round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=256)
    parser.add_argument("--rounds", type=int, default=7)
    asked = parser.parse_args()
    figures: dict[str, object] = {
        f"peak MB after {steps} steps of {games} games": peak_megabytes(games, steps)
        for games, steps in [(256, 500), (256, 5000), (2048, 300), (4096, 300)]
    }
    for table, (name, options) in TABLES.items():
        rates = [
            (
                vector_rate(name, options, asked.games, 200_000, seed),
                pettingzoo_rate(name, options, 30_000, seed),
            )
            for seed in range(asked.rounds)
        ]
        ratios = sorted(round(vector / single, 1) for vector, single in rates)
        medians = [round(statistics.median(column), -3) for column in zip(*rates, strict=True)]
        figures[table] = {"steps_a_second": medians, "ratios": ratios}
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
