"""What a yard scores as it stands (H26 to H39). Compiled."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from tomarigi._core.bits import bit_count, lowest
from tomarigi._games.hens.rules.goals import (
    BREEDS_KEPT,
    COOP_CONTACTS,
    GROUPS,
    LONE_HENS,
    MIXED_ROWS,
    ONE_EGG_ROWS,
    TWO_EGG_COLUMNS,
    Goal,
    Half,
)
from tomarigi._games.hens.rules.grid import NOWHERE, column_at, contacts, holds, row_at
from tomarigi._games.hens.rules.yard import LONG_SIDE, SHORT_SIDE, Yard

MEDALS_IN_A_SET: Final[i64] = 3
POINTS_FOR_A_SET: Final[i64] = 2
_DIGIT: Final[i64] = 4  # bits: a yard has at most twelve groups


@final
@mypyc_attr(acyclic=True)
class Tally:
    """A yard's groups, found once, and the lines of the score pad."""

    def __init__(self, yard: Yard) -> None:
        self.yard = yard
        self.largest: i64 = 0  # the cells of the group that H28 scores
        self.largest_size: i64 = 0
        self.second_size: i64 = 0
        self.roosters_group: i64 = 0
        self._sizes: i64 = 0  # how many groups have each size, a digit to a size
        best: i64 = 0
        left = yard.hens
        while left:
            group = yard.group_at(lowest(left))
            left &= ~group
            size = bit_count(group)
            one: i64 = 1
            self._sizes += one << (size * _DIGIT)
            self.second_size = max(self.second_size, min(size, self.largest_size))
            # By size, then eggs, then not holding the rooster (H28, H29).
            rank = (size * 64 + yard.eggs_in(group)) * 2
            if yard.rooster != NOWHERE and holds(group, yard.rooster):
                self.roosters_group = group
            else:
                rank += 1
            if rank > best:
                best = rank
                self.largest = group
                self.largest_size = size

    def largest_group(self) -> i64:
        return self.yard.eggs_in(self.largest)

    def rooster(self) -> i64:
        return self.yard.eggs_in(self.roosters_group & ~self.largest)

    def medals(self) -> i64:
        return self.yard.medals // MEDALS_IN_A_SET * POINTS_FOR_A_SET

    def coops(self) -> i64:
        return -bit_count(self.yard.coops)

    def goal_half(self, half: Half) -> i64:
        return half.score(self.count(half))

    def total(self, goal: Goal) -> i64:
        groups = self.largest_group() + self.rooster()
        halves = self.goal_half(goal.top) + self.goal_half(goal.bottom)
        return groups + self.medals() + self.coops() + halves

    def standing(self, goal: Goal) -> i64:
        """The total, then the tie-breaks of H34."""
        sizes = self.largest_size * 16 + self.second_size
        return (self.total(goal) * 256 + sizes) * 32 + self.yard.medals

    def groups_from(self, size: i64) -> i64:
        """How many groups have this size or more."""
        count: i64 = 0
        digits = self._sizes >> (size * _DIGIT)
        while digits:
            count += digits & 0xF
            digits >>= _DIGIT
        return count

    def count(self, half: Half) -> i64:
        """How many there are of what this half of a goal counts."""
        yard = self.yard
        if half.counts == GROUPS:
            return self.groups_from(half.size)
        if half.counts == LONE_HENS:
            return (self._sizes >> _DIGIT) & 0xF
        if half.counts == BREEDS_KEPT:
            return yard.breeds_in(yard.hens)
        if half.counts == COOP_CONTACTS:
            return contacts(yard.hens, yard.coops)
        return _count_lines(yard, half.counts)


def counts_rows(counts: i64) -> bool:
    return counts in (ONE_EGG_ROWS, MIXED_ROWS)


def line_length(yard: Yard, rows: bool) -> i64:
    """The hens in a full row or column. Three are enough only once the yard's shape says so."""
    crosswise = yard.height() if rows else yard.width()
    return SHORT_SIDE if crosswise == LONG_SIDE else LONG_SIDE


def hens_agree(yard: Yard, hens: i64, counts: i64) -> bool:
    """Whether these hens of one line are as a goal asks."""
    if counts == ONE_EGG_ROWS:
        return hens & (yard.two_eggs | yard.three_eggs) == 0
    if counts == TWO_EGG_COLUMNS:
        return hens & ~yard.two_eggs == 0
    if counts == MIXED_ROWS:
        return yard.breeds_in(hens) == bit_count(hens)
    return yard.breeds_in(hens) <= 1


def _count_lines(yard: Yard, counts: i64) -> i64:
    """The full rows or columns of hens that meet a goal (H35, H36)."""
    rows = counts_rows(counts)
    length = line_length(yard, rows)
    count: i64 = 0
    for step in range(yard.height() if rows else yard.width()):
        hens = yard.hens & (row_at(yard.top + step) if rows else column_at(yard.left + step))
        if bit_count(hens) == length and hens_agree(yard, hens, counts):
            count += 1
    return count
