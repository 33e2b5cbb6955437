"""Steps per CPU-second of `lab.vector_env` against PettingZoo's, in turns, and its memory.

Both play uniformly random two-player games, twice: as a whole loop that draws each action from the
mask, and then with the same actions again, so that only the environment's own calls are timed.
"""

import argparse
import json
import random
import resource
import time
from collections.abc import Iterator
from typing import Any

import numpy as np

from tomarigi import lab

VECTOR_STEPS, PETTINGZOO_GAMES = 200_000, 150
TABLES: dict[str, tuple[str, dict[str, Any]]] = {
    "wingspan": ("wingspan", {}),
    "wingspan, all sets": ("wingspan", {"sets": ["base", "european", "oceania", "asia"]}),
    "hens": ("hens", {}),
}


def vector_rates(name: str, options: dict[str, Any], games: int, seed: int) -> list[float]:
    env = lab.vector_env(name, games, seed=seed, **options)
    began = time.process_time()
    script = list(random_play(env, max(VECTOR_STEPS // games, 200), seed))
    looped = time.process_time()
    env.reset(seed)
    for actions in script:
        env.step(actions)
    seconds = looped - began, time.process_time() - looped
    return [games * len(script) / spent for spent in seconds]


def random_play(env: Any, steps: int, seed: int) -> Iterator[np.ndarray]:
    chooser, mask = np.random.default_rng(seed), env.reset()[1]
    for _ in range(steps):
        rows, legal = np.divmod(np.flatnonzero(mask), mask.shape[1])
        counts = np.bincount(rows)
        actions = legal[counts.cumsum() - 1 - chooser.integers(counts)]
        env.step(actions)
        yield actions


def pettingzoo_rates(name: str, options: dict[str, Any], seed: int) -> list[float]:
    env, chooser = lab.pettingzoo_env(name, **options), random.Random(seed)
    scripts: list[list[int]] = [[] for _ in range(PETTINGZOO_GAMES)]
    began = time.process_time()
    for game, script in enumerate(scripts):
        env.reset(seed * PETTINGZOO_GAMES + game)
        for _agent in env.agent_iter():
            seen, _, over, _, _ = env.last()
            if over:
                break
            script.append(chooser.choice(seen["action_mask"].view(bool).nonzero()[0]))
            env.step(script[-1])
    looped = time.process_time()
    for game, script in enumerate(scripts):
        env.reset(seed * PETTINGZOO_GAMES + game)
        for action in script:
            env.last()
            env.step(action)
    seconds = looped - began, time.process_time() - looped
    return [sum(map(len, scripts)) / spent for spent in seconds]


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
        rounds = np.array(
            [
                (
                    vector_rates(name, options, asked.games, seed),
                    pettingzoo_rates(name, options, seed),
                )
                for seed in range(asked.rounds)
            ]
        )
        for way, (vector, single) in zip(("loop", "calls"), rounds.T, strict=True):
            figures[f"{table}, {way}"] = (
                f"{np.median(vector):,.0f} and {np.median(single):,.0f} steps a second: "
                f"{np.median(vector / single):.1f} times ({min(vector / single):.1f} at least)"
            )
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
