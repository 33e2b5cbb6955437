"""What a game's options fix before anything is dealt. Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64

from tomarigi._games.wingspan.rules.dice import BASE_DIE
from tomarigi._games.wingspan.rules.food import PLAIN_FOOD
from tomarigi._games.wingspan.sets.birds import BIRDS
from tomarigi._games.wingspan.sets.boards import BASE_MAT, GREEN_SIDE
from tomarigi._games.wingspan.sets.tables import read_cards


def _numbers(rows: list[dict[str, str]], sets: tuple[str, ...]) -> vec[i16]:
    return vec[i16]([i16(int(row["number"])) for row in rows if row["box"] in sets])


@final
class Ruleset:
    """It never changes, so all the copies of a game, and all games with its options, share it.

    Cards keep the order of their numbers, so a seed's deal depends on nothing outside its sets.
    """

    def __init__(
        self,
        sets: tuple[str, ...],
        swift_start: bool,
        banned: tuple[str, ...],
        blue_side: bool,
        open_hands: bool,
    ) -> None:
        boxed = [bird for bird in BIRDS if bird.row["box"] in sets]
        allowed = [bird for bird in boxed if swift_start or not bird.swift_start]
        dealt = [bird for bird in allowed if bird.id not in banned]
        self.sets: Final = sets
        self.swift_start: Final = any(bird.swift_start for bird in dealt)
        self.banned: Final = tuple(
            sorted(
                [
                    bird.id
                    for bird in allowed
                    if bird.id in banned and (self.swift_start or not bird.swift_start)
                ]
            )
        )
        self.birds: Final = _numbers([bird.row for bird in dealt], sets)
        self.bonus_cards: Final = _numbers(read_cards("bonus_cards.csv"), sets)
        self.goals: Final = _numbers(read_cards("goals.csv"), sets)
        self.foods: Final[i64] = PLAIN_FOOD  # a diet: those that the supply holds
        self.die: Final = BASE_DIE
        self.mat: Final = BASE_MAT
        self.goal_board: Final = GREEN_SIDE
        self.blue_side: Final = blue_side
        self.open_hands: Final = open_hands
