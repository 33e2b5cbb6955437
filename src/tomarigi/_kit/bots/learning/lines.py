"""How `skilled` and `hard` choose. Neither tries out any draw or roll."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from tomarigi._core.state import State
from tomarigi._kit.bots.learning.batch import Batch
from tomarigi._kit.bots.learning.judge import Judge, one_thread
from tomarigi._kit.bots.learning.network import OWN, RIVAL, as_array, best_rows

_WIDTH = 5
_MARGIN = 2.5


class Line(NamedTuple):
    """Some choices of one turn, with no luck between them."""

    value: float
    own: float  # the final scores expected after it
    rival: float
    moves: tuple[int, ...]
    state: State  # in which its last move, or a draft's first, is still to be made


def impatient_move(judge: Judge, seen: State, seat: int, patience: float) -> int:
    """Err as people do: ignore the rivals, and count a point to come as only `patience` of one."""
    batch = judge.network.new_batch()
    judge.lens.add_choices(seen.sample(seat, 0), seat, batch)
    with one_thread():
        expected = judge.network.final_scores(batch)[:, OWN]
    scored = as_array(batch.banked, np.int32, 2 * batch.size)[OWN::2]
    return int(batch.moves[int(np.argmax(scored + patience * (expected - scored)))])


def best_move(judge: Judge, seen: State, seat: int) -> int:
    # The made-up cards only let the rules run on; no feature looks at them.
    return best_lines(judge, seen.sample(seat, 0), seat, _WIDTH, _MARGIN)[0].moves[0]


def first_moves(lines: Iterable[Line]) -> set[int]:
    return {line.moves[0] for line in lines}


def best_lines(judge: Judge, world: State, seat: int, width: int, margin: float) -> list[Line]:
    """Follow the network's best few moves through the turn, as far as no luck is involved.

    It can only guess at a turn that is half done, so a line gets the value of where it ends.
    `margin` is how many points behind the best one may fall. Once all begin alike, it stops early.
    """
    lens, batch = judge.lens, judge.network.new_batch()
    lens.add_choices(world, seat, batch)
    ended: list[Line] = []
    with one_thread():
        lines = _judged(judge, batch, [((), world)] * batch.size)
        while lines:
            top = max(line.value for line in lines + ended)
            ended = _promising(ended, top - margin)
            going: list[tuple[Line, State]] = []
            for line in _promising(lines, top - margin):
                state = lens.next_choice(line.state, seat, line.moves[-1])
                if state is None:
                    ended.append(line)
                elif len(going) < width:
                    going.append((line, state))
            if len(first_moves(left := ended + [line for line, _ in going])) == 1:
                return left[:1]
            batch.clear()
            sources: list[tuple[tuple[int, ...], State]] = []
            for line, state in going:
                lens.add_main_choices(state, seat, batch)
                sources += [(line.moves, state)] * (batch.size - len(sources))
            lines = _judged(judge, batch, sources) if going else []
        return _with_next_turn(judge, batch, seat, _promising(ended, -np.inf)[:width])


def draft_lines(judge: Judge, world: State, seat: int, margin: float) -> list[Line]:
    """The best ways to finish a draft, each with all its picks. Outside a draft there are none."""
    plans = judge.lens.draft_plans(world, seat)
    if not plans:
        return []
    batch = judge.network.new_batch()
    judge.lens.add_choices(world, seat, batch)
    with one_thread():
        firsts = _judged(judge, batch, [((), world)] * batch.size)
    lines = [line._replace(moves=tuple(plan)) for line, plan in zip(firsts, plans, strict=True)]
    return _promising(lines, max(line.value for line in lines) - margin)


def _judged(judge: Judge, batch: Batch, sources: list[tuple[tuple[int, ...], State]]) -> list[Line]:
    """A line for each row of the batch. Its source is the moves before, and where they led."""
    scores = judge.network.final_scores(batch)
    moves = as_array(batch.moves, np.int32, batch.size).tolist()
    rows = zip(judge.values(scores).tolist(), scores.tolist(), moves, sources, strict=True)
    return [
        Line(value, own, rival, (*before, move), state)
        for value, (own, rival), move, (before, state) in rows
    ]


def _promising(lines: list[Line], least: float) -> list[Line]:
    """Best first. Lines of one value have come to one position, and count once."""
    by_value = {round(line.value * 1e4): line for line in reversed(lines) if line.value >= least}
    by_moves: dict[tuple[int, ...], Line] = {}
    for value in sorted(by_value, reverse=True):
        by_moves.setdefault(by_value[value].moves, by_value[value])
    return list(by_moves.values())


def _with_next_turn(judge: Judge, batch: Batch, seat: int, lines: list[Line]) -> list[Line]:
    """Judge the lines that end the turn by the best way to begin the next, if the rivals passed.

    The network sees what a bird would add far better once it is played. The rivals' pass flatters
    all these lines alike, so they are brought back to the mean that they had.
    """
    turns = {
        index: state
        for index, line in enumerate(lines)
        if (state := judge.lens.next_turn(line.state, seat, line.moves[-1])) is not None
    }
    if len(turns) < 2 or len(first_moves(lines)) == 1:
        return lines
    batch.clear()
    first_rows = []
    for state in turns.values():
        first_rows.append(batch.size)
        judge.lens.add_main_choices(state, seat, batch)
    scores = judge.network.final_scores(batch)
    scores = scores[best_rows(judge.values(scores), np.array(first_rows))]
    scores += ([(lines[index].own, lines[index].rival) for index in turns] - scores).mean(axis=0)
    lines = lines.copy()
    for index, value, row in zip(
        turns, judge.values(scores).tolist(), scores.tolist(), strict=True
    ):
        lines[index] = lines[index]._replace(value=value, own=row[OWN], rival=row[RIVAL])
    return sorted(lines, key=lambda line: -line.value)
