"""What a game's options fix before anything is dealt. Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64

from tomarigi._games.wingspan.rules.bonus import BONUS_CARDS, NAME_CARDS, BonusCard, printed_as
from tomarigi._games.wingspan.rules.dice import DICE
from tomarigi._games.wingspan.rules.food import ANY_FOOD, PLAIN_FOOD
from tomarigi._games.wingspan.sets import boards
from tomarigi._games.wingspan.sets.birds import BIRDS
from tomarigi._games.wingspan.sets.tables import read_cards

FEWEST_IN_FLOCK: Final[i64] = 6
_NOT_FOR_AUTOMA: Final = "duet_edge"  # its tile stays in the box (S42)


def _numbers(rows: list[dict[str, str]]) -> vec[i16]:
    return vec[i16]([i16(int(row["number"])) for row in rows])


def _printings(sets: tuple[str, ...], japanese: bool) -> list[str]:
    printings = ["expansion"] if "european" in sets or "oceania" in sets else []
    printings += ["asia"] if "asia" in sets else []
    printings += ["ja"] if japanese else []
    return printings + (["ja_asia_alone"] if japanese and "base" not in sets else [])


def _is_boxed(card: BonusCard, sets: tuple[str, ...], japanese: bool) -> bool:
    if card.id == "historian" and (japanese or "asia" in sets):  # S4, J3
        return False
    reprinted = "asia" in sets and any(card.id == name_card.id for name_card in NAME_CARDS)
    return reprinted or card.row["box"] in sets


def _goals(sets: tuple[str, ...], duet: bool, solo: bool) -> vec[i16]:
    faces = [
        row for row in read_cards("goals.csv") if row["box"] in sets and ("wins" in row) == duet
    ]
    left_out = [row["tile"] for row in faces if solo and row["id"] == _NOT_FOR_AUTOMA]
    return _numbers([row for row in faces if row["tile"] not in left_out])


@final
class Ruleset:
    """It never changes, so all the copies of a game, and all games with its options, share it.

    Cards keep the order of their numbers, so a seed's deal depends on nothing outside its sets.
    """

    def __init__(
        self,
        seats: i64,
        sets: tuple[str, ...],
        duet: bool,
        japanese: bool,
        swift_start: bool,
        banned: tuple[str, ...],
        blue_side: bool,
        open_hands: bool,
    ) -> None:
        boxed = [bird for bird in BIRDS if bird.row["box"] in sets]
        allowed = [bird for bird in boxed if swift_start or not bird.swift_start]
        dealt = [bird for bird in allowed if bird.id not in banned]
        self.sets: Final = sets
        self.expanded: Final = sets != ("base",)
        self.base: Final = "base" in sets
        self.european: Final = "european" in sets
        self.nectar: Final = "oceania" in sets
        self.asia: Final = "asia" in sets
        self.duet: Final = duet
        self.flock: Final = seats >= FEWEST_IN_FLOCK
        self.japanese: Final = japanese  # the edition of the name cards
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
        self.birds: Final = _numbers([bird.row for bird in dealt])
        bonus_cards = [card for card in BONUS_CARDS if _is_boxed(card, sets, japanese)]
        self.bonus_cards: Final = _numbers([c.row for c in bonus_cards if not c.automas_own])
        self.automa_bonus_cards: Final = _numbers([c.row for c in bonus_cards if c.automas_own])
        self.bonus: Final = printed_as(_printings(sets, japanese))  # by number
        self.goals: Final = _goals(sets, duet, seats == 1)
        self.foods: Final[i64] = ANY_FOOD if self.nectar else PLAIN_FOOD  # those in the supply
        self.nectar_dice: Final[i64] = (2 if self.flock else DICE) if self.nectar else 0  # S25
        self.mat: Final = boards.OCEANIA_MAT if self.nectar else boards.BASE_MAT
        ranked = boards.FLOCK_BOARD if self.flock else boards.GREEN_SIDE
        self.goal_board: Final = boards.DUET_BOARD if duet else ranked
        self.blue_side: Final = blue_side
        self.open_hands: Final = open_hands
