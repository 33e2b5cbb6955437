"""The bird cards. In play a bird is its number, which indexes BIRDS. Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tomarigi._games.wingspan.rules.food import Cost
from tomarigi._games.wingspan.sets.tables import read_cards

HABITAT_IDS: Final = ("forest", "grassland", "wetland")
HABITATS: Final[i64] = 3
FOREST: Final[i64] = 0
GRASSLAND: Final[i64] = 1
WETLAND: Final[i64] = 2
NO_HABITAT: Final[i64] = -1

# A bird's nest is a set of bits. Every bird has ANY_NEST, and a star has all of them (W5).
ANY_NEST: Final[i64] = 16
NESTS: Final = {"bowl": 1, "cavity": 2, "ground": 4, "platform": 8, "star": 15, "none": 0}

TIMING_IDS: Final = ("none", "brown", "white", "pink")
BROWN: Final[i64] = 1
WHITE: Final[i64] = 2
PINK: Final[i64] = 3

CARD_BITS: Final[i64] = 10  # what a card takes up wherever one is packed with something else
CARD_MASK: Final[i64] = (1 << CARD_BITS) - 1
NO_CARD: Final[i64] = CARD_MASK - 1
UNKNOWN: Final[i64] = CARD_MASK  # in a view, a card that the seat has not seen


def nest_of(printed: str) -> i64:
    return ANY_NEST if printed == "any" else NESTS[printed]


@final
class Bird:
    def __init__(self, row: dict[str, str], cost: Cost) -> None:
        self.row = row  # as printed, for wording and for reading powers and bonus cards
        self.id = row["id"]
        self.points: i64 = int(row["points"])
        self.nests: i64 = NESTS[row["nest"]] | ANY_NEST
        self.egg_limit: i64 = int(row["egg_limit"])
        self.wingspan: i64 = int(row["wingspan_cm"])
        self.habitats: i64 = sum([1 << HABITAT_IDS.index(h) for h in row["habitats"].split("|")])
        self.cost = cost
        self.timing: i64 = TIMING_IDS.index(row["timing"])
        self.predator = row["predator"] == "1"
        self.swift_start = row["set"] == "swift_start"

    def lives_in(self, habitat: i64) -> bool:
        return (self.habitats >> habitat) & 1 != 0


def _read_birds() -> vec[Bird]:
    rows = read_cards("birds.csv")
    costs = {printed: Cost(printed) for printed in {row["cost"] for row in rows}}
    return vec[Bird]([Bird(row, costs[row["cost"]]) for row in rows])


BIRDS: Final = _read_birds()
