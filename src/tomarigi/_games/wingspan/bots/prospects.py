"""How near a bird is to being played, and what it would add. Compiled."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from tomarigi._games.wingspan.powers.effect import effect_of
from tomarigi._games.wingspan.powers.round_end import USE_END_POWERS
from tomarigi._games.wingspan.rules.bonus import BonusCard
from tomarigi._games.wingspan.rules.food import NECTAR, amount, lacking, total
from tomarigi._games.wingspan.rules.goals import COUNT_COST_SYMBOLS, GOALS, Goal
from tomarigi._games.wingspan.rules.player import COLUMNS, Player, egg_cost
from tomarigi._games.wingspan.rules.rounds import CALL_ON
from tomarigi._games.wingspan.rules.steps import seat_of
from tomarigi._games.wingspan.rules.table import ROUNDS, Table
from tomarigi._games.wingspan.sets.birds import BIRDS, HABITATS, NO_HABITAT, TEAL, Bird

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
    nectar = max(amount(stock, NECTAR) - amount(cost.named, NECTAR), i64(0))
    missing = max(total(lacking(stock, cost.named)) - nectar, i64(0))
    spare = total(stock) - (total(cost.named) - missing)
    wild = cost.size - total(cost.named)
    return max(missing + wild - min(spare, wild) - max(spare - wild, i64(0)) // 2, i64(1))


def bonus_gain(table: Table, player: Player, card: i64) -> i64:
    """Roughly what the player's bonus cards add for the bird."""
    gain: i64 = 0
    for held in player.bonus:
        bonus = table.ruleset.bonus[i64(held)]
        if bonus.likes(card):
            gain += 1 + i64(bonus.each > 0 or bonus.tier_counts[0] == 2)
    return gain


def _suits(goal: Goal, card: i64) -> bool:
    if goal.habitat != NO_HABITAT:
        return BIRDS[card].lives_in(goal.habitat)
    if len(goal.call.values) == 0:
        return goal.counts == COUNT_COST_SYMBOLS and goal.value_of(card) > 2
    return goal.value_of(card) > 0


_CARDS: Final[i64] = len(BIRDS)
_SUITS: Final = vec[u8]([u8(_suits(goal, card)) for goal in GOALS for card in range(_CARDS)])


def suits(table: Table, round_: i64, card: i64) -> bool:
    """Whether the bird serves that round's goal better than most."""
    return _SUITS[i64(table.goals[round_]) * _CARDS + card] != 0


def next_step(bonus: BonusCard, count: i64) -> i64:
    """How many more the card needs before it pays more; 0 if it never will."""
    for needed in bonus.tier_counts:
        if needed > count:
            return needed - count
    return i64(bonus.each > 0)


def ends_left(table: Table, seat: i64, timing: i64, used: bool) -> i64:
    """How many more times a teal or yellow power can be used. `used` is the bird's own mark."""
    later = ROUNDS - table.goals_scored if timing == TEAL else i64(1)
    if table.stage != timing:
        return later
    for index in range(table.step_count):
        effect = effect_of(table.steps[index])
        if (effect is CALL_ON or effect is USE_END_POWERS) and seat_of(table.steps[index]) == seat:
            return max(later - i64(used), i64(0))
    return max(later - 1, i64(0))
