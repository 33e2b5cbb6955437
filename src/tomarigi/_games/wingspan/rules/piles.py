"""Helpers for piles of cards, which are vectors, and for sets, which are bits. Compiled."""

from typing import Final

from librt.vecs import append, pop, vec
from mypy_extensions import i16, i64

from tomarigi._games.wingspan.sets.birds import UNKNOWN

# Each of an integer's bits leaves a different remainder.
_BIT_BY_REMAINDER: Final = vec[i64](
    [max([bit for bit in range(63) if (1 << bit) % 67 == at], default=0) for at in range(67)]
)


def without(pile: vec[i16], index: i64) -> vec[i16]:
    """Take a card out of a pile whose order means nothing. The pile passed in is used up."""
    pile[index] = pile[len(pile) - 1]
    return pop(pile)[0]


def face_down(pile: vec[i16]) -> vec[i16]:
    return vec[i16]([i16(UNKNOWN)] * len(pile))


def plus(shared: vec[i64], item: i64) -> vec[i64]:
    """A longer copy. Copies of a game share such lists, so none is changed in place."""
    return append(shared[:], item)


def lowest(bits: i64) -> i64:
    """The number of the lowest bit that is set."""
    return _BIT_BY_REMAINDER[(bits & -bits) % 67]


def bit_count(bits: i64) -> i64:
    count: i64 = 0
    while bits != 0:
        bits &= bits - 1
        count += 1
    return count
