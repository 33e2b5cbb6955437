"""One player's cards, and what the others know of them. Compiled."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i16, i64, mypyc_attr

from tomarigi._games.hens.rules.yard import Yard
from tomarigi._games.hens.sets.cards import face_down, on_top, sorted_in, without, without_index


@final
@mypyc_attr(acyclic=True)
class Player:
    """Its lists are replaced, never changed in place, so that a copy can share them."""

    def __init__(self, yard: Yard) -> None:
        self.yard = yard
        self.hand = vec[i16]()  # in order of card, which tells nothing of when each came
        self.pile = vec[i16]()  # the top card last
        self.coop_faces = vec[i16]()  # in the order built
        # Taken from piles and not shown since, so in the hand or under a coop. Each is listed
        # with the number of coops built before it was taken, which cannot be hiding it.
        self.taken = vec[i16]()
        self.coops_before = vec[i16]()
        self.redrawn = vec[i16]()  # drawn from the deck since it was last reshuffled

    def copy(self) -> "Player":
        player = self._in_the_open()
        player.hand = self.hand
        player.coop_faces = self.coop_faces
        player.redrawn = self.redrawn
        return player

    def as_others_see(self) -> "Player":
        """H24, H25."""
        player = self._in_the_open()
        player.hand = face_down(len(self.hand))
        player.coop_faces = face_down(len(self.coop_faces))
        player.redrawn = face_down(len(self.redrawn))
        return player

    def take(self, card: i64) -> None:
        """Add a card to the hand in sight of everyone."""
        self.hand = sorted_in(self.hand, card)
        self.taken = on_top(self.taken, card)
        self.coops_before = on_top(self.coops_before, len(self.coop_faces))

    def show(self, card: i64) -> None:
        """Let go of a card face up."""
        self.hand = without(self.hand, card)
        # Of two copies it may be either, so forget the later, of which more is known.
        index: i64 = len(self.taken) - 1
        while index >= 0 and i64(self.taken[index]) != card:
            index -= 1
        if index >= 0:
            self.taken = without_index(self.taken, index)
            self.coops_before = without_index(self.coops_before, index)

    def hide(self, card: i64) -> None:
        """Let go of a card face down. `taken` stays as it is, or it would give the card away."""
        self.hand = without(self.hand, card)
        self.coop_faces = on_top(self.coop_faces, card)

    def _in_the_open(self) -> "Player":
        player = Player(self.yard)
        player.pile = self.pile
        player.taken = self.taken
        player.coops_before = self.coops_before
        return player
