"""Our levels against OpenSpiel's information-set MCTS bot, each deal from both seats.

The search has random playouts, which run in the compiled engine so that it can afford many.
"""

import argparse
import json
import time
from typing import Any

import numpy as np
from open_spiel.python.algorithms import ismcts, mcts

import tomarigi
from tomarigi._core.backstage import state_of
from tomarigi._core.chance import Random
from tomarigi.lab import openspiel_game
from tomarigi.lab._arena import win_shares
from tomarigi.lab._results import prizes
from tomarigi.lab._tally import Tally


class Playouts(mcts.RandomRolloutEvaluator):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self._random = Random(1)

    def evaluate(self, state: Any) -> Any:
        game = state.game.clone()
        state_of(game).play_out(self._random)
        return np.array(prizes(game))


def play(game: Any, searcher: Any, level: str, deal: int, seat: int) -> tomarigi.Game:
    state, player = game.new_initial_state(), tomarigi.bot(level, deal)
    for byte in deal.to_bytes(4):
        state.apply_action(byte)
    while not state.is_terminal():
        if state.current_player() == seat:
            state.apply_action(state.string_to_action(player.choose(state.game.view(seat))))
        else:
            state.apply_action(searcher.step(state))
    finished: tomarigi.Game = state.game
    return finished


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("levels", nargs="+")
    parser.add_argument("--deals", type=int, default=10)
    parser.add_argument("--simulations", type=int, default=100)
    settings = parser.parse_args()
    game = openspiel_game(settings.game)
    searcher = ismcts.ISMCTSBot(
        game, Playouts(), 1.4, settings.simulations, random_state=np.random.RandomState(1)
    )
    for level in settings.levels:
        wins, ours, theirs, began = Tally(), Tally(), Tally(), time.process_time()
        for deal in range(settings.deals):
            for seat in (0, 1):
                finished = play(game, searcher, level, deal, seat)
                wins.add(win_shares(finished)[seat])
                ours.add(finished.scores()[seat])
                theirs.add(finished.scores()[1 - seat])
        result = {"level": level, "games": wins.count, "win_rate": wins.mean}
        result |= {"mean_score": ours.mean, "ismcts_mean_score": theirs.mean}
        print(json.dumps(result | {"cpu_seconds": round(time.process_time() - began)}), flush=True)


if __name__ == "__main__":
    main()
