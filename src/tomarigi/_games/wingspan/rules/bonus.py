"""The bonus cards and what they score (W54, P48-P51). Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from tomarigi._games.wingspan.rules.player import SLOTS, Player
from tomarigi._games.wingspan.sets.birds import (
    BIRDS,
    FOREST,
    GRASSLAND,
    HABITAT_IDS,
    NESTS,
    NO_CARD,
    WETLAND,
    Bird,
)
from tomarigi._games.wingspan.sets.tables import Call, read_call, read_cards

# What a card counts.
LIKED_BIRDS: Final[i64] = 0
BIRDS_WITH_EGGS: Final[i64] = 1
SMALLEST_ROW: Final[i64] = 2
CARDS_IN_HAND: Final[i64] = 3
_COUNTS: Final = {
    "eggs": BIRDS_WITH_EGGS,
    "smallest_row": SMALLEST_ROW,
    "cards_in_hand": CARDS_IN_HAND,
}


def _meets(bird: Bird, condition: Call) -> bool:
    kind, values = condition
    if kind == "flag":
        return bird.row[values["column"]] == "1"
    if kind in ("points", "wingspan"):
        figure = int(bird.points if kind == "points" else bird.wingspan)
        return bool(values.get("min", figure) <= figure <= values.get("max", figure))
    if kind == "cost_has":
        return values["food"] in bird.cost.symbols
    if kind == "cost_only":
        return set(bird.cost.symbols) == {values["food"]}
    if kind == "nest":
        return bird.nests & NESTS[values["nest"]] != 0
    if kind == "habitat_only":
        return bird.habitats == 1 << HABITAT_IDS.index(values["habitat"])
    return False


@final
class BonusCard:
    def __init__(self, row: dict[str, str]) -> None:
        self.row = row
        self.id = row["id"]
        self.condition = read_call(row["condition"])
        self.counts: i64 = _COUNTS.get(self.condition.kind, LIKED_BIRDS)
        self.least_eggs: i64 = self.condition.values["min"] if self.counts == BIRDS_WITH_EGGS else 0
        self.each: i64 = int(row["points_each"] or "0")
        tiers = [tier.split(":") for tier in row["tiers"].split("|") if tier]
        self.tier_counts = vec[i64]([int(tier[0]) for tier in tiers])
        self.tier_points = vec[i64]([int(tier[1]) for tier in tiers])
        self.suits_automa = row["automa"] == "1"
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
        count: i64 = 0
        for slot in range(SLOTS):
            bird = player.bird_at(slot)
            if bird == NO_CARD:
                continue
            if self.counts == LIKED_BIRDS:
                count += i64(self._liked[bird])
            elif player.eggs_at(slot) >= self.least_eggs:
                count += 1
        return count

    def points(self, count: i64) -> i64:
        points = self.each * count
        for tier in range(len(self.tier_counts)):
            if count >= self.tier_counts[tier]:
                points = self.tier_points[tier]
        return points


BONUS_CARDS: Final = vec[BonusCard]([BonusCard(row) for row in read_cards("bonus_cards.csv")])
