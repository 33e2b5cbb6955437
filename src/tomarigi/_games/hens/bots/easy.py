"""The easy bot: it takes the points in front of it, and plans nothing. Compiled."""

from typing import Final

from mypy_extensions import i64

from tomarigi._core.bits import bit_count
from tomarigi._core.chance import Random
from tomarigi._games.hens.rules.moves import (
    COOP,
    DISCARD,
    DRAW_DECK,
    PLACE,
    ROOSTER,
    placed_card,
    placed_cell,
)
from tomarigi._games.hens.rules.scoring import Tally
from tomarigi._games.hens.rules.state import HensState
from tomarigi._games.hens.sets.cards import breed_of

WHIM: Final = 1.5  # points by which it may misjudge a move
DECK_APPEAL: Final = 1.5
COOP_DISLIKE: Final = 2.0


def choose_easy(seen: HensState, seat: i64, random: Random) -> int:
    moves = seen.moves_of(seat)
    appeals = [_appeal(seen, seat, move) + WHIM * random.fraction() for move in moves]
    return moves[appeals.index(max(appeals))]


def _appeal(seen: HensState, seat: i64, move: i64) -> float:
    yard = seen.players[seat].yard
    if move >= COOP:
        return float(Tally(yard.with_coop(placed_cell(move))).total(seen.goal)) - COOP_DISLIKE
    if move >= PLACE:
        after = yard.with_hen(placed_cell(move), placed_card(move), seen.box)
        return float(Tally(after).total(seen.goal))
    if move >= DISCARD:
        return -float(bit_count(yard.breeds[breed_of(move - DISCARD)]))
    if move >= ROOSTER:
        return 2.0 * float(Tally(yard.with_rooster(move - ROOSTER)).rooster())
    if move == DRAW_DECK:
        return DECK_APPEAL
    return float(bit_count(yard.breeds[breed_of(i64(seen.pile_for(move)[-1]))]))
