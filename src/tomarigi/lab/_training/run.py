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
from tomarigi.lab._training.self_play import Lessons, self_play

CHECKPOINT = "checkpoint.npz"
NETWORK_FILE = "network.npz"
GAMES_PER_TASK = 128
_GAMES_PER_CHECKPOINT = 2_000


class Task(NamedTuple):
    game: str
    network: Network
    seed: int
    games: range
    noise: float
    trace: float


class Played(NamedTuple):
    lessons: Lessons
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
        lessons = self_play(
            game.brain(states[0]).judge_with(task.network),
            states,
            noise=task.noise,
            careless=plan.careless,
            trace=task.trace,
            seed=random.getrandbits(64),
        )
    return Played(lessons, [s.score(seat) for s in states if s.seats == 2 for seat in (0, 1)])


class Run:
    def __init__(self, game: str, folder: Path, seed: int) -> None:
        self.game, self.folder, self.seed = game, folder, seed
        self.curve: list[Point] = []
        module = module_named(game)
        self._plan = module.training()
        [example] = self._plan.deal(module.rules(), Random(0), 1)
        self.learner = Learner.untrained(module.brain(example).lens.feature_count, seed % 2**64)
        self._known = self._last_written()
        if self._known is not None:
            self._resume(folder / CHECKPOINT)

    @property
    def games(self) -> int:
        return self.curve[-1].games if self.curve else 0

    def train(self, games: int, workers: Workers) -> Iterator[int]:
        """Go on until `games` have been played in all, yielding the number in each round."""
        plan = self._plan
        recent: deque[list[Lessons]] = deque(maxlen=plan.memory)
        saved = self.games
        while self.games < games:
            falling = (plan.rate, plan.noise, plan.trace)
            rate, noise, trace = (a + (b - a) * self.games / games for a, b in falling)
            network = self.learner.network()
            numbers = range(self.games, min(self.games + workers.count * GAMES_PER_TASK, games))
            shares = [
                numbers[i : i + GAMES_PER_TASK] for i in range(0, len(numbers), GAMES_PER_TASK)
            ]
            tasks = [Task(self.game, network, self.seed, share, noise, trace) for share in shares]
            played = list(workers.map(play_task, tasks))
            recent.append([one.lessons for one in played])
            fresh = sum(len(lessons.targets) for lessons in recent[-1])
            with one_thread():
                lessons = [lesson for round_ in recent for lesson in round_]
                error = self.learner.study(lessons, fresh, plan.batch, rate, self.games)
            scores = [score for one in played for score in one.two_player_scores]
            self.curve.append(Point(numbers.stop, fmean(scores) if scores else None, error))
            if self.games >= min(saved + _GAMES_PER_CHECKPOINT, games):
                self.save()
                saved = self.games
            yield len(numbers)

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
        about = json.dumps({"game": self.game, "seed": self.seed, "curve": self.curve})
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

    def _resume(self, path: Path) -> None:
        wanted = {name: array.shape for name, array in self.learner.arrays.items()}
        try:
            with path.open("rb") as file, np.load(file, allow_pickle=False) as saved:
                arrays = {name: saved[name] for name in wanted}
                about = json.loads(str(saved["about"]))
            fits = about["game"] == self.game and all(arrays[n].shape == wanted[n] for n in wanted)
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
        self.seed = about["seed"]
        self.curve = [Point(*point) for point in about["curve"]]
