"""MaskablePPO learns Hens against the random bot. It needs the `rl` extra and sb3-contrib."""

import sys

import numpy as np
from gymnasium import Env
from gymnasium.spaces import Box
from gymnasium.wrappers import TransformObservation
from sb3_contrib import MaskablePPO

from tomarigi.lab import gymnasium_env

STEPS = int(sys.argv[1]) if len(sys.argv) > 1 else 40_000
TEST_GAMES = 400

table = gymnasium_env("hens", opponent="random")
# Observations are counts of very different sizes, which a logarithm evens out.
env: Env[np.ndarray, int] = TransformObservation(
    table,
    lambda seen: np.log1p(seen, dtype=np.float32),
    Box(0, 6, table.observation_space.shape),
)
model = MaskablePPO("MlpPolicy", env, n_steps=1024, batch_size=256, gamma=1.0, seed=0)
model.learn(STEPS)

wins = 0
for game in range(TEST_GAMES):
    seen, _ = env.reset(seed=1_000_000 + game)
    over = False
    while not over:
        action, _ = model.predict(seen, action_masks=table.action_masks(), deterministic=True)
        seen, reward, over = env.step(int(action))[:3]
    wins += float(reward) == 1
print(f"Won {wins} of {TEST_GAMES} fresh games against random: {wins / TEST_GAMES:.1%}")
