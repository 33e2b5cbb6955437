"""A game of Hens in progress: draw two, place one, discard one (H4 to H25, H40, H41). Compiled."""

from typing import Final, final

from librt.vecs import append, pop, vec
from mypy_extensions import i16, i64, mypyc_attr, u64

from tomarigi._core.bits import lowest
from tomarigi._core.chance import NO_CHANCE, Chance, Random
from tomarigi._core.state import NOBODY, SPECTATOR, State
from tomarigi._games.hens.rules import events
from tomarigi._games.hens.rules.goals import Goal
from tomarigi._games.hens.rules.grid import NOWHERE, holds, only
from tomarigi._games.hens.rules.moves import (
    CARD_STREAM,
    COOP,
    DISCARD,
    DISCARDING,
    DRAW_DECK,
    DRAW_NEIGHBOUR,
    DRAW_PILE,
    FIRST_DRAW,
    OVER,
    PLACE,
    PLACING,
    ROOSTER,
    ROOSTERS,
    placed_card,
    placed_cell,
    placement,
)
from tomarigi._games.hens.rules.player import Player
from tomarigi._games.hens.rules.sampling import deal_unseen
from tomarigi._games.hens.rules.scoring import Tally
from tomarigi._games.hens.rules.yard import FULL_YARD
from tomarigi._games.hens.sets.cards import (
    Box,
    count_in,
    face_down,
    is_among,
    listed,
    no_copies,
    on_top,
    sorted_in,
    without,
)

HAND: Final[i64] = 4
ROOSTER_ROUND: Final[i64] = 6


@final
@mypyc_attr(acyclic=True)
class HensState(State):
    """`resolve` is `decide`, which needs no chance, and then `settle`, which draws.

    So a bot can `decide` on a clone of its view, and weigh a choice before its luck.
    """

    def __init__(self, players: list[Player], box: Box, goal: Goal, chance: Chance) -> None:
        super().__init__(len(players), chance)
        self.players = players
        self.box = box
        self.goal = goal
        self.round: i64 = 1
        self.step: i64 = FIRST_DRAW
        self.active: i64 = 0  # whose turn it is; during the roosters, whose is next
        self.choosing: i64 = 0  # a bit for each seat that owes its rooster
        self.card_owed = False  # to the active seat, between `decide` and `settle`
        self.neighbour_owed = False  # likewise, to the house solo's neighbour
        self.deck = vec[i16]()  # in no order; the one list that is changed in place
        self.stacked = vec[i16]()  # what a position put on top of the deck, the top card last
        self.reshuffled = vec[i16]()  # what the deck was last made from
        self.neighbour = vec[i16]()

    def deal(self) -> None:
        self.deck = self.box.cards[:]
        for player in self.players:
            for _ in range(HAND):
                player.hand = sorted_in(player.hand, self._top_card())
        self.begin(0)

    def begin(self, seat: i64) -> None:
        """Start play on a table that is laid out. A neighbour has had this round's card."""
        if self.deck_size() == 0:
            self._reshuffle()
        self._pass_to(seat)
        self.neighbour_owed = False
        self.settle()

    def resolve(self, seat: i64, move: i64) -> None:
        self.decide(seat, move)
        self.settle()

    def decide(self, seat: i64, move: i64) -> None:
        """Make a choice, and leave owed whatever card it calls for from the deck."""
        if move >= PLACE:
            self._place(seat, placed_card(move), placed_cell(move), move >= COOP)
        elif move >= DISCARD:
            self._discard(seat, move - DISCARD)
        elif move >= ROOSTER:
            self._choose_rooster(seat, move - ROOSTER)
        else:
            if move == DRAW_DECK:
                self.card_owed = True
            else:
                self._take(seat, move)
            self.step += 1

    def settle(self) -> None:
        """Draw what is owed, and offer the next moves."""
        if self.card_owed:
            self.card_owed = False
            self._draw(self.players[self.active])
        if self.neighbour_owed:
            self.neighbour_owed = False
            self._feed_neighbour()
        self.move_count = 0
        if self.to_move != NOBODY:
            self._offer_moves(self.to_move)

    def deck_size(self) -> i64:
        return len(self.deck) + len(self.stacked)

    def pile_for(self, move: i64) -> vec[i16]:
        """The pile that a move draws from."""
        return self.neighbour if move == DRAW_NEIGHBOUR else self.players[move - DRAW_PILE].pile

    def is_waiting(self, seat: i64) -> bool:
        return holds(self.choosing, seat) if self.step == ROOSTERS else seat == self.to_move

    def moves_of(self, seat: i64) -> list[int]:
        if not self.is_waiting(seat):
            return []
        return self._rooster_moves(seat) if self.step == ROOSTERS else self.offered()

    def score(self, side: i64) -> i64:
        return Tally(self.players[side].yard).total(self.goal)

    def standing(self, side: i64) -> i64:
        return Tally(self.players[side].yard).standing(self.goal)

    def winners(self) -> list[int]:
        return [] if self.seats == 1 else super().winners()  # H42

    # Copies, whole or as one seat sees them.

    def clone(self) -> "HensState":
        copy = self._table_for([player.copy() for player in self.players], self.chance.clone())
        copy.copy_progress(self)
        copy.deck = self.deck[:]
        copy.stacked = self.stacked
        return copy

    def seen_by(self, seat: i64) -> "HensState":
        players: list[Player] = []
        for other in range(self.seats):
            player = self.players[other]
            player = player.copy() if other == seat else player.as_others_see()
            if other != seat and self.step == ROOSTERS and player.yard.size == ROOSTER_ROUND:
                player.yard = player.yard.with_rooster(NOWHERE)  # H23
            players.append(player)
        seen = self._table_for(players, NO_CHANCE)
        seen.deck = face_down(self.deck_size())
        if seat != SPECTATOR and seat == self.to_move:
            seen._offer_moves(seat)
        return seen

    def sample(self, seat: i64, seed: u64) -> "HensState":
        random = Random(seed)
        players = [player.copy() for player in self.players]
        game = self._table_for(players, Chance(random.seed(), False))
        rivals: list[Player] = []
        for other in range(self.seats):
            if other != seat:
                rivals.append(players[other])
                game._make_up_rooster(other, random)
        game.deck = deal_unseen(
            rivals, self.unseen(seat), self.refill(seat), self.deck_size(), random
        )
        game.settle()
        return game

    def unseen(self, seat: i64) -> vec[i64]:
        """How many copies of each card this seat cannot account for."""
        copies = no_copies()
        count_in(copies, self.box.cards, 1)
        count_in(copies, self.neighbour, -1)
        for other in range(self.seats):
            player = self.players[other]
            count_in(copies, player.pile, -1)
            if other == seat:
                count_in(copies, player.hand, -1)
                count_in(copies, player.coop_faces, -1)
            else:
                count_in(copies, player.taken, -1)
            hens = player.yard.hens
            while hens:
                copies[i64(player.yard.cards[lowest(hens)])] -= 1
                hens &= hens - 1
        return copies

    def refill(self, seat: i64) -> vec[i16]:
        """The reshuffled cards that this seat has not drawn itself."""
        cards = self.reshuffled
        if seat != SPECTATOR:
            for card in self.players[seat].redrawn:
                cards = without(cards, i64(card))
        return cards

    def _table_for(self, players: list[Player], chance: Chance) -> "HensState":
        """A state with these players, and all else that lies in the open."""
        table = HensState(players, self.box, self.goal, chance)
        table.turn = self.turn
        table.to_move = self.to_move
        table.round = self.round
        table.step = self.step
        table.active = self.active
        table.choosing = self.choosing
        table.card_owed = self.card_owed
        table.neighbour_owed = self.neighbour_owed
        table.reshuffled = self.reshuffled
        table.neighbour = self.neighbour
        return table

    def _make_up_rooster(self, seat: i64, random: Random) -> None:
        if self.step == ROOSTERS and self._needs_rooster(seat) and not self.is_waiting(seat):
            moves = self._rooster_moves(seat)
            player = self.players[seat]
            player.yard = player.yard.with_rooster(moves[random.below(len(moves))] - ROOSTER)

    # Drawing.

    def _top_card(self) -> i64:
        if len(self.stacked) > 0:
            card = i64(self.stacked[-1])
            self.stacked = self.stacked[:-1]
            return card
        index = self.chance.draw(CARD_STREAM, self.deck)
        card = i64(self.deck[index])
        self.deck[index] = self.deck[-1]
        self.deck, _ = pop(self.deck)
        return card

    def _draw(self, player: Player) -> None:
        card = self._top_card()
        player.hand = sorted_in(player.hand, card)
        if len(self.reshuffled) > 0:
            player.redrawn = sorted_in(player.redrawn, card)
        self.tell(events.DREW, self.active, card, 0)
        if self.deck_size() == 0:
            self._reshuffle()

    def _take(self, seat: i64, move: i64) -> None:
        pile = self.pile_for(move)
        if move == DRAW_NEIGHBOUR:
            self.neighbour = pile[:-1]
        else:
            self.players[move - DRAW_PILE].pile = pile[:-1]
        self.players[seat].take(i64(pile[-1]))
        self.tell(events.TOOK, seat, i64(pile[-1]), move)

    def _feed_neighbour(self) -> None:
        card = self._top_card()
        self.neighbour = on_top(self.neighbour, card)
        if len(self.reshuffled) > 0:
            self.reshuffled = without(self.reshuffled, card)
        self.tell(events.NEIGHBOUR_DISCARDED, 0, card, 0)
        if self.deck_size() == 0:
            self._reshuffle()

    def _reshuffle(self) -> None:
        """H12."""
        copies = no_copies()
        for player in self.players:
            player.pile = _top_alone(player.pile, copies)
            player.redrawn = vec[i16]()
        self.neighbour = _top_alone(self.neighbour, copies)
        self.reshuffled = listed(copies)
        self.deck = self.reshuffled[:]
        self.tell(events.RESHUFFLED, self.active, len(self.deck), 0)

    # The rest of a turn.

    def _place(self, seat: i64, card: i64, cell: i64, as_coop: bool) -> None:
        player = self.players[seat]
        if as_coop:
            player.hide(card)
            player.yard = player.yard.with_coop(cell)
        else:
            player.show(card)
            player.yard = player.yard.with_hen(cell, card, self.box)
        self.tell(events.BUILT_COOP if as_coop else events.PLACED, seat, card, cell)
        self.step = DISCARDING

    def _discard(self, seat: i64, card: i64) -> None:
        player = self.players[seat]
        player.show(card)
        player.pile = on_top(player.pile, card)
        self.tell(events.DISCARDED, seat, card, 0)
        self.turn += 1
        self._pass_to(seat + 1)

    def _pass_to(self, first: i64) -> None:
        # Only a position can leave one yard full before the last round.
        for step in range(self.seats):
            seat = (first + step) % self.seats
            if self.players[seat].yard.size < FULL_YARD:
                self.active = seat
                self._call_roosters()
                return
        self.round = FULL_YARD
        self.active = 0
        self.step = OVER
        self.to_move = NOBODY
        if self.events is not None:
            for seat in range(self.seats):
                self.tell(events.SCORED, seat, self.score(seat), 0)

    def _start_turn(self) -> None:
        self.round = self.players[self.active].yard.size + 1
        self.step = FIRST_DRAW
        self.to_move = self.active
        self.neighbour_owed = self.seats == 1
        if self.active == 0:
            self.tell(events.ROUND_BEGAN, 0, self.round, 0)

    # The roosters.

    def _needs_rooster(self, seat: i64) -> bool:
        yard = self.players[seat].yard
        return yard.size == ROOSTER_ROUND and yard.hens != 0 and yard.rooster == NOWHERE

    def _call_roosters(self) -> None:
        """Before a seventh card is placed, if they are still to be chosen (H21, H22)."""
        if self.players[self.active].yard.size == ROOSTER_ROUND:
            for seat in range(self.seats):
                if self._needs_rooster(seat):
                    self.choosing |= only(seat)
        if self.choosing:
            self.round = ROOSTER_ROUND
            self.step = ROOSTERS
            self.to_move = lowest(self.choosing)
        else:
            self._start_turn()

    def _choose_rooster(self, seat: i64, cell: i64) -> None:
        player = self.players[seat]
        player.yard = player.yard.with_rooster(cell)
        self.tell(events.CHOSE_ROOSTER, seat, 0, 0)
        self.choosing &= ~only(seat)
        if self.choosing:
            self.to_move = lowest(self.choosing)
            return
        for other in range(self.seats):
            yard = self.players[other].yard
            if yard.rooster != NOWHERE:
                self.tell(events.SHOWED_ROOSTER, other, i64(yard.cards[yard.rooster]), yard.rooster)
            elif yard.hens == 0:
                self.tell(events.HAD_NO_HEN, other, 0, 0)
        self._start_turn()

    def _rooster_moves(self, seat: i64) -> list[int]:
        """One for each group: its hens stay together, so any of them marks the same."""
        return [ROOSTER + lowest(group) for group in self.players[seat].yard.groups()]

    # The moves on offer.

    def _offer_moves(self, seat: i64) -> None:
        player = self.players[seat]
        if self.step == PLACING:
            self._offer_placements(player)
        elif self.step == DISCARDING:
            for card in _different(player.hand):
                self.offer(DISCARD + i64(card))
        elif self.step == ROOSTERS:
            for move in self._rooster_moves(seat):
                self.offer(move)
        else:
            self._offer_draws(seat)

    def _offer_draws(self, seat: i64) -> None:
        self.offer(DRAW_DECK)
        if self.round == 1:  # H9
            return
        for other in range(self.seats):
            if other != seat and len(self.players[other].pile) > 0:
                self.offer(DRAW_PILE + other)
        if len(self.neighbour) > 0:
            self.offer(DRAW_NEIGHBOUR)

    def _offer_placements(self, player: Player) -> None:
        cards = _different(player.hand)
        cells = player.yard.open_cells()
        while cells:
            cell = lowest(cells)
            cells &= cells - 1
            kinds = player.yard.kinds_for(cell)
            for card in cards:
                if is_among(i64(card), kinds):
                    self.offer(placement(PLACE, i64(card), cell))
            for card in cards:
                self.offer(placement(COOP, i64(card), cell))


def _top_alone(pile: vec[i16], others: vec[i64]) -> vec[i16]:
    if len(pile) == 0:
        return pile
    count_in(others, pile[:-1], 1)
    return pile[-1:]


def _different(hand: vec[i16]) -> vec[i16]:
    cards = vec[i16](capacity=len(hand))
    for card in hand:
        if len(cards) == 0 or cards[-1] != card:
            cards = append(cards, card)
    return cards
