"""The feeder, the tray and the piles of birds, and how dice and cards leave them. Compiled."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i16, i64, mypyc_attr

from tomarigi._core.chance import Chance
from tomarigi._core.state import NOBODY, State
from tomarigi._games.wingspan.rules import events
from tomarigi._games.wingspan.rules.dice import (
    BASE_DIE,
    DICE,
    NECTAR_DIE,
    dice_count,
    die,
    showing,
)
from tomarigi._games.wingspan.rules.piles import without
from tomarigi._games.wingspan.rules.ruleset import Ruleset
from tomarigi._games.wingspan.sets.birds import NO_CARD

BIRD_STREAM: Final[i64] = 0
DICE_STREAM: Final[i64] = 2
TRAY_SLOTS: Final[i64] = 3
FIRST_GROUP: Final[i64] = 3  # seats; in Flock mode, the rest are the second group (S23)


def group_of(seat: i64) -> i64:
    return i64(seat >= FIRST_GROUP)


@final
@mypyc_attr(acyclic=True)
class FarSupply:
    """In Flock mode, what belongs to the group that the table is not facing (S24)."""

    def __init__(self) -> None:
        self.feeder: i64 = 0
        self.nectar_dice: i64 = 0
        self.tray = vec[i16]([i16(NO_CARD)] * TRAY_SLOTS)
        self.deck = vec[i16]()
        self.stacked: i64 = 0
        self.discard = vec[i16]()
        self.reshuffled = vec[i16]()

    def public_copy(self) -> "FarSupply":
        copy = FarSupply()
        copy.feeder = self.feeder
        copy.nectar_dice = self.nectar_dice
        copy.tray = self.tray[:]
        copy.discard = self.discard[:]
        copy.reshuffled = self.reshuffled
        return copy


@mypyc_attr(acyclic=True)
class Supply(State):
    """In Flock mode the table turns to `face` each seat that acts, so a power needs no groups."""

    def __init__(self, seats: i64, chance: Chance, ruleset: Ruleset) -> None:
        super().__init__(seats, chance)
        self.ruleset = ruleset
        self.feeder: i64 = 0  # dice
        self.nectar_dice: i64 = 0  # those of the feeder's dice that are Oceania's
        self.tray = vec[i16]()  # NO_CARD in an empty slot
        self.deck = vec[i16]()
        self.stacked: i64 = 0  # how many cards at the deck's end a position has put in order
        self.discard = vec[i16]()
        self.reshuffled = vec[i16]()  # the discards that last became the deck; never changed
        self.far: FarSupply | None = None
        self.group: i64 = 0

    def face(self, seat: i64) -> None:
        if group_of(seat) != self.group:
            self.turn_round()

    def turn_round(self) -> None:
        """Face the other group, if there is one."""
        far = self.far
        if far is not None:
            self.group = 1 - self.group
            self.feeder, far.feeder = far.feeder, self.feeder
            self.nectar_dice, far.nectar_dice = far.nectar_dice, self.nectar_dice
            self.tray, far.tray = far.tray, self.tray
            self.deck, far.deck = far.deck, self.deck
            self.stacked, far.stacked = far.stacked, self.stacked
            self.discard, far.discard = far.discard, self.discard
            self.reshuffled, far.reshuffled = far.reshuffled, self.reshuffled

    def groups(self) -> i64:
        return 1 if self.far is None else 2

    def whose(self) -> i64:
        """The actor of an event that befalls the feeder, the tray or the deck."""
        return NOBODY if self.far is None else events.FIRST_GROUP - self.group

    def roll(self, plain: i64, nectar: i64) -> i64:
        """So many dice of the base game and of Oceania."""
        dice: i64 = 0
        for _die in range(plain):
            dice += die(i64(BASE_DIE[self.chance.draw(DICE_STREAM, BASE_DIE)]))
        for _die in range(nectar):
            dice += die(i64(NECTAR_DIE[self.chance.draw(DICE_STREAM, NECTAR_DIE)]))
        return dice

    def roll_feeder(self) -> None:
        nectar = self.ruleset.nectar_dice
        self.nectar_dice = self.roll(0, nectar)
        self.feeder = self.roll(DICE - nectar, 0) + self.nectar_dice
        self.tell(events.ROLLED, self.whose(), self.feeder, 0)

    def nectar_dice_outside(self) -> i64:
        return self.ruleset.nectar_dice - dice_count(self.nectar_dice)

    def plain_dice_outside(self) -> i64:
        return DICE - dice_count(self.feeder) - self.nectar_dice_outside()

    def take_die(self, face: i64) -> bool:
        """Say whether it was Oceania's. Of two kinds that show one face, the base die goes."""
        self.feeder -= die(face)
        if showing(self.nectar_dice, face) > showing(self.feeder, face):
            self.nectar_dice -= die(face)
            return True
        return False

    def can_draw(self) -> bool:
        return len(self.deck) > 0 or len(self.discard) > 0

    def draw(self) -> i64:
        """The deck's next card, after a reshuffle if need be; NO_CARD if none (W39, W40)."""
        if len(self.deck) == 0:
            if len(self.discard) == 0:
                return NO_CARD
            self.deck = self.discard[:]
            self.reshuffled = self.discard
            self.discard = vec[i16]()
            self.tell(events.RESHUFFLED, self.whose(), len(self.deck), 0)
        index = len(self.deck) - 1
        if self.stacked > 0:
            self.stacked -= 1
        else:
            index = self.chance.draw(BIRD_STREAM, self.deck)
        card = self.deck[index]
        self.deck = without(self.deck, index)
        return i64(card)

    def take_from_tray(self, bird: i64) -> None:
        for slot in range(TRAY_SLOTS):
            if i64(self.tray[slot]) == bird:
                self.tray[slot] = i16(NO_CARD)

    def refill_tray(self) -> None:
        for slot in range(TRAY_SLOTS):
            if self.tray[slot] == NO_CARD:
                self.tray[slot] = i16(self.draw())

    def clear_tray(self) -> None:
        for slot in range(TRAY_SLOTS):
            if self.tray[slot] != NO_CARD:
                self.discard_bird(i64(self.tray[slot]))
                self.tray[slot] = i16(NO_CARD)

    def discard_bird(self, bird: i64) -> None:
        self.discard = append(self.discard, i16(bird))
