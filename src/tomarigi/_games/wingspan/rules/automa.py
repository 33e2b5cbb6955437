"""The solo rival's cards and belongings (A1-A23). Its turn is in solo.py. Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64, mypyc_attr

from tomarigi._games.wingspan.rules.dice import FACE_IDS
from tomarigi._games.wingspan.sets.tables import read_table

AUTOMA_SIDE: Final[i64] = 1
LEVELS: Final = {"eaglet": 3, "eagle": 4, "eagle_eyed": 5}  # points per face-down bird
AUTOMA_CARDS: Final[i64] = 11  # the last is the Automubon Society
NO_AUTOMA_CARD: Final[i64] = -1


@final
class Entry:
    """What one Automa card does in one round."""

    def __init__(self, row: dict[str, str]) -> None:
        self.action = row["action"]  # draw, play, eggs or food
        self.eggs: i64 = int(row["eggs"] or "0")
        self.faces = [FACE_IDS.index(face) for face in row["dice"].split("|") if face]
        self.cubes: i64 = int(row["cubes"] or "0")
        self.pink = row["pink"] == "1"


# By card, from 0, and round. A card that has left the game has no entry.
ENTRIES: Final = {
    (int(row["card"]) - 1, int(row["round"]) - 1): Entry(row) for row in read_table("automa.csv")
}


@final
@mypyc_attr(acyclic=True)
class Automa:
    def __init__(self, bird_value: i64, automubon: bool, bonus: i64) -> None:
        self.bird_value = bird_value
        self.automubon = automubon
        self.bonus = bonus
        self.deck = vec[i16]()
        self.last_card: i64 = NO_AUTOMA_CARD
        self.last_round: i64 = 0
        self.face_up = vec[i16]()
        self.face_down: i64 = 0
        self.eggs: i64 = 0
        self.cubes: i64 = 0
        self.goal_counts = vec[i64]([0, 0, 0, 0])

    def clone(self) -> "Automa":
        copy = Automa(self.bird_value, self.automubon, self.bonus)
        copy.deck = self.deck[:]
        copy.last_card = self.last_card
        copy.last_round = self.last_round
        copy.face_up = self.face_up[:]
        copy.face_down = self.face_down
        copy.eggs = self.eggs
        copy.cubes = self.cubes
        copy.goal_counts = self.goal_counts[:]
        return copy

    def begin_round(self, round_: i64) -> None:
        """One more card leaves each round, and the cubes do not carry over (A18, A19)."""
        end = AUTOMA_CARDS if self.automubon else AUTOMA_CARDS - 1
        self.deck = vec[i16]([i16(card) for card in range(round_, end)])
        self.cubes = 0
