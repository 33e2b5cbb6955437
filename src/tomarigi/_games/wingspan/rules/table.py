"""Everything on the table, and the ways that cards and dice move about it. Compiled."""

from typing import Final

from librt.vecs import append, pop, remove, vec
from mypy_extensions import i32, i64, mypyc_attr, u8

from tomarigi._core.chance import Chance
from tomarigi._core.state import NOBODY, State
from tomarigi._games.wingspan.rules import events
from tomarigi._games.wingspan.rules.automa import Automa
from tomarigi._games.wingspan.rules.food import DICE, FACES, die
from tomarigi._games.wingspan.rules.piles import without
from tomarigi._games.wingspan.rules.player import Player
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

# A tuck and a sighting both pack a card, the side that has it, and who knows that (W59).
# The witnesses are a bit per seat, and one more for spectators.
EVERYONE: Final[i64] = (1 << (MOST_SEATS + 1)) - 1
_HOLDER: Final[i64] = 8
_WITNESSES: Final[i64] = 11
_TUCKS_BEFORE: Final[i64] = 17


def note(card: i64, holder: i64, witnesses: i64, tucks_before: i64) -> i32:
    return i32(card | holder << _HOLDER | witnesses << _WITNESSES | tucks_before << _TUCKS_BEFORE)


def noted_card(entry: i32) -> i64:
    return i64(entry) & 0xFF


def noted_holder(entry: i32) -> i64:
    return (i64(entry) >> _HOLDER) & 7


def noted_witnesses(entry: i32) -> i64:
    return (i64(entry) >> _WITNESSES) & EVERYONE


def noted_tucks_before(entry: i32) -> i64:
    return i64(entry) >> _TUCKS_BEFORE


def turns_in_round(round_: i64) -> i64:
    return 8 - round_


@mypyc_attr(acyclic=True)
class Table(State):
    def __init__(self, seats: i64, chance: Chance) -> None:
        super().__init__(seats, chance)
        # Fixed once the game is set up, so copies share them.
        self.blue_side = False
        self.open_hands = False
        self.birds_in_game = vec[u8]()
        self.goals = vec[u8]()

        self.players = vec[Player]()
        self.automa: Automa | None = None
        self.drafting = False
        self.round: i64 = 0  # from 0; ROUNDS once the game is over
        self.first_player: i64 = 0
        self.feeder: i64 = 0  # dice
        self.tray = vec[u8]()  # NO_CARD in an empty slot
        self.deck = vec[u8]()
        self.stacked: i64 = 0  # how many cards at the deck's end a position has put in order
        self.discard = vec[u8]()
        self.reshuffled = vec[u8]()  # the discards that last became the deck; never changed
        self.bonus_deck = vec[u8]()
        self.bonus_stacked: i64 = 0
        self.tucks = vec[i32]()
        self.sightings = vec[i32]()  # cards seen to enter a hand, and not seen to leave it
        self.pink_triggers: i64 = 0  # those that some bird on the table waits for

        # The turn in progress.
        self.active: i64 = NOBODY
        self.row: i64 = NO_HABITAT  # the action's habitat
        self.playing: i64 = NO_CARD  # a bird that has left the hand and is being paid for
        self.foods_taken: i64 = 0  # a diet: what the forest action's own dice gave
        self.discards_owed: i64 = 0
        self.pack = vec[u8]()  # cards being passed round the table
        self.steps = vec[i64]()  # unfinished work, the next on top; a buffer as `moves` is
        self.step_count: i64 = 0

    def copy_public(self, other: "Table") -> None:
        """Copy all that lies face up. Whatever is not listed here stays out of every view."""
        self.turn = other.turn
        self.to_move = other.to_move
        self.blue_side = other.blue_side
        self.open_hands = other.open_hands
        self.birds_in_game = other.birds_in_game
        self.goals = other.goals
        automa = other.automa
        if automa is not None:
            self.automa = automa.clone()
        self.drafting = other.drafting
        self.round = other.round
        self.first_player = other.first_player
        self.feeder = other.feeder
        self.tray = other.tray[:]
        self.discard = other.discard[:]
        self.reshuffled = other.reshuffled
        self.pink_triggers = other.pink_triggers
        self.active = other.active
        self.row = other.row
        self.playing = other.playing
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
        for _die in range(count):
            dice += die(self.chance.roll(DICE_STREAM, FACES))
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
            self.discard = vec[u8]()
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
                player.bonus_discards = vec[u8]()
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
                self.tray[slot] = u8(NO_CARD)

    def refill_tray(self) -> None:
        for slot in range(TRAY_SLOTS):
            if self.tray[slot] == NO_CARD:
                self.tray[slot] = u8(self.draw())

    def clear_tray(self) -> None:
        for slot in range(TRAY_SLOTS):
            if self.tray[slot] != NO_CARD:
                self.discard_bird(i64(self.tray[slot]))
                self.tray[slot] = u8(NO_CARD)

    def discard_bird(self, bird: i64) -> None:
        self.discard = append(self.discard, u8(bird))

    def give(self, seat: i64, bird: i64, witnesses: i64) -> None:
        """Put a card in a hand. The witnesses, if any, are the others who know which it is."""
        player = self.players[seat]
        player.hand = append(player.hand, u8(bird))
        if witnesses != 0 and not self.open_hands:
            sighting = note(bird, seat, witnesses | 1 << seat, player.hand_tucks)
            self.sightings = append(self.sightings, sighting)

    def show_from_hand(self, seat: i64, bird: i64) -> None:
        """Take a card out of a hand for all to see."""
        player = self.players[seat]
        player.hand = remove(player.hand, u8(bird))
        for index in range(len(self.sightings)):
            if noted_card(self.sightings[index]) == bird:
                self.sightings = pop(self.sightings, index)[0]
                return

    def tuck(self, side: i64, card: i64, witnesses: i64) -> None:
        """Note a card as out of play for good."""
        self.tucks = append(self.tucks, note(card, side, witnesses, 0))

    def tuck_behind(self, seat: i64, bird: i64, card: i64, witnesses: i64) -> None:
        player = self.players[seat]
        player.add_tucked(player.slot_of(bird), 1)
        self.tuck(seat, card, witnesses)
