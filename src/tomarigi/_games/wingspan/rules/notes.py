"""Who knows where a face-down card is. Compiled."""

from typing import Final

from mypy_extensions import i64

from tomarigi._core.state import SPECTATOR
from tomarigi._games.wingspan.sets.birds import CARD_MASK

# A tuck and a sighting both pack a card, the side that has it, and who knows that (W59).
# The witnesses are a bit per seat, and one more for spectators.
SPECTATORS: Final[i64] = 1 << 8
EVERYONE: Final[i64] = SPECTATORS * 2 - 1
_HOLDER: Final[i64] = 10
_WITNESSES: Final[i64] = 13
_PLACE: Final[i64] = 22


def witness(seat: i64) -> i64:
    return SPECTATORS if seat == SPECTATOR else i64(1) << seat


def note(card: i64, holder: i64, witnesses: i64, place: i64) -> i64:
    return card | holder << _HOLDER | witnesses << _WITNESSES | place << _PLACE


def noted_card(entry: i64) -> i64:
    return entry & CARD_MASK


def noted_holder(entry: i64) -> i64:
    return (entry >> _HOLDER) & 7


def noted_witnesses(entry: i64) -> i64:
    return (entry >> _WITNESSES) & EVERYONE


def noted_place(entry: i64) -> i64:
    """For a tuck, the bird that it is under. For a sighting, its holder's tucks before it."""
    return entry >> _PLACE


def with_card(entry: i64, card: i64) -> i64:
    return (entry & ~CARD_MASK) | card
