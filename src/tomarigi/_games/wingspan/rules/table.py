"""Everything on the table, and the ways that cards move about it. Compiled."""

from typing import Final

from librt.vecs import append, extend, pop, remove, vec
from mypy_extensions import i16, i64, mypyc_attr, u64

from tomarigi._core.chance import Chance
from tomarigi._core.state import NOBODY
from tomarigi._games.wingspan.rules.automa import Automa
from tomarigi._games.wingspan.rules.notes import note, noted_card
from tomarigi._games.wingspan.rules.piles import without
from tomarigi._games.wingspan.rules.player import Player
from tomarigi._games.wingspan.rules.ruleset import Ruleset
from tomarigi._games.wingspan.rules.supply import Supply
from tomarigi._games.wingspan.sets.birds import NO_CARD, NO_HABITAT

BONUS_STREAM: Final[i64] = 1  # supply.py has the streams between
GOAL_STREAM: Final[i64] = 3
FIRST_PLAYER_STREAM: Final[i64] = 4
AUTOMA_STREAM: Final[i64] = 5

ROUNDS: Final[i64] = 4
MOST_SEATS: Final[i64] = 7
IN_TURN: Final[i64] = 0  # a stage; the others are TEAL and YELLOW
_MORE_STEPS: Final = vec[i64]([0] * 12)


@mypyc_attr(acyclic=True)
class Table(Supply):
    def __init__(self, seats: i64, chance: Chance, ruleset: Ruleset) -> None:
        super().__init__(seats, chance, ruleset)
        self.goals = vec[i16]()  # fixed once dealt, so copies share them

        self.players = vec[Player]()
        self.automa: Automa | None = None
        self.drafting = False
        self.round: i64 = 0  # from 0; ROUNDS once the game is over
        self.goals_scored: i64 = 0  # ahead of `round` between a goal and its round's close
        self.first_player: i64 = 0
        self.bonus_deck = vec[i16]()
        self.bonus_stacked: i64 = 0
        self.tucks = vec[i64]()
        self.sightings = vec[i64]()  # cards seen to enter a hand, and not seen to leave it
        self.pink_triggers: i64 = 0  # those that some bird on the table waits for

        # The turn in progress.
        self.active: i64 = NOBODY
        self.row: i64 = NO_HABITAT  # the action's habitat
        self.playing: i64 = NO_CARD  # a bird that has left the hand and is being paid for
        self.playing_in: i64 = NO_HABITAT
        self.foods_taken: i64 = 0  # a diet: what the forest action's own dice gave
        self.discards_owed: i64 = 0
        self.pack = vec[i16]()  # cards drawn to choose from, or being passed round the table
        self.steps = vec[i64]()  # unfinished work, the next on top; a buffer as `moves` is
        self.step_count: i64 = 0

        # Only the expansions use the rest. Copies share the lists of i64: see `piles.plus`.
        self.stage: i64 = IN_TURN
        self.aside = vec[i16]()  # the active player's packs for the end of the turn (E43)
        self.face_up = vec[i64]()  # the cards of `pack` and `aside` that everyone has seen
        self.bonus_sightings = vec[i64]()
        self.put_off = vec[i64]()  # steps, until the end of the turn
        self.watching = vec[i64]()  # steps, until food is taken from the feeder (S62)
        self.foods_spent: i64 = 0  # a diet: what paid for `playing`, for the Duet map
        self.new_resets: i64 = 0  # the active player's reset tokens from this turn (S16)
        self.dial: i64 = 0  # see flock.py
        self.partner: i64 = NOBODY  # the other active player in Flock mode
        self.held_back = vec[i64]()  # steps, until the partner's turn is over (S32)
        self.passed = vec[i64]()  # birds on their way to the partner's mat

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
        if self.ruleset.expanded:
            self._copy_expansions(other)

    def _copy_expansions(self, other: "Table") -> None:
        self.nectar_dice = other.nectar_dice
        self.stage = other.stage
        self.face_up = other.face_up
        self.put_off = other.put_off
        self.watching = other.watching
        self.foods_spent = other.foods_spent
        self.new_resets = other.new_resets
        far = other.far
        if far is not None:
            self.far = far.public_copy()
            self.group = other.group
            self.dial = other.dial
            self.partner = other.partner
            self.held_back = other.held_back
            self.passed = other.passed

    def copy_secrets(self, other: "Table") -> None:
        self.players = vec[Player]([player.clone() for player in other.players])
        self.deck = other.deck[:]
        self.stacked = other.stacked
        self.bonus_deck = other.bonus_deck[:]
        self.bonus_stacked = other.bonus_stacked
        self.tucks = other.tucks[:]
        self.sightings = other.sightings[:]
        self.pack = other.pack[:]
        if self.ruleset.expanded:
            self.aside = other.aside[:]
            self.bonus_sightings = other.bonus_sightings
            far, others_far = self.far, other.far
            if far is not None and others_far is not None:
                far.deck = others_far.deck[:]
                far.stacked = others_far.stacked

    def push(self, step: i64) -> None:
        count = self.step_count
        if u64(count) < u64(len(self.steps)):  # as in `offer_if`
            self.steps[count] = step
        else:
            self._grow_steps(step)
        self.step_count = count + 1

    def _grow_steps(self, step: i64) -> None:
        self.steps = extend(self.steps, _MORE_STEPS)
        self.steps[self.step_count] = step

    def push_under(self, step: i64, depth: i64) -> None:
        """To come after the top `depth` steps."""
        self.push(step)
        for at in range(self.step_count - 1, self.step_count - 1 - depth, -1):
            self.steps[at] = self.steps[at - 1]
        self.steps[self.step_count - 1 - depth] = step

    def top(self) -> i64:
        return self.steps[self.step_count - 1]

    def seat_after(self, seat: i64, places: i64) -> i64:
        later = seat + places
        return later if later < self.seats else later - self.seats

    def neighbour(self, seat: i64, on_left: bool) -> i64:
        """A side, so it may be the Automa; NOBODY for a player who is alone (O29)."""
        sides = self.sides()
        return NOBODY if sides == 1 else (seat + (1 if on_left else sides - 1)) % sides

    def is_yet_to_play(self, seat: i64) -> bool:
        """Whether it is the other active player, whom nothing may touch for now (S32)."""
        return seat == self.partner and self.dial & 1 == 0

    def can_draw_bonus(self) -> bool:
        left = len(self.bonus_deck)
        for player in self.players:
            left += len(player.bonus_discards)
        return left > 0

    def draw_bonus(self) -> i64:
        """As `draw`, for bonus cards (W41)."""
        if len(self.bonus_deck) == 0:
            self.bonus_deck = self.gather_bonus_discards()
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

    def gather_bonus_discards(self) -> vec[i16]:
        cards = vec[i16]()
        for player in self.players:
            for card in player.bonus_discards:
                cards = append(cards, card)
            player.bonus_discards = vec[i16]()
        return cards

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
        self.forget_sighting(bird)

    def forget_sighting(self, bird: i64) -> None:
        for index in range(len(self.sightings)):
            if noted_card(self.sightings[index]) == bird:
                self.sightings = pop(self.sightings, index)[0]
                return

    def tuck(self, side: i64, bird: i64, card: i64, witnesses: i64) -> None:
        """Note a card as under a bird, or among the Automa's if that is NO_CARD."""
        self.tucks = append(self.tucks, note(card, side, witnesses, bird))
