"""Prints random two-player Wingspan games per CPU-second through PettingZoo's own loop."""

import random
import sys
import time

from tomarigi.lab import pettingzoo_env


def main(seconds: float, seed: int) -> None:
    env, chooser = pettingzoo_env("wingspan", players=2), random.Random(seed)
    games, began = 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        env.reset(chooser.getrandbits(64))
        for _agent in env.agent_iter():
            seen, _reward, over, _cut, _info = env.last()
            legal = seen["action_mask"].view(bool).nonzero()[0]
            env.step(None if over else chooser.choice(legal))
        games += 1
    print(games / spent)


if __name__ == "__main__":
    main(float(sys.argv[1]), int(sys.argv[2]))
