"""The *terms* of a play: what a power lets off, and what is chosen so far. Compiled.

They are one integer, which each step of the play has as its memo. An ordinary play's are 0.
"""

from typing import Final

from mypy_extensions import i64

from tomarigi._games.wingspan.rules.food import FOOD_IDS, NO_FOOD, Cost, cost_of
from tomarigi._games.wingspan.rules.player import COLUMNS, Player, egg_cost
from tomarigi._games.wingspan.sets.birds import BIRDS

NO_EGGS: Final[i64] = 2  # as a discount, in the lowest two bits
_WAIVER: Final[i64] = 2  # the food, plus 1, of which one symbol may be left out; or else one egg
FOOD_WAIVED: Final[i64] = 1 << 5
_CARDS: Final[i64] = 6  # how many were paid in place of food
_CARDS_FOR: Final[i64] = 8  # that food
_WAY: Final[i64] = 11
_OVER: Final[i64] = 13  # the slot whose bird is covered or replaced

UPRIGHT: Final[i64] = 0
SIDEWAYS: Final[i64] = 1
COVERING: Final[i64] = 2
REPLACING: Final[i64] = 3


def with_waiver(food: i64) -> i64:
    return (food + 1) << _WAIVER


def waivable(terms: i64) -> i64:
    """NO_FOOD if nothing may be left out."""
    return ((terms >> _WAIVER) & 7) - 1


def egg_waived(terms: i64) -> i64:
    return (terms & ~(7 << _WAIVER)) + 1


def cards_paid(terms: i64) -> i64:
    return (terms >> _CARDS) & 3


def with_cards(terms: i64, cards: i64, food: i64) -> i64:
    return (terms + (cards << _CARDS)) | food << _CARDS_FOR


def way_of(terms: i64) -> i64:
    return (terms >> _WAY) & 3


def with_way(terms: i64, way: i64, slot: i64) -> i64:
    return terms | way << _WAY | slot << _OVER


def slot_taken(terms: i64) -> i64:
    return terms >> _OVER


def eggs_due(player: Player, habitat: i64, terms: i64) -> i64:
    if way_of(terms) >= COVERING:
        return 0
    return max(egg_cost(player.filled(habitat)) - (terms & 3), i64(0))


def food_due(bird: i64, terms: i64) -> Cost:
    cost = BIRDS[bird].cost
    if terms == 0:
        return cost
    if way_of(terms) == COVERING:
        return cost_of("none")
    for _card in range(cards_paid(terms)):
        cost = cost.less(FOOD_IDS[(terms >> _CARDS_FOR) & 7])
    if terms & FOOD_WAIVED != 0:
        for symbol in (FOOD_IDS[waivable(terms)], "wild"):  # S89
            if symbol in cost.symbols:
                return cost.less(symbol)
    return cost


def can_pay_exactly(player: Player, bird: i64, habitat: i64, terms: i64) -> bool:
    room = way_of(terms) >= COVERING or player.filled(habitat) + way_of(terms) < COLUMNS
    return (
        room
        and eggs_due(player, habitat, terms) <= player.eggs
        and food_due(bird, terms).affordable(player.purse())
    )


def can_pay(player: Player, bird: i64, habitat: i64, terms: i64) -> bool:
    """With the best use of a waiver."""
    if waivable(terms) == NO_FOOD:
        return can_pay_exactly(player, bird, habitat, terms)
    return can_pay_exactly(player, bird, habitat, terms | FOOD_WAIVED) or can_pay_exactly(
        player, bird, habitat, egg_waived(terms)
    )
