"""What powers and rows give, for bots that read a card and not its name. Compiled.

A *yield* is one integer with a field for each of four goods, in tenths. Yields add with +.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tomarigi._core.bits import bit_count, lowest
from tomarigi._games.wingspan.powers.caching import Cache
from tomarigi._games.wingspan.powers.combining import OnlyIf
from tomarigi._games.wingspan.powers.counts import Counted, EmptySlots, UsedAllActions
from tomarigi._games.wingspan.powers.effect import POWERS, Effect, Payment, PerPayment, effect_of
from tomarigi._games.wingspan.powers.laying import LayEggOnEach
from tomarigi._games.wingspan.powers.supply import PayFood
from tomarigi._games.wingspan.powers.tucking import TuckFromHand, TuckUnderEach
from tomarigi._games.wingspan.rules.food import FOODS, amount, in_diet
from tomarigi._games.wingspan.rules.player import COLUMNS, PLAY_ACTION, Player
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.rules.steps import MOST_EFFECTS, left_of, memo_of
from tomarigi._games.wingspan.sets.birds import BIRDS, BROWN, TEAL

# The first three are what the rows give, so they have the habitats' numbers.
FOOD: Final[i64] = 0
EGGS: Final[i64] = 1
CARDS: Final[i64] = 2
POINTS: Final[i64] = 3  # other than eggs
GOODS: Final[i64] = 4
_BITS: Final[i64] = 14
_HALF: Final[i64] = 1 << (_BITS - 1)  # added to every field to read one, since it may be negative
_HALVES: Final[i64] = _HALF | _HALF << 14 | _HALF << 28 | _HALF << 42


def of_good(good: i64, tenths_of_it: i64) -> i64:
    return tenths_of_it * (1 << (good * _BITS))


def tenths(given: i64, good: i64) -> i64:
    return (((given + _HALVES) >> (good * _BITS)) & (2 * _HALF - 1)) - _HALF


def _yield_of(bird: i64) -> i64:
    cell, worth = BIRDS[bird].row["power"], POWERS[bird].whole_worth()
    stores = "tuck" in cell or "cache" in cell or "bonus" in cell
    lays = 0.0 if "lay_egg" not in cell else 0.5 if stores else 1.0
    eggs = worth.points * (1.0 if "pay_egg" in cell and worth.points < 0 else lays)
    amounts = [worth.food, eggs, worth.cards, worth.points - eggs]
    return sum([int(of_good(good, round(10 * amounts[good]))) for good in range(GOODS)])


YIELDS: Final = vec[i64]([_yield_of(bird) for bird in range(len(BIRDS))])  # of one use

_WORTHS: Final = [effect_of(number).worth() for number in range(MOST_EFFECTS)]
STEP_POINTS: Final = vec[float]([float(worth.points) for worth in _WORTHS])
STEP_FOOD: Final = vec[float]([float(worth.food) for worth in _WORTHS])
STEP_CARDS: Final = vec[float]([float(worth.cards) for worth in _WORTHS])


def to_come(worths: vec[float], step: i64) -> float:
    """What is left of a step, with whatever it has already been paid for."""
    effect = effect_of(step)
    worth = worths[effect.number] * float(left_of(step))
    paid = memo_of(step) & 0xFF
    if paid > 0 and isinstance(effect, Payment):
        then = effect.then
        worth += worths[then.number] * float(paid if isinstance(then, PerPayment) else then.times)
    return worth


def row_yield(table: Wingspan, player: Player, habitat: i64) -> i64:
    """Of one action. A trade counts as half."""
    mat, filled = table.ruleset.mat, player.filled(habitat)
    given = of_good(habitat, 10 * mat.amount(habitat, filled) + 5 * mat.trades(habitat, filled))
    for slot in range(habitat * COLUMNS, habitat * COLUMNS + player.row_size(habitat)):
        if BIRDS[player.bird_at(slot)].timing == BROWN:
            given += YIELDS[player.bird_at(slot)]
    return given


# Some powers give more or less with what is on the table. These are the ways.
FIXED: Final[i64] = -1
_ON_EACH: Final[i64] = 0
_BY_COUNT: Final[i64] = 1
_BY_PAYMENT: Final[i64] = 2
BY_ACTIONS: Final[i64] = 3
MEASURES: Final[i64] = 4


def _measure(power: Effect, at_an_end: bool) -> i64:
    if isinstance(power, (LayEggOnEach, TuckUnderEach)):
        return _ON_EACH
    if isinstance(power, Counted) and not isinstance(power.count, EmptySlots):
        return _BY_COUNT
    if isinstance(power, OnlyIf) and isinstance(power.test, UsedAllActions):
        return BY_ACTIONS
    paid_for = isinstance(power, (Cache, PayFood, TuckFromHand)) and power.times > 1
    return _BY_PAYMENT if paid_for and at_an_end else FIXED


MEASURE_OF: Final = vec[i64](
    [_measure(POWERS[bird], BIRDS[bird].timing >= TEAL) for bird in range(len(BIRDS))]
)


def _held(player: Player, diet: i64) -> i64:
    count: i64 = 0
    for food in range(FOODS):
        count += amount(player.food, food) * i64(in_diet(diet, food))
    return count


def amount_now(table: Wingspan, seat: i64, bird: i64) -> i64:
    """What a power that is not FIXED would give as things stand; BY_ACTIONS, the actions used."""
    power, player = POWERS[bird], table.players[seat]
    count: i64 = 0
    if isinstance(power, LayEggOnEach):
        slots = power.which.slots(player, bird)
        while slots != 0:
            count += max(min(player.room_at(lowest(slots)), power.each), i64(0))
            slots &= slots - 1
    elif isinstance(power, TuckUnderEach):
        count = bit_count(power.which.slots(player, bird))
    elif isinstance(power, Counted):
        count = power.count.value(table, power.step(seat, bird))
    elif isinstance(power, TuckFromHand):
        count = min(i64(len(player.hand)), power.times)
    elif isinstance(power, (PayFood, Cache)):
        count = min(_held(player, power.diet), power.times)
    else:
        for action in range(PLAY_ACTION + 1):
            count += i64(player.cubes(action) > 0)
    return count
