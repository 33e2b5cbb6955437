"""Powers that answer a rival's turn (W43-W46, P42-P47). Compiled."""

from typing import Final, final

from mypy_extensions import i64

from tomarigi._games.wingspan.powers.base import FORCED, POWERS, Effect, memo_of, seat_of, with_memo
from tomarigi._games.wingspan.rules.food import in_diet
from tomarigi._games.wingspan.rules.moves import USE, subject_of
from tomarigi._games.wingspan.rules.player import SLOTS
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import BIRDS, NO_CARD, PINK

BIRD_PLAYED: Final[i64] = 1  # shifted left by the habitat
FOOD_ACTION: Final[i64] = 8
EGGS_ACTION: Final[i64] = 16
HUNT_SUCCEEDED: Final[i64] = 32
EVERY_TRIGGER: Final[i64] = 63  # the Automa's pink icon meets each trigger in full (A14)
NO_FOOD: Final[i64] = -1


@final
class Reaction(Effect):
    """A pink power. With a `food`, the rival must have taken some in that action."""

    def __init__(self, trigger: i64, then: Effect, food: i64 = NO_FOOD) -> None:
        super().__init__()
        self.trigger = trigger
        self.then = then
        self.food = food

    def answers(self, table: Table, trigger: i64) -> bool:
        if trigger == EVERY_TRIGGER:
            return True
        return trigger == self.trigger and (
            self.food == NO_FOOD or in_diet(table.foods_taken, self.food)
        )


def reaction_of(bird: i64) -> Reaction:
    power = POWERS[bird]
    assert isinstance(power, Reaction)
    return power


@final
class ChooseReaction(Effect):
    """One seat's chance to use its pink birds, in any order. The memo is the trigger."""

    def offer(self, table: Table, step: i64) -> None:
        seat = seat_of(step)
        player = table.players[seat]
        for slot in range(SLOTS):
            bird = player.bird_at(slot)
            if bird == NO_CARD or BIRDS[bird].timing != PINK or player.pink_used_at(slot):
                continue
            power = reaction_of(bird)
            if power.answers(table, memo_of(step)) and power.then.is_possible(table, seat, bird):
                table.offer(USE + bird)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        seat, bird = seat_of(step), subject_of(move)
        player = table.players[seat]
        player.use_pink(player.slot_of(bird))
        table.push(step)
        table.push(reaction_of(bird).then.step(seat, bird) | FORCED)


CHOOSE_REACTION: Final = ChooseReaction()


def let_react(table: Table, seat: i64, trigger: i64) -> None:
    table.push(with_memo(CHOOSE_REACTION.mat_step(seat), trigger))


def let_rivals_react(table: Table, trigger: i64) -> None:
    """Clockwise from the active player's left, once the steps pushed after these are done."""
    if table.pink_triggers & trigger != 0:
        for places in range(table.seats - 1, i64(0), -1):
            let_react(table, table.seat_after(table.active, places), trigger)


def seat_bird(table: Table, seat: i64, bird: i64, habitat: i64) -> i64:
    """Put a bird on a mat, have it watch for its trigger, and say which slot it is in."""
    if BIRDS[bird].timing == PINK:
        table.pink_triggers |= reaction_of(bird).trigger
    return table.players[seat].place(bird, habitat)
