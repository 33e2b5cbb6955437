"""Food from the feeder (W30-W34, P9, P10, P17, P19). Compiled."""

from typing import Final, final

from mypy_extensions import i64

from tomarigi._core.text import Text, same, sentences
from tomarigi._games.wingspan.powers.effect import Effect, again
from tomarigi._games.wingspan.powers.goods import cache_own_food, gain_food
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules.dice import (
    FACES,
    FIRST_SPLIT_FACE,
    all_alike,
    die,
    gives,
    showing,
    split_foods,
)
from tomarigi._games.wingspan.rules.food import ANY_FOOD, FOODS, diet_of, in_diet
from tomarigi._games.wingspan.rules.moves import (
    CACHE,
    KEEP_FOOD,
    REROLL,
    SKIP,
    TAKE,
    TAKE_SPLIT,
    kind_of,
    take_split,
    taken_face,
    taken_food,
)
from tomarigi._games.wingspan.rules.steps import (
    FORCED,
    bird_of,
    is_forced,
    memo_of,
    seat_of,
    with_memo,
)
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import NO_CARD
from tomarigi._games.wingspan.words.phrases import (
    NO_MORE_FOOD,
    diet_marks,
    gives_only,
    house_ruling,
    still_left,
)
from tomarigi._games.wingspan.words.terms import diet_name, face_name, food_name, say

_REROLL: Final = Text(  # P9
    "If the feeder's dice all match, you may reroll before taking one.",
    "餌箱の出目がすべて同じなら、取る前に振り直せます。",
)


@final
class RollFeeder(Effect):
    kind = "roll_feeder"
    uses_chance = True

    def run(self, table: Table, step: i64) -> None:
        table.roll_feeder()


ROLL_FEEDER: Final = RollFeeder()


def offer_dice(table: Table, diet: i64) -> None:
    dice = table.feeder
    split_diet = split_foods(dice)
    for food in range(FOODS):
        if in_diet(diet, food):
            if food < FIRST_SPLIT_FACE and showing(dice, food) > 0:
                table.offer(TAKE + food)
            if in_diet(split_diet, food):
                for face in range(FIRST_SPLIT_FACE, FACES):
                    if showing(dice, face) > 0 and gives(face, food):
                        table.offer(take_split(face, food))


class TakeDice(Effect):
    """What the ways to take from the feeder share."""

    free = True

    def __init__(self, diet: i64) -> None:
        super().__init__()
        self.diet = diet

    def offer(self, table: Table, step: i64) -> None:
        before = table.move_count
        offer_dice(table, self.diet)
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
            table.feeder -= die(taken_face(move))
            gain_food(table, seat_of(step), taken_food(move))
            self.took(table, step, taken_food(move))
        if table.feeder == 0:
            table.push(ROLL_FEEDER.mat_step(seat_of(step)))

    def ask(self, seen: Table, step: i64) -> Text:
        offered, foods = seen.offered(), diet_name(self.diet)
        if offered[0] == REROLL:
            return say(
                "the feeder has no {foods}, but its dice all match, so you may reroll.",
                "餌箱に取れる餌はありませんが、出目がすべて同じなので振り直せます。",
                foods=foods,
            )
        ask = say(
            "take {what} from the feeder{left}.",
            "餌箱から{what}を取ってください{left}。",
            what=Text("a die", "餌ダイス")
            if self.diet == ANY_FOOD
            else say("a die showing {foods}", "{foods}の餌ダイス", foods=foods),
            left=still_left(step, "個"),
        )
        if REROLL in offered:
            return sentences(ask, Text("You may reroll first.", "先に振り直すこともできます。"))
        return ask

    def enough(self) -> Text:
        return NO_MORE_FOOD

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        if move == REROLL and all_alike(seen.feeder):
            return Text(
                "This power allows no reroll once you have taken a die.",
                "この能力では、ダイスを取り始めたあとは振り直せません。",
            )
        if move == REROLL:
            return Text(
                "You may reroll only when all the dice in the feeder show the same face.",
                "振り直せるのは、餌箱の出目がすべて同じときだけです。",
            )
        if kind_of(move) != TAKE and kind_of(move) != TAKE_SPLIT:
            return None
        food, face = taken_food(move), face_name(taken_face(move))
        if not in_diet(self.diet, food):
            return gives_only(self.diet)
        for split in range(FIRST_SPLIT_FACE, FACES):
            if kind_of(move) == TAKE and take_split(split, food) in seen.offered():
                return say(
                    "No die shows {face} alone. Take the {split} die as {face}.",
                    "{face}だけの目はありません。{split}の目を{face}として取ってください。",
                    face=face,
                    split=face_name(split),
                )
        return say(
            "No die in the feeder shows {face}.", "餌箱に{face}の目はありません。", face=face
        )


@final
class GainFromFeeder(TakeDice):
    kind = "gain_from_feeder"

    def __init__(self, diet: i64, may_cache: bool) -> None:
        super().__init__(diet)
        self.may_cache = may_cache

    def took(self, table: Table, step: i64, food: i64) -> None:
        again(table, step)
        if bird_of(step) == NO_CARD:
            table.foods_taken |= 1 << food
        if self.may_cache:
            table.push(with_memo(CACHE_OR_KEEP.step(seat_of(step), bird_of(step)), food) | FORCED)

    def text(self) -> Text:
        take = say(
            "Take 1 {food} from the feeder.",
            "餌箱から{food}を1個獲得する。",
            food=same("[die]") if self.diet == ANY_FOOD else diet_marks(self.diet),
        )
        choice = Text("Keep it or cache it here.", "この鳥に蓄えてもよい。")
        return sentences(take, choice) if self.may_cache else take

    def worth(self) -> Worth:
        return Worth(0.3 if self.may_cache else 0.0, 1.0 if self.diet == ANY_FOOD else 0.55)


@power(_REROLL)
def gain_from_feeder(food: str, may_cache: bool = False) -> Effect:
    return GainFromFeeder(diet_of(food), may_cache)


@final
class EmptyFeederOf(TakeDice):
    """The memo is 1 after the first die, when there is no more rerolling (P19)."""

    kind = "empty_feeder_of"

    def offer(self, table: Table, step: i64) -> None:
        if memo_of(step) == 0:
            super().offer(table, step)
        else:
            offer_dice(table, self.diet)

    def took(self, table: Table, step: i64, food: i64) -> None:
        if table.feeder != 0:
            table.push(with_memo(step & ~FORCED, 1))

    def text(self) -> Text:
        return say(
            "Take every {food} in the feeder.",
            "餌箱の{food}をすべて獲得する。",
            food=diet_marks(self.diet),
        )

    def worth(self) -> Worth:
        return Worth(food=1.0)

    def ends_alike(self, seen: Table, step: i64) -> bool:
        return REROLL not in seen.offered()


@power(
    _REROLL,
    house_ruling(  # P19
        "if this empties the feeder, you take none of the new dice.",
        "これで餌箱が空になっても、振り直したダイスは取れません。",
    ),
)
def empty_feeder_of(food: str) -> Effect:
    return EmptyFeederOf(diet_of(food))


@final
class CacheOrKeep(Effect):
    """The memo is the food just taken."""

    kind = "cache_or_keep"

    def offer(self, table: Table, step: i64) -> None:
        table.offer(CACHE)
        table.offer(KEEP_FOOD + memo_of(step))

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        if move == CACHE:
            cache_own_food(table, seat_of(step), bird_of(step), memo_of(step))

    def ask(self, seen: Table, step: i64) -> Text:
        return say(
            "cache the {food} on this bird for 1 point, or keep it to spend.",
            "{food}をこの鳥に蓄える（1点）か、手元に残すかを選んでください。",
            food=food_name(memo_of(step)),
        )

    def worth(self) -> Worth:
        return Worth(points=0.4)


CACHE_OR_KEEP: Final = CacheOrKeep()
