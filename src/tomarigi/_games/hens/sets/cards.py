"""Hen cards as small numbers, and lists of them. Compiled.

A card is `breed * 6 + value - 1`, so two copies are one number. Where a game's two copies show
different eggs or medals, the second is that number plus `KINDS`.

The list functions return new lists and leave their arguments alone, so clones can share them.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i16, i64, mypyc_attr

BREEDS: Final[i64] = 8
VALUES: Final[i64] = 6
KINDS: Final[i64] = 48
CARDS: Final[i64] = 96
HIDDEN: Final = 96  # in a seat's view, a card whose face it has not seen


@final
@mypyc_attr(acyclic=True)
class Box:
    """The hens that one game is played with, and what is printed on them (H2, H3)."""

    def __init__(self, cards: vec[i16], eggs: vec[i16], medals: vec[i16]) -> None:
        self.cards = cards  # every copy, in order
        self.eggs = eggs  # by card
        self.medals = medals  # by card


def kind_of(card: i64) -> i64:
    return card - KINDS if card >= KINDS else card


def breed_of(card: i64) -> i64:
    return kind_of(card) // VALUES


def value_of(card: i64) -> i64:
    return card % VALUES + 1


def kinds_that_suit(card: i64) -> i64:
    """One bit for each kind of hen that may lie beside this one (H17)."""
    ones: i64 = 0x041041041041  # the 1 of every breed
    whole_breed: i64 = 0x3F
    value = value_of(card)
    kinds = whole_breed << (breed_of(card) * VALUES)
    if value > 1:
        kinds |= ones << (value - 2)
    if value < VALUES:
        kinds |= ones << value
    return kinds


def is_among(card: i64, kinds: i64) -> bool:
    return (kinds >> kind_of(card)) & 1 != 0


def index_of(cards: vec[i16], card: i64) -> i64:
    """Where the card first comes, or -1."""
    for index in range(len(cards)):
        if i64(cards[index]) == card:
            return index
    return -1


def on_top(cards: vec[i16], card: i64) -> vec[i16]:
    size: i64 = len(cards)
    result = vec[i16]([0] * (size + 1))
    for index in range(size):
        result[index] = cards[index]
    result[size] = i16(card)
    return result


def sorted_in(cards: vec[i16], card: i64) -> vec[i16]:
    result = on_top(cards, card)
    index: i64 = len(cards)
    while index > 0 and i64(result[index - 1]) > card:
        result[index] = result[index - 1]
        index -= 1
    result[index] = i16(card)
    return result


def without_index(cards: vec[i16], gone: i64) -> vec[i16]:
    result = cards[: len(cards) - 1]
    for index in range(gone, len(result)):
        result[index] = cards[index + 1]
    return result


def without(cards: vec[i16], card: i64) -> vec[i16]:
    """Less one copy of a card that is there."""
    return without_index(cards, index_of(cards, card))


def face_down(count: i64) -> vec[i16]:
    return vec[i16]([HIDDEN] * count)


def no_copies() -> vec[i64]:
    """A count for each card, and one for HIDDEN."""
    return vec[i64]([0] * (CARDS + 1))


def count_in(copies: vec[i64], cards: vec[i16], each: i64) -> None:
    for card in cards:
        copies[i64(card)] += each


def listed(copies: vec[i64]) -> vec[i16]:
    """The counted cards, in order."""
    cards = vec[i16]()
    for card in range(CARDS):
        for _ in range(copies[card]):
            cards = append(cards, i16(card))
    return cards
