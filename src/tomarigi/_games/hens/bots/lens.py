"""Hens for the learning bots. Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64

from tomarigi._core.state import State
from tomarigi._games.hens.bots.features import LAYOUT, Sight, Survey
from tomarigi._games.hens.rules.grid import size_of
from tomarigi._games.hens.rules.moves import (
    COOP,
    DISCARD,
    DRAW_DECK,
    DRAW_NEIGHBOUR,
    DRAW_PILE,
    PLACE,
    ROOSTER,
    placed_card,
    placed_cell,
)
from tomarigi._games.hens.rules.state import HensState
from tomarigi._games.hens.rules.yard import FULL_YARD
from tomarigi._games.hens.sets.cards import breed_of, on_top, without
from tomarigi._kit.bots.learning.batch import Batch
from tomarigi._kit.bots.learning.lens import Lens

_NONE: Final[i64] = -1


def _least_useful(sight: Sight, survey: Survey, hand: vec[i16]) -> i64:
    """Any card makes the same coop, so only this one is considered for it."""
    worst, lowest = _NONE, i64(9999)
    for held in hand:
        card = i64(held)
        use = 3 * size_of(survey.yard.breeds[breed_of(card)]) + sight.eggs(card)
        use += 2 * i64(survey.cells_for(card) != 0) + i64(sight.state.box.medals[card])
        for other in hand:
            use += 2 * i64(breed_of(i64(other)) == breed_of(card))
        if use < lowest:
            worst, lowest = card, use
    return worst


@final
class HensLens(Lens):
    def sole_choice(self, state: State) -> i64:
        return i64(state.moves[0]) if state.move_count == 1 else _NONE

    def add_choices(self, state: State, seat: i64, batch: Batch) -> None:
        assert isinstance(state, HensState)
        sight = Sight(state, seat, batch)
        yard, hand = state.players[seat].yard, state.players[seat].hand
        now = Survey(yard)
        spare = _least_useful(sight, now, hand)
        for listed in state.moves_of(seat):
            move: i64 = listed
            if move >= PLACE:
                card, cell = placed_card(move), placed_cell(move)
                if move < COOP or card == spare:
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

    def turns_left(self, state: State, seat: i64) -> i64:
        assert isinstance(state, HensState)
        return FULL_YARD - state.players[seat].yard.size


LENS: Final = HensLens(LAYOUT.size)
