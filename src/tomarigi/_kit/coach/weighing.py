"""What each move of one decision is worth: the network's opinion, corrected by playing ahead.

Every move meets the same made-up worlds and is measured against the network's favourite in them,
so most of the luck cancels out. The worlds depend on the view alone.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from tomarigi._core.backstage import moves_in, seen_in, viewer_of
from tomarigi._core.build import COMPILED
from tomarigi._core.chance import Random
from tomarigi._core.view import View
from tomarigi._kit.bots.learned import brain_of
from tomarigi._kit.bots.learning.judge import Judge, one_thread
from tomarigi._kit.bots.learning.network import OWN, RIVAL, Floats, as_array
from tomarigi._kit.bots.learning.search import play_ahead
from tomarigi._kit.coach.odds import Numbers, odds_for
from tomarigi._kit.coach.plans import coach_of

_TRUST = 6  # how many worlds the network's opinion counts for
_DOUBT = 1.3  # standard errors
_POINT = 0.01  # as a win chance, so that points still steer the search once the game is decided
_ALIKE = 1e-3  # points
_RESULT_NOISE = 2  # how many times as many worlds are needed when each is simply won or lost


class Effort(NamedTuple):
    """An amount of work, so that the coach repeats itself."""

    moves: int  # the most that are played ahead
    margin: float  # how many points behind the network's favourite they may be
    worlds: Sequence[int]  # how many there have been after each pass, at two players
    kept: int  # how many of the best stay in to the last pass


class Worth(NamedTuple):
    chance: float
    lead: float  # in points, over the best rival; only its differences between moves are shown

    def rank(self) -> tuple[float, float]:
        return round(self.chance, 2), self.lead


def opinions(judge: Judge, view: View) -> dict[int, Floats]:
    """The final scores that the network expects after each move that it knows, best first."""
    seen, seat = seen_in(view), viewer_of(view)
    batch = judge.network.new_batch()
    judge.lens.add_choices(seen.sample(seat, 0), seat, batch)
    with one_thread():
        scores = judge.network.final_scores(batch)
    moves = as_array(batch.moves, np.int32, batch.size)
    found: dict[int, Floats] = {}
    for row in np.argsort(-judge.values(scores), kind="stable"):
        found.setdefault(int(moves[row]), scores[row])
    if judge.lens.repays_search(seen):
        return found
    # The bots pick an opening hand in one order, and people in any: a pick is worth the best
    # hand that it still allows.
    for move in moves_in(view):
        world = seen.sample(seat, 0)
        world.play(seat, move)
        if world.is_waiting(seat) and not judge.lens.repays_search(world):
            found[move] = judge.choices(world.seen_by(seat), seat).scores[0]
    order = [move for move in moves_in(view) if move in found]
    order.sort(key=lambda move: -round(float(judge.values(found[move])), 3))
    return {move: found[move] for move in order}


class Weighing:
    def __init__(self, view: View, far: bool = False) -> None:
        """`far` plays more turns ahead: slower and noisier, but less bound by the network."""
        self.view, self._far = view, far
        coach, brain, seen = coach_of(view), brain_of(view), seen_in(view)
        self._judge = judge = brain.judge
        self._odds = odds_for(view)
        self._turns_left = int(judge.lens.turns_left(seen, viewer_of(view)))
        self._searches = far or judge.lens.repays_search(seen)
        self._turns_ahead = coach.far_turns if far else coach.near_turns
        self._to_the_end = self._turns_left <= self._turns_ahead + 1

        known = opinions(judge, view)
        self.favourite, scores = next(iter(known.items()))
        self._lead = float(self._leads(scores))
        self._behind: dict[int, float] = {}
        self._twins: dict[int, int] = {}
        last = self.favourite
        for move, other in known.items():
            behind = float(judge.values(scores) - judge.values(other))
            if self._behind and behind - self._behind[last] < _ALIKE:
                self._twins[move] = last
            else:
                self._behind[move], last = behind, move
        self._outcomes: dict[int, Numbers] = {}  # by world: the chance and the lead

    def original(self, move: int) -> int:
        """The first of the moves that come to the same position as this one."""
        return self._twins.get(move, move)

    def worlds(self, move: int) -> int:
        return len(self._outcomes.get(self.original(move), ()))

    def search(self, effort: Effort, also: Iterable[int] = ()) -> None:
        """Play the likely moves ahead, and `also` these, dropping those that fall behind."""
        margin = np.inf if self._to_the_end else effort.margin
        likely = [move for move, behind in self._behind.items() if behind <= margin]
        tried = list(dict.fromkeys([*likely[: effort.moves], *map(self.original, also)]))
        alive = tried
        for worlds in effort.worlds:
            if len(alive) == effort.kept == 1:
                return
            self.play(alive, worlds)
            merit = {move: self._merit(move) for move in tried}
            ranked = sorted(tried, key=lambda move: -merit[move])
            alive = ranked[: effort.kept]
            for move in ranked[effort.kept :]:
                chance, lead = self.error(move, ranked[0])
                if merit[move] + _DOUBT * (chance + _POINT * lead) > merit[ranked[0]]:
                    alive.append(move)

    def play(self, moves: Iterable[int], worlds: int) -> None:
        """See that each move has been played ahead in this many worlds."""
        if not self._searches:
            return
        seen, seat = seen_in(self.view), viewer_of(self.view)
        worlds = round(worlds * coach_of(self.view).world_share)
        if self._to_the_end:
            worlds *= _RESULT_NOISE
        # Larger tables take longer to play, and so does an engine that is not compiled.
        worlds = max(2, worlds * 3 // max(seen.seats + 1, 3) // (1 if COMPILED else 12))
        random = Random(int(seen.turn) + 1000 * self._far)  # a far look meets fresh worlds
        seeds = [random.seed() for _ in range(worlds)]
        due = dict.fromkeys([self.favourite, *map(self.original, moves)])
        for done in sorted({self.worlds(move) for move in due}):
            group = [move for move in due if self.worlds(move) == done < worlds]
            if not group:
                continue
            turns = 1000 if self._to_the_end else self._turns_ahead
            leads = self._leads(play_ahead(self._judge, seen, seat, group, seeds[done:], turns))
            outcomes = np.stack([self._chances_ahead(leads), leads], axis=-1)
            for move, new in zip(group, outcomes, strict=True):
                self._outcomes[move] = np.vstack([self._outcomes.get(move, new[:0]), new])

    def worth(self, move: int) -> Worth:
        """The move must be one that the network knows, or have been played ahead."""
        move = self.original(move)
        trust = 0 if self._to_the_end and self._outcomes else _TRUST
        chance = self._odds.of_lead(self._lead, self._turns_left) if self._odds else 1.0
        usual = self._outcomes.get(self.favourite, np.zeros((0, 2)))
        base = (trust * np.array([chance, self._lead]) + usual.sum(axis=0)) / (trust + len(usual))

        behind = self._behind.get(move, 0.0)
        chance = self._odds.shifted(base[0], -behind, self._turns_left) if self._odds else 1.0
        change = np.array([chance - base[0], -behind])
        if (own := self._outcomes.get(move)) is not None:
            trust *= move in self._behind
            change = (trust * change + (own - usual[: len(own)]).sum(axis=0)) / (trust + len(own))
        chance, lead = base + change
        return Worth(float(np.clip(chance, 0, 1)), float(lead))

    def error(self, move: int, other: int) -> Worth:
        """The standard error of the difference between two moves."""
        worlds = min(self.worlds(move), self.worlds(other))
        if not worlds:
            return Worth(0, 0)
        first, second = (self._outcomes[self.original(one)][:worlds] for one in (move, other))
        chance, lead = (first - second).var(axis=0)
        # Worlds that all end alike do not rule out a rarer one that would not.
        return Worth(*np.sqrt(np.array([chance + self._to_the_end / worlds, lead]) / worlds))

    def ranking(self) -> list[int]:
        """The moves weighed, best first, without those that repeat another's position."""
        weighed = dict.fromkeys([*self._behind, *self._outcomes])
        return sorted(weighed, key=lambda move: self.worth(move).rank(), reverse=True)

    def unknown(self) -> list[int]:
        """The moves that bots never consider, such as declining a free gain."""
        return [move for move in moves_in(self.view) if self.original(move) not in self._behind]

    def _merit(self, move: int) -> float:
        chance, lead = self.worth(move)
        return chance + _POINT * lead

    def _leads(self, scores: Floats) -> Numbers:
        own = scores[..., OWN].astype(float)
        return own - scores[..., RIVAL] if self._odds else own

    def _chances_ahead(self, leads: Numbers) -> Numbers:
        if self._odds is None:
            return np.ones_like(leads)
        if self._to_the_end:
            results: Numbers = (np.sign(leads) + 1) / 2
            return results
        return self._odds.of_lead(leads, self._turns_left - self._turns_ahead)
