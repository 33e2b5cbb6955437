"""The bonus cards and what they score (W54, P48-P51, S90-S96). Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from tomarigi._core.bits import lowest
from tomarigi._games.wingspan.rules import patterns
from tomarigi._games.wingspan.rules.food import FOODS, amount, diet_of, in_diet, total
from tomarigi._games.wingspan.rules.player import COLUMNS, Player
from tomarigi._games.wingspan.sets.birds import (
    BIRDS,
    FOREST,
    GRASSLAND,
    HABITATS,
    NESTS,
    WETLAND,
    WIDEST,
    Bird,
    habitat_number,
)
from tomarigi._games.wingspan.sets.tables import Call, read_call, read_cards, read_csv

# What a card counts. The first are counted bird by bird.
LIKED_BIRDS: Final[i64] = 0
BIRDS_WITH_EGGS: Final[i64] = 1
SMALLEST_ROW: Final[i64] = 2
CARDS_IN_HAND: Final[i64] = 3
BIRDS_WITH_TUCKS: Final[i64] = 4
FULL_NESTS: Final[i64] = 5
CACHED_FOOD: Final[i64] = 6
FOOD_IN_STOCK: Final[i64] = 7
COLOURFUL_COLUMNS: Final[i64] = 8
COLOURS_IN_ROW: Final[i64] = 9
WINGSPAN_RUN: Final[i64] = 10
POINTS_RUN: Final[i64] = 11
NEST_SETS: Final[i64] = 12
NESTS_IN_COLUMNS: Final[i64] = 13
NEST_TYPES: Final[i64] = 14
_COUNTS: Final = {
    "eggs": BIRDS_WITH_EGGS,
    "smallest_row": SMALLEST_ROW,
    "cards_in_hand": CARDS_IN_HAND,
    "tucked": BIRDS_WITH_TUCKS,
    "full_nests": FULL_NESTS,
    "cached": CACHED_FOOD,
    "food_in_stock": FOOD_IN_STOCK,
    "columns": COLOURFUL_COLUMNS,
    "colours_in_best_row": COLOURS_IN_ROW,
    "wingspan_run": WINGSPAN_RUN,
    "points_run": POINTS_RUN,
    "nest_sets": NEST_SETS,
    "column_nest_points": NESTS_IN_COLUMNS,
    "nest_types": NEST_TYPES,
}


def _meets(bird: Bird, condition: Call) -> bool:
    kind, values = condition
    least, most = values.get("min", 0), values.get("max", WIDEST)
    if kind == "flag":
        return bird.row[values["column"]] == "1" or bird.id == values.get("also")
    if kind == "name_holds":
        return any(word in bird.row["name_ja"] for word in values["words"].split("|"))
    if kind == "wingspan":
        return bird.spans(least, most)
    if kind in ("points", "egg_limit"):
        return bool(least <= int(bird.row[kind]) <= most)
    if kind == "cost_has":
        return values["food"] in bird.cost.symbols
    if kind == "cost_only":
        return set(bird.cost.symbols) == {values["food"]}
    if kind == "cost_size":
        return bool(bird.cost.size == values["n"])
    if kind == "nest":
        return bird.nests & NESTS[values["nest"]] != 0
    if kind == "habitat_only":
        return bird.habitats == 1 << habitat_number(values["habitat"])
    if kind == "habitats":
        return bool(len(bird.row["habitats"].split("|")) >= least)
    return kind == "bonus_card_powers" and "bonus" in bird.row["power"]


@final
class BonusCard:
    def __init__(self, row: dict[str, str]) -> None:
        self.row = row
        self.id = row["id"]
        self.printing = row.get("printing", "")  # of a name card that is not the base game's
        self.condition = read_call(row["condition"])
        kind, values = self.condition
        self.counts: i64 = _COUNTS.get(kind, LIKED_BIRDS)
        self.least_eggs: i64 = values["min"] if self.counts == BIRDS_WITH_EGGS else 0
        self.habitat: i64 = habitat_number(values.get("habitat", "any"))
        self.diet: i64 = diet_of(values["food"]) if self.counts == CACHED_FOOD else 0
        self.each: i64 = int(row["points_each"] or "0")
        tiers = [tier.split(":") for tier in row["tiers"].split("|") if tier]
        self.tier_counts = vec[i64]([int(tier[0]) for tier in tiers])
        self.tier_points = vec[i64]([int(tier[1]) for tier in tiers])
        self.automas_own = row["automa"] == "only"  # it is never in the deck (E58)
        self.suits_automa = row["automa"] != "0"
        self._liked = vec[u8]([u8(_meets(bird, self.condition)) for bird in BIRDS])

    def likes(self, bird: i64) -> bool:
        """Whether the bird counts for what is printed on it."""
        return self._liked[bird] != 0

    def count(self, player: Player) -> i64:
        if self.counts == CARDS_IN_HAND:
            return len(player.hand)
        if self.counts == SMALLEST_ROW:
            outer = min(player.row_size(FOREST), player.row_size(WETLAND))
            return min(outer, player.row_size(GRASSLAND))
        if self.counts > CACHED_FOOD:
            return self._count_pattern(player)
        count: i64 = 0
        slots = player.occupied()
        while slots != 0:
            slot = lowest(slots)
            slots &= slots - 1
            if self.counts == LIKED_BIRDS:
                count += i64(self._liked[player.bird_at(slot)])
            else:
                count += self._count_at(player, slot)
        return count

    def _count_at(self, player: Player, slot: i64) -> i64:
        if self.counts == BIRDS_WITH_EGGS:
            return i64(player.eggs_at(slot) >= self.least_eggs)
        if self.counts == BIRDS_WITH_TUCKS:
            return i64(player.tucked_at(slot) > 0)
        if self.counts == FULL_NESTS:
            return i64(BIRDS[player.bird_at(slot)].egg_limit > 0 and player.room_at(slot) <= 0)
        count: i64 = 0
        for food in range(FOODS):
            if in_diet(self.diet, food):
                count += amount(player.cache_at(slot), food)
        return count

    def _count_pattern(self, player: Player) -> i64:
        if self.counts == FOOD_IN_STOCK:
            return total(player.food)
        if self.counts in (WINGSPAN_RUN, POINTS_RUN):
            return patterns.longest_run(player, self.habitat, self.counts == POINTS_RUN)
        if self.counts == NEST_SETS:
            return patterns.nest_sets(player)
        if self.counts == NEST_TYPES:
            return patterns.nest_types(player, self.habitat)
        count: i64 = 0
        if self.counts == COLOURS_IN_ROW:
            for habitat in range(HABITATS):
                count = max(count, patterns.colours(player, patterns.row_slots(player, habitat)))
            return count
        values = self.condition.values
        for column in range(COLUMNS):
            if self.counts == COLOURFUL_COLUMNS:
                slots = patterns.column_slots(player, 1 << column)
                count += i64(patterns.colours(player, slots) == values["colours"])
            elif (alike := patterns.nests_alike(player, column)) > 1:
                count += values["pair" if alike == 2 else "trio"]
        return count

    def points(self, count: i64) -> i64:
        points = self.each * count
        for tier in range(len(self.tier_counts)):
            if count >= self.tier_counts[tier]:
                points = self.tier_points[tier]
        return points


# As first printed. In a game, `Ruleset.bonus` has the printing that is on the table.
BONUS_CARDS: Final = vec[BonusCard]([BonusCard(row) for row in read_cards("bonus_cards.csv")])

_FIRST_PRINTED: Final = {card.id: card.row for card in BONUS_CARDS}
NAME_CARDS: Final = [
    BonusCard({**_FIRST_PRINTED[row["id"]], **row})
    for row in read_csv("tomarigi._games.wingspan.sets", "name_cards.csv")
]


def printed_as(printings: list[str]) -> vec[BonusCard]:
    """By number, each card in the last of these printings that changed it (E4, S3, J1-J4)."""
    changed = {card.id: card for card in NAME_CARDS if card.printing in printings}
    return vec[BonusCard]([changed.get(card.id, card) for card in BONUS_CARDS])
