"""Predators' powers (P30, P31). Compiled."""

from typing import final

from mypy_extensions import i64

from tomarigi._games.wingspan.powers.base import Unchosen, bird_of, seat_of
from tomarigi._games.wingspan.powers.feeding import cache
from tomarigi._games.wingspan.powers.pink import HUNT_SUCCEEDED, let_rivals_react
from tomarigi._games.wingspan.rules import events
from tomarigi._games.wingspan.rules.food import DICE, dice_count, showing
from tomarigi._games.wingspan.rules.table import EVERYONE, Table
from tomarigi._games.wingspan.sets.birds import BIRDS


@final
class HuntDice(Unchosen):
    def __init__(self, food: i64) -> None:
        super().__init__(uses_chance=True)
        self.food = food

    def is_ready(self, table: Table, step: i64) -> bool:
        return dice_count(table.feeder) < DICE

    def happen(self, table: Table, step: i64) -> None:
        rolled = table.roll(DICE - dice_count(table.feeder))
        table.tell(events.HUNTED_DICE, seat_of(step), bird_of(step), rolled)
        if showing(rolled, self.food) > 0:
            cache(table, step, self.food)
            let_rivals_react(table, HUNT_SUCCEEDED)


@final
class HuntDeck(Unchosen):
    def __init__(self, under_cm: i64) -> None:
        super().__init__(uses_chance=True)
        self.under_cm = under_cm

    def is_ready(self, table: Table, step: i64) -> bool:
        return table.can_draw()

    def happen(self, table: Table, step: i64) -> None:
        prey = table.draw()
        if BIRDS[prey].wingspan < self.under_cm:
            table.tuck_behind(seat_of(step), bird_of(step), prey, EVERYONE)
            table.tell(events.CAUGHT, seat_of(step), bird_of(step), prey)
            let_rivals_react(table, HUNT_SUCCEEDED)
        else:
            table.discard_bird(prey)
            table.tell(events.MISSED, seat_of(step), bird_of(step), prey)
