"""One player's mat, hand, food and bonus cards. Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64, mypyc_attr

from tomarigi._games.wingspan.rules.food import total
from tomarigi._games.wingspan.rules.piles import face_down
from tomarigi._games.wingspan.sets.birds import BIRDS, CARD_MASK, NO_CARD

COLUMNS: Final[i64] = 5
SLOTS: Final[i64] = 15  # a slot is habitat * COLUMNS + column
MOST_CACHED: Final[i64] = 9999  # in a position

# A slot of the mat is one integer with these fields. The bird's egg limit and nest are copied in,
# and are zero in an empty slot, so a loop over the mat needs no look-ups.
_EGGS: Final[i64] = 10
_LIMIT: Final[i64] = 14
_NESTS: Final[i64] = 18
_TUCKED: Final[i64] = 24
_CACHED: Final[i64] = 34
_USED: Final[i64] = 1 << 50


def egg_cost(column: i64) -> i64:
    """0, 1, 1, 2, 2."""
    return (column + 1) >> 1


def habitat_of(slot: i64) -> i64:
    return slot // COLUMNS


@final
@mypyc_attr(acyclic=True)
class Player:
    def __init__(self, mat: vec[i64]) -> None:
        self._mat = mat  # the slots, and then the basket of food cached in each
        self._row_sizes: i64 = 0
        self._goal_counts: i64 = 0
        self.eggs: i64 = 0
        self.food: i64 = 0  # a basket
        self.turns_left: i64 = 0
        self.hand_tucks: i64 = 0
        self.drafting = False
        self.picks: i64 = 0  # see draft.py
        self.hand = vec[i16]()
        self.bonus = vec[i16]()
        self.bonus_offer = vec[i16]()  # drawn, and not yet kept or discarded
        self.bonus_discards = vec[i16]()

    def clone(self) -> "Player":
        copy = self._public_copy()
        copy.picks = self.picks
        copy.hand = self.hand[:]
        copy.bonus = self.bonus[:]
        copy.bonus_offer = self.bonus_offer[:]
        copy.bonus_discards = self.bonus_discards[:]
        return copy

    def as_rivals_see(self, hand_shown: bool, bonus_shown: bool) -> "Player":
        seen = self._public_copy()
        seen.hand = self.hand[:] if hand_shown else face_down(self.hand)
        seen.bonus = self.bonus[:] if bonus_shown else face_down(self.bonus)
        seen.bonus_offer = face_down(self.bonus_offer)
        seen.bonus_discards = face_down(self.bonus_discards)
        return seen

    def _public_copy(self) -> "Player":
        copy = Player(self._mat[:])
        copy._row_sizes = self._row_sizes
        copy._goal_counts = self._goal_counts
        copy.eggs = self.eggs
        copy.food = self.food
        copy.turns_left = self.turns_left
        copy.hand_tucks = self.hand_tucks
        copy.drafting = self.drafting
        return copy

    def row_size(self, habitat: i64) -> i64:
        return (self._row_sizes >> (habitat * 4)) & 0xF

    def bird_at(self, slot: i64) -> i64:
        """NO_CARD for an empty slot."""
        return self._mat[slot] & CARD_MASK

    def eggs_at(self, slot: i64) -> i64:
        return (self._mat[slot] >> _EGGS) & 0xF

    def room_at(self, slot: i64) -> i64:
        return ((self._mat[slot] >> _LIMIT) & 0xF) - self.eggs_at(slot)

    def has_nest_at(self, slot: i64, nest: i64) -> bool:
        return (self._mat[slot] >> _NESTS) & nest != 0

    def tucked_at(self, slot: i64) -> i64:
        return (self._mat[slot] >> _TUCKED) & CARD_MASK

    def cached_at(self, slot: i64) -> i64:
        return (self._mat[slot] >> _CACHED) & 0xFFFF

    def cache_at(self, slot: i64) -> i64:
        """A basket. It lacks any food that a position counts but does not name."""
        return self._mat[SLOTS + slot]

    def pink_used_at(self, slot: i64) -> bool:
        return self._mat[slot] & _USED != 0

    def slot_of(self, bird: i64) -> i64:
        for slot in range(SLOTS):
            if self.bird_at(slot) == bird:
                return slot
        return -1

    def goal_count(self, round_: i64) -> i64:
        return (self._goal_counts >> (round_ * 8)) & 0xFF

    def mark_goal(self, round_: i64, count: i64) -> None:
        self._goal_counts |= count << (round_ * 8)

    def place(self, bird: i64, habitat: i64) -> i64:
        """Put a bird in the row's leftmost open slot, and say which that is."""
        card = BIRDS[bird]
        return self._settle(bird | card.egg_limit << _LIMIT | card.nests << _NESTS, habitat)

    def move_last(self, habitat: i64, destination: i64) -> None:
        """Move a row's rightmost bird, with all that is on it, to another row."""
        self._row_sizes -= 1 << (habitat * 4)
        slot = habitat * COLUMNS + self.row_size(habitat)
        self._mat[SLOTS + self._settle(self._mat[slot], destination)] = self.cache_at(slot)
        self._mat[slot] = NO_CARD
        self._mat[SLOTS + slot] = 0

    def _settle(self, contents: i64, habitat: i64) -> i64:
        slot = habitat * COLUMNS + self.row_size(habitat)
        self._mat[slot] = contents
        self._row_sizes += 1 << (habitat * 4)
        return slot

    def add_eggs(self, slot: i64, count: i64) -> None:
        self._mat[slot] += count * (1 << _EGGS)
        self.eggs += count

    def add_tucked(self, slot: i64, count: i64) -> None:
        self._mat[slot] += count << _TUCKED

    def add_cached(self, slot: i64, basket: i64) -> None:
        self._mat[SLOTS + slot] += basket
        self.count_cached(slot, total(basket))

    def count_cached(self, slot: i64, count: i64) -> None:
        self._mat[slot] += count << _CACHED

    def use_pink(self, slot: i64) -> None:
        self._mat[slot] |= _USED

    def ready_pinks(self) -> None:
        for slot in range(SLOTS):
            self._mat[slot] &= ~_USED


_EMPTY_MAT: Final = vec[i64]([NO_CARD] * SLOTS + [0] * SLOTS)


def new_player() -> Player:
    return Player(_EMPTY_MAT[:])
