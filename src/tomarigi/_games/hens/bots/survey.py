"""Where each kind of hen could go in a yard, and which kinds may yet turn up. Compiled.

A set of kinds has one bit for each breed and value.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tomarigi._core.bits import bit_count, lowest
from tomarigi._games.hens.rules.grid import CELLS, beside, only
from tomarigi._games.hens.rules.state import HensState
from tomarigi._games.hens.rules.yard import Yard
from tomarigi._games.hens.sets.cards import KINDS, VALUES, breed_of, kind_of

_FIRST_BREED: Final[i64] = 0x3F


def kinds_of(breed: i64) -> i64:
    kinds: i64 = _FIRST_BREED
    return kinds << (breed * VALUES)


def breed_in(yard: Yard, group: i64) -> i64:
    return breed_of(i64(yard.cards[lowest(group)]))


@final
@mypyc_attr(acyclic=True)
class Supply:
    """The cards that one seat cannot account for. More than two copies count as two."""

    def __init__(self, state: HensState, seat: i64) -> None:
        self.kinds: i64 = 0
        self._doubles: i64 = 0
        self.two_eggs: i64 = 0  # of every kind, seen or not
        self.three_eggs: i64 = 0
        unseen, eggs = state.unseen(seat), state.box.eggs
        kind: i64 = 0
        while kind < KINDS:
            copies = unseen[kind] + unseen[kind + KINDS]
            self.kinds |= i64(copies > 0) << kind
            self._doubles |= i64(copies > 1) << kind
            self.two_eggs |= i64(eggs[kind] == 2) << kind
            self.three_eggs |= i64(eggs[kind] == 3) << kind
            kind += 1
        self.size = max(self.cards(self.kinds), i64(1))

    def cards(self, kinds: i64) -> i64:
        return bit_count(kinds & self.kinds) + bit_count(kinds & self._doubles)

    def eggs(self, kinds: i64) -> i64:
        extra = self.cards(kinds & self.two_eggs) + 2 * self.cards(kinds & self.three_eggs)
        return self.cards(kinds) + extra

    def chance(self, cards: i64, draws: i64) -> float:
        """That at least one of so many cards comes in so many draws."""
        missed = 1.0
        for draw in range(min(draws, self.size)):
            missed *= float(max(self.size - cards - draw, i64(0))) / float(self.size - draw)
        return 1.0 - missed


@final
@mypyc_attr(acyclic=True)
class Survey:
    def __init__(self, yard: Yard) -> None:
        self.yard = yard
        self.room = yard.room()
        self.open = yard.open_cells()
        self.kinds = vec[i64]([0] * CELLS)  # by open cell
        cells = self.open
        while cells:
            cell = lowest(cells)
            cells &= cells - 1
            self.kinds[cell] = yard.kinds_for(cell)
        self._cells = vec[i64]([-1] * KINDS)  # by kind, once it has been asked for

    def cells_for(self, card: i64) -> i64:
        kind = kind_of(card)
        if self._cells[kind] < 0:
            self._cells[kind] = self.cells_taking(only(kind))
        return self._cells[kind]

    def cells_taking(self, kinds: i64) -> i64:
        """The open cells that suit any of these kinds."""
        fitting: i64 = 0
        cells = self.open
        while cells:
            if self.kinds[lowest(cells)] & kinds:
                fitting |= cells & -cells
            cells &= cells - 1
        return fitting

    def joins(self, card: i64) -> i64:
        """The hens of its breed that a card could be laid beside."""
        return beside(self.cells_for(card)) & self.yard.breeds[breed_of(card)]
