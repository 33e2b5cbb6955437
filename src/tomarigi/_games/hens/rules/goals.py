"""The ten goal cards as data (H39). Compiled."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

# What half of a goal card counts.
GROUPS: Final[i64] = 0
LONE_HENS: Final[i64] = 1
BREEDS_KEPT: Final[i64] = 2
COOP_CONTACTS: Final[i64] = 3
ONE_EGG_ROWS: Final[i64] = 4
TWO_EGG_COLUMNS: Final[i64] = 5
MIXED_ROWS: Final[i64] = 6
ONE_BREED_COLUMNS: Final[i64] = 7

EACH: Final[i64] = 0


@final
@mypyc_attr(acyclic=True)
class Half:
    """Points for EACH thing counted, or once when `needs` of them are there (H37)."""

    def __init__(self, points: i64, needs: i64, counts: i64, size: i64 = 0) -> None:
        self.points = points
        self.needs = needs
        self.counts = counts
        self.size = size  # of the smallest group that counts

    def score(self, count: i64) -> i64:
        if self.needs == EACH:
            return self.points * count
        return self.points if count >= self.needs else i64(0)


@final
@mypyc_attr(acyclic=True)
class Goal:
    def __init__(self, number: i64, top: Half, bottom: Half) -> None:
        self.number = number
        self.top = top
        self.bottom = bottom


GOALS: Final = [
    Goal(1, Half(+4, 3, GROUPS, size=2), Half(-2, EACH, LONE_HENS)),
    Goal(2, Half(+6, 4, GROUPS, size=2), Half(-2, EACH, LONE_HENS)),
    Goal(3, Half(+5, 5, BREEDS_KEPT), Half(+1, EACH, LONE_HENS)),
    Goal(4, Half(+5, 1, ONE_EGG_ROWS), Half(-1, EACH, LONE_HENS)),
    Goal(5, Half(+6, 1, TWO_EGG_COLUMNS), Half(+2, EACH, GROUPS, size=3)),
    Goal(6, Half(-1, EACH, COOP_CONTACTS), Half(+5, EACH, GROUPS, size=6)),
    Goal(7, Half(+6, 2, GROUPS, size=5), Half(+3, 1, MIXED_ROWS)),
    Goal(8, Half(+4, 4, BREEDS_KEPT), Half(+4, 1, ONE_BREED_COLUMNS)),
    Goal(9, Half(-2, EACH, COOP_CONTACTS), Half(+2, EACH, GROUPS, size=2)),
    Goal(10, Half(+3, 2, GROUPS, size=3), Half(+1, EACH, BREEDS_KEPT)),
]
