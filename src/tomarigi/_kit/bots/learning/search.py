"""`expert`: try the best few ways to play this turn in many made-up worlds, a few turns deep.

Every line meets the same worlds, so most of the luck cancels out. A line drops out as soon as it
has little chance of proving better than the leader.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tomarigi._core.chance import Random
from tomarigi._core.state import NOBODY, State
from tomarigi._kit.bots.learning.judge import Judge
from tomarigi._kit.bots.learning.lines import Line, best_lines, draft_lines, first_moves
from tomarigi._kit.bots.learning.network import OWN, RIVAL, Floats
from tomarigi._kit.bots.learning.together import STOP, play_together


class Effort(NamedTuple):
    """An amount of work, so a seeded search repeats itself."""

    lines: int  # the most that are tried
    margin: float  # how many points behind the network's best a line may be
    passes: tuple[float, ...]  # how many turns each looks ahead, as in `forecast`
    worlds: int  # in each pass, at two players
    trust: float  # how many worlds the network's own opinion counts for
    doubt: float  # how many standard errors of luck a line that trails is allowed
    trifle: float  # a gain, in points, that is not worth finding
    win: float  # how many points a certain win is worth
    spread: float  # the standard deviation of a margin, per square root of turns to play
    positions: float = math.inf  # no pass begins once it has judged so many


class Forecast(NamedTuple):
    scores: Floats  # by state, the final OWN and RIVAL expected
    positions: int  # how many the network judged on the way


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
    judge: Judge, seen: State, seat: int, moves: Sequence[int], seeds: Sequence[int], turns: float
) -> Floats:
    """By move and world, the scores that `forecast` gives."""
    states = _copies(judge, seen, seat, seeds, len(moves))
    for index, state in enumerate(states):
        state.play(seat, moves[index // len(seeds)])
    return forecast(judge, states, seat, seen.turn, turns).scores.reshape(len(moves), len(seeds), 2)


def _copies(judge: Judge, seen: State, seat: int, seeds: Sequence[int], times: int) -> list[State]:
    """A world for each seed, all so many times over."""
    worlds = [seen.sample(seat, seed) for seed in seeds]
    for world in worlds:
        judge.lens.pin_luck(world)
    return [world.clone() for _ in range(times) for world in worlds]


def forecast(
    judge: Judge, states: list[State], seat: int, now: int, turns: float, hasty_rivals: bool = False
) -> Forecast:
    """The final scores expected once everyone has played on by the network's first choices.

    It judges as the seat's turn begins, so many turns after `now`; with a half more, as it ends.
    Hasty rivals play by rule of thumb. That is quicker, but flatters a move they should punish.
    """
    horizon = now + int(turns) * states[0].seats
    stop = horizon + (turns % 1 > 0)
    judged = np.zeros(len(states), bool)
    results = np.zeros((len(states), 2), np.float32)
    thinker = seat if hasty_rivals else NOBODY
    positions = 0
    for step in play_together(judge, states, made_up=True, thinker=thinker):
        positions += len(step.scores)
        due = (step.turns >= horizon) & (step.seats == seat)
        results[step.games[due]] = step.scores[step.chosen[due]]
        judged[step.games[due]] = True
        step.chosen[judged[step.games] & (step.turns >= stop)] = STOP
    for index, state in enumerate(states):
        if state.to_move == NOBODY:
            results[index] = final_scores(state, seat)
    return Forecast(results, positions)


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


def _try_lines(
    judge: Judge, seen: State, seat: int, lines: list[Line], seeds: list[int], turns: float
) -> Forecast:
    """Each line in every world, a line after another."""
    states = _copies(judge, seen, seat, seeds, len(lines))
    for index, state in enumerate(states):
        judge.lens.play_line(state, seat, list(lines[index // len(seeds)].moves))
    return forecast(judge, states, seat, seen.turn, turns)


def search(judge: Judge, seen: State, seat: int, random: Random, effort: Effort) -> int:
    world = seen.sample(seat, 0)
    lines = (
        draft_lines(judge, world, seat, effort.margin)
        or best_lines(judge, world, seat, 2 * effort.lines, effort.margin)
    )[: effort.lines]
    if judge.lens.sole_choice(world) >= 0:  # a small matter, such as which bird gets an egg
        return lines[0].moves[0]
    turns_left, alone = int(judge.lens.turns_left(seen, seat)), seen.sides() == 1
    scores = np.array([(line.own, line.rival) for line in lines], np.float32)
    totals = effort.trust * _worth(judge, scores, effort, turns_left, alone)
    results = np.zeros((len(lines), 0), np.float32)
    positions = 0
    for turns in effort.passes:
        if len(first_moves(lines)) == 1 or positions >= effort.positions:
            break
        seeds = [random.seed() for _ in range(effort.worlds * 3 // max(seen.seats + 1, 3))]
        ahead = _try_lines(judge, seen, seat, lines, seeds, turns)
        positions += ahead.positions
        scores = ahead.scores.reshape(len(lines), -1, 2)
        latest = _worth(judge, scores, effort, turns_left - turns, alone)
        totals, results = totals + latest.sum(axis=1), np.hstack([results, latest])
        stays = _contenders(totals, results, effort)
        lines, totals, results = [lines[index] for index in stays], totals[stays], results[stays]
    return lines[0].moves[0]


def _contenders(totals: Floats, results: Floats, effort: Effort) -> list[int]:
    """The leader, and then those that might yet prove better."""
    weight = effort.trust + results.shape[1]
    leader, *others = np.argsort(-totals, kind="stable").tolist()
    errors = (results - results[leader]).std(axis=1) / np.sqrt(weight)
    hopes = (totals - totals[leader]) / weight + effort.doubt * errors
    return [leader, *(index for index in others if hopes[index] > effort.trifle)]
