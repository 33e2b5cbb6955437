"""Prints wingspan-rl's random two-player games per CPU-second. peer_speed.py runs it.

The peer is timed at its best: cards loaded beforehand, one game to warm up, and no turn log.
"""

import random
import sys
import time
from importlib import metadata

from wingspan import agents, cards, engine, state  # type: ignore[import-not-found]

VERSION = "1.0.0"


def main(seconds: float, seed: int) -> None:
    if (found := metadata.version("wingspan-rl")) != VERSION:
        sys.exit(f"The comparison is with wingspan-rl {VERSION}, not {found}.")
    decks, generator = cards.load_all(), random.Random(seed)
    players = [agents.random_agent(generator)] * 2

    def play() -> None:
        dealt = state.new_game(generator, *map(list, decks))
        engine.Engine.play_one_game(dealt, players, verbose_turn_log=False)

    play()
    games, began = 0, time.process_time()
    while (spent := time.process_time() - began) <= seconds:
        play()
        games += 1
    print(games / spent)


if __name__ == "__main__":
    main(float(sys.argv[1]), int(sys.argv[2]))
