"""Effects, and the steps that say how far one has got. Compiled.

An *effect* is an unchanging value, such as `TuckFromHand(then=DrawCards(1))`. A *step* is an
integer on the table's stack: an effect, for one seat, on behalf of one bird, with what is left of
it. So a game can be cloned, saved or searched halfway through a power.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tomarigi._games.wingspan.rules.moves import USE
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import BIRDS, NO_CARD

MOST_EFFECTS: Final[i64] = 256
_SEAT: Final[i64] = 8
_BIRD: Final[i64] = 11
_LEFT: Final[i64] = 19
FORCED: Final[i64] = 1 << 27  # no skipping: it is a cost, or the seat has already agreed
_MEMO: Final[i64] = 28


def seat_of(step: i64) -> i64:
    return (step >> _SEAT) & 7


def bird_of(step: i64) -> i64:
    """The bird whose power or cost this is; NO_CARD for the mat's own steps."""
    return (step >> _BIRD) & 0xFF


def left_of(step: i64) -> i64:
    return (step >> _LEFT) & 0xFF


def memo_of(step: i64) -> i64:
    """Whatever the effect needs to remember; 0 at first."""
    return step >> _MEMO


def with_memo(step: i64, memo: i64) -> i64:
    return (step & ((1 << _MEMO) - 1)) | memo << _MEMO


def is_forced(step: i64) -> bool:
    return step & FORCED != 0


class Effect:
    """The table asks the top step's effect to `offer` moves, and calls `run` if it has none.

    Only `run` may draw or roll, and only where `uses_chance` says so. A bot can therefore weigh
    what a move leads to before any luck is involved.
    """

    def __init__(self, times: i64 = 1, uses_chance: bool = False) -> None:
        self.times = times
        self.uses_chance = uses_chance
        self.number: i64 = len(_NUMBERED)
        _NUMBERED.append(self)
        EFFECTS[self.number] = self

    def offer(self, table: Table, step: i64) -> None:
        """Offer the step's moves. Whether it has any must not depend on a secret."""

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        """Carry out one of those moves."""

    def skip(self, table: Table, step: i64) -> None:
        """The seat has declined."""

    def run(self, table: Table, step: i64) -> None:
        """There was nothing to decide."""

    def step(self, seat: i64, bird: i64) -> i64:
        return self.repeated(seat, bird, self.times)

    def repeated(self, seat: i64, bird: i64, times: i64) -> i64:
        return self.number | seat << _SEAT | bird << _BIRD | times << _LEFT

    def mat_step(self, seat: i64) -> i64:
        return self.step(seat, NO_CARD)

    def is_possible(self, table: Table, seat: i64, bird: i64) -> bool:
        before = table.move_count
        self.offer(table, self.step(seat, bird))
        possible = table.move_count > before
        table.move_count = before
        return possible


class Unchosen(Effect):
    """An effect with no choice in it: its seat can only `use` it or not."""

    def is_ready(self, table: Table, step: i64) -> bool:
        return True

    def happen(self, table: Table, step: i64) -> None:
        raise NotImplementedError

    def offer(self, table: Table, step: i64) -> None:
        if not is_forced(step) and self.is_ready(table, step):
            table.offer(USE + bird_of(step))

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        table.push(step | FORCED)

    def run(self, table: Table, step: i64) -> None:
        if is_forced(step) and self.is_ready(table, step):
            self.happen(table, step)


_NUMBERED: Final[list[Effect]] = []
EFFECTS: Final = vec[Effect | None]([None] * MOST_EFFECTS)
NOTHING: Final = Effect()
POWERS: Final = vec[Effect]([NOTHING] * len(BIRDS))  # by bird; powers.py fills it in


def effect_of(step: i64) -> Effect:
    effect = EFFECTS[step & (MOST_EFFECTS - 1)]
    return NOTHING if effect is None else effect


def again(table: Table, step: i64) -> None:
    """Come back for the rest of a gain, which the seat may stop taking (P2)."""
    again_as_it_was(table, step & ~FORCED)


def again_as_it_was(table: Table, step: i64) -> None:
    if left_of(step) > 1:
        table.push(step - (1 << _LEFT))


def follow(table: Table, step: i64, then: Effect) -> None:
    """Go on to the next effect of the same power."""
    table.push(then.step(seat_of(step), bird_of(step)))
