"""Making up the cards that a seat has not seen, so that they fit what it has. Compiled."""

from librt.vecs import append, vec
from mypy_extensions import i16, i64

from tomarigi._core.chance import Random
from tomarigi._games.hens.rules.player import Player
from tomarigi._games.hens.sets.cards import HIDDEN, count_in, index_of, listed, no_copies, sorted_in


def deal_unseen(
    rivals: list[Player], unseen: vec[i64], refill: vec[i16], deck_size: i64, random: Random
) -> vec[i16]:
    """Give the rivals' hidden cards faces, using up `unseen`, and return the deck.

    `refill` is what was last reshuffled, less what the seat itself has drawn of it.
    """
    for rival in rivals:
        rival.hand = rival.hand[:]
        rival.coop_faces = rival.coop_faces[:]
        rival.redrawn = rival.redrawn[:]
        _hold_taken(rival, random)
    deck = _share_refill(rivals, unseen, _shuffled(refill, random), deck_size, random)
    for card in _shuffled(listed(unseen), random):
        if len(deck) < deck_size:
            deck = append(deck, card)
        else:
            _hold_anywhere(rivals, i64(card))
    for rival in rivals:
        hand = vec[i16]()
        for card in rival.hand:
            hand = sorted_in(hand, i64(card))
        rival.hand = hand
    return deck


def _hold_taken(rival: Player, random: Random) -> None:
    """Put each card taken from a pile in the hand, or under a coop built since."""
    coops: i64 = len(rival.coop_faces)
    places = coops + len(rival.hand)
    # The latest has the fewest places to be, so it goes first.
    for index in range(len(rival.taken) - 1, -1, -1):
        first = i64(rival.coops_before[index])
        while True:
            place = first + random.below(places - first)
            cards = rival.coop_faces if place < coops else rival.hand
            spot = place if place < coops else place - coops
            if cards[spot] == HIDDEN:
                cards[spot] = rival.taken[index]
                break


def _share_refill(
    rivals: list[Player], unseen: vec[i64], refill: vec[i16], deck_size: i64, random: Random
) -> vec[i16]:
    """Reshuffled cards are still in the deck, or went to the rivals who have drawn since."""
    deck = vec[i16]()
    drawn = no_copies()
    count_in(drawn, refill, 1)
    for face in refill:
        card = i64(face)
        if unseen[card] > 0 and (len(deck) < deck_size or _redraw(rivals, card, random)):
            unseen[card] -= 1
            drawn[card] -= 1
            if len(deck) < deck_size:
                deck = append(deck, face)
    # The rest have come to light again, and who drew which no longer matters.
    for face in listed(drawn):
        for rival in rivals:
            if _fill(rival.redrawn, i64(face)):
                break
    return deck


def _redraw(rivals: list[Player], card: i64, random: Random) -> bool:
    first = random.below(len(rivals))
    for step in range(len(rivals)):
        rival = rivals[(first + step) % len(rivals)]
        if index_of(rival.redrawn, HIDDEN) >= 0 and _hold(rival, card):
            return _fill(rival.redrawn, card)
    return False


def _hold_anywhere(rivals: list[Player], card: i64) -> None:
    for rival in rivals:
        if _hold(rival, card):
            return


def _hold(rival: Player, card: i64) -> bool:
    return _fill(rival.hand, card) or _fill(rival.coop_faces, card)


def _fill(cards: vec[i16], card: i64) -> bool:
    index = index_of(cards, HIDDEN)
    if index >= 0:
        cards[index] = i16(card)
    return index >= 0


def _shuffled(cards: vec[i16], random: Random) -> vec[i16]:
    result = cards[:]
    for index in range(1, len(result)):
        other = random.below(index + 1)
        result[index], result[other] = result[other], result[index]
    return result
