"""How near a yard is to the row or column that its goal asks for. Compiled."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i16, i64, mypyc_attr

from tomarigi._core.bits import lowest
from tomarigi._games.hens.bots.survey import Supply, Survey, breed_in, kinds_of
from tomarigi._games.hens.rules.goals import MIXED_ROWS, ONE_EGG_ROWS, TWO_EGG_COLUMNS
from tomarigi._games.hens.rules.grid import column_at, holds, only, rectangle, row_at
from tomarigi._games.hens.rules.scoring import counts_rows, hens_agree
from tomarigi._games.hens.rules.yard import EVERY_KIND, LONG_SIDE, SHORT_SIDE
from tomarigi._games.hens.sets.cards import breed_of, is_among, kinds_that_suit


@final
@mypyc_attr(acyclic=True)
class Lines:
    """The likeliest line, each taken at the shortest length that the yard still allows."""

    def __init__(
        self, survey: Survey, hand: vec[i16], counts: i64, supply: Supply, draws: i64
    ) -> None:
        self.chance = 0.0
        self.second_chance = 0.0
        self.held: i64 = 0  # the hens that it lacks: those in hand,
        self.wanted: i64 = 0  # and those to be drawn
        self._survey = survey
        self._hand = hand
        self._counts = counts
        self._supply = supply
        self._draws = draws
        yard, rows = survey.yard, counts_rows(counts)
        along = yard.width() if rows else yard.height()
        across = yard.height() if rows else yard.width()
        # Whether the yard could still grow so that the line needs a fourth hen.
        self.unsettled = along < LONG_SIDE and across < LONG_SIDE
        first = yard.top if rows else yard.left
        if rows:
            span = rectangle(0, yard.left, 6, yard.right)
        else:
            span = rectangle(yard.top, 0, yard.bottom, 6)
        beyond = i64(across < (SHORT_SIDE if along == LONG_SIDE else LONG_SIDE))
        for step in range(first - beyond, first + across + beyond):
            line = span & (row_at(step) if rows else column_at(step))
            if yard.coops & line == 0 and hens_agree(yard, yard.hens & line, counts):
                self._weigh(line, max(SHORT_SIDE - along, i64(0)))

    def _weigh(self, line: i64, more: i64) -> None:
        """The line is to be `more` cells longer, which are in nobody's way yet."""
        survey, hand = self._survey, self._hand
        kinds = self._kinds_for(survey.yard.hens & line)
        empty = line & ~survey.yard.hens
        chance = 1.0
        used: i64 = 0
        held: i64 = 0
        wanted: i64 = 0
        beside_last: i64 = EVERY_KIND  # what suits the card just put in the cell before
        count: i64 = len(hand)
        while empty or more > 0:
            suits = kinds & beside_last
            if empty == 0:
                more -= 1
            elif holds(survey.open, lowest(empty)):
                suits &= survey.kinds[lowest(empty)]
            spot = empty & -empty
            empty &= empty - 1
            beside_last = EVERY_KIND
            index: i64 = 0
            while index < count and (holds(used, index) or not is_among(i64(hand[index]), suits)):
                index += 1
            if index == count:
                # Each card that is waited for leaves fewer draws for the next.
                draws = self._draws - 2 * wanted
                chance *= 0.8 * self._supply.chance(self._supply.cards(suits), min(draws, i64(8)))
                wanted += 1
                continue
            card = i64(hand[index])
            used |= only(index)
            held += 1
            chance *= 0.95
            if self._counts == MIXED_ROWS:
                kinds &= ~kinds_of(breed_of(card))
            if spot == 0 or empty & ((spot << 1) | (spot << 8)):
                beside_last = kinds_that_suit(card)
        self.second_chance = max(self.second_chance, min(chance, self.chance))
        if chance > self.chance:
            self.chance, self.held, self.wanted = chance, held, wanted

    def _kinds_for(self, hens: i64) -> i64:
        """The kinds that agree with these hens of a line."""
        supply, yard = self._supply, self._survey.yard
        if self._counts == ONE_EGG_ROWS:
            return EVERY_KIND & ~(supply.two_eggs | supply.three_eggs)
        if self._counts == TWO_EGG_COLUMNS:
            return supply.two_eggs
        kinds: i64 = 0
        while hens:
            kinds |= kinds_of(breed_in(yard, hens))
            hens &= hens - 1
        return EVERY_KIND & ~kinds if self._counts == MIXED_ROWS else kinds
