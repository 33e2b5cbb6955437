"""The medium bot: it weighs a choice by laying out the rest of its hand, greedily. Compiled."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i16, i64

from tomarigi._core.bits import bit_count, lowest
from tomarigi._core.chance import Random
from tomarigi._games.hens.bots.outlook import Outlook
from tomarigi._games.hens.rules.moves import (
    COOP,
    DISCARD,
    DRAW_DECK,
    PLACE,
    ROOSTER,
    placed_card,
    placed_cell,
)
from tomarigi._games.hens.rules.state import HensState
from tomarigi._games.hens.rules.yard import FULL_YARD, Yard
from tomarigi._games.hens.sets.cards import (
    breed_of,
    is_among,
    listed,
    on_top,
    without,
    without_index,
)

PATIENCE: Final = 0.8  # what a gain is worth a turn later, when better cards may have come
FITTING: Final = 2.0  # points for holding a hen that fits at all, and so spares a coop
PLAN_LENGTH: Final[i64] = 4
DECK_TRIALS: Final[i64] = 10
KINSHIP: Final = 0.05  # points for each hen of a card's breed that a player has
SPITE: Final = 0.1  # the same, for the next player, of a card that is discarded


def choose_medium(seen: HensState, seat: i64, random: Random) -> int:
    outlook = Outlook(seen, seat)
    moves = seen.moves_of(seat)
    worths = [_worth(seen, seat, move, outlook, random) for move in moves]
    return moves[worths.index(max(worths))]


def _worth(seen: HensState, seat: i64, move: i64, outlook: Outlook, random: Random) -> float:
    yard, hand = seen.players[seat].yard, seen.players[seat].hand
    if move >= PLACE:
        card, cell = placed_card(move), placed_cell(move)
        after = yard.with_coop(cell) if move >= COOP else yard.with_hen(cell, card, seen.box)
        return _plan(after, without(hand, card), outlook)
    if move >= DISCARD:
        card = move - DISCARD
        worth = _plan(yard, without(hand, card), outlook) - KINSHIP * _kin(yard, card)
        if seen.seats > 1:
            worth -= SPITE * _kin(seen.players[(seat + 1) % seen.seats].yard, card)
        return worth
    if move >= ROOSTER:
        return _plan(yard.with_rooster(move - ROOSTER), hand, outlook)
    if move != DRAW_DECK:
        return _plan(yard, on_top(hand, i64(seen.pile_for(move)[-1])), outlook)
    return _deck_worth(yard, hand, _likely_draws(seen, seat, outlook), outlook, random)


def _likely_draws(seen: HensState, seat: i64, outlook: Outlook) -> vec[i16]:
    return seen.refill(seat) if len(seen.reshuffled) > 0 else listed(outlook.unseen)


def _deck_worth(
    yard: Yard, hand: vec[i16], cards: vec[i16], outlook: Outlook, random: Random
) -> float:
    """The mean over an even spread of the cards that may come."""
    start = random.below(len(cards))
    total = 0.0
    for trial in range(DECK_TRIALS):
        card = cards[(start + trial * len(cards)) // DECK_TRIALS]
        total += _plan(yard, on_top(hand, i64(card)), outlook)
    return total / float(DECK_TRIALS)


def _plan(yard: Yard, hand: vec[i16], outlook: Outlook) -> float:
    """The yard's outlook, and what the best hen in hand adds to it, then the next best."""
    now = outlook.of(yard)
    worth, weight = now, 1.0
    for _ in range(min(PLAN_LENGTH, FULL_YARD - yard.size)):
        best, best_yard = now, yard
        best_index: i64 = -1
        cells = yard.open_cells()
        while cells:
            cell = lowest(cells)
            cells &= cells - 1
            kinds = yard.kinds_for(cell)
            for index in range(len(hand)):
                if is_among(i64(hand[index]), kinds):
                    after = yard.with_hen(cell, i64(hand[index]), outlook.box)
                    value = outlook.of(after)
                    if best_index < 0 or value > best:
                        best, best_yard, best_index = value, after, index
        if best_index < 0:
            break
        weight *= PATIENCE
        worth += weight * max(0.0, best - now + FITTING)
        now, yard, hand = best, best_yard, without_index(hand, best_index)
    return worth


def _kin(yard: Yard, card: i64) -> float:
    return float(bit_count(yard.breeds[breed_of(card)]))
