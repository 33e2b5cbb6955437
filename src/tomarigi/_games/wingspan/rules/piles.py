"""Helpers for piles of cards, which are vectors of card numbers. Compiled."""

from librt.vecs import pop, vec
from mypy_extensions import i64, u8

from tomarigi._games.wingspan.sets.birds import UNKNOWN


def without(pile: vec[u8], index: i64) -> vec[u8]:
    """Take a card out of a pile whose order means nothing. The pile passed in is used up."""
    pile[index] = pile[len(pile) - 1]
    return pop(pile)[0]


def face_down(pile: vec[u8]) -> vec[u8]:
    return vec[u8]([u8(UNKNOWN)] * len(pile))
