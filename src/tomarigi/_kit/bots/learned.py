"""The three levels that play by a trained network."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tomarigi._core.backstage import seen_in, state_of, viewer_of
from tomarigi._core.chance import Random
from tomarigi._core.game import Game
from tomarigi._core.view import View
from tomarigi._kit.bots.learning.judge import Judge
from tomarigi._kit.bots.learning.lens import Lens
from tomarigi._kit.bots.learning.lines import best_move, impatient_move
from tomarigi._kit.bots.learning.network import Network
from tomarigi._kit.bots.learning.search import Effort, search
from tomarigi._kit.registry import module_of


@dataclass(frozen=True)
class Brain:
    """One of a game's networks: how it sees a table, and how `expert` searches with it."""

    network_file: Path
    lens: Lens
    rivalry: float  # as in Judge
    effort: Effort
    patience: float  # as in `impatient_move`

    @cached_property
    def judge(self) -> Judge:
        with self.network_file.open("rb") as file:
            return self.judge_with(Network.read(file))

    def judge_with(self, network: Network) -> Judge:
        return Judge(self.lens, network, self.rivalry)


def brain_of(game: Game | View) -> Brain:
    return module_of(game).brain(seen_in(game) if isinstance(game, View) else state_of(game))


def judge_of(game: Game | View) -> Judge:
    return brain_of(game).judge


def choose(view: View, random: Random, level: str) -> int:
    brain, seen, seat = brain_of(view), seen_in(view), viewer_of(view)
    if level == "skilled":
        return impatient_move(brain.judge, seen, seat, brain.patience)
    if level == "expert":
        return search(brain.judge, seen, seat, random, brain.effort)
    return best_move(brain.judge, seen, seat)
