"""A *step* is unfinished work, as one integer on the table's stack. Compiled.

It is an effect, for one seat, on behalf of one bird, with what is left of it. So a game can be
cloned, saved or searched halfway through a power.
"""

from typing import Final

from mypy_extensions import i64

from tomarigi._games.wingspan.sets.birds import CARD_MASK

MOST_EFFECTS: Final[i64] = 1024
MOST_REPEATS: Final[i64] = 255
_SEAT: Final[i64] = 10
_BIRD: Final[i64] = 13
_LEFT: Final[i64] = 23
FORCED: Final[i64] = 1 << 31  # no skipping: it is a cost, or the seat has already agreed
_MEMO: Final[i64] = 32


def new_step(effect: i64, seat: i64, bird: i64, times: i64) -> i64:
    return effect | seat << _SEAT | bird << _BIRD | times << _LEFT


def effect_number(step: i64) -> i64:
    return step & (MOST_EFFECTS - 1)


def seat_of(step: i64) -> i64:
    return (step >> _SEAT) & 7


def for_seat(step: i64, seat: i64) -> i64:
    return (step & ~(7 << _SEAT)) | seat << _SEAT


def bird_of(step: i64) -> i64:
    """The bird whose power or cost this is; NO_CARD for the mat's own steps."""
    return (step >> _BIRD) & CARD_MASK


def left_of(step: i64) -> i64:
    return (step >> _LEFT) & MOST_REPEATS


def one_fewer(step: i64) -> i64:
    return step - (1 << _LEFT)


def memo_of(step: i64) -> i64:
    """Whatever the effect needs to remember, in 31 bits; 0 at first."""
    return step >> _MEMO


def with_memo(step: i64, memo: i64) -> i64:
    return (step & ((1 << _MEMO) - 1)) | memo << _MEMO


def is_forced(step: i64) -> bool:
    return step & FORCED != 0
