"""A guess at what an unfinished yard will score. Of a full yard, it is the score. Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tomarigi._core.bits import bit_count, lowest
from tomarigi._games.hens.rules.goals import (
    BREEDS_KEPT,
    COOP_CONTACTS,
    EACH,
    GROUPS,
    LONE_HENS,
    Half,
)
from tomarigi._games.hens.rules.grid import NOWHERE, beside, column_at, holds, row_at
from tomarigi._games.hens.rules.scoring import (
    MEDALS_IN_A_SET,
    POINTS_FOR_A_SET,
    Tally,
    counts_rows,
    hens_agree,
    line_length,
)
from tomarigi._games.hens.rules.state import ROOSTER_ROUND, HensState
from tomarigi._games.hens.rules.yard import FULL_YARD, Yard
from tomarigi._games.hens.sets.cards import BREEDS, CARDS, breed_of

GROWTH: Final = 0.02  # the share of a breed's unseen eggs that a scoring group gains in a turn
TURNS_TO_EVEN: Final = 4.0  # with this many turns left, one missing hen comes half of the time


@final
@mypyc_attr(acyclic=True)
class Outlook:
    """Judges yards by the goal, and by the cards that one seat has yet to see."""

    def __init__(self, seen: HensState, seat: i64) -> None:
        self.box = seen.box
        self.goal = seen.goal
        self.unseen = seen.unseen(seat)
        self._eggs_to_come = vec[i64]([0] * BREEDS)
        for card in range(CARDS):
            self._eggs_to_come[breed_of(card)] += self.unseen[card] * i64(self.box.eggs[card])

    def of(self, yard: Yard) -> float:
        tally = Tally(yard)
        if yard.size == FULL_YARD:
            return float(tally.total(self.goal))
        room = yard.room()
        turns = float(FULL_YARD - yard.size)
        luck = turns / (turns + TURNS_TO_EVEN)
        medals = float(yard.medals * POINTS_FOR_A_SET) / float(MEDALS_IN_A_SET)
        halves = _half(tally, self.goal.top, room, luck) + _half(
            tally, self.goal.bottom, room, luck
        )
        return self._scoring_groups(tally, room) + medals + float(tally.coops()) + halves

    def _scoring_groups(self, tally: Tally, room: i64) -> float:
        """The eggs of the largest group and the rooster's, and those that they may yet gain."""
        yard = tally.yard
        rooster_to_come = yard.rooster == NOWHERE and yard.size <= ROOSTER_ROUND
        largest = rooster = other = 0.0
        left = yard.hens
        while left:
            group = yard.group_at(lowest(left))
            left &= ~group
            eggs = self._final_eggs(yard, group, room)
            if group == tally.largest:
                largest = eggs
            elif group == tally.roosters_group or rooster_to_come:
                rooster = max(rooster, eggs)
            else:
                other = max(other, eggs)
        if yard.rooster != NOWHERE and holds(tally.largest, yard.rooster):
            # It scores only if another group overtakes it.
            lead = tally.largest_size - tally.second_size
            if lead < FULL_YARD - yard.size:
                rooster = other / float(lead + 2)
        return largest + rooster

    def _final_eggs(self, yard: Yard, group: i64, room: i64) -> float:
        ways = float(bit_count(beside(group) & room))
        to_come = float(self._eggs_to_come[breed_of(i64(yard.cards[lowest(group)]))])
        growth = GROWTH * to_come * float(FULL_YARD - yard.size) * ways / (ways + 1.0)
        return float(yard.eggs_in(group)) + growth


def _half(tally: Tally, half: Half, room: i64, luck: float) -> float:
    """Half a goal's points, with credit for what is nearly done."""
    yard = tally.yard
    count = float(tally.count(half))
    if half.counts == GROUPS:
        count += _groups_to_come(yard, half.size, room, luck)
    elif half.counts == LONE_HENS:
        count -= _groups_to_come(yard, 2, room, luck)
    elif half.counts == COOP_CONTACTS:
        count += float(bit_count(beside(yard.coops) & room)) * 0.7
    elif half.counts == BREEDS_KEPT:
        if half.needs != EACH:
            return float(half.points) * _odds(yard, half.needs - tally.count(half), luck + 0.2)
    else:
        return float(half.points) * _best_line(yard, half.counts, room, luck)
    if half.needs == EACH:
        return float(half.points) * count
    share = min(1.0, count / float(half.needs))
    return float(half.points) * share * share


def _odds(yard: Yard, missing: i64, luck: float) -> float:
    """Of finding this many particular hens in the turns that are left."""
    if missing > FULL_YARD - yard.size:
        return 0.0
    odds = 1.0
    for _ in range(missing):
        odds *= luck
    return odds


def _groups_to_come(yard: Yard, size: i64, room: i64, luck: float) -> float:
    expected = 0.0
    left = yard.hens
    while left:
        group = yard.group_at(lowest(left))
        left &= ~group
        if bit_count(group) < size and beside(group) & room:
            expected += _odds(yard, size - bit_count(group), luck)
    return expected


def _best_line(yard: Yard, counts: i64, room: i64, luck: float) -> float:
    rows = counts_rows(counts)
    length = line_length(yard, rows)
    best = 0.0
    for step in range(yard.height() if rows else yard.width()):
        line = row_at(yard.top + step) if rows else column_at(yard.left + step)
        hens = yard.hens & line
        if not yard.coops & line and hens_agree(yard, hens, counts):
            missing = length - bit_count(hens)
            if missing <= bit_count(room & line):
                best = max(best, _odds(yard, missing, luck))
    return best
