"""Everything on the table, and the ways that cards and dice move about it. Compiled."""

from typing import Final

from librt.vecs import append, pop, remove, vec
from mypy_extensions import i16, i32, i64, mypyc_attr

from tomarigi._core.chance import Chance
from tomarigi._core.state import NOBODY, State
from tomarigi._games.wingspan.rules import events
from tomarigi._games.wingspan.rules.automa import Automa
from tomarigi._games.wingspan.rules.dice import DICE, die
from tomarigi._games.wingspan.rules.notes import note, noted_card
from tomarigi._games.wingspan.rules.piles import without
from tomarigi._games.wingspan.rules.player import Player
from tomarigi._games.wingspan.rules.ruleset import Ruleset
from tomarigi._games.wingspan.sets.birds import NO_CARD, NO_HABITAT

BIRD_STREAM: Final[i64] = 0
BONUS_STREAM: Final[i64] = 1
DICE_STREAM: Final[i64] = 2
GOAL_STREAM: Final[i64] = 3
FIRST_PLAYER_STREAM: Final[i64] = 4
AUTOMA_STREAM: Final[i64] = 5

ROUNDS: Final[i64] = 4
TRAY_SLOTS: Final[i64] = 3
MOST_SEATS: Final[i64] = 5


def turns_in_round(round_: i64) -> i64:
    return 8 - round_


@mypyc_attr(acyclic=True)
class Table(State):
    def __init__(self, seats: i64, chance: Chance, ruleset: Ruleset) -> None:
        super().__init__(seats, chance)
        self.ruleset = ruleset
        self.goals = vec[i16]()  # fixed once dealt, so copies share them

        self.players = vec[Player]()
        self.automa: Automa | None = None
        self.drafting = False
        self.round: i64 = 0  # from 0; ROUNDS once the game is over
        self.goals_scored: i64 = 0  # ahead of `round` between a goal and its round's close
        self.first_player: i64 = 0
        self.feeder: i64 = 0  # dice
        self.tray = vec[i16]()  # NO_CARD in an empty slot
        self.deck = vec[i16]()
        self.stacked: i64 = 0  # how many cards at the deck's end a position has put in order
        self.discard = vec[i16]()
        self.reshuffled = vec[i16]()  # the discards that last became the deck; never changed
        self.bonus_deck = vec[i16]()
        self.bonus_stacked: i64 = 0
        self.tucks = vec[i32]()
        self.sightings = vec[i32]()  # cards seen to enter a hand, and not seen to leave it
        self.pink_triggers: i64 = 0  # those that some bird on the table waits for

        # The turn in progress.
        self.active: i64 = NOBODY
        self.row: i64 = NO_HABITAT  # the action's habitat
        self.playing: i64 = NO_CARD  # a bird that has left the hand and is being paid for
        self.playing_in: i64 = NO_HABITAT
        self.foods_taken: i64 = 0  # a diet: what the forest action's own dice gave
        self.discards_owed: i64 = 0
        self.pack = vec[i16]()  # cards being passed round the table
        self.steps = vec[i64]()  # unfinished work, the next on top; a buffer as `moves` is
        self.step_count: i64 = 0

    def copy_public(self, other: "Table") -> None:
        """Copy all that lies face up. Whatever is not listed here stays out of every view."""
        self.turn = other.turn
        self.to_move = other.to_move
        self.goals = other.goals
        automa = other.automa
        if automa is not None:
            self.automa = automa.clone()
        self.drafting = other.drafting
        self.round = other.round
        self.goals_scored = other.goals_scored
        self.first_player = other.first_player
        self.feeder = other.feeder
        self.tray = other.tray[:]
        self.discard = other.discard[:]
        self.reshuffled = other.reshuffled
        self.pink_triggers = other.pink_triggers
        self.active = other.active
        self.row = other.row
        self.playing = other.playing
        self.playing_in = other.playing_in
        self.foods_taken = other.foods_taken
        self.discards_owed = other.discards_owed
        self.steps = other.steps[: other.step_count]
        self.step_count = other.step_count

    def copy_secrets(self, other: "Table") -> None:
        self.players = vec[Player]([player.clone() for player in other.players])
        self.deck = other.deck[:]
        self.stacked = other.stacked
        self.bonus_deck = other.bonus_deck[:]
        self.bonus_stacked = other.bonus_stacked
        self.tucks = other.tucks[:]
        self.sightings = other.sightings[:]
        self.pack = other.pack[:]

    def push(self, step: i64) -> None:
        if self.step_count < len(self.steps):
            self.steps[self.step_count] = step
        else:
            self.steps = append(self.steps, step)
        self.step_count += 1

    def top(self) -> i64:
        return self.steps[self.step_count - 1]

    def seat_after(self, seat: i64, places: i64) -> i64:
        later = seat + places
        return later if later < self.seats else later - self.seats

    def roll(self, count: i64) -> i64:
        dice: i64 = 0
        faces = self.ruleset.die
        for _die in range(count):
            dice += die(i64(faces[self.chance.draw(DICE_STREAM, faces)]))
        return dice

    def roll_feeder(self) -> None:
        self.feeder = self.roll(DICE)
        self.tell(events.ROLLED, NOBODY, self.feeder, 0)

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
            self.tell(events.RESHUFFLED, NOBODY, len(self.deck), 0)
        index = len(self.deck) - 1
        if self.stacked > 0:
            self.stacked -= 1
        else:
            index = self.chance.draw(BIRD_STREAM, self.deck)
        card = self.deck[index]
        self.deck = without(self.deck, index)
        return i64(card)

    def can_draw_bonus(self) -> bool:
        left = len(self.bonus_deck)
        for player in self.players:
            left += len(player.bonus_discards)
        return left > 0

    def draw_bonus(self) -> i64:
        """As `draw`, for bonus cards (W41)."""
        if len(self.bonus_deck) == 0:
            for player in self.players:
                for card in player.bonus_discards:
                    self.bonus_deck = append(self.bonus_deck, card)
                player.bonus_discards = vec[i16]()
            if len(self.bonus_deck) == 0:
                return NO_CARD
        index = len(self.bonus_deck) - 1
        if self.bonus_stacked > 0:
            self.bonus_stacked -= 1
        else:
            index = self.chance.draw(BONUS_STREAM, self.bonus_deck)
        card = self.bonus_deck[index]
        self.bonus_deck = without(self.bonus_deck, index)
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

    def give(self, seat: i64, bird: i64, witnesses: i64) -> None:
        """Put a card in a hand. The witnesses, if any, are the others who know which it is."""
        player = self.players[seat]
        player.hand = append(player.hand, i16(bird))
        if witnesses != 0 and not self.ruleset.open_hands:
            sighting = note(bird, seat, witnesses | 1 << seat, player.hand_tucks)
            self.sightings = append(self.sightings, sighting)

    def show_from_hand(self, seat: i64, bird: i64) -> None:
        """Take a card out of a hand for all to see."""
        player = self.players[seat]
        player.hand = remove(player.hand, i16(bird))
        for index in range(len(self.sightings)):
            if noted_card(self.sightings[index]) == bird:
                self.sightings = pop(self.sightings, index)[0]
                return

    def tuck(self, side: i64, card: i64, witnesses: i64) -> None:
        """Note a card as out of play for good."""
        self.tucks = append(self.tucks, note(card, side, witnesses, 0))
