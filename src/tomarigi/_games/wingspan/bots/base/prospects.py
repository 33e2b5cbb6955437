"""How near a bird is to being played, and what it would add. Compiled."""

from typing import Final

from mypy_extensions import i64

from tomarigi._games.wingspan.rules.bonus import BONUS_CARDS, BonusCard
from tomarigi._games.wingspan.rules.food import lacking, total
from tomarigi._games.wingspan.rules.goals import Goal
from tomarigi._games.wingspan.rules.player import COLUMNS, Player, egg_cost
from tomarigi._games.wingspan.sets.birds import ANY_NEST, HABITATS, NO_HABITAT, Bird

NO_ROOM: Final[i64] = 3


def eggs_to_play(player: Player, bird: Bird) -> i64:
    """The egg cost of the bird's cheapest home, or NO_ROOM if its rows are full."""
    eggs = NO_ROOM
    for habitat in range(HABITATS):
        if bird.lives_in(habitat) and player.filled(habitat) < COLUMNS:
            eggs = min(eggs, egg_cost(player.filled(habitat)))
    return eggs


def food_short(bird: Bird, stock: i64) -> i64:
    """How many more tokens, of the right kinds, would pay for the bird."""
    cost = bird.cost
    if cost.affordable(stock):
        return 0
    if cost.any_one:
        return 1
    missing = total(lacking(stock, cost.named))
    spare = total(stock) - (total(cost.named) - missing)
    wild = cost.size - total(cost.named)
    return max(missing + wild - min(spare, wild) - max(spare - wild, i64(0)) // 2, i64(1))


def bonus_gain(player: Player, card: i64) -> i64:
    """Roughly what the player's bonus cards add for the bird."""
    gain: i64 = 0
    for held in player.bonus:
        bonus = BONUS_CARDS[i64(held)]
        if bonus.likes(card):
            gain += 1 + i64(bonus.each > 0 or bonus.tier_counts[0] == 2)
    return gain


def suits(goal: Goal, bird: Bird) -> bool:
    if goal.habitat != NO_HABITAT:
        return bird.lives_in(goal.habitat)
    return goal.nest != ANY_NEST and bird.nests & goal.nest != 0


def next_step(bonus: BonusCard, count: i64) -> i64:
    """How many more the card needs before it pays more; 0 if it never will."""
    for needed in bonus.tier_counts:
        if needed > count:
            return needed - count
    return i64(bonus.each > 0)
