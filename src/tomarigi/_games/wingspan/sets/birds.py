"""The bird cards. In play a bird is its number, which indexes BIRDS. Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tomarigi._games.wingspan.rules.food import Cost, cost_of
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

TIMING_IDS: Final = ("none", "brown", "white", "pink", "teal", "yellow")
BROWN: Final[i64] = 1
WHITE: Final[i64] = 2
PINK: Final[i64] = 3
TEAL: Final[i64] = 4  # at the end of each round
YELLOW: Final[i64] = 5  # at the end of the game

CARD_BITS: Final[i64] = 10  # what a card takes up wherever one is packed with something else
CARD_MASK: Final[i64] = (1 << CARD_BITS) - 1
NO_CARD: Final[i64] = CARD_MASK - 1
UNKNOWN: Final[i64] = CARD_MASK  # in a view, a card that the seat has not seen


def nest_of(printed: str) -> i64:
    """From a table's `bowl|ground` or `any`."""
    return ANY_NEST if printed == "any" else sum([NESTS[nest] for nest in printed.split("|")])


def habitat_number(printed: str) -> i64:
    return NO_HABITAT if printed == "any" else HABITAT_IDS.index(printed)


@final
class Bird:
    def __init__(self, row: dict[str, str], cost: Cost) -> None:
        self.row = row  # as printed, for wording and for reading powers and bonus cards
        self.id = row["id"]
        self.points: i64 = int(row["points"])
        self.nests: i64 = NESTS[row["nest"]] | ANY_NEST
        self.egg_limit: i64 = int(row["egg_limit"])
        self.flightless = row["wingspan_cm"] == "any"
        self.wingspan: i64 = 0 if self.flightless else int(row["wingspan_cm"])
        self.habitats: i64 = sum([1 << HABITAT_IDS.index(h) for h in row["habitats"].split("|")])
        self.cost = cost
        self.timing: i64 = TIMING_IDS.index(row["timing"])
        self.predator = row["predator"] == "1"
        self.swift_start = row["set"] == "swift_start"
        self.star_nest = row["nest"] == "star"
        self.counts_double = row["power"] == "counts_double()"
        self.larder = "spendable=true" in row["power"]  # its cached seeds can be spent (E18)

    def lives_in(self, habitat: i64) -> bool:
        return (self.habitats >> habitat) & 1 != 0

    def spans(self, least_cm: i64, most_cm: i64) -> bool:
        """A flightless bird meets every condition on wingspan (O27)."""
        return self.flightless or least_cm <= self.wingspan <= most_cm

    def faces(self, side: str) -> bool:
        return self.row["beak"] in (side, "both")


WIDEST: Final[i64] = 999  # in cm, more than any bird's wingspan
BIRDS: Final = vec[Bird]([Bird(row, cost_of(row["cost"])) for row in read_cards("birds.csv")])
