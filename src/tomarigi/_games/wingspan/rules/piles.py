"""Helpers for piles of cards, which are vectors. Compiled."""

from librt.vecs import append, pop, vec
from mypy_extensions import i16, i64

from tomarigi._games.wingspan.sets.birds import UNKNOWN


def without(pile: vec[i16], index: i64) -> vec[i16]:
    """Take a card out of a pile whose order means nothing. The pile passed in is used up."""
    pile[index] = pile[len(pile) - 1]
    return pop(pile)[0]


def face_down(pile: vec[i16]) -> vec[i16]:
    return vec[i16]([i16(UNKNOWN)] * len(pile))


def plus(shared: vec[i64], item: i64) -> vec[i64]:
    """A longer copy. Copies of a game share such lists, so none is changed in place."""
    return append(shared[:], item)
