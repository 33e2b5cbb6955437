"""One player's barnyard, and where a card may go in it. Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64, mypyc_attr

from tomarigi._core.bits import bit_count, lowest
from tomarigi._games.hens.rules.grid import (
    CELLS,
    MIDDLE,
    NOWHERE,
    ROW,
    beside,
    joined,
    only,
    rectangle,
)
from tomarigi._games.hens.sets.cards import BREEDS, Box, breed_of, kinds_that_suit

FULL_YARD: Final[i64] = 12
LONG_SIDE: Final[i64] = 4
SHORT_SIDE: Final[i64] = 3
EVERY_KIND: Final[i64] = 0xFFFFFFFFFFFF


@final
@mypyc_attr(acyclic=True)
class Yard:
    """A yard never changes: a `with_` method gives a new one. So trying a placement is safe."""

    def __init__(self, cards: vec[i16], breeds: vec[i64]) -> None:
        self.cards = cards  # by cell, where there is a hen
        self.breeds = breeds  # the cells of each breed
        self.size: i64 = 0
        self.hens: i64 = 0
        self.coops: i64 = 0
        self.two_eggs: i64 = 0
        self.three_eggs: i64 = 0
        self.medals: i64 = 0
        self.rooster: i64 = NOWHERE
        self.top: i64 = MIDDLE // ROW
        self.bottom: i64 = MIDDLE // ROW
        self.left: i64 = MIDDLE % ROW
        self.right: i64 = MIDDLE % ROW

    def with_hen(self, cell: i64, card: i64, box: Box) -> "Yard":
        yard = self._copy(self.cards[:], self.breeds[:])
        yard._reach(cell)
        yard.cards[cell] = i16(card)
        yard.breeds[breed_of(card)] |= only(cell)
        yard.hens |= only(cell)
        yard.medals += i64(box.medals[card])
        if box.eggs[card] == 2:
            yard.two_eggs |= only(cell)
        elif box.eggs[card] == 3:
            yard.three_eggs |= only(cell)
        return yard

    def with_coop(self, cell: i64) -> "Yard":
        yard = self._copy(self.cards, self.breeds)
        yard._reach(cell)
        yard.coops |= only(cell)
        return yard

    def with_rooster(self, cell: i64) -> "Yard":
        yard = self._copy(self.cards, self.breeds)
        yard.rooster = cell
        return yard

    def height(self) -> i64:
        return self.bottom - self.top + 1

    def width(self) -> i64:
        return self.right - self.left + 1

    def room(self) -> i64:
        """The empty cells that a frame of 3 by 4, or 4 by 3, can still take in (H16)."""
        frames = self._frames(SHORT_SIDE, LONG_SIDE) | self._frames(LONG_SIDE, SHORT_SIDE)
        return frames & ~(self.hens | self.coops)

    def open_cells(self) -> i64:
        """Where the next card may go (H14 to H16)."""
        if self.size == 0:
            return only(MIDDLE)
        return beside(self.hens | self.coops) & self.room()

    def kinds_for(self, cell: i64) -> i64:
        """The kinds of hen that suit every hen beside this cell (H17, H19)."""
        kinds: i64 = EVERY_KIND
        neighbours = beside(only(cell)) & self.hens
        while neighbours:
            kinds &= kinds_that_suit(i64(self.cards[lowest(neighbours)]))
            neighbours &= neighbours - 1
        return kinds

    def group_at(self, cell: i64) -> i64:
        """The group of the hen in this cell (H27)."""
        return joined(only(cell), self.breeds[breed_of(i64(self.cards[cell]))])

    def groups(self) -> list[int]:
        found: list[int] = []
        left = self.hens
        while left:
            group = self.group_at(lowest(left))
            found.append(group)
            left &= ~group
        return found

    def eggs_in(self, hens: i64) -> i64:
        return (
            bit_count(hens)
            + bit_count(hens & self.two_eggs)
            + 2 * bit_count(hens & self.three_eggs)
        )

    def breeds_in(self, cells: i64) -> i64:
        count: i64 = 0
        for breed in self.breeds:
            if breed & cells:
                count += 1
        return count

    def _frames(self, rows: i64, columns: i64) -> i64:
        if self.height() > rows or self.width() > columns:
            return 0
        return rectangle(
            self.bottom - rows + 1,
            self.right - columns + 1,
            self.top + rows - 1,
            self.left + columns - 1,
        )

    def _reach(self, cell: i64) -> None:
        self.size += 1
        self.top = min(self.top, cell // ROW)
        self.bottom = max(self.bottom, cell // ROW)
        self.left = min(self.left, cell % ROW)
        self.right = max(self.right, cell % ROW)

    def _copy(self, cards: vec[i16], breeds: vec[i64]) -> "Yard":
        yard = Yard(cards, breeds)
        yard.size = self.size
        yard.hens = self.hens
        yard.coops = self.coops
        yard.two_eggs = self.two_eggs
        yard.three_eggs = self.three_eggs
        yard.medals = self.medals
        yard.rooster = self.rooster
        yard.top = self.top
        yard.bottom = self.bottom
        yard.left = self.left
        yard.right = self.right
        return yard


EMPTY_YARD: Final = Yard(vec[i16]([0] * CELLS), vec[i64]([0] * BREEDS))
