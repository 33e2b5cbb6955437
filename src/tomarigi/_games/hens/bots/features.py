"""A Hens position as the value network sees it, from one seat. Compiled.

The network is told what the hand's plan would score, and learns what is to come beyond that.
Breeds are told apart only by how rare they are and by the part that they play in a yard, so what
is learnt of one holds for the others. Changing any block means training the network again.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i16, i64, mypyc_attr

from tomarigi._core.bits import bit_count, lowest
from tomarigi._games.hens.bots.lines import Lines
from tomarigi._games.hens.bots.plan import CLOSING, Plan
from tomarigi._games.hens.bots.survey import Supply, Survey, breed_in, kinds_of
from tomarigi._games.hens.rules.goals import ONE_EGG_ROWS, Half
from tomarigi._games.hens.rules.grid import NOWHERE, beside, holds, joined, only, rectangle
from tomarigi._games.hens.rules.moves import FIRST_DRAW, PLACING, ROOSTERS, SECOND_DRAW
from tomarigi._games.hens.rules.scoring import Tally
from tomarigi._games.hens.rules.state import HAND, HensState
from tomarigi._games.hens.rules.yard import FULL_YARD
from tomarigi._games.hens.sets.cards import BREEDS, VALUES, breed_of, kind_of, on_top, value_of
from tomarigi._kit.bots.learning.batch import Batch
from tomarigi._kit.bots.learning.lens import Layout, capped

GOALS: Final[i64] = 10
SIZES: Final[i64] = 13
STAGES: Final[i64] = 7
PHASES: Final[i64] = 4
ROLES: Final[i64] = 4  # as Plan.role
USES: Final[i64] = 45  # as Prospect.use
HOPES: Final[i64] = 9
CHANCES: Final[i64] = 12
_STAGE_BY_SIZE: Final = vec[i64]([0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 5, 6, 6])
_PHASE_BY_SIZE: Final = vec[i64]([0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3])
# By how many such cards a seat can expect to draw, in quarters.
_HOPE: Final = vec[i64]([1, 2, 3, 4, 4, 5, 5, 6, 6, 6, 7, 7, 7, 7, 7, 8])

LAYOUT: Final = Layout()
_MOMENT: Final = LAYOUT.block(SIZES, 5, 2)
_GOAL: Final = LAYOUT.block(GOALS, SIZES)
_SEATS: Final = LAYOUT.block(4, STAGES)
_SHAPE: Final = LAYOUT.block(4, 4, SIZES)
_GOAL_SHAPE: Final = LAYOUT.block(GOALS, 4, 4)
_GAIN: Final = LAYOUT.block(20, STAGES)
_HOPED_FOR: Final = LAYOUT.block(32, 2)
_HALF_NOW: Final = LAYOUT.block(GOALS, 2, 6, PHASES)
_COOP_SIDES: Final = LAYOUT.block(GOALS, 5)
_GROUP: Final = LAYOUT.block(ROLES, 6, 4, 4, PHASES)
_GROUP_EGGS: Final = LAYOUT.block(ROLES, 10, PHASES)
_GROUP_HOPE: Final = LAYOUT.block(ROLES, HOPES, 3, STAGES)
_GROUP_GOAL: Final = LAYOUT.block(GOALS, 5, 6, PHASES)
_GROUP_SCOPE: Final = LAYOUT.block(3, 6, HOPES, PHASES)
_GROUP_RIVAL: Final = LAYOUT.block(3, 4, 3, PHASES)
_CELL: Final = LAYOUT.block(HOPES, 3, 2, STAGES)
_CELL_WANTED: Final = LAYOUT.block(4, 4, 2, 3, PHASES)
_CARD: Final = LAYOUT.block(4, VALUES, 2, PHASES)
_CARD_USE: Final = LAYOUT.block(USES, 2, STAGES)
_CARD_KIN: Final = LAYOUT.block(4, 3, 5, 3, 2)
_CARD_GOAL: Final = LAYOUT.block(GOALS, 4, 3, 2, 2)
_SPARES: Final = LAYOUT.block(4, 3, 5, PHASES)
_SPARE_MEDALS: Final = LAYOUT.block(3, 4, STAGES)
_SPARE_BREEDS: Final = LAYOUT.block(GOALS, 6, 3, 2)
_ON_OFFER: Final = LAYOUT.block(USES, 2, PHASES)
_OFFER_GAIN: Final = LAYOUT.block(16, 2, PHASES)
_GIFT: Final = LAYOUT.block(USES, PHASES)
_GIFT_GAIN: Final = LAYOUT.block(16, STAGES)
_GIFT_KIN: Final = LAYOUT.block(4, 4, PHASES)
_GIFT_GOAL: Final = LAYOUT.block(GOALS, 4, 3, 2)
_FINAL_SIZE: Final = LAYOUT.block(SIZES)
# These describe a plan: first the seat's own, then its best rival's.
_LAID: Final = LAYOUT.block(2, 6, SIZES)
_SIZES: Final = LAYOUT.block(2, 8, 7, PHASES)
_LEAD: Final = LAYOUT.block(2, 5, 3, STAGES)
_MEDALS: Final = LAYOUT.block(2, 3, STAGES)
_EGGS: Final = LAYOUT.block(2, 2, 14, PHASES)
_GROWTH: Final = LAYOUT.block(2, 2, 3, HOPES, 6)
_HALF: Final = LAYOUT.block(2, GOALS, 2, 6, PHASES)
_LINE: Final = LAYOUT.block(2, 4, CHANCES, 2, PHASES)
_LINE_LACKS: Final = LAYOUT.block(2, 4, 4, 4, 2)
_SECOND_LINE: Final = LAYOUT.block(2, 4, CHANCES)


@final
@mypyc_attr(acyclic=True)
class Prospect:
    """One seat's yard and hand, with their plan and the draws that are still to come."""

    def __init__(self, survey: Survey, plan: Plan, supply: Supply, draws: i64) -> None:
        self.survey = survey
        self.plan = plan
        self.yard = survey.yard
        self.draws = draws
        self.stage = _STAGE_BY_SIZE[self.yard.size]
        self.phase = _PHASE_BY_SIZE[self.yard.size]
        self._share = 1024 * draws // supply.size

    def hope(self, cards: i64) -> i64:
        """How many of so many unseen cards will be drawn, as one of the HOPES."""
        return _HOPE[capped(cards * self._share >> 8, 16)] if cards * self.draws > 0 else i64(0)

    def use(self, card: i64, eggs: i64) -> i64:
        """The group that a card would go to, whether it fits and joins it now, and its eggs."""
        joins = self.survey.joins(card)
        kin = joins if joins != 0 else self.plan.yard.breeds[breed_of(card)]
        fit = i64(self.survey.cells_for(card) != 0) + i64(joins != 0)
        return ((i64(kin != 0) + self.plan.role(kin)) * 3 + fit) * 3 + eggs

    def part(self, card: i64) -> i64:
        """Whether a card fits nowhere, stands apart from its kin, is a new breed, or joins."""
        if self.survey.joins(card) != 0:
            return 3
        is_new = self.yard.breeds[breed_of(card)] == 0
        return i64(self.survey.cells_for(card) != 0) * (1 + i64(is_new))


@final
class Sight:
    """What stays the same for all the choices of one decision."""

    def __init__(self, state: HensState, seat: i64, batch: Batch) -> None:
        self.state = state
        self.seat = seat
        self.batch = batch
        self.goal = state.goal.number - 1
        self.supply = Supply(state, seat)
        self.rivals: list[Prospect] = []
        self.demand = vec[i64]([0] * BREEDS)  # 1 if a rival has the breed, 2 if it will score
        self._rival_points: i64 = 0
        self._rival_features = vec[i64]()
        for step in range(1, state.seats):
            self._meet((seat + step) % state.seats)
        if self.rivals:
            best = self.rivals[0]
            for rival in self.rivals:
                best = rival if rival.plan.points > best.plan.points else best
            self._rival_points = best.plan.points
            self._rival_features = self._plan_features(best, 1)

    def _meet(self, seat: i64) -> None:
        """A rival's hand is the cards that it was seen to take."""
        state, player = self.state, self.state.players[seat]
        yard = player.yard.with_rooster(NOWHERE) if state.step == ROOSTERS else player.yard  # H23
        plan = Plan(yard, player.taken[-HAND:], state.box, state.goal)
        left = FULL_YARD - yard.size
        self.rivals.append(Prospect(Survey(yard), plan, self.supply, 2 * left + 2 * i64(left > 0)))
        for breed in range(BREEDS):
            hens = plan.yard.breeds[breed] * i64(left > 0)
            demand = i64(hens != 0) + i64(plan.role(hens) != 0)
            self.demand[breed] = max(self.demand[breed], demand)

    def eggs(self, card: i64) -> i64:
        """Less one."""
        return capped(i64(self.state.box.eggs[card]) - 1, 3)

    def add(self, move: i64, survey: Survey, hand: vec[i16], taken_from: i64, given: i64) -> None:
        """The position after a move. The seat drawn from and the card discarded may be -1."""
        state, batch, yard, step = self.state, self.batch, survey.yard, self.state.step
        left, owed = FULL_YARD - yard.size, i64(step < PLACING and taken_from < 0)
        draws = 2 * left - (step + 1 - owed if step < PLACING else i64(0))
        plan = Plan(yard, hand, state.box, state.goal)
        own, points = Prospect(survey, plan, self.supply, draws), plan.points
        batch.add(_MOMENT + (yard.size * 5 + step) * 2 + owed)
        batch.add(_GOAL + self.goal * SIZES + yard.size)
        batch.add(_SEATS + (state.seats - 1) * STAGES + own.stage)
        for feature in self._rival_features:
            batch.add(feature)
        if left == 0:
            batch.add(_FINAL_SIZE + plan.tally.largest_size)  # H34
        else:
            for feature in self._plan_features(own, 0):
                batch.add(feature)
            held = self._add_hand(own)
            self._add_yard(own)
            self._add_groups(own, held)
            self._add_cells(own, held)
            if step != SECOND_DRAW:
                self._add_piles(own, taken_from)
            if left <= CLOSING:
                quarters = i64(int(4.0 * plan.hoped_for(self.supply, draws) + 0.5))
                batch.add(_HOPED_FOR + capped(quarters, 32) * 2 + left - 1)
                points += quarters >> 2
        if given >= 0:
            self._add_gift(given)
        batch.close(move, points, self._rival_points)

    def _plan_features(self, who: Prospect, side: i64) -> vec[i64]:
        plan, tally, stage, phase = who.plan, who.plan.tally, who.stage, who.phase
        found = vec[i64](capacity=16)
        laid = side * 6 + capped(bit_count(plan.laid), 6)
        found = append(found, _LAID + laid * SIZES + who.yard.size)
        if who.yard.size == FULL_YARD:
            return found
        sizes = (side * 8 + capped(tally.largest_size, 8)) * 7 + capped(bit_count(plan.roosters), 7)
        found = append(found, _SIZES + sizes * PHASES + phase)
        lead = side * 5 + capped(tally.largest_size - tally.second_size, 5)
        rooster = i64(plan.roosters != 0) + i64(plan.roosters == plan.largest)
        found = append(found, _LEAD + (lead * 3 + rooster) * STAGES + stage)
        found = append(found, _MEDALS + (side * 3 + plan.yard.medals % 3) * STAGES + stage)
        room, left = plan.yard.room(), FULL_YARD - who.yard.size - bit_count(plan.laid)
        for index in range(2):
            which = side * 2 + i64(index)
            group = plan.roosters if index else plan.largest
            eggs = which * 14 + capped(plan.yard.eggs_in(group), 14)
            found = append(found, _EGGS + eggs * PHASES + phase)
            if sides := beside(group) & room:
                kinds: i64 = 0
                ways = which * 3 + capped(bit_count(sides) - 1, 3)
                while sides:
                    kinds |= plan.yard.kinds_for(lowest(sides))
                    sides &= sides - 1
                hope = who.hope(self.supply.eggs(kinds & kinds_of(breed_in(plan.yard, group))))
                found = append(found, _GROWTH + (ways * HOPES + hope) * 6 + capped(left - 1, 6))
            half = self.state.goal.bottom if index else self.state.goal.top
            count = ((side * GOALS + self.goal) * 2 + i64(index)) * 6 + capped(tally.count(half), 6)
            found = append(found, _HALF + count * PHASES + phase)
            if half.counts >= ONE_EGG_ROWS:
                found = self._with_lines(found, who, half, side)
        return found

    def _with_lines(self, found: vec[i64], who: Prospect, half: Half, side: i64) -> vec[i64]:
        lines = Lines(who.survey, who.plan.hand, half.counts, self.supply, who.draws)
        kind = side * 4 + half.counts - ONE_EGG_ROWS
        chance = (kind * CHANCES + _one_of_chances(lines.chance)) * 2 + i64(lines.unsettled)
        found = append(found, _LINE + chance * PHASES + who.phase)
        if lines.chance == 0.0:
            return found
        lacks = (kind * 4 + capped(lines.held, 4)) * 4 + capped(lines.wanted, 4)
        found = append(found, _LINE_LACKS + lacks * 2 + i64(who.plan.tally.count(half) > 0))
        return append(found, _SECOND_LINE + kind * CHANCES + _one_of_chances(lines.second_chance))

    def _add_yard(self, own: Prospect) -> None:
        batch, yard, goal, tally = self.batch, own.yard, self.state.goal, Tally(own.yard)
        shape = (yard.height() - 1) * 4 + yard.width() - 1
        batch.add(_SHAPE + shape * SIZES + yard.size)
        batch.add(_GOAL_SHAPE + self.goal * 16 + shape)
        batch.add(_GAIN + capped(own.plan.points - tally.total(goal) + 3, 20) * STAGES + own.stage)
        top = self.goal * 12 + capped(tally.count(goal.top), 6)
        bottom = self.goal * 12 + 6 + capped(tally.count(goal.bottom), 6)
        batch.add(_HALF_NOW + top * PHASES + own.phase)
        batch.add(_HALF_NOW + bottom * PHASES + own.phase)
        if yard.coops != 0:
            sides = bit_count(beside(yard.coops) & own.survey.room)
            batch.add(_COOP_SIDES + self.goal * 5 + capped(sides, 5))

    def _add_groups(self, own: Prospect, held: i64) -> None:
        batch, survey, yard, plan, phase = self.batch, own.survey, own.yard, own.plan, own.phase
        left = yard.hens
        while left:
            group = yard.group_at(lowest(left))
            left &= ~group
            breed, role, size = breed_in(yard, group), plan.role(group), bit_count(group) - 1
            kinds, sides = kinds_of(breed), beside(group) & survey.room
            ways = capped(bit_count(sides), 4)
            grows = capped(bit_count(joined(group, plan.yard.breeds[breed]) & ~group), 4)
            welcome: i64 = 0
            free: i64 = 0
            while sides:
                suits = survey.kinds[lowest(sides)] & kinds
                welcome |= suits
                free += i64(suits == kinds)
                sides &= sides - 1
            hope = own.hope(self.supply.cards(welcome))
            growth = 3 + capped(grows, 3) if grows > 0 else (hope + 2) // 3
            growth += (self.goal * 5 + capped(size, 5)) * 6
            batch.add(_GROUP_GOAL + growth * PHASES + phase)
            if ways == 0 and role == 0:
                continue
            batch.add(_GROUP + (((role * 6 + capped(size, 6)) * 4 + ways) * 4 + grows) * 4 + phase)
            eggs = role * 10 + capped(yard.eggs_in(group) - 1, 10)
            batch.add(_GROUP_EGGS + eggs * PHASES + phase)
            if ways == 0:
                continue
            hope = (role * HOPES + hope) * 3 + capped(free, 3)
            batch.add(_GROUP_HOPE + hope * STAGES + own.stage)
            if role > 0:
                passable = survey.cells_taking(kinds & (held | self.supply.kinds))
                passable |= survey.room & ~survey.open
                reach = bit_count(joined(group, group | passable) ^ group)
                scope = (role - 1) * 6 + capped(reach, 6)
                hope = own.hope(self.supply.eggs(kinds) * 2 // 3)
                batch.add(_GROUP_SCOPE + (scope * HOPES + hope) * PHASES + phase)
                demand = ((role - 1) * 4 + (breed >> 1)) * 3 + self.demand[breed]
                batch.add(_GROUP_RIVAL + demand * PHASES + phase)

    def _add_cells(self, own: Prospect, held: i64) -> None:
        batch, survey, yard, plan = self.batch, own.survey, own.yard, own.plan
        inside = rectangle(yard.top, yard.left, yard.bottom, yard.right)  # so it must be filled
        cells = survey.open
        while cells:
            cell = lowest(cells)
            cells &= cells - 1
            kinds, needed = survey.kinds[cell], i64(holds(inside, cell))
            around = beside(only(cell)) & yard.hens
            ease = own.hope((self.supply.cards(kinds) + 1) >> 1) * 3
            ease += capped(bit_count(kinds & held), 3)
            batch.add(_CELL + (ease * 2 + needed) * STAGES + own.stage)
            wanted = self._want(own, around & plan.largest, kinds, held) * 4
            wanted += self._want(own, around & plan.roosters, kinds, held)
            if wanted > 0:
                wanted = (wanted * 2 + needed) * 3 + capped(bit_count(around) - 1, 3)
                batch.add(_CELL_WANTED + wanted * PHASES + own.phase)

    def _want(self, own: Prospect, hens: i64, kinds: i64, held: i64) -> i64:
        """0 if no hens; else whether no card can join them in a cell, one may come, or is held."""
        if hens == 0:
            return 0
        kinds &= kinds_of(breed_in(own.yard, hens))
        return 3 if kinds & held else 1 + i64(kinds & self.supply.kinds != 0)

    def _add_hand(self, own: Prospect) -> i64:
        """Returns the kinds held."""
        batch, plan, hand, phase = self.batch, own.plan, own.plan.hand, own.phase
        held, spares, medals, new_breeds, safest = i64(0), i64(0), i64(0), i64(0), i64(2)
        count: i64 = len(hand)
        for index in range(count):
            card, laid = i64(hand[index]), i64(holds(plan.laid, index))
            breed, eggs, part = breed_of(card), self.eggs(card), own.part(card)
            held |= only(kind_of(card))
            kin: i64 = -1
            for other in hand:
                kin += i64(breed_of(i64(other)) == breed)
            face = (breed >> 1) * VALUES + value_of(card) - 1
            batch.add(_CARD + (face * 2 + laid) * PHASES + phase)
            batch.add(_CARD_USE + (own.use(card, eggs) * 2 + laid) * STAGES + own.stage)
            use = ((self.goal * 4 + part) * 3 + eggs) * 2 + laid
            batch.add(_CARD_GOAL + use * 2 + (phase >> 1))
            if phase < 2:
                hope = own.hope(self.supply.cards(kinds_of(breed)) >> 1) >> 1
                kin = (((breed >> 1) * 3 + capped(kin, 3)) * 5 + hope) * 3 + self.demand[breed]
                batch.add(_CARD_KIN + kin * 2 + phase)
            if not laid:
                spares += i64(part > 0)
                safest = min(safest, self.demand[breed])
                medals += i64(self.state.box.medals[card]) * i64(part > 0)
                new_breeds |= i64(part > 0 and plan.yard.breeds[breed] == 0) << breed
        spare = (capped(spares, 4) * 3 + safest) * 5 + self.state.step
        batch.add(_SPARES + spare * PHASES + phase)
        medals = plan.yard.medals % 3 * 4 + capped(medals, 4)
        batch.add(_SPARE_MEDALS + medals * STAGES + own.stage)
        breeds = self.goal * 6 + capped(plan.yard.breeds_in(plan.yard.hens) - 1, 6)
        breeds = breeds * 3 + capped(bit_count(new_breeds), 3)
        batch.add(_SPARE_BREEDS + breeds * 2 + (phase >> 1))
        return held

    def _add_piles(self, own: Prospect, taken_from: i64) -> None:
        state = self.state
        next_up = state.step == FIRST_DRAW or state.step == ROOSTERS
        for other in range(state.seats):
            if other != self.seat or state.seats == 1:
                pile = state.neighbour if state.seats == 1 else state.players[other].pile
                top = len(pile) - 1 - i64(other == taken_from)
                if top < 0:
                    continue
                card = i64(pile[top])
                use = own.use(card, self.eggs(card)) * 2 + i64(next_up)
                self.batch.add(_ON_OFFER + use * PHASES + own.phase)
                if next_up:
                    gain = self._gain(own.plan, card) * 2 + i64(taken_from < 0)
                    self.batch.add(_OFFER_GAIN + gain * PHASES + own.phase)

    def _gain(self, plan: Plan, card: i64) -> i64:
        """The points that one more card adds to a plan, and whether more hens are then laid."""
        better = Plan(plan.start, on_top(plan.hand, card), self.state.box, self.state.goal)
        more = bit_count(better.laid) > bit_count(plan.laid)
        return capped(better.points - plan.points, 8) * 2 + i64(more)

    def _add_gift(self, card: i64) -> None:
        """What a discard is worth to the rival who gains most by it."""
        batch, eggs, breed = self.batch, self.eggs(card), breed_of(card)
        taker: Prospect | None = None
        most: i64 = -1
        for rival in self.rivals:
            if rival.yard.size < FULL_YARD and (gain := self._gain(rival.plan, card)) > most:
                taker, most = rival, gain
        if taker is not None:
            batch.add(_GIFT + taker.use(card, eggs) * PHASES + taker.phase)
            batch.add(_GIFT_GAIN + most * STAGES + taker.stage)
            kin = (breed >> 1) * 4 + capped(bit_count(taker.plan.yard.breeds[breed]), 4)
            batch.add(_GIFT_KIN + kin * PHASES + taker.phase)
            use = (self.goal * 4 + taker.part(card)) * 3 + eggs
            batch.add(_GIFT_GOAL + use * 2 + (taker.phase >> 1))


def _one_of_chances(chance: float) -> i64:
    return capped(i64(int(chance * 10.0 + 1.0)), CHANCES) if chance > 0.0 else i64(0)
