"""What the mats at the end cannot tell. A position and a score sheet both have to ask for it."""

import re
from collections.abc import Iterator, Sequence

from tomarigi._core.fields import Json
from tomarigi._games.wingspan.position.read_sides import usual_cache
from tomarigi._games.wingspan.rules import goals
from tomarigi._games.wingspan.rules.bonus import BonusCard
from tomarigi._games.wingspan.rules.food import ANY_FOOD, NO_FOOD, diet_of, foods_in, in_diet
from tomarigi._games.wingspan.rules.goals import GOALS, Goal, goal_count
from tomarigi._games.wingspan.rules.player import COLUMNS, SLOTS, Player
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.sets.birds import (
    BIRDS,
    HABITAT_IDS,
    NO_CARD,
    NO_HABITAT,
    WHITE,
    WIDEST,
    YELLOW,
    nest_of,
)
from tomarigi._games.wingspan.sets.tables import Call, read_call

# The goals that are counted off the mat, and the key of a player that holds what they count.
COUNTED_IN = {goals.COUNT_FOOD: "food", goals.COUNT_CARDS: "hand", goals.COUNT_CUBES: "cubes"}

_BY_EGGS = (
    *(goals.COUNT_EGGS, goals.COUNT_EGG_SETS),
    *(goals.COUNT_BIRDS_WITH_EGGS, goals.COUNT_BIRDS_WITHOUT_EGGS),
)
_REACHES_RIVALS = re.compile(r"players\(|steal_|draft_cards")
_CACHES_ON_OTHERS = re.compile(r"cache_\w+\(food=([\w|]+)[^()]*\bon=")


def slots_of(player: Player) -> list[int]:
    return [slot for slot in range(SLOTS) if player.bird_at(slot) != NO_CARD]


def _power(player: Player, slot: int) -> str:
    return BIRDS[player.bird_at(slot)].row["power"]


def copies_bonus(bird: int) -> bool:
    """Whether it copies a neighbour's bonus card (S78)."""
    return BIRDS[bird].row["power"].startswith("copy_bonus")


def copiers(player: Player) -> list[int]:
    return [bird for bird in map(player.bird_at, slots_of(player)) if copies_bonus(bird)]


def late_changers(table: Wingspan, goal: Goal, seat: int) -> list[int]:
    """The birds whose game-end powers may have changed this count since it was taken (O22)."""
    if goal.counts in (goals.COUNT_NOTHING, goals.COUNT_CUBES):
        return []
    birds = []
    for owner, player in enumerate(table.players):
        for slot in slots_of(player):
            if BIRDS[player.bird_at(slot)].timing != YELLOW:
                continue
            power = read_call(_power(player, slot))
            if "play_extra_bird" in _power(player, slot):
                changes = owner == seat or _may_reach_rivals(player, goal)
            else:
                changes = owner == seat and _changes(player, slot, power, goal)
            birds += [player.bird_at(slot)] * changes
    return birds


def _may_reach_rivals(player: Player, goal: Goal) -> bool:
    """A bird played at the end brings its white power (O24)."""
    return goal.counts in (*_BY_EGGS, goals.COUNT_FOOD, goals.COUNT_CARDS) and any(
        BIRDS[player.bird_at(slot)].timing == WHITE and _REACHES_RIVALS.search(_power(player, slot))
        for slot in slots_of(player)
    )


def _changes(player: Player, slot: int, power: Call, goal: Goal) -> bool:
    if power.kind.endswith("_bonus"):
        return False
    if power.kind == "cache_from_stock":
        return goal.counts == goals.COUNT_FOOD
    if power.kind == "tuck_from_deck":
        return goal.counts == goals.COUNT_BIRDS_WITH_TUCKS
    touched = _laid_on(player, slot, power) if power.kind.startswith("lay") else slots_of(player)
    return goal.counts in _BY_EGGS and any(
        goal.habitat in (NO_HABITAT, other // COLUMNS) and goal.value_of(player.bird_at(other))
        for other in touched
    )


def _laid_on(player: Player, slot: int, power: Call) -> Iterator[int]:
    values = power.values
    for other in [slot] if values.get("on") == "self" else slots_of(player):
        bird, row = BIRDS[player.bird_at(other)], HABITAT_IDS[other // COLUMNS]
        if (
            player.eggs_at(other)
            and values.get("habitat", row) == row
            and bird.nests & nest_of(values.get("nest", "any"))
            and bird.spans(values.get("over_cm", -1) + 1, values.get("under_cm", WIDEST) - 1)
        ):
            yield other


def cache_is_unclear(table: Wingspan, seat: int, card: BonusCard, written: Json) -> bool:
    """Whether the card's points depend on cached food of which only the number is written."""
    player = table.players[seat]
    least = most = 0
    for slot, has_kinds in _written_slots(written):
        kinds = list(foods_in(player.cache_at(slot))) if has_kinds else []
        sure = sum(in_diet(card.diet, food) for food in kinds)
        rest, usual = player.cached_at(slot) - len(kinds), usual_cache(player.bird_at(slot))
        may_be = ANY_FOOD if has_kinds or usual == NO_FOOD else 1 << usual | _strewn(table, seat)
        least += sure + rest * (may_be & ~card.diet == 0)
        most += sure + rest * (may_be & card.diet != 0)
    return card.points(least) != card.points(most)


def _written_slots(written: Json) -> Iterator[tuple[int, bool]]:
    for habitat, name in enumerate(HABITAT_IDS):
        for column, bird in enumerate(written.get(name, [])):
            yield habitat * COLUMNS + column, isinstance(bird, dict) and "cache" in bird


def _strewn(table: Wingspan, seat: int) -> int:
    """The diet that other birds' powers can have cached on this player's birds."""
    diet = 0
    for owner, player in enumerate(table.players):
        for power in (_power(player, slot) for slot in slots_of(player)):
            if owner == seat and power.startswith("copy_power"):
                return ANY_FOOD
            if owner == seat or power.startswith("players("):
                for food in _CACHES_ON_OTHERS.findall(power):
                    diet |= diet_of(food)
    return diet


def may_be_fewest(table: Wingspan, named: Sequence[int], unnamed: Sequence[bool]) -> list[int]:
    """The unnamed rounds of a Duet that would score otherwise if the lower count won (S20)."""
    tiles = {GOALS[goal].tile for goal in named}
    faces = (GOALS[int(goal)] for goal in table.ruleset.goals)
    if not any(face.fewest_wins and face.tile not in tiles for face in faces):
        return []

    def level(round_: int) -> bool:
        counts = {goal_count(table, round_, side) for side in range(table.sides())}
        return len(counts) == 1 and counts != {0}

    return [at for at in range(table.goals_scored) if unnamed[at] and not level(at)]
