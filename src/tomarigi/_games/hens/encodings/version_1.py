"""Hens as numbers. A card is played by its place in the hand, to keep the actions few. Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64, u8

from tomarigi._core.bits import lowest
from tomarigi._core.state import SPECTATOR, State
from tomarigi._games.hens.rules import moves
from tomarigi._games.hens.rules.grid import NOWHERE, ROW, SIDE
from tomarigi._games.hens.rules.scoring import Tally
from tomarigi._games.hens.rules.state import ROOSTER_ROUND, HensState
from tomarigi._games.hens.rules.yard import Yard
from tomarigi._games.hens.sets.cards import (
    BREEDS,
    CARDS,
    KINDS,
    breed_of,
    kind_of,
    value_of,
)
from tomarigi._kit.encoding import Encoding, byte

CELLS: Final[i64] = 49
FULL_HAND: Final[i64] = 6
_PER_CARD: Final[i64] = 11  # a flag for each breed, then value, eggs, medals
_PER_CELL: Final[i64] = 6
_COUNTS: Final[i64] = 4
_SCORE_OFFSET: Final[i64] = 64

# Actions: 0 is the deck, 1 to 3 the piles of the seats after this one, 4 the solo neighbour's.
_NEIGHBOUR: Final[i64] = 4
_DISCARD: Final[i64] = 5
_ROOSTER: Final[i64] = 11
_PLACE: Final[i64] = 60
_COOP: Final[i64] = 354
_ACTIONS: Final[i64] = 648

_BREEDS: Final = vec[u8]([u8(1 + breed_of(card)) for card in range(CARDS)])
_VALUES: Final = vec[u8]([u8(value_of(card)) for card in range(CARDS)])
_NO_PLACES: Final = vec[u8]([0] * CARDS)


def _square(cell: i64) -> i64:
    return cell - cell // ROW * (ROW - SIDE)


def _place_in(hand: vec[i16], card: i64) -> i64:
    """Of its first copy. With no branch on the cards, which a processor could not foresee."""
    place: i64 = 0
    for index in range(len(hand) - 1, i64(-1), -1):
        place += (index - place) * i64(i64(hand[index]) == card)
    return place


def _placing(move: i64, held: i64) -> i64:
    first = _PLACE + (_COOP - _PLACE) * i64(move >= moves.COOP)
    return first + held * CELLS + _square(moves.placed_cell(move))


def _count(out: vec[u8], start: i64, cards: vec[i16]) -> None:
    for card in cards:
        out[start + kind_of(i64(card))] += 1


@final
class Version1(Encoding):
    def __init__(self, seats: i64) -> None:
        super().__init__(seats, 1, _ACTIONS)
        self._table = self.part("table", 2)
        self._step = self.part("step", 6)
        self._goal = self.part("goal", 10)
        self._hand = self.part("hand", FULL_HAND * _PER_CARD)
        self._coop_faces = self.part("coop_faces", KINDS)
        self._counts = self.part("counts", seats * _COUNTS)
        self._yards = self.part("yards", seats * CELLS * _PER_CELL)
        self._taken = self.part("taken", seats * KINDS)
        piles = max(seats, i64(2))  # the second is the neighbour's in the house solo
        self._piles = self.part("piles", piles * KINDS)
        self._pile_tops = self.part("pile_tops", piles * 2 * _PER_CARD)

    def action_of(self, state: State, move: i64) -> i64:
        assert isinstance(state, HensState)
        hand = state.players[state.to_move].hand
        if move >= moves.PLACE:
            return _placing(move, _place_in(hand, moves.placed_card(move)))
        if move >= moves.DISCARD:
            return _DISCARD + _place_in(hand, move - moves.DISCARD)
        if move >= moves.ROOSTER:
            return _ROOSTER + _square(move - moves.ROOSTER)
        if move == moves.DRAW_NEIGHBOUR:
            return _NEIGHBOUR
        if move == moves.DRAW_DECK:
            return 0
        return self.relative(move - moves.DRAW_PILE, state.to_move)

    def number_offered(self, state: State, actions: vec[i16]) -> None:
        """A card has many placements, and is looked for in the hand only once."""
        assert isinstance(state, HensState)
        if state.step != moves.PLACING:
            super().number_offered(state, actions)
            return
        hand, offered, places = state.players[state.to_move].hand, state.moves, _NO_PLACES[:]
        for place in range(len(hand) - 1, i64(-1), -1):
            places[i64(hand[place])] = u8(place)
        for index in range(state.move_count):
            move = i64(offered[index])
            actions[index] = i16(_placing(move, i64(places[moves.placed_card(move)])))

    def encode(self, state: State, viewer: i64, out: vec[u8], row: i64, notes: vec[i64]) -> None:
        assert isinstance(state, HensState)
        out[row + self._table] = byte(state.round)
        out[row + self._table + 1] = byte(state.deck_size())
        out[row + self._step + state.step] = 1
        out[row + self._goal + state.goal.number - 1] = 1
        if viewer != SPECTATOR:
            hand = state.players[viewer].hand
            for index in range(len(hand)):
                _card(state, i64(hand[index]), out, row + self._hand + index * _PER_CARD)
            _count(out, row + self._coop_faces, state.players[viewer].coop_faces)
        for owner in range(self.seats):
            self._encode_player(state, owner, viewer, out, row, notes)
        if self.seats == 1:
            self._encode_pile(state, state.neighbour, 1, out, row)

    def _encode_player(
        self, table: HensState, owner: i64, viewer: i64, out: vec[u8], row: i64, notes: vec[i64]
    ) -> None:
        player = table.players[owner]
        yard, place = player.yard, owner if viewer == SPECTATOR else self.relative(owner, viewer)
        if owner != viewer and table.step == moves.ROOSTERS and yard.size == ROOSTER_ROUND:
            yard = yard.with_rooster(NOWHERE)  # H23
        stage = 1 + 2 * yard.size + i64(yard.rooster != NOWHERE)
        if notes[2 * owner] != stage:
            notes[2 * owner], notes[2 * owner + 1] = stage, Tally(yard).total(table.goal)
        at = row + self._counts + place * _COUNTS
        out[at] = u8(table.is_waiting(owner))
        out[at + 1] = byte(owner)
        out[at + 2] = byte(yard.size)
        out[at + 3] = byte(notes[2 * owner + 1] + _SCORE_OFFSET)
        _count(out, row + self._taken + place * KINDS, player.taken)
        self._encode_pile(table, player.pile, place, out, row)
        _yard(table, yard, out, row + self._yards + place * CELLS * _PER_CELL)

    def _encode_pile(
        self, table: HensState, pile: vec[i16], place: i64, out: vec[u8], row: i64
    ) -> None:
        _count(out, row + self._piles + place * KINDS, pile)
        for depth in range(min(len(pile), i64(2))):
            at = row + self._pile_tops + (place * 2 + depth) * _PER_CARD
            _card(table, i64(pile[len(pile) - 1 - depth]), out, at)


def _card(table: HensState, card: i64, out: vec[u8], at: i64) -> None:
    out[at + i64(_BREEDS[card]) - 1] = 1
    out[at + BREEDS] = _VALUES[card]
    out[at + BREEDS + 1] = u8(table.box.eggs[card])
    out[at + BREEDS + 2] = u8(table.box.medals[card])


def _yard(table: HensState, yard: Yard, out: vec[u8], start: i64) -> None:
    cards, eggs, medals, cells = yard.cards, table.box.eggs, table.box.medals, yard.hens
    while cells:
        cell = lowest(cells)
        cells &= cells - 1
        at, card = start + _square(cell) * _PER_CELL, i64(cards[cell])
        out[at] = _BREEDS[card]
        out[at + 1] = _VALUES[card]
        out[at + 2] = u8(eggs[card])
        out[at + 3] = u8(medals[card])
        out[at + 5] = u8(cell == yard.rooster)
    cells = yard.coops
    while cells:
        out[start + _square(lowest(cells)) * _PER_CELL + 4] = 1
        cells &= cells - 1
