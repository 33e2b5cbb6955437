"""One player's mat, hand, food and bonus cards. Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64, mypyc_attr

from tomarigi._games.wingspan.rules.food import SEED, amount, token, total
from tomarigi._games.wingspan.rules.piles import face_down
from tomarigi._games.wingspan.sets.birds import BIRDS, CARD_MASK, HABITATS, NO_CARD

COLUMNS: Final[i64] = 5
# A slot is habitat * COLUMNS + the number of birds to the left. That is its column too, unless
# one of those lies sideways (E11).
SLOTS: Final[i64] = 15
ALL_SLOTS: Final[i64] = (1 << SLOTS) - 1  # a bit each
NO_SLOT: Final[i64] = -1
PLAY_ACTION: Final[i64] = 3  # for cubes; a row's action has its habitat's number
MOST_CACHED: Final[i64] = 9999  # in a position

# A slot of the mat is one integer with these fields. The bird's egg limit and nest are copied in,
# and are zero in an empty slot, so a loop over the mat needs no look-ups.
_EGGS: Final[i64] = 10
_LIMIT: Final[i64] = 14
_NESTS: Final[i64] = 18
_TUCKED: Final[i64] = 24
_CACHED: Final[i64] = 34
_USED: Final[i64] = 1 << 50
_SIDEWAYS: Final[i64] = 1 << 51
# These last for a turn.
LAID_ON: Final[i64] = 1 << 52
LENT_LARDER: Final[i64] = 1 << 53  # it has copied a larder's power (O78)
WATCHED: Final[i64] = 1 << 54  # it has waited for food from the feeder (S62)

_FILLED: Final[i64] = 12  # where the rows' filled slots follow their numbers of birds


def egg_cost(column: i64) -> i64:
    """0, 1, 1, 2, 2."""
    return (column + 1) >> 1


def habitat_of(slot: i64) -> i64:
    return slot // COLUMNS


def nectar_pile(habitat: i64, count: i64) -> i64:
    """The piles of the three rows add up into one number."""
    return count << (habitat * 16)


def nectar_in(piles: i64, habitat: i64) -> i64:
    return (piles >> (habitat * 16)) & 0xFFFF


@final
@mypyc_attr(acyclic=True)
class Player:
    def __init__(self, mat: vec[i64]) -> None:
        self._mat = mat  # the slots, and then the basket of food cached in each
        self._row_sizes: i64 = 0
        self._goal_counts: i64 = 0
        self._any_used = False
        self._cubes: i64 = 0
        self.nectar_piles: i64 = 0  # what has been spent in each row
        self.has_larder = False  # if not, `food` is all that it can pay with
        self.gained: i64 = 0  # in this turn, a diet
        self.gained_from_feeder: i64 = 0
        self.tokens: i64 = 0  # on the Duet map, a bit for each space
        self.resets: i64 = 0  # tokens on its reset space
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
        self.bonus_copies = vec[i16]()  # of neighbours' cards (S78)
        self.parcel = vec[i16]()  # birds that reach the hand when this player's turn ends (S32)

    def clone(self) -> "Player":
        copy = self._public_copy()
        copy.picks = self.picks
        copy.hand = self.hand[:]
        copy.bonus = self.bonus[:]
        copy.bonus_offer = self.bonus_offer[:]
        copy.bonus_discards = self.bonus_discards[:]
        if len(self.bonus_copies) + len(self.parcel) > 0:
            copy.bonus_copies = self.bonus_copies[:]
            copy.parcel = self.parcel[:]
        return copy

    def as_rivals_see(self, hand_shown: bool, bonus_shown: bool) -> "Player":
        seen = self._public_copy()
        seen.hand = self.hand[:] if hand_shown else face_down(self.hand)
        seen.bonus = self.bonus[:] if bonus_shown else face_down(self.bonus)
        seen.bonus_offer = face_down(self.bonus_offer)
        seen.bonus_discards = face_down(self.bonus_discards)
        if len(self.bonus_copies) + len(self.parcel) > 0:
            copies = self.bonus_copies
            seen.bonus_copies = copies[:] if bonus_shown else face_down(copies)
            seen.parcel = self.parcel[:] if hand_shown else face_down(self.parcel)
        return seen

    def _public_copy(self) -> "Player":
        copy = Player(self._mat[:])
        copy._row_sizes = self._row_sizes
        copy._goal_counts = self._goal_counts
        copy._any_used = self._any_used
        copy._cubes = self._cubes
        copy.nectar_piles = self.nectar_piles
        copy.has_larder = self.has_larder
        copy.gained = self.gained
        copy.gained_from_feeder = self.gained_from_feeder
        copy.tokens = self.tokens
        copy.resets = self.resets
        copy.eggs = self.eggs
        copy.food = self.food
        copy.turns_left = self.turns_left
        copy.hand_tucks = self.hand_tucks
        copy.drafting = self.drafting
        return copy

    def row_size(self, habitat: i64) -> i64:
        """In birds."""
        return (self._row_sizes >> (habitat * 4)) & 0xF

    def filled(self, habitat: i64) -> i64:
        """In columns, which decide the row's action, the next egg cost and whether it is full."""
        return (self._row_sizes >> (_FILLED + habitat * 4)) & 0xF

    def is_sideways(self, slot: i64) -> bool:
        return self._mat[slot] & _SIDEWAYS != 0

    def columns_at(self, slot: i64) -> i64:
        """A bit for each column that the slot's bird is in (E12)."""
        column: i64 = 0
        for left in range(habitat_of(slot) * COLUMNS, slot):
            column += 1 + i64(self.is_sideways(left))
        return (i64(3) if self.is_sideways(slot) else i64(1)) << column

    def slot_in(self, habitat: i64, column: i64) -> i64:
        for slot in range(habitat * COLUMNS, habitat * COLUMNS + self.row_size(habitat)):
            if (self.columns_at(slot) >> column) & 1 != 0:
                return slot
        return NO_SLOT

    def occupied(self) -> i64:
        """A bit for each slot that has a bird."""
        slots: i64 = 0
        for habitat in range(HABITATS):
            slots |= ((1 << self.row_size(habitat)) - 1) << (habitat * COLUMNS)
        return slots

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

    def is_marked(self, slot: i64, mark: i64) -> bool:
        return self._mat[slot] & mark != 0

    def larder_seeds(self, slot: i64) -> i64:
        """The seeds cached here that may be spent (E18)."""
        seeds = amount(self.cache_at(slot), SEED)
        if seeds > 0 and (BIRDS[self.bird_at(slot)].larder or self.is_marked(slot, LENT_LARDER)):
            return seeds
        return 0

    def purse(self) -> i64:
        """A basket: all the food that can be paid."""
        return self.food + self._larders() if self.has_larder else self.food

    def _larders(self) -> i64:
        food: i64 = 0
        for slot in range(SLOTS):
            food += self.larder_seeds(slot) * token(SEED)
        return food

    def cubes(self, action: i64) -> i64:
        """This round's turns that went to an action (E3)."""
        return (self._cubes >> (action * 8)) & 0xFF

    def add_cubes(self, action: i64, count: i64) -> None:
        self._cubes += count << (action * 8)

    def take_back_cubes(self) -> None:
        self._cubes = 0

    def spent_nectar(self, habitat: i64) -> i64:
        return nectar_in(self.nectar_piles, habitat)

    def add_spent_nectar(self, habitat: i64, count: i64) -> None:
        self.nectar_piles += nectar_pile(habitat, count)

    def slot_of(self, bird: i64) -> i64:
        for slot in range(SLOTS):
            if self.bird_at(slot) == bird:
                return slot
        return NO_SLOT

    def goal_count(self, round_: i64) -> i64:
        return (self._goal_counts >> (round_ * 8)) & 0xFF

    def mark_goal(self, round_: i64, count: i64) -> None:
        self._goal_counts |= min(count, i64(0xFF)) << (round_ * 8)

    def place(self, bird: i64, habitat: i64) -> i64:
        """Put a bird in the row's leftmost open slot, and say which that is."""
        return self._settle(self._newcomer(bird), habitat)

    def _newcomer(self, bird: i64) -> i64:
        card = BIRDS[bird]
        self.has_larder = self.has_larder or card.larder
        return bird | card.egg_limit << _LIMIT | card.nests << _NESTS

    def turn_sideways(self, slot: i64) -> None:
        self._mat[slot] |= _SIDEWAYS
        self._row_sizes += 1 << (_FILLED + habitat_of(slot) * 4)

    def replace(self, slot: i64, bird: i64) -> None:
        """The new bird lies as the old one did, with nothing on it (E15, O83)."""
        self.eggs -= self.eggs_at(slot)
        self._mat[slot] = self._newcomer(bird) | (self._mat[slot] & _SIDEWAYS)
        self._mat[SLOTS + slot] = 0

    def remove_last(self, habitat: i64) -> None:
        """Take a row's rightmost bird off the mat, with all that is on it."""
        self._row_sizes -= (1 | 1 << _FILLED) << (habitat * 4)
        slot = habitat * COLUMNS + self.row_size(habitat)
        self.eggs -= self.eggs_at(slot)
        self._mat[slot] = NO_CARD
        self._mat[SLOTS + slot] = 0

    def move_last(self, habitat: i64, destination: i64) -> None:
        """Move a row's rightmost bird, with all that is on it, to another row."""
        slot = habitat * COLUMNS + self.row_size(habitat) - 1
        self._mat[SLOTS + self._settle(self._mat[slot], destination)] = self.cache_at(slot)
        self.eggs += self.eggs_at(slot)
        self.remove_last(habitat)

    def _settle(self, contents: i64, habitat: i64) -> i64:
        slot = habitat * COLUMNS + self.row_size(habitat)
        self._mat[slot] = contents
        self._row_sizes += (1 | 1 << _FILLED) << (habitat * 4)
        return slot

    def add_eggs(self, slot: i64, count: i64) -> None:
        self._mat[slot] += count * (1 << _EGGS)
        self.eggs += count

    def add_tucked(self, slot: i64, count: i64) -> None:
        self._mat[slot] += count << _TUCKED

    def add_cached(self, slot: i64, basket: i64) -> None:
        self._mat[SLOTS + slot] += basket
        self.count_cached(slot, total(basket))

    def take_cached(self, slot: i64, food: i64) -> None:
        self._mat[SLOTS + slot] -= token(food)
        self._mat[slot] -= 1 << _CACHED

    def count_cached(self, slot: i64, count: i64) -> None:
        self._mat[slot] += count << _CACHED

    def use_pink(self, slot: i64) -> None:
        self._mat[slot] |= _USED
        self._any_used = True

    def ready(self, slot: i64) -> None:
        self._mat[slot] &= ~_USED

    def mark(self, slot: i64, mark: i64) -> None:
        self._mat[slot] |= mark

    def forget_turn(self) -> None:
        self.gained = 0
        self.gained_from_feeder = 0
        for slot in range(SLOTS):
            self._mat[slot] &= ~(LAID_ON | LENT_LARDER | WATCHED)

    def ready_pinks(self) -> None:
        if self._any_used:
            self._any_used = False
            for slot in range(SLOTS):
                self.ready(slot)


_EMPTY_MAT: Final = vec[i64]([NO_CARD] * SLOTS + [0] * SLOTS)


def new_player() -> Player:
    return Player(_EMPTY_MAT[:])
