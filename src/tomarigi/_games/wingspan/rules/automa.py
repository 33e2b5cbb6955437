"""The solo rival's cards and belongings (A1-A23, O67-O77, S36-S45). Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64, mypyc_attr

from tomarigi._games.wingspan.rules.dice import FACE_IDS
from tomarigi._games.wingspan.sets.birds import NO_CARD
from tomarigi._games.wingspan.sets.tables import read_table

AUTOMA_SIDE: Final[i64] = 1
LEVELS: Final = {"eaglet": 3, "eagle": 4, "eagle_eyed": 5}  # points per face-down bird
AUTOMA_CARDS: Final[i64] = 13
# The first ten are always used, and these three by choice.
AUTOMUBON: Final[i64] = 10
RAOUTOMA: Final[i64] = 11
AUTOMASIAN: Final[i64] = 12  # with the Duet map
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
    def __init__(self, bird_value: i64, extras: i64, hoards: bool, own_bonus: bool) -> None:
        self.bird_value = bird_value
        self.extras = extras  # a bit for each of the cards after the tenth that it uses
        self.hoards = hoards  # O77, S40
        self.own_bonus = own_bonus  # whether it takes one of its own cards, where a set has any
        self.bonus: i64 = NO_CARD
        self.spent_nectar = vec[i64]([0, 0, 0])
        self.tokens: i64 = 0  # on the Duet map
        self.hoard: i64 = 0  # the tokens that it gets for goods
        self.deck = vec[i16]()
        self.last_card: i64 = NO_AUTOMA_CARD
        self.last_round: i64 = 0
        self.face_up = vec[i16]()
        self.face_down: i64 = 0
        self.eggs: i64 = 0
        self.cubes: i64 = 0
        self.goal_counts = vec[i64]([0, 0, 0, 0])

    def clone(self) -> "Automa":
        copy = Automa(self.bird_value, self.extras, self.hoards, self.own_bonus)
        copy.bonus = self.bonus
        copy.spent_nectar = self.spent_nectar[:]
        copy.tokens = self.tokens
        copy.hoard = self.hoard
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
        self.deck = self.cards_for(round_)
        self.cubes = 0

    def lay_out_nectar(self, in_play: bool) -> None:
        """O67."""
        self.spent_nectar = vec[i64]([self.bird_value if in_play else i64(0)] * 3)

    def uses(self, card: i64) -> bool:
        return card < AUTOMUBON or (self.extras >> card) & 1 != 0

    def cards_for(self, round_: i64) -> vec[i16]:
        return vec[i16]([i16(card) for card in range(round_, AUTOMA_CARDS) if self.uses(card)])

    def icons(self, round_: i64, cubes: i64) -> i64:
        """How often its latest card of this round shows a cube added (1) or taken away (-1)."""
        count: i64 = 0
        if self.last_round == round_:
            for (card, _), entry in ENTRIES.items():
                count += i64(card == self.last_card and entry.cubes == cubes)
        return count

    def tokens_an_egg(self) -> i64:
        """5, 4 or 3 (S39)."""
        return 8 - self.bird_value
