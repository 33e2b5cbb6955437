"""A training run: rounds of self-play and study, kept in a folder so that it can resume."""

import json
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from statistics import fmean
from typing import IO, NamedTuple
from zipfile import BadZipFile

import numpy as np

from tomarigi._core.errors import InvalidInput
from tomarigi._core.text import Text
from tomarigi._core.workers import Workers
from tomarigi._kit.bots.learning.judge import one_thread
from tomarigi._kit.bots.learning.network import Network
from tomarigi._kit.registry import module_named
from tomarigi.lab._training.learner import Learner
from tomarigi.lab._training.self_play import Games, self_play

CHECKPOINT = "checkpoint.npz"
NETWORK_FILE = "network.npz"
GAMES_PER_TASK = 128
_GAMES_PER_CHECKPOINT = 2_000
_GAMES_KEPT = 20_000  # to study again; of Wingspan, they take 1.5 GB
_ABOUT = ("game", "seed", "rate_share", "curve")


class Task(NamedTuple):
    game: str
    network: Network
    seed: int
    games: range
    noise: float


class Played(NamedTuple):
    games: Games
    dealt: int
    two_player_scores: list[int]


class Point(NamedTuple):
    """Of the learning curve."""

    games: int
    mean_score: float | None  # in the round's two-player games
    error: float


def play_task(task: Task) -> Played:
    game = module_named(task.game)
    plan = game.training()
    # Seeded from text, so no training deal is ever one of the arena's or a caller's.
    random = Random(f"training {task.seed} {task.games.start}")
    states = plan.deal(game.rules(), random, len(task.games))
    with one_thread():
        games = self_play(
            game.brain(states[0]).judge_with(task.network),
            states,
            noise=task.noise,
            careless=plan.careless,
            seed=random.getrandbits(64),
        )
    scores = [state.score(seat) for state in states if state.seats == 2 for seat in (0, 1)]
    return Played(games, len(states), scores)


class Run:
    def __init__(self, game: str, folder: Path, seed: int, start: Path | None = None) -> None:
        """A new run begins from the network in `start`, or else from random weights."""
        self.game, self.folder, self.seed = game, folder, seed
        self.curve: list[Point] = []
        self.rate_share = 1.0
        module = module_named(game)
        self._plan = module.training()
        [example] = self._plan.deal(module.rules(), Random(0), 1)
        self.learner = Learner.untrained(module.brain(example).lens.feature_count, seed % 2**64)
        self._known = self._last_written()
        if self._known is not None:
            self._resume(folder / CHECKPOINT)
        elif start is not None:
            self._start_from(start)
            self.rate_share = self._plan.refining

    @property
    def games(self) -> int:
        return self.curve[-1].games if self.curve else 0

    def train(self, games: int, workers: Workers) -> Iterator[int]:
        """Go on until `games` have been played in all, yielding the number in each round."""
        plan, saved = self._plan, self.games
        earlier: deque[Games] = deque()

        def now(falling: tuple[float, float]) -> float:
            return falling[0] + (falling[1] - falling[0]) * self.games / games

        # Each task is made only when a worker is free, so they play on while the learner studies.
        firsts = range(self.games, games, GAMES_PER_TASK)
        shares = (range(first, min(first + GAMES_PER_TASK, games)) for first in firsts)
        tasks = (
            Task(self.game, self.learner.network(), self.seed, share, now(plan.noise))
            for share in shares
        )
        for played in workers.map(play_task, tasks, ahead=1):
            again = Random(self.games).sample(earlier, min(plan.rereadings, len(earlier)))
            rate = self.rate_share * now(plan.rate)
            with one_thread():
                error = self.learner.study(
                    [played.games, *again], now(plan.trace), rate, plan.decay, self.games
                )
            earlier.append(played.games)
            kept = min(self.games // 3, _GAMES_KEPT) if plan.rereadings else 0
            if len(earlier) * GAMES_PER_TASK > kept:
                earlier.popleft()
            scores = played.two_player_scores
            self.curve.append(
                Point(self.games + played.dealt, fmean(scores) if scores else None, error)
            )
            if self.games >= min(saved + _GAMES_PER_CHECKPOINT, games):
                self.save()
                saved = self.games
            yield played.dealt

    def save(self) -> None:
        if self._last_written() != self._known:
            raise InvalidInput(
                Text(
                    f"Another run has saved in {self.folder}, so this one stops. "
                    "Choose another folder with --out.",
                    f"{self.folder} にほかの学習が保存されたため、この学習は中止します。"
                    "--out で別のフォルダを指定してください。",
                )
            )
        about = json.dumps({name: getattr(self, name) for name in _ABOUT})
        arrays = {**self.learner.arrays, "about": np.array(about)}
        self._write(CHECKPOINT, lambda file: np.savez(file, allow_pickle=False, **arrays))
        self._known = self._last_written()
        self._write(NETWORK_FILE, self.learner.network().write)

    def _last_written(self) -> int | None:
        checkpoint = self.folder / CHECKPOINT
        return checkpoint.stat().st_mtime_ns if checkpoint.exists() else None

    def _write(self, name: str, write: Callable[[IO[bytes]], None]) -> None:
        """Whole or not at all, so that an interruption costs only the latest games."""
        self.folder.mkdir(parents=True, exist_ok=True)
        partial = self.folder / f"{name}.part"
        with partial.open("wb") as file:
            write(file)
        partial.replace(self.folder / name)

    def _start_from(self, path: Path) -> None:
        try:
            with path.open("rb") as file:
                self.learner.take_up(Network.read(file))
        except (ValueError, KeyError, EOFError, TypeError, BadZipFile):
            raise InvalidInput(
                Text(
                    f"{path} is not a network for this release's {self.game}.",
                    f"{path} は、このバージョンの {self.game} のネットワークではありません。",
                )
            ) from None

    def _resume(self, path: Path) -> None:
        wanted = {name: array.shape for name, array in self.learner.arrays.items()}
        try:
            with path.open("rb") as file, np.load(file, allow_pickle=False) as saved:
                arrays = {name: saved[name] for name in wanted}
                about = json.loads(str(saved["about"]))
            game, seed, rate_share, curve = (about[name] for name in _ABOUT)
            fits = game == self.game and all(arrays[n].shape == wanted[n] for n in wanted)
        except (ValueError, KeyError, EOFError, BadZipFile):
            fits = False
        if not fits:
            raise InvalidInput(
                Text(
                    f"{path} is not a checkpoint of this release's {self.game} network. "
                    "Choose another folder with --out.",
                    f"{path} は、このバージョンの {self.game} のチェックポイントではありません。"
                    "--out で別のフォルダを指定してください。",
                )
            )
        self.learner = Learner(arrays)
        self.seed, self.rate_share = seed, rate_share
        self.curve = [Point(*point) for point in curve]
