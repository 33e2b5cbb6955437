"""Who knows where a face-down card is. Compiled."""

from typing import Final

from mypy_extensions import i32, i64

from tomarigi._core.state import SPECTATOR
from tomarigi._games.wingspan.sets.birds import CARD_MASK

# A tuck and a sighting both pack a card, the side that has it, and who knows that (W59).
# The witnesses are a bit per seat, and one more for spectators.
SPECTATORS: Final[i64] = 1 << 8
EVERYONE: Final[i64] = SPECTATORS * 2 - 1
_HOLDER: Final[i64] = 10
_WITNESSES: Final[i64] = 13
_TUCKS_BEFORE: Final[i64] = 22


def witness(seat: i64) -> i64:
    return SPECTATORS if seat == SPECTATOR else i64(1) << seat


def note(card: i64, holder: i64, witnesses: i64, tucks_before: i64) -> i32:
    return i32(card | holder << _HOLDER | witnesses << _WITNESSES | tucks_before << _TUCKS_BEFORE)


def noted_card(entry: i32) -> i64:
    return i64(entry) & CARD_MASK


def noted_holder(entry: i32) -> i64:
    return (i64(entry) >> _HOLDER) & 7


def noted_witnesses(entry: i32) -> i64:
    return (i64(entry) >> _WITNESSES) & EVERYONE


def noted_tucks_before(entry: i32) -> i64:
    return i64(entry) >> _TUCKS_BEFORE
