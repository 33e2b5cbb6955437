"""Helpers for piles of cards, which are vectors of card numbers. Compiled."""

from librt.vecs import pop, vec
from mypy_extensions import i16, i64

from tomarigi._games.wingspan.sets.birds import UNKNOWN


def without(pile: vec[i16], index: i64) -> vec[i16]:
    """Take a card out of a pile whose order means nothing. The pile passed in is used up."""
    pile[index] = pile[len(pile) - 1]
    return pop(pile)[0]


def face_down(pile: vec[i16]) -> vec[i16]:
    return vec[i16]([i16(UNKNOWN)] * len(pile))
