"""Patterns that birds make on a mat, for bonus cards and powers. Compiled."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tomarigi._core.bits import bit_count, lowest
from tomarigi._games.wingspan.rules.player import COLUMNS, NO_SLOT, SLOTS, Player, habitat_of
from tomarigi._games.wingspan.sets.birds import ANY_NEST, BIRDS, HABITATS, NO_CARD, WHITE

NEST_TYPES: Final[i64] = 4


def row_slots(player: Player, habitat: i64) -> i64:
    """Like all the slots here, a bit for each."""
    return ((1 << player.row_size(habitat)) - 1) << (habitat * COLUMNS)


def column_slots(player: Player, columns: i64) -> i64:
    slots: i64 = 0
    for slot in range(SLOTS):
        if player.bird_at(slot) != NO_CARD and player.columns_at(slot) & columns != 0:
            slots |= 1 << slot
    return slots


def slots_beside(player: Player, slot: i64) -> i64:
    return row_slots(player, habitat_of(slot)) & ((5 << slot) >> 1)


def adjacent_slots(player: Player, slot: i64) -> i64:
    """O28."""
    rows: i64 = 0
    for habitat in range(HABITATS):
        if habitat in (habitat_of(slot) - 1, habitat_of(slot) + 1):
            rows |= row_slots(player, habitat)
    return slots_beside(player, slot) | (rows & column_slots(player, player.columns_at(slot)))


def nest_group(player: Player, slot: i64, nest: i64) -> i64:
    """The birds joined to one by their nests (S66)."""
    group: i64 = 1 << slot
    before: i64 = 0
    while group != before:
        before = group
        for other in range(SLOTS):
            if player.has_nest_at(other, nest) and adjacent_slots(player, other) & group != 0:
                group |= 1 << other
    return group


def colours(player: Player, slots: i64) -> i64:
    """How many colours of power the birds have. A bird without a power is white."""
    found: i64 = 0
    for slot in range(SLOTS):
        if (slots >> slot) & 1 != 0:
            timing = BIRDS[player.bird_at(slot)].timing
            found |= 1 << (WHITE if timing == 0 else timing)
    return bit_count(found)


def nest_types(player: Player, habitat: i64) -> i64:
    """Each star is one more type (S92)."""
    types: i64 = 0
    stars: i64 = 0
    for slot in range(habitat * COLUMNS, habitat * COLUMNS + player.row_size(habitat)):
        bird = BIRDS[player.bird_at(slot)]
        if bird.star_nest:
            stars += 1
        else:
            types |= bird.nests & ~ANY_NEST
    return bit_count(types) + stars


def nest_sets(player: Player) -> i64:
    """A set has a nest of each type, and a star fills any one gap."""
    counts = vec[i64]([0] * NEST_TYPES)
    stars: i64 = 0
    slots = player.occupied()
    while slots != 0:
        bird = BIRDS[player.bird_at(lowest(slots))]
        slots &= slots - 1
        if bird.star_nest:
            stars += 1
        else:
            for nest in range(NEST_TYPES):
                counts[nest] += (bird.nests >> nest) & 1
    sets: i64 = 0
    while True:
        for count in counts:
            stars -= i64(count <= sets)
        if stars < 0:
            return sets
        sets += 1


def nests_alike(player: Player, column: i64) -> i64:
    """The most birds in a column that share a nest type."""
    most: i64 = 0
    for nest in range(NEST_TYPES):
        alike: i64 = 0
        for habitat in range(HABITATS):
            slot = player.slot_in(habitat, column)
            alike += i64(slot != NO_SLOT and player.has_nest_at(slot, 1 << nest))
        most = max(most, alike)
    return most


def longest_run(player: Player, habitat: i64, by_points: bool) -> i64:
    """Of points that strictly rise or fall, or of wingspans that never turn back (S93)."""
    longest: i64 = 0
    end = habitat * COLUMNS + player.row_size(habitat)
    for start in range(habitat * COLUMNS, end):
        longest = max(longest, _run(player, start, end, by_points, 1))
        longest = max(longest, _run(player, start, end, by_points, -1))
    return longest


def _run(player: Player, start: i64, end: i64, by_points: bool, direction: i64) -> i64:
    least: i64 = -9999
    for slot in range(start, end):
        bird = BIRDS[player.bird_at(slot)]
        if by_points or not bird.flightless:
            value = direction * (bird.points if by_points else bird.wingspan)
            if value < least:
                return slot - start
            least = value + i64(by_points)
    return end - start
