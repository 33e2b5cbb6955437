"""Games between `hard` bots, with what the coach would have said along the way."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

import tomarigi
from tomarigi._core.backstage import state_of
from tomarigi._kit.bots.learned import judge_of
from tomarigi._kit.bots.learning.network import OWN, RIVAL
from tomarigi._kit.bots.learning.together import play_together
from tomarigi._kit.coach.graph import Graph

_BASE = ("2", "3", "4", "5", "automa")
# A kind of table is its players. With a "+" it has every set, and with "+duet" the map too.
KINDS = {
    "wingspan": (*_BASE, *(f"{kind}+" for kind in (*_BASE, "6", "7"))),
    "hens": ("2", "3", "4"),
}
_ALL_SETS = ("base", "european", "oceania", "asia")
_AUTOMAS = ("eaglet", "eagle", "eagle_eyed")
_AT_ONCE = 100


@dataclass
class Played:
    game: tomarigi.Game
    graph: Graph
    leads: list[tuple[int, int, float]] = field(default_factory=list)  # seat, turns left, lead

    def wins(self) -> list[float]:
        winners = self.game.winners()
        return [(side in winners) / len(winners) for side in range(len(self.game.scores()))]


def deal(game: str, kind: str, seed: int) -> tomarigi.Game:
    players, expanded, duet = kind.partition("+")
    options: dict[str, object] = {"sets": _ALL_SETS, "duet": bool(duet)} if expanded else {}
    if players == "automa":
        return tomarigi.new_game(game, 1, seed, automa=_AUTOMAS[seed % len(_AUTOMAS)], **options)
    return tomarigi.new_game(game, int(players), seed, **options)


def self_play(game: str, kind: str, seeds: range) -> Iterator[Played]:
    deals = (deal(game, kind, seed) for seed in seeds)
    while dealt := list(islice(deals, _AT_ONCE)):
        judge = judge_of(dealt[0])
        played = [Played(one, Graph(state_of(one).seats, state_of(one).sides())) for one in dealt]
        for step in play_together(judge, [state_of(one) for one in dealt]):
            rows = step.games.tolist(), step.seats.tolist(), step.scores[step.chosen].tolist()
            for index, seat, expected in zip(*rows, strict=True):
                one, state = played[index], state_of(dealt[index])
                left = judge.lens.turns_left(state, seat)
                one.graph.note(state.turn, left, seat, expected)
                one.leads.append((seat, left, expected[OWN] - expected[RIVAL]))
        yield from played
