"""The one way in and out for each thing that a player holds. Compiled.

Whatever else must happen when food is gained or a card is tucked, it happens here.
"""

from mypy_extensions import i64

from tomarigi._games.wingspan.powers.effect import owner_of
from tomarigi._games.wingspan.rules import events
from tomarigi._games.wingspan.rules.food import token
from tomarigi._games.wingspan.rules.notes import EVERYONE, witness
from tomarigi._games.wingspan.rules.player import Player
from tomarigi._games.wingspan.rules.table import Table


def gain_food(table: Table, seat: i64, food: i64) -> None:
    table.players[seat].food += token(food)


def spend_food(table: Table, step: i64, basket: i64) -> None:
    owner_of(table, step).food -= basket


def cache_food(table: Table, seat: i64, bird: i64, food: i64) -> None:
    player = table.players[seat]
    player.add_cached(player.slot_of(bird), token(food))
    table.tell(events.CACHED, seat, bird, food)


def cache_own_food(table: Table, seat: i64, bird: i64, food: i64) -> None:
    table.players[seat].food -= token(food)
    cache_food(table, seat, bird, food)


def add_egg(player: Player, slot: i64) -> None:
    player.add_eggs(slot, 1)


def spend_egg(player: Player, slot: i64) -> None:
    player.add_eggs(slot, -1)


def spend_card(table: Table, seat: i64, card: i64) -> None:
    table.show_from_hand(seat, card)
    table.discard_bird(card)


def tuck_card(table: Table, seat: i64, bird: i64, card: i64, witnesses: i64) -> None:
    player = table.players[seat]
    player.add_tucked(player.slot_of(bird), 1)
    table.tuck(seat, card, witnesses)


def who_sees_hand(table: Table, seat: i64) -> i64:
    """As witnesses."""
    return EVERYONE if table.ruleset.open_hands else witness(seat)
