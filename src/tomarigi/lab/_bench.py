"""How fast the engine plays uniformly random games, from the deal to the final scores."""

import random
import time
from collections.abc import Callable
from typing import Any

from tomarigi._core.build import COMPILED
from tomarigi._core.chance import Chance, Random
from tomarigi._core.fields import Json
from tomarigi._core.game import Game
from tomarigi._core.rules import Rules
from tomarigi._games import new_game

# How the time is shared out.
_ENGINE, _PYTHON_LOOP, _CLONES = 0.6, 0.3, 0.1
_CLONED_EVERY = 5


def bench(rules: Rules[Any], seats: int, options: Json, seconds: float, seed: int) -> Json:
    """Measure for about this many CPU-seconds. The options must be checked and complete."""
    generator, chooser = Random(seed), random.Random(seed)
    games = decisions = 0

    def engine_game() -> None:
        """As a bot plays: compiled code picks the moves, and no record is kept."""
        nonlocal games, decisions
        state = rules.deal(seats, options, Chance(generator.seed(), False))
        decisions += state.play_out(generator)
        state.winners()
        games += 1

    def deal() -> Game:
        return new_game(rules.name, seats, chooser.getrandbits(64), **options)

    def python_game() -> None:
        game = deal()
        while not game.is_over:
            game.apply(chooser.choice(game.legal_moves()))
        game.winners()

    moments = _moments_of(deal(), chooser)

    def clone_moments() -> None:
        for moment in moments:
            moment.clone()

    game_rate = _calls_per_cpu_second(engine_game, seconds * _ENGINE)
    loop_rate = _calls_per_cpu_second(python_game, seconds * _PYTHON_LOOP)
    clone_rate = _calls_per_cpu_second(clone_moments, seconds * _CLONES) * len(moments)
    return {
        "game": rules.name,
        "players": seats,
        "compiled": COMPILED,
        "games": games,
        "games_per_cpu_second": game_rate,
        "decisions_per_game": decisions / games,
        "python_loop_games_per_cpu_second": loop_rate,
        "clone_seconds": 1 / clone_rate,
        "clone_share_of_game": game_rate / clone_rate,
    }


def _moments_of(game: Game, chooser: random.Random) -> list[Game]:
    """Copies from all through one game, since a clone costs more as the record grows."""
    moments = []
    while not game.is_over:
        moments.append(game.clone())
        game.apply(chooser.choice(game.legal_moves()))
    return moments[::_CLONED_EVERY]


def _calls_per_cpu_second(work: Callable[[], None], seconds: float) -> float:
    """Reading the CPU clock is a system call, so it is read between growing batches."""
    calls, spent, began = 0, 0.0, time.process_time()
    while spent <= seconds:
        batch = 1 + calls // 16
        for _ in range(batch):
            work()
        calls += batch
        spent = time.process_time() - began
    return calls / spent
