"""What is printed on the player mats and the goal boards. Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tomarigi._games.wingspan.sets.birds import HABITAT_IDS
from tomarigi._games.wingspan.sets.tables import read_table

_SPACES: Final[i64] = 6  # in a row: one for each number of filled slots


@final
class Mat:
    """What each row's action gives, by how many of its slots are filled (W15, O9)."""

    def __init__(self, box: str) -> None:
        spaces = {
            HABITAT_IDS.index(row["habitat"]) * _SPACES + int(row["filled"]): row
            for row in read_table("mat.csv")
            if row["box"] == box
        }
        self._amounts = vec[i64]([int(spaces[at]["amount"]) for at in range(len(spaces))])
        self._trades = vec[i64]([int(spaces[at]["trades"]) for at in range(len(spaces))])
        self._resets = vec[i64]([int(spaces[at].get("reset", "0")) for at in range(len(spaces))])
        self.box = box

    def amount(self, habitat: i64, filled: i64) -> i64:
        return self._amounts[habitat * _SPACES + filled]

    def trades(self, habitat: i64, filled: i64) -> i64:
        return self._trades[habitat * _SPACES + filled]

    def has_reset(self, habitat: i64, filled: i64) -> bool:
        return self._resets[habitat * _SPACES + filled] != 0


@final
class GoalBoard:
    """The points for each place in each round. Both count from 0."""

    def __init__(self, by_round: list[list[int]]) -> None:
        self.places: i64 = len(by_round[0])
        self._points = vec[i64]([points for places in by_round for points in places])

    def points(self, round_: i64, place: i64) -> i64:
        return self._points[round_ * self.places + place] if place < self.places else i64(0)


BASE_MAT: Final = Mat("base")
OCEANIA_MAT: Final = Mat("oceania")
GREEN_SIDE: Final = GoalBoard([[4, 1, 0], [5, 2, 1], [6, 3, 2], [7, 4, 3]])
DUET_BOARD: Final = GoalBoard([[2], [3], [4], [5]])
FLOCK_BOARD: Final = GoalBoard([[5, 2, 1, 0, 0], [6, 3, 2, 1, 0], [7, 4, 3, 2, 1], [8, 5, 4, 3, 2]])
NECTAR_PLACES: Final = GoalBoard([[5, 2]])
