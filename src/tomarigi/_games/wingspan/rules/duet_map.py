"""The Duet map (S9-S22). A side's *tokens* are one integer, with a bit for each space. Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tomarigi._core.bits import bit_count, lowest
from tomarigi._games.wingspan.rules.food import (
    ANY_FOOD,
    FOOD_IDS,
    FOODS,
    NECTAR,
    Cost,
    amount,
    in_diet,
    token,
)
from tomarigi._games.wingspan.sets.birds import NESTS, WIDEST, Bird, habitat_number
from tomarigi._games.wingspan.sets.tables import read_call, read_table

MAP_SIDE: Final[i64] = 6
_ROWS: Final = read_table("duet_map.csv")
SPACE_IDS: Final = [row["id"] for row in _ROWS]


@final
class Space:
    def __init__(self, row: dict[str, str]) -> None:
        self.row = row
        self.id = row["id"]
        self.habitat: i64 = habitat_number(row["habitat"])
        self.condition = read_call(row["condition"])
        self.symbol = {"nest": "nest", "spent": "food"}.get(self.condition.kind, "other")
        self.has_bonus = row["bonus"] != "none"
        self.neighbours: i64 = sum([1 << SPACE_IDS.index(n) for n in row["neighbours"].split("|")])

    def matches(self, bird: Bird, spent: i64) -> bool:
        """`spent` is the diet that `foods_spent` gives (S12)."""
        kind, values = self.condition
        if kind == "nest":
            return bird.nests & NESTS[values["nest"]] != 0
        if kind == "spent":
            return in_diet(spent, FOOD_IDS.index(values["food"]))
        if kind == "beak":
            return bird.faces(values["side"])
        return bird.spans(values.get("min", 0), values.get("max", WIDEST))


SPACES: Final = vec[Space]([Space(row) for row in _ROWS])


def spaces_where(values: dict[str, object]) -> i64:
    """Those that a goal's `tokens(...)` counts."""
    spaces: i64 = 0
    for at in range(len(SPACES)):
        space = SPACES[at]
        has: dict[str, object] = {
            "habitat": space.row["habitat"],
            "edge": space.row["edge"] == "1",
            "bonus": space.has_bonus,
            "symbol": space.symbol,
        }
        if all(has[key] == value for key, value in values.items()):
            spaces |= 1 << at
    return spaces


_ALIKE: Final = vec[i64](
    [
        sum([1 << at for at, row in enumerate(_ROWS) if row["condition"] == condition])
        for condition in sorted({row["condition"] for row in _ROWS})
    ]
)


def foods_spent(cost: Cost, payment: i64) -> i64:
    """A diet: each food that some reading of the payment counts as (S13)."""
    diet: i64 = 0
    for food in range(FOODS):
        paid = amount(payment, food) > 0
        if cost.any_one and payment == token(food) and amount(cost.named, food) > 0:
            return ANY_FOOD if food == NECTAR else i64(1) << food
        if amount(cost.named, food) > 0:
            diet |= 1 << food
        if paid and _may_have_paid(cost, payment, food, "wild"):
            diet |= ANY_FOOD if food == NECTAR else i64(1) << food
    if amount(payment, NECTAR) > 0 and _may_have_paid(cost, payment, NECTAR, "nectar"):
        return ANY_FOOD
    return diet


def _may_have_paid(cost: Cost, payment: i64, food: i64, symbol: str) -> bool:
    return symbol in cost.symbols and cost.less(symbol).paid_by(payment - token(food))


def in_map_row(tokens: i64, row: i64) -> i64:
    return bit_count((tokens >> (row * MAP_SIDE)) & ((1 << MAP_SIDE) - 1))


def paired(tokens: i64) -> i64:
    count: i64 = 0
    for alike in _ALIKE:
        count += bit_count(tokens & alike) & ~1
    return count


def largest_group(tokens: i64) -> i64:
    """S22."""
    largest: i64 = 0
    while tokens != 0:
        reached = tokens & -tokens
        size: i64 = 0
        while reached != 0:
            at = lowest(reached)
            tokens -= 1 << at
            reached = (reached | SPACES[at].neighbours) & tokens
            size += 1
        largest = max(largest, size)
    return largest
