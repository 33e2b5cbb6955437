"""A Hens position as the value network sees it, from one seat. Compiled.

Breeds are told apart only by how rare they are and by the part that they play in a yard, so what
is learnt of one holds for the others. Changing any block means training the network again.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64

from tomarigi._games.hens.bots.outlook import Outlook
from tomarigi._games.hens.rules.goals import ONE_EGG_ROWS, Half
from tomarigi._games.hens.rules.grid import (
    NOWHERE,
    beside,
    column_at,
    first_of,
    only,
    row_at,
    size_of,
)
from tomarigi._games.hens.rules.moves import PLACING, ROOSTERS, SECOND_DRAW
from tomarigi._games.hens.rules.scoring import Tally, counts_rows, hens_agree, line_length
from tomarigi._games.hens.rules.state import HensState
from tomarigi._games.hens.rules.yard import FULL_YARD, Yard
from tomarigi._games.hens.sets.cards import BREEDS, CARDS, VALUES, breed_of, kind_of, value_of
from tomarigi._kit.bots.learning.batch import Batch
from tomarigi._kit.bots.learning.lens import Layout, capped

GOAL_CARDS: Final[i64] = 10
SIZES: Final[i64] = 13
STAGES: Final[i64] = 6
ROLES: Final[i64] = 5  # no group, some group, the largest, the rooster's, both
_STAGE_BY_SIZE: Final = vec[i64]([0, 0, 0, 1, 1, 2, 2, 2, 3, 3, 4, 5, 5])

LAYOUT: Final = Layout()
_MOMENT: Final = LAYOUT.block(SIZES, 5, 3)
_GOAL: Final = LAYOUT.block(GOAL_CARDS, SIZES)
_SEATS: Final = LAYOUT.block(4, STAGES)
_SHAPE: Final = LAYOUT.block(4, 4, SIZES)
_GOAL_SHAPE: Final = LAYOUT.block(GOAL_CARDS, 4, 4)
_OUTLOOK: Final = LAYOUT.block(48)
_OUTLOOK_BY_STAGE: Final = LAYOUT.block(24, STAGES)
_MEDALS: Final = LAYOUT.block(3, 5, STAGES)
_HALF: Final = LAYOUT.block(GOAL_CARDS, 2, 6, STAGES)
_LINE: Final = LAYOUT.block(4, 5, 3, STAGES)
_LEAD: Final = LAYOUT.block(6, 3, STAGES)
_GROUP: Final = LAYOUT.block(ROLES, 7, 4, 3)
_GROUP_EGGS: Final = LAYOUT.block(ROLES, 12, STAGES)
_GROUP_SUPPLY: Final = LAYOUT.block(ROLES, 8, 3, STAGES)
_GROUP_HELD: Final = LAYOUT.block(ROLES, 8, 2, STAGES)
_GROUP_GOAL: Final = LAYOUT.block(GOAL_CARDS, 6, 4, 3)
_CELL: Final = LAYOUT.block(8, 3, STAGES)
_COOP_SIDES: Final = LAYOUT.block(GOAL_CARDS, 5)
_CARD: Final = LAYOUT.block(4, VALUES, 3)
_CARD_USE: Final = LAYOUT.block(ROLES, 3, 3, STAGES)
_CARD_KIN: Final = LAYOUT.block(4, 4, 3, STAGES)
_CARD_GOAL: Final = LAYOUT.block(GOAL_CARDS, 7, 3, 2)
_FITTING: Final = LAYOUT.block(7, 5, STAGES)
_ON_OFFER: Final = LAYOUT.block(ROLES, 3, 3, 3)
_GIVEN: Final = LAYOUT.block(ROLES, 3, 3, 3)
_GIVEN_KIN: Final = LAYOUT.block(4, 4, STAGES)
_RIVAL_OUTLOOK: Final = LAYOUT.block(24, STAGES)
_RIVAL_SIZE: Final = LAYOUT.block(SIZES)
_RIVAL_GROUPS: Final = LAYOUT.block(8, 5)


def _role(tally: Tally, hens: i64) -> i64:
    if hens == 0:
        return 0
    return 1 + i64(hens & tally.largest != 0) + 2 * i64(hens & tally.roosters_group != 0)


@final
class Survey:
    """One yard, with where each kind of hen could go in it."""

    def __init__(self, yard: Yard) -> None:
        self.yard = yard
        self.tally = Tally(yard)
        self.stage = _STAGE_BY_SIZE[yard.size]
        self.open = yard.open_cells()
        self.kinds = vec[i64]([0] * size_of(self.open))  # by open cell
        cells = self.open
        for index in range(len(self.kinds)):
            self.kinds[index] = yard.kinds_for(first_of(cells))
            cells &= cells - 1

    def cells_for(self, card: i64) -> i64:
        kind = kind_of(card)
        fitting: i64 = 0
        cells = self.open
        for kinds in self.kinds:
            fitting |= (cells & -cells) * ((kinds >> kind) & 1)
            cells &= cells - 1
        return fitting

    def joins(self, card: i64, cells: i64) -> i64:
        """The hens of its breed that a card could be laid beside."""
        return beside(cells) & self.yard.breeds[breed_of(card)]

    def use(self, card: i64, eggs: i64) -> i64:
        """The group that a card would go to, whether it fits and joins it now, and its eggs."""
        cells = self.cells_for(card)
        joined = self.joins(card, cells)
        kin = joined if joined != 0 else self.yard.breeds[breed_of(card)]
        fit = i64(cells != 0) + i64(joined != 0)
        return (_role(self.tally, kin) * 3 + fit) * 3 + eggs - 1


@final
class Sight:
    """What stays the same for all the choices of one decision."""

    def __init__(self, state: HensState, seat: i64, batch: Batch) -> None:
        self.state = state
        self.seat = seat
        self.batch = batch
        self.goal = state.goal.number - 1
        self.outlook = Outlook(state, seat)
        self.unseen_kinds: i64 = 0
        self.supply = vec[i64]([0] * BREEDS)
        for card in range(CARDS):
            if self.outlook.unseen[card] > 0:
                self.unseen_kinds |= only(kind_of(card))
                self.supply[breed_of(card)] += self.outlook.unseen[card]
        self.next_rival = Survey(self._yard_of((seat + 1) % state.seats))
        self.rival = self.next_rival.tally
        self.rival_outlook = -99.0
        for other in range(state.seats):
            if other != seat:
                outlook = self.outlook.of(self._yard_of(other))
                if outlook > self.rival_outlook:
                    self.rival, self.rival_outlook = Tally(self._yard_of(other)), outlook

    def _yard_of(self, seat: i64) -> Yard:
        yard = self.state.players[seat].yard
        return yard.with_rooster(NOWHERE) if self.state.step == ROOSTERS else yard  # H23

    def eggs(self, card: i64) -> i64:
        return capped(i64(self.state.box.eggs[card]) - 1, 3) + 1

    def add(self, move: i64, survey: Survey, hand: vec[i16], taken_from: i64, given: i64) -> None:
        """The position after a move. The seat drawn from and the card discarded may be -1."""
        state, batch, yard, stage = self.state, self.batch, survey.yard, survey.stage
        step = state.step
        owed = i64(step < PLACING and taken_from < 0)
        batch.add(_MOMENT + (yard.size * 5 + step) * 3 + owed)
        batch.add(_GOAL + self.goal * SIZES + yard.size)
        batch.add(_SEATS + (state.seats - 1) * STAGES + stage)
        points = survey.tally.total(state.goal)
        if yard.size < FULL_YARD:
            self._add_yard(survey, points)
            self._add_groups(survey, hand)
            self._add_half(survey, hand, state.goal.top, 0)
            self._add_half(survey, hand, state.goal.bottom, 1)
            self._add_hand(survey, hand)
            if step != SECOND_DRAW:
                self._add_piles(survey, taken_from)
        batch.close(move, points, self._add_rivals(stage, given))

    def _add_yard(self, survey: Survey, points: i64) -> None:
        batch, yard, stage, tally = self.batch, survey.yard, survey.stage, survey.tally
        shape = (yard.height() - 1) * 4 + yard.width() - 1
        batch.add(_SHAPE + shape * SIZES + yard.size)
        batch.add(_GOAL_SHAPE + self.goal * 16 + shape)
        halves = i64(int(2.0 * (self.outlook.of(yard) - float(points)) + 8.0))
        batch.add(_OUTLOOK + capped(halves, 48))
        batch.add(_OUTLOOK_BY_STAGE + capped(halves >> 1, 24) * STAGES + stage)
        rooster = i64(yard.rooster != NOWHERE) + i64(tally.largest == tally.roosters_group)
        lead = capped(tally.largest_size - tally.second_size, 6)
        batch.add(_LEAD + (lead * 3 + rooster) * STAGES + stage)
        if yard.coops != 0:
            sides = size_of(beside(yard.coops) & yard.room())
            batch.add(_COOP_SIDES + self.goal * 5 + capped(sides, 5))

    def _add_groups(self, survey: Survey, hand: vec[i16]) -> None:
        batch, yard, stage = self.batch, survey.yard, survey.stage
        left = yard.hens
        while left:
            cell = first_of(left)
            group = yard.group_at(cell)
            left &= ~group
            breed, role = breed_of(i64(yard.cards[cell])), _role(survey.tally, group)
            size, sides = size_of(group) - 1, beside(group) & survey.open
            held, eggs, ready = i64(0), i64(0), i64(0)
            for card in hand:
                if sides != 0 and breed_of(i64(card)) == breed:
                    held += 1
                    eggs += self.eggs(i64(card))
                    ready |= i64(survey.cells_for(i64(card)) & sides != 0)
            ways = capped(size_of(sides), 4)
            batch.add(_GROUP + ((role * 7 + capped(size, 7)) * 4 + ways) * 3 + capped(held, 3))
            batch.add(_GROUP_EGGS + (role * 12 + capped(yard.eggs_in(group), 12)) * STAGES + stage)
            growth = i64(ways > 0) + i64(held > 0) + ready
            batch.add(
                _GROUP_GOAL + ((self.goal * 6 + capped(size, 6)) * 4 + growth) * 3 + stage // 2
            )
            if ways > 0:
                supply = role * 8 + capped(self.supply[breed] * 2 // 3, 8)
                batch.add(_GROUP_SUPPLY + (supply * 3 + ways - 1) * STAGES + stage)
            if held > 0:
                batch.add(_GROUP_HELD + ((role * 8 + capped(eggs, 8)) * 2 + ready) * STAGES + stage)

    def _add_half(self, survey: Survey, hand: vec[i16], half: Half, side: i64) -> None:
        batch, yard, stage = self.batch, survey.yard, survey.stage
        count = survey.tally.count(half)
        batch.add(_HALF + ((self.goal * 2 + side) * 6 + capped(count, 6)) * STAGES + stage)
        if half.counts < ONE_EGG_ROWS or count > 0:
            return
        rows = counts_rows(half.counts)
        for step in range(yard.height() if rows else yard.width()):
            line = row_at(yard.top + step) if rows else column_at(yard.left + step)
            hens = yard.hens & line
            missing = line_length(yard, rows) - size_of(hens)
            if yard.coops & line or survey.open & line == 0:
                continue
            if not hens_agree(yard, hens, half.counts):
                continue
            helpers: i64 = 0
            for card in hand:
                cells = survey.cells_for(i64(card)) & line
                if cells != 0:
                    longer = yard.with_hen(first_of(cells), i64(card), self.state.box)
                    helpers += i64(hens_agree(longer, longer.hens & line, half.counts))
            kind = (half.counts - ONE_EGG_ROWS) * 5 + capped(missing, 5)
            batch.add(_LINE + (kind * 3 + capped(helpers, 3)) * STAGES + stage)

    def _add_hand(self, survey: Survey, hand: vec[i16]) -> None:
        batch, yard, stage = self.batch, survey.yard, survey.stage
        medals, fitting, kinds_held = i64(0), i64(0), i64(0)
        for held in hand:
            card = i64(held)
            breed, eggs, cells = breed_of(card), self.eggs(card), survey.cells_for(card)
            kinds_held |= only(kind_of(card))
            fitting += i64(cells != 0)
            medals += i64(self.state.box.medals[card]) * i64(cells != 0)
            kin: i64 = -1
            for other in hand:
                kin += i64(breed_of(i64(other)) == breed)
            rarity = breed >> 1
            batch.add(_CARD + (rarity * VALUES + value_of(card) - 1) * 3 + stage // 2)
            batch.add(_CARD_USE + survey.use(card, eggs) * STAGES + stage)
            fit = capped(size_of(cells), 2) + i64(yard.breeds[breed] != 0)
            batch.add(_CARD_KIN + ((rarity * 4 + capped(kin, 4)) * 3 + fit) * STAGES + stage)
            joined = survey.joins(card, cells)
            part = i64(cells != 0) * (1 + i64(yard.breeds[breed] == 0))
            if joined != 0:
                part = 3 + capped(size_of(yard.group_at(first_of(joined))) - 1, 4)
            batch.add(_CARD_GOAL + ((self.goal * 7 + part) * 3 + eggs - 1) * 2 + i64(kin > 0))
        batch.add(_MEDALS + (yard.medals % 3 * 5 + capped(medals, 5)) * STAGES + stage)
        batch.add(_FITTING + (capped(fitting, 7) * 5 + self.state.step) * STAGES + stage)
        for kinds in survey.kinds:
            chances = size_of(kinds & self.unseen_kinds)
            ease = chances // 2 if chances < 8 else capped(2 + chances // 4, 8)
            suited = capped(size_of(kinds & kinds_held), 3)
            batch.add(_CELL + (ease * 3 + suited) * STAGES + stage)

    def _add_piles(self, survey: Survey, taken_from: i64) -> None:
        state = self.state
        drawing = i64(state.step < PLACING) + i64(state.step == ROOSTERS) * 2
        for other in range(state.seats):
            if other != self.seat or state.seats == 1:
                pile = state.neighbour if state.seats == 1 else state.players[other].pile
                top = len(pile) - 1 - i64(other == taken_from)
                if top >= 0:
                    card = i64(pile[top])
                    self.batch.add(_ON_OFFER + survey.use(card, self.eggs(card)) * 3 + drawing)

    def _add_rivals(self, stage: i64, given: i64) -> i64:
        """Describe the rival with the best outlook, and say what that yard scores now."""
        if self.state.seats == 1:
            return 0
        batch, rival = self.batch, self.rival
        points = rival.total(self.state.goal)
        to_come = i64(int(self.rival_outlook - float(points) + 4.0))
        batch.add(_RIVAL_OUTLOOK + capped(to_come, 24) * STAGES + stage)
        batch.add(_RIVAL_SIZE + rival.yard.size)
        batch.add(_RIVAL_GROUPS + capped(rival.largest_size, 8) * 5 + capped(rival.second_size, 5))
        taker = self.next_rival
        if given >= 0 and taker.yard.size < FULL_YARD:
            batch.add(_GIVEN + taker.use(given, self.eggs(given)) * 3 + stage // 2)
            kin = capped(size_of(taker.yard.breeds[breed_of(given)]), 4)
            batch.add(_GIVEN_KIN + ((breed_of(given) >> 1) * 4 + kin) * STAGES + stage)
        return points
