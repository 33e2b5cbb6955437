"""Gaining, caching and spending food (W29-W34, P16-P20). Compiled."""

from typing import Final, final

from mypy_extensions import i64

from tomarigi._games.wingspan.powers.base import (
    FORCED,
    Effect,
    Unchosen,
    again,
    bird_of,
    follow,
    is_forced,
    memo_of,
    seat_of,
    with_memo,
)
from tomarigi._games.wingspan.rules import events
from tomarigi._games.wingspan.rules.food import (
    ANY_FOOD,
    FOODS,
    SEED,
    SPLIT_FACE,
    all_alike,
    amount,
    die,
    in_diet,
    showing,
    token,
)
from tomarigi._games.wingspan.rules.moves import (
    CACHE,
    GAIN,
    KEEP_FOOD,
    PAY,
    REROLL,
    SKIP,
    TAKE,
    TAKE_SPLIT,
    kind_of,
    subject_of,
)
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import NO_CARD


@final
class RollFeeder(Effect):
    def run(self, table: Table, step: i64) -> None:
        table.roll_feeder()


ROLL_FEEDER: Final = RollFeeder(uses_chance=True)


@final
class GainFromSupply(Effect):
    """The memo is a diet of foods that may not be chosen."""

    def __init__(self, diet: i64, times: i64) -> None:
        super().__init__(times)
        self.diet = diet

    def offer(self, table: Table, step: i64) -> None:
        diet = self.diet & ~memo_of(step)
        for food in range(FOODS):
            if in_diet(diet, food):
                table.offer(GAIN + food)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        table.players[seat_of(step)].food += token(subject_of(move))
        again(table, step)


class TakeDice(Effect):
    """What the ways to take from the feeder share."""

    def __init__(self, diet: i64) -> None:
        super().__init__()
        self.diet = diet

    def offer_dice(self, table: Table) -> None:
        for food in range(FOODS):
            if in_diet(self.diet, food):
                if showing(table.feeder, food) > 0:
                    table.offer(TAKE + food)
                if food <= SEED and showing(table.feeder, SPLIT_FACE) > 0:
                    table.offer(TAKE_SPLIT + food)

    def offer_dice_or_reroll(self, table: Table, step: i64) -> None:
        before = table.move_count
        self.offer_dice(table)
        no_die_fits = table.move_count == before
        if all_alike(table.feeder):
            table.offer(REROLL)
            if no_die_fits and is_forced(step):
                table.offer(SKIP)

    def took(self, table: Table, step: i64, food: i64) -> None:
        raise NotImplementedError

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        if move == REROLL:
            table.push(step | FORCED)  # who rerolls must take a die if one fits (P10)
            table.feeder = 0
        else:
            food = subject_of(move)
            table.feeder -= die(food if kind_of(move) == TAKE else SPLIT_FACE)
            table.players[seat_of(step)].food += token(food)
            self.took(table, step, food)
        if table.feeder == 0:
            table.push(ROLL_FEEDER.mat_step(seat_of(step)))


@final
class GainFromFeeder(TakeDice):
    def __init__(self, diet: i64, may_cache: bool) -> None:
        super().__init__(diet)
        self.may_cache = may_cache

    def offer(self, table: Table, step: i64) -> None:
        self.offer_dice_or_reroll(table, step)

    def took(self, table: Table, step: i64, food: i64) -> None:
        again(table, step)
        if bird_of(step) == NO_CARD:
            table.foods_taken |= 1 << food
        if self.may_cache:
            table.push(with_memo(CACHE_OR_KEEP.step(seat_of(step), bird_of(step)), food) | FORCED)


@final
class EmptyFeederOf(TakeDice):
    """The memo is 1 after the first die, when there is no more rerolling (P19)."""

    def offer(self, table: Table, step: i64) -> None:
        if memo_of(step) == 0:
            self.offer_dice_or_reroll(table, step)
        else:
            self.offer_dice(table)

    def took(self, table: Table, step: i64, food: i64) -> None:
        if table.feeder != 0:
            table.push(with_memo(step & ~FORCED, 1))


def cache(table: Table, step: i64, food: i64) -> None:
    player = table.players[seat_of(step)]
    player.add_cached(player.slot_of(bird_of(step)), 1)
    table.tell(events.CACHED, seat_of(step), bird_of(step), food)


@final
class CacheOrKeep(Effect):
    """The memo is the food just taken."""

    def offer(self, table: Table, step: i64) -> None:
        table.offer(CACHE)
        table.offer(KEEP_FOOD + memo_of(step))

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        if move == CACHE:
            table.players[seat_of(step)].food -= token(memo_of(step))
            cache(table, step, memo_of(step))


CACHE_OR_KEEP: Final = CacheOrKeep()


@final
class CacheFromSupply(Unchosen):
    def __init__(self, food: i64) -> None:
        super().__init__()
        self.food = food

    def happen(self, table: Table, step: i64) -> None:
        cache(table, step, self.food)


class PayFood(Effect):
    """Return one token, then do something."""

    def __init__(self, diet: i64, then: Effect) -> None:
        super().__init__()
        self.diet = diet
        self.then = then

    def offer(self, table: Table, step: i64) -> None:
        stock = table.players[seat_of(step)].food
        for food in range(FOODS):
            if in_diet(self.diet, food) and amount(stock, food) > 0:
                table.offer(PAY + food)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        table.players[seat_of(step)].food -= token(subject_of(move))
        self.paid(table, step, subject_of(move))

    def paid(self, table: Table, step: i64, food: i64) -> None:
        follow(table, step, self.then)


@final
class TradeFood(PayFood):
    def __init__(self) -> None:
        super().__init__(ANY_FOOD, GainFromSupply(ANY_FOOD, 1))

    def paid(self, table: Table, step: i64, food: i64) -> None:
        table.push(with_memo(self.then.step(seat_of(step), bird_of(step)), 1 << food))
