"""`expert`: try the network's best few moves in many made-up worlds, a few turns deep.

Every move meets the same worlds, so most of the luck cancels out. A move drops out as soon as it
has little chance of proving better than the leader.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tomarigi._core.chance import Random
from tomarigi._core.state import NOBODY, State
from tomarigi._kit.bots.learning.judge import Judge
from tomarigi._kit.bots.learning.network import OWN, RIVAL, Floats
from tomarigi._kit.bots.learning.together import STOP, play_together

_NOT_WORTH_FINDING = 0.05  # points
_DOUBT = 1.3  # standard errors


class Effort(NamedTuple):
    """An amount of work, so a seeded search repeats itself."""

    moves: int  # the most that are tried
    margin: float  # how many points behind the network's best a move may be
    turns: float  # of the seat's own, as in `play_ahead`
    worlds: int  # in each pass, at two players
    passes: int
    trust: float  # how many worlds the network's own opinion counts for
    win: float  # how many points a certain win is worth
    spread: float  # the standard deviation of a margin, per square root of turns to play


def final_scores(state: State, seat: int) -> tuple[float, float]:
    """A finished game's OWN and RIVAL. A tie-break counts as half a point."""
    rivals = [side for side in range(state.sides()) if side != seat]
    if not rivals:
        return int(state.score(seat)), 0
    rival = max(rivals, key=state.standing)
    own, theirs = int(state.score(seat)), int(state.score(rival))
    edge = np.sign(int(state.standing(seat) - state.standing(rival))) / 2 if own == theirs else 0
    return own + edge, theirs


def play_ahead(
    judge: Judge,
    seen: State,
    seat: int,
    moves: Sequence[int],
    seeds: Sequence[int],
    turns: float,
    hasty_rivals: bool = False,
) -> Floats:
    """By move and world, what `forecast` gives."""
    worlds = [seen.sample(seat, seed) for seed in seeds]
    for world in worlds:
        judge.lens.pin_luck(world)
    states = [world.clone() for _ in moves for world in worlds]
    for index, state in enumerate(states):
        state.play(seat, moves[index // len(worlds)])
    scores = forecast(judge, states, seat, seen.turn, turns, hasty_rivals)
    return scores.reshape(len(moves), len(worlds), 2)


def forecast(
    judge: Judge, states: list[State], seat: int, now: int, turns: float, hasty_rivals: bool = False
) -> Floats:
    """The final scores expected once everyone has played on by the network's first choices.

    It judges as the seat's turn begins, so many turns after `now`; with a half more, as it ends.
    Hasty rivals play by rule of thumb. That flatters the seat, but ranks its moves as well.
    """
    horizon = now + int(turns) * states[0].seats
    stop = horizon + (turns % 1 > 0)
    judged = np.zeros(len(states), bool)
    results = np.zeros((len(states), 2), np.float32)
    thinker = seat if hasty_rivals else NOBODY
    for step in play_together(judge, states, made_up=True, thinker=thinker):
        due = (step.turns >= horizon) & (step.seats == seat)
        results[step.games[due]] = step.scores[step.chosen[due]]
        judged[step.games[due]] = True
        step.chosen[judged[step.games] & (step.turns >= stop)] = STOP
    for index, state in enumerate(states):
        if state.to_move == NOBODY:
            results[index] = final_scores(state, seat)
    return results


def play_out(judge: Judge, states: list[State]) -> None:
    """Finish many games at once, with `hard` in every seat."""
    for _ in play_together(judge, states):
        pass


def _worth(judge: Judge, scores: Floats, effort: Effort, turns_left: float, alone: bool) -> Floats:
    """Points, plus a prize for the chance of winning: so it takes risks only when behind."""
    if alone:
        return scores[..., OWN]
    spread = effort.spread * np.sqrt(max(turns_left, 0)) + 1
    margins = (scores[..., OWN] - scores[..., RIVAL]) / spread
    worth: Floats = judge.values(scores) + effort.win * np.tanh(0.85 * margins) / 2
    return worth


def search(judge: Judge, seen: State, seat: int, random: Random, effort: Effort) -> int:
    moves, scores = judge.choices(seen, seat)
    values = judge.values(scores)
    alive = np.flatnonzero(values >= values[0] - effort.margin)[: effort.moves]
    if len(alive) == 1:
        return moves[0]
    turns_left, alone = int(judge.lens.turns_left(seen, seat)), seen.sides() == 1
    opinions = _worth(judge, scores, effort, turns_left, alone)
    results = np.zeros((len(alive), 0), np.float32)
    for _ in range(effort.passes):
        seeds = [random.seed() for _ in range(effort.worlds * 3 // max(seen.seats + 1, 3))]
        tried = [moves[i] for i in alive]
        ahead = play_ahead(judge, seen, seat, tried, seeds, effort.turns, hasty_rivals=True)
        results = np.hstack(
            [results, _worth(judge, ahead, effort, turns_left - effort.turns, alone)]
        )
        weight = effort.trust + results.shape[1]
        estimates = (effort.trust * opinions[alive] + results.sum(axis=1)) / weight
        leader = int(estimates.argmax())
        best = moves[int(alive[leader])]
        errors = (results - results[leader]).std(axis=1) / np.sqrt(weight)
        stays = estimates + _DOUBT * errors > estimates[leader] + _NOT_WORTH_FINDING
        stays[leader] = True
        alive, results = alive[stays], results[stays]
        if len(alive) == 1:
            break
    return best
