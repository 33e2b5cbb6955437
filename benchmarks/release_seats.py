"""The release's side of release_match.py: it follows each game, and chooses for its own seats.

It runs in the release's environment, so it uses only the public API.
"""

import json
import sys
import time

import tomarigi


def main() -> None:
    print(json.dumps(tomarigi.__file__), flush=True)
    for line in sys.stdin:
        asked = json.loads(line)
        if start := asked["start"]:
            game = tomarigi.new_game(start["game"], start["players"], start["seed"])
            bots = [tomarigi.bot(start["level"], seed) for seed in start["bot_seeds"]]
        for move in asked["moves"]:
            game.apply(move)
        reply: dict[str, object] = {"table": [game.scores(), sorted(game.legal_moves())]}
        if (seat := game.to_move) is not None:
            view, began = game.view(seat), time.thread_time()
            reply |= {"move": bots[seat].choose(view), "seconds": time.thread_time() - began}
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    main()
