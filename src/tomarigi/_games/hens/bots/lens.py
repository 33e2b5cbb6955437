"""Hens for the learning bots. Compiled."""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i16, i64

from tomarigi._core.bits import bit_count
from tomarigi._core.state import State
from tomarigi._games.hens.bots.features import LAYOUT, Sight
from tomarigi._games.hens.bots.survey import Survey
from tomarigi._games.hens.rules.grid import beside, holds
from tomarigi._games.hens.rules.moves import (
    COOP,
    DISCARD,
    DISCARDING,
    DRAW_DECK,
    DRAW_NEIGHBOUR,
    DRAW_PILE,
    FIRST_DRAW,
    PLACE,
    PLACING,
    ROOSTER,
    SECOND_DRAW,
    placed_card,
    placed_cell,
)
from tomarigi._games.hens.rules.state import HensState
from tomarigi._games.hens.rules.yard import FULL_YARD
from tomarigi._games.hens.sets.cards import breed_of, on_top, without
from tomarigi._kit.bots.learning.batch import Batch
from tomarigi._kit.bots.learning.lens import Lens

_NONE: Final[i64] = -1
_LAST_TURNS: Final[i64] = 3


def _least_useful(sight: Sight, survey: Survey, hand: vec[i16]) -> i64:
    """Any card makes the same coop, so only this one is considered for it."""
    worst, lowest = _NONE, i64(9999)
    for held in hand:
        card = i64(held)
        use = 3 * bit_count(survey.yard.breeds[breed_of(card)]) + sight.eggs(card)
        use += 2 * i64(survey.cells_for(card) != 0) + i64(sight.state.box.medals[card])
        use -= sight.demand[breed_of(card)]  # a coop keeps it from the rivals
        for other in hand:
            use += 2 * i64(breed_of(i64(other)) == breed_of(card))
        if use < lowest:
            worst, lowest = card, use
    return worst


def _coop_cells(survey: Survey, hand: vec[i16]) -> i64:
    """Until the last few turns, a coop is only for a cell between hens, or if no hen fits."""
    fitting: i64 = 0
    for card in hand:
        fitting |= survey.cells_for(i64(card))
    if fitting == 0 or FULL_YARD - survey.yard.size <= _LAST_TURNS:
        return survey.open
    between: i64 = 0
    cells = survey.open
    while cells:
        cell = cells & -cells
        cells &= cells - 1
        between |= cell * i64(bit_count(beside(cell) & survey.yard.hens) > 1)
    return between


@final
class HensLens(Lens):
    def sole_choice(self, state: State) -> i64:
        return i64(state.moves[0]) if state.move_count == 1 else _NONE

    def add_choices(self, state: State, seat: i64, batch: Batch) -> None:
        assert isinstance(state, HensState)
        sight = Sight(state, seat, batch)
        yard, hand = state.players[seat].yard, state.players[seat].hand
        now, first = Survey(yard), batch.size
        spare = _least_useful(sight, now, hand) if state.step == PLACING else _NONE
        coop_cells = _coop_cells(now, hand) if state.step == PLACING else i64(0)
        for listed in state.moves_of(seat):
            move: i64 = listed
            if move >= PLACE:
                card, cell = placed_card(move), placed_cell(move)
                if move < COOP or (card == spare and holds(coop_cells, cell)):
                    after = (
                        yard.with_hen(cell, card, state.box)
                        if move < COOP
                        else yard.with_coop(cell)
                    )
                    sight.add(move, Survey(after), without(hand, card), _NONE, _NONE)
            elif move >= DISCARD:
                sight.add(move, now, without(hand, move - DISCARD), _NONE, move - DISCARD)
            elif move >= ROOSTER:
                sight.add(move, Survey(yard.with_rooster(move - ROOSTER)), hand, _NONE, _NONE)
            elif move == DRAW_DECK:
                sight.add(move, now, hand, _NONE, _NONE)
            else:
                owner = seat if move == DRAW_NEIGHBOUR else move - DRAW_PILE
                sight.add(move, now, on_top(hand, i64(state.pile_for(move)[-1])), owner, _NONE)
        if state.step != DISCARDING:
            batch.share_rival(first)

    def turns_left(self, state: State, seat: i64) -> i64:
        assert isinstance(state, HensState)
        return FULL_YARD - state.players[seat].yard.size

    def pin_luck(self, state: State) -> None:
        """Each turn has its own two cards of the shuffled deck. One not drawn goes underneath."""
        assert isinstance(state, HensState)
        if len(state.reshuffled) > 0:  # that deck is in order, and is drawn from by chance
            return
        if state.step == FIRST_DRAW or (state.step == SECOND_DRAW and len(state.stacked) == 0):
            cards = extend(state.stacked[:], state.deck)
            state.deck, state.stacked = cards[:-2], cards[-2:]


LENS: Final = HensLens(LAYOUT.size)
