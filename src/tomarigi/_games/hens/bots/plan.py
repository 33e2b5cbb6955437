"""What a yard becomes if the hand is laid out in it, and no better card comes. Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64, mypyc_attr

from tomarigi._core.bits import bit_count, lowest
from tomarigi._games.hens.bots.survey import Supply
from tomarigi._games.hens.rules.goals import Goal
from tomarigi._games.hens.rules.grid import NOWHERE, beside, column_at, holds, joined, only, row_at
from tomarigi._games.hens.rules.scoring import Tally
from tomarigi._games.hens.rules.state import ROOSTER_ROUND
from tomarigi._games.hens.rules.yard import FULL_YARD, Yard
from tomarigi._games.hens.sets.cards import Box, breed_of, is_among

EXACT: Final[i64] = 3  # with so few cells left, every layout is tried
CLOSING: Final[i64] = 2  # and with so few, a cell that no card fills counts as a coop
_MOST_CARDS: Final[i64] = 16  # only a position can give a hand more
_MOST_GAIN: Final[i64] = 16
_WORST: Final[i64] = -9999


@final
@mypyc_attr(acyclic=True)
class Ending:
    """The best way to fill a yard's last few cells."""

    def __init__(self, yard: Yard, hand: vec[i16], box: Box, goal: Goal) -> None:
        self.yard = yard
        self.laid: i64 = 0
        self.halves: i64 = _WORST  # of a point
        self._hand = hand
        self._box = box
        self._goal = goal
        self._closing = FULL_YARD - yard.size <= CLOSING

    def fill(self, yard: Yard, cells: i64, laid: i64) -> None:
        """Try each card that is not yet laid in each of these cells, and keep the best."""
        if cells == 0:
            # A cell left empty may yet need a coop.
            halves = 2 * Tally(yard).total(self._goal) + yard.size - FULL_YARD
            if halves > self.halves:
                self.yard, self.laid, self.halves = yard, laid, halves
            return
        cell, others = lowest(cells), cells & (cells - 1)
        kinds = yard.kinds_for(cell)
        count: i64 = len(self._hand)
        for index in range(count):
            card = i64(self._hand[index])
            if not holds(laid, index) and is_among(card, kinds):
                self.fill(yard.with_hen(cell, card, self._box), others, laid | only(index))
        self.fill(yard.with_coop(cell) if self._closing else yard, others, laid)


@final
@mypyc_attr(acyclic=True)
class Plan:
    def __init__(self, yard: Yard, hand: vec[i16], box: Box, goal: Goal) -> None:
        self.start = yard
        self.hand = hand if len(hand) <= _MOST_CARDS else hand[:_MOST_CARDS]
        self._box = box
        self._goal = goal
        self.yard = yard
        self.laid: i64 = 0  # a bit for each card of the hand
        if FULL_YARD - yard.size <= EXACT:
            self._finish()
        else:
            self._grow_groups()
        tally = Tally(self.yard)
        self.tally = tally
        self.points = tally.total(goal)
        self.largest = tally.largest
        self.roosters = tally.roosters_group  # or the group that is to have it
        if yard.rooster == NOWHERE and yard.size <= ROOSTER_ROUND:
            self.roosters = _richest_group(self.yard, self.yard.hens & ~self.largest)
            self.points += self.yard.eggs_in(self.roosters)

    def role(self, hens: i64) -> i64:
        """0 if these hens will not score, 1 in the largest group, 2 in the rooster's, 3 in both."""
        return i64(hens & self.largest != 0) + 2 * i64(hens & self.roosters != 0)

    def hoped_for(self, supply: Supply, draws: i64) -> float:
        """The points that the best of so many new cards adds to a CLOSING yard, on average."""
        start, room = self.start, self.start.room()
        first, last = lowest(room), lowest(room & (room - 1) or room)
        here, there = start.kinds_for(first), start.kinds_for(last)
        cards = vec[i64]([0] * (_MOST_GAIN + 1))  # by what they gain
        ending = Ending(start, self.hand, self._box, self._goal)
        kinds = (here | there) & supply.kinds
        while kinds:
            kind = lowest(kinds)
            kinds &= kinds - 1
            ending.halves = 2 * self.points
            if holds(here, kind):
                ending.fill(start.with_hen(first, kind, self._box), room & ~only(first), 0)
            if holds(there, kind) and last != first:
                ending.fill(start.with_hen(last, kind, self._box), only(first), 0)
            cards[min((ending.halves >> 1) - self.points, _MOST_GAIN)] += supply.cards(only(kind))
        mean = 0.0
        enough: i64 = 0
        gain: i64 = _MOST_GAIN
        while gain > 0:
            enough += cards[gain]
            if enough > 0:
                mean += supply.chance(enough, draws)
            gain -= 1
        return mean

    def _finish(self) -> None:
        yard, room = self.start, self.start.room()
        ending = Ending(yard, self.hand, self._box, self._goal)
        if bit_count(room) <= EXACT:
            ending.fill(yard, room, 0)
        else:  # a square, which may be finished on any side
            ending.fill(yard, room & row_at(yard.top - 1), 0)
            ending.fill(yard, room & row_at(yard.bottom + 1), 0)
            ending.fill(yard, room & column_at(yard.left - 1), 0)
            ending.fill(yard, room & column_at(yard.right + 1), 0)
        self.yard, self.laid = ending.yard, ending.laid

    def _grow_groups(self) -> None:
        """Lay hens beside their kin, the biggest group first, and then start on pairs in hand."""
        count: i64 = len(self.hand)
        waiting = only(count) - 1
        while waiting and self.yard.size < FULL_YARD:
            yard, open_cells = self.yard, self.yard.open_cells()
            best = self._best_place(waiting, open_cells, False)
            if best < 0:
                best = self._best_place(waiting, open_cells, True)
            if best < 0:
                return
            index, cell = (best >> 6) % _MOST_CARDS, best & 63
            waiting &= ~only(index)
            after = yard.with_hen(cell, i64(self.hand[index]), self._box)
            if not _overtakes(yard, after, cell):
                self.yard = after
                self.laid |= only(index)

    def _best_place(self, waiting: i64, open_cells: i64, starting: bool) -> i64:
        """Its merit, the card's index and the cell, packed in that order; or -1."""
        yard = self.yard
        best: i64 = -1
        count: i64 = len(self.hand)
        for index in range(count):
            card = i64(self.hand[index])
            if not holds(waiting, index):
                continue
            kin = yard.breeds[breed_of(card)]
            to_follow = self._kin_among(waiting & ~only(index), card)
            if starting and to_follow == 0:
                continue
            cells = open_cells if starting else open_cells & beside(kin)
            while cells:
                spot, cell = cells & -cells, lowest(cells)
                cells &= cells - 1
                if is_among(card, yard.kinds_for(cell)):
                    size = bit_count(joined(spot, kin | spot)) + to_follow
                    # Use up a cell that is hard to fill, but leave a way on for the next hen.
                    fit = bit_count(beside(spot) & yard.hens)
                    if to_follow > 0 and beside(spot) & yard.room() != 0:
                        fit += 4
                    merit = (size * 4 + i64(self._box.eggs[card])) * 16 + fit
                    best = max(best, ((merit * _MOST_CARDS + index) << 6) + cell)
        return best

    def _kin_among(self, indexes: i64, card: i64) -> i64:
        kin: i64 = 0
        count: i64 = len(self.hand)
        for index in range(count):
            kin += i64(holds(indexes, index) and breed_of(i64(self.hand[index])) == breed_of(card))
        return kin


def _overtakes(before: Yard, after: Yard, cell: i64) -> bool:
    """Whether this hen makes the rooster's group the largest, which then scores only once."""
    if after.rooster == NOWHERE or not holds(after.group_at(cell), after.rooster):
        return False
    return Tally(after).rooster() == 0 and Tally(before).rooster() > 0


def _richest_group(yard: Yard, hens: i64) -> i64:
    richest: i64 = 0
    while hens:
        group = yard.group_at(lowest(hens))
        hens &= ~group
        if yard.eggs_in(group) > yard.eggs_in(richest):
            richest = group
    return richest
