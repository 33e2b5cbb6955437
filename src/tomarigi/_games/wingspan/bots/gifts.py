"""A card slipped to a player as a round begins, for `tomarigi stats --round`."""

from collections.abc import Iterator

from librt.vecs import append, remove

from tomarigi._core.state import State
from tomarigi._games.wingspan.powers.effect import effect_of
from tomarigi._games.wingspan.rules.actions import CHOOSE_ACTION
from tomarigi._games.wingspan.rules.bonus import BONUS_CARDS
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.rules.table import ROUNDS
from tomarigi._games.wingspan.sets.birds import BIRDS
from tomarigi._kit.gifts import Gift, Gifts


def _is_due(table: State, seat: int, round_: int) -> bool:
    assert isinstance(table, Wingspan)
    if table.drafting:
        return round_ == 1 and table.to_move == table.seats - 1  # the rest have chosen
    return (
        table.round == round_ - 1
        and table.to_move == seat
        and effect_of(table.top()) is CHOOSE_ACTION
    )


def _each(table: State) -> Iterator[Gift]:
    """In the opening it takes the place of a card that was dealt. Later it is an extra."""
    assert isinstance(table, Wingspan)
    for card in [*table.deck, *table.discard]:
        given = table.clone()
        player = given.players[given.to_move]
        if card in given.deck:
            given.deck = remove(given.deck, card)
        else:
            given.discard = remove(given.discard, card)
        if table.drafting:
            player.hand[0] = card
        else:
            player.hand = append(player.hand, card)
        given.advance(True)
        yield Gift("birds", BIRDS[card].id, given)
    for card in table.bonus_deck:
        given = table.clone()
        given.bonus_deck, player = remove(given.bonus_deck, card), given.players[given.to_move]
        if table.drafting:
            player.bonus_offer[0] = card
        else:
            player.bonus = append(player.bonus, card)
        given.advance(True)
        yield Gift("bonus", BONUS_CARDS[int(card)].id, given)


GIFTS = Gifts(ROUNDS, _is_due, _each)
