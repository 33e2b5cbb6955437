"""Powers that do more with the feeder than take a die (P19, E31, E32, O39, O40, S62). Compiled."""

import re
from collections.abc import Sequence
from typing import Any, Final, final

from mypy_extensions import i64

from tomarigi._core.text import Text
from tomarigi._games.wingspan.powers.effect import NOTHING, Effect, Unchosen, follow, owner_of, tell
from tomarigi._games.wingspan.powers.feeder import (
    REROLL_RULING,
    ROLL_FEEDER,
    EmptyFeederOf,
    gain_from_die,
    offer_dice,
    reroll,
)
from tomarigi._games.wingspan.powers.giving import ShareHalf
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.supply import offer_foods
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules.dice import FACES, all_alike, die, foods_shown, showing
from tomarigi._games.wingspan.rules.food import ANY_FOOD, FOOD_IDS, FOODS, diet_of
from tomarigi._games.wingspan.rules.moves import (
    GAIN,
    REMOVE,
    REROLL,
    USE,
    kind_of,
    subject_of,
    taken_face,
    taken_food,
)
from tomarigi._games.wingspan.rules.piles import plus
from tomarigi._games.wingspan.rules.player import WATCHED
from tomarigi._games.wingspan.rules.steps import FORCED, bird_of, memo_of, seat_of, with_memo
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.words.phrases import (
    NO_MORE_FOOD,
    and_then,
    clause,
    diet_marks,
    house_ruling,
    in_order_to,
    of_step,
)
from tomarigi._games.wingspan.words.terms import say


@power(
    REROLL_RULING,
    house_ruling(  # P19
        "if this empties the feeder, you take none of the new dice.",
        "これで餌箱が空になっても、振り直したダイスは取れません。",
    ),
)
def empty_feeder_of(food: str, share: bool = False, **more: Any) -> Effect:
    if share:
        return EmptyFeederOf(diet_of(food), then=ShareHalf(FOOD_IDS.index(food)))
    return EmptyFeederOf(diet_of(food), **more)


@final
class ResetFeeder(Unchosen):
    kind = "reset_feeder"
    compulsory = True

    def __init__(self, then: Effect) -> None:
        super().__init__()
        self.then = then
        self.free = then.free

    def happen(self, table: Table, step: i64) -> None:
        follow(table, step, self.then)
        tell(table, step, 0)
        reroll(table, step)

    def goods(self) -> list[str]:
        return self.then.goods()

    def text(self) -> Text:
        english, japanese = self.then.text()
        then = Text(
            english.replace("the feeder", "it"),
            re.sub("餌箱の|餌箱に出ている", "出た", japanese.replace("餌箱から", "そこから")),
        )
        return and_then(Text("Reset the feeder.", "餌箱をリセットする。"), then)

    def narrate(self, step: i64, value: i64, reader: i64, names: Sequence[str]) -> Text | None:
        line = Text("{who} reset the feeder{why}.", "{who}が{why}餌箱をリセットしました。")
        return of_step(step, names, line, why=self.why(step, USE))

    def worth(self) -> Worth:
        return self.then.whole_worth().scaled(1.1)

    def is_gain(self, step: i64) -> bool:
        return False  # it may take away a die that the player wants later in the turn


RESET_FEEDER: Final = ResetFeeder(NOTHING)


@power(
    Text(  # E20, E31
        "To reset the feeder, roll all five dice into it. The new dice stay, whatever they show.",
        "リセットでは、5個のダイスをすべて餌箱に振り直します。ほしい餌が出なくても戻せません。",
    )
)
def reset_feeder(then: Effect) -> Effect:
    return ResetFeeder(then)


@final
class RemoveDie(Effect):
    kind = "remove_die"
    free = True

    def __init__(self, then: Effect) -> None:
        super().__init__()
        self.then = then

    def offer(self, table: Table, step: i64) -> None:
        for face in range(FACES):
            if showing(table.feeder, face) > 0:
                table.offer(REMOVE + face)
        if all_alike(table.feeder):
            table.offer(REROLL)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        if move == REROLL:
            table.push(step | FORCED)
            reroll(table, step)
        else:
            table.take_die(subject_of(move))
            follow(table, step, self.then)
            follow(table, step, ROLL_FEEDER)

    def allows_reset(self, step: i64) -> bool:
        return True

    def text(self) -> Text:
        remove = Text("Remove any 1 [die] from the feeder.", "餌箱から好きな[die]を1個取り除く。")
        return in_order_to(remove, self.then.text())

    def worth(self) -> Worth:
        return self.then.whole_worth()


@power(REROLL_RULING)
def remove_die(then: Effect) -> Effect:
    return RemoveDie(then)


@final
class GainEachFood(Effect):
    """The memo is the diet gained so far. Above it is what the split dice taken still show."""

    kind = "gain_each_food"
    free = True

    def offer(self, table: Table, step: i64) -> None:
        wanted = ANY_FOOD & ~memo_of(step)
        offer_foods(table, wanted & (memo_of(step) >> FOODS), GAIN)
        offer_dice(table, wanted)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        food = taken_food(move)
        memo = memo_of(step) | 1 << food
        if kind_of(move) != GAIN:
            table.take_die(taken_face(move))
            memo |= foods_shown(die(taken_face(move))) << FOODS
        table.push(with_memo(step & ~FORCED, memo))
        gain_from_die(table, step, food)

    def skip(self, table: Table, step: i64) -> None:
        self.run(table, step)

    def run(self, table: Table, step: i64) -> None:
        follow(table, step, ROLL_FEEDER)

    def text(self) -> Text:
        return Text(
            "Take 1 of each food that the feeder shows.",
            "餌箱に出ている餌を、各種類1個ずつ獲得する。",
        )

    def ask(self, seen: Table, step: i64) -> Text:
        return Text(
            "take one of each food in the feeder. A split die gives both of its foods.",
            "餌箱に出ている餌を、各種類1個ずつ取れます。2種類の目からは両方取れます。",
        )

    def enough(self) -> Text:
        return NO_MORE_FOOD

    def worth(self) -> Worth:
        return Worth(food=4.0)


@power()
def gain_each_food() -> Effect:
    return GainEachFood()


@final
class AfterFeederGain(Unchosen):
    kind = "after_feeder_gain"
    free = True

    def __init__(self, diet: i64, then: Effect) -> None:
        super().__init__()
        self.diet = diet
        self.then = then

    def is_ready(self, table: Table, step: i64) -> bool:
        player = owner_of(table, step)
        return not player.is_marked(player.slot_of(bird_of(step)), WATCHED)

    def happen(self, table: Table, step: i64) -> None:
        player = owner_of(table, step)
        player.mark(player.slot_of(bird_of(step)), WATCHED)
        if player.gained_from_feeder & self.diet != 0:
            follow(table, step, self.then)
        else:
            watcher = with_memo(self.then.step(seat_of(step), bird_of(step)), self.diet)
            table.watching = plus(table.watching, watcher)

    def text(self) -> Text:
        return say(
            "If you take any {food} from the feeder this turn, {do}",
            "この手番に餌箱から{food}を獲得したら、{do}",
            food=diet_marks(self.diet),
            do=clause(self.then.text()),
        )

    def worth(self) -> Worth:
        return self.then.whole_worth().scaled(0.6)


@power(
    Text(
        "It works once a turn, whether you take the food before or after.",
        "餌を取るのは前でも後でもかまいません。1回の手番につき1回だけです。",
    )
)
def after_feeder_gain(food: str, then: Effect) -> Effect:
    return AfterFeederGain(diet_of(food), then)
