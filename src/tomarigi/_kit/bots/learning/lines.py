"""How `skilled` and `hard` choose. Neither tries out any draw or roll."""

from typing import NamedTuple

import numpy as np

from tomarigi._core.state import State
from tomarigi._kit.bots.learning.batch import Batch
from tomarigi._kit.bots.learning.judge import Judge, one_thread
from tomarigi._kit.bots.learning.network import OWN, as_array

_WIDTH = 4  # lines followed at once
_MARGIN = 2.5  # how many points behind the best a line may fall


class _Line(NamedTuple):
    value: float
    first: int
    state: State
    last: int  # the move still to be made in that state


def impatient_move(judge: Judge, seen: State, seat: int, patience: float) -> int:
    """Err as people do: ignore the rivals, and count a point to come as only `patience` of one."""
    batch = judge.network.new_batch()
    judge.lens.add_choices(seen.sample(seat, 0), seat, batch)
    with one_thread():
        expected = judge.network.final_scores(batch)[:, OWN]
    scored = as_array(batch.banked, np.int32, 2 * batch.size)[OWN::2]
    return int(batch.moves[int(np.argmax(scored + patience * (expected - scored)))])


def best_move(judge: Judge, seen: State, seat: int) -> int:
    """Follow the network's best few moves through the turn, as far as no luck is involved.

    It can only guess at a turn that is half done, so each move gets the value of the best position
    that it is sure to reach.
    """
    lens, batch = judge.lens, judge.network.new_batch()
    # The made-up cards only let the rules run on; no feature looks at them.
    world = seen.sample(seat, 0)
    lens.add_choices(world, seat, batch)
    best: _Line | None = None
    with one_thread():
        lines = [_Line(value, move, world, move) for value, move in _judged(judge, batch)]
        while True:
            batch.clear()
            sources: list[tuple[int, State]] = []  # by row
            firsts: list[int] = []
            for line in _promising(lines, best):
                state = lens.next_choice(line.state, seat, line.last)
                if state is None:
                    best = line if best is None or line.value > best.value else best
                elif len(firsts) < _WIDTH:
                    firsts.append(line.first)
                    lens.add_main_choices(state, seat, batch)
                    sources += [(line.first, state)] * (batch.size - len(sources))
            if len(left := {*firsts, *([best.first] if best else [])}) == 1:
                return left.pop()
            rows = zip(sources, _judged(judge, batch), strict=True)
            lines = [_Line(value, first, state, move) for (first, state), (value, move) in rows]


def _judged(judge: Judge, batch: Batch) -> list[tuple[float, int]]:
    values = judge.values(judge.network.final_scores(batch)).tolist()
    return list(zip(values, as_array(batch.moves, np.int32, batch.size).tolist(), strict=True))


def _promising(lines: list[_Line], best: _Line | None) -> list[_Line]:
    """Best first. Lines of one value have come to one position, and count once."""
    distinct = {line.value: line for line in reversed(lines)}
    top = max(*distinct, best.value if best else -np.inf)
    return [distinct[value] for value in sorted(distinct, reverse=True) if value >= top - _MARGIN]
