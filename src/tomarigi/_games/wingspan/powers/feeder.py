"""Food from the feeder (W30-W34, P9, P10, P17, P19). Compiled."""

from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from tomarigi._core.text import Text, same, sentences
from tomarigi._games.wingspan.powers.effect import (
    NOTHING,
    Effect,
    PerPayment,
    again,
    follow,
    owner_of,
)
from tomarigi._games.wingspan.powers.goods import cache_own_food, gain_food
from tomarigi._games.wingspan.powers.pink import HUNT_SUCCEEDED, stir
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules.dice import (
    FACES,
    FIRST_SPLIT_FACE,
    all_alike,
    faces_shown,
    gives,
)
from tomarigi._games.wingspan.rules.food import (
    ANY_FOOD,
    FOODS,
    NO_FOOD,
    diet_of,
    in_diet,
    only_food,
)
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
    KEEP_OR_CACHE,
    NO_MORE_FOOD,
    clause,
    diet_marks,
    gives_only,
    still_left,
    you_may_then,
)
from tomarigi._games.wingspan.words.terms import diet_name, face_name, food_name, say

REROLL_RULING: Final = Text(  # P9
    "If the feeder's dice all match, you may reroll before taking one.",
    "餌箱の出目がすべて同じなら、取る前に振り直せます。",
)


@final
class RollFeeder(Effect):
    kind = "roll_feeder"
    uses_chance = True

    def run(self, table: Table, step: i64) -> None:
        if table.feeder == 0:
            table.roll_feeder()


ROLL_FEEDER: Final = RollFeeder()  # if it is empty by then (W31)


def reroll(table: Table, step: i64) -> None:
    table.feeder = 0
    table.nectar_dice = 0
    table.push(ROLL_FEEDER.mat_step(seat_of(step)))


def gain_from_die(table: Table, step: i64, food: i64) -> None:
    gain_food(table, step, food)
    owner_of(table, step).gained_from_feeder |= 1 << food
    if len(table.watching) > 0:
        _wake_watchers(table, seat_of(step))


def _wake_watchers(table: Table, seat: i64) -> None:
    """A watcher's memo is the diet that it waits for (S62)."""
    waiting = vec[i64]()
    for step in table.watching:
        if seat_of(step) == seat and table.players[seat].gained_from_feeder & memo_of(step) != 0:
            table.push(with_memo(step, 0))
        else:
            waiting = append(waiting, step)
    table.watching = waiting


def _ways_to_take(faces: i64) -> vec[i64]:
    return vec[i64](
        [
            TAKE + food if face < FIRST_SPLIT_FACE else take_split(face, food)
            for food in range(FOODS)
            for face in range(FACES)
            if (faces >> face) & 1 != 0 and gives(face, food)
        ]
    )


_WAYS_TO_TAKE: Final = vec[vec[i64]]([_ways_to_take(faces) for faces in range(1 << FACES)])


def offer_dice(table: Table, diet: i64) -> None:
    for move in _WAYS_TO_TAKE[faces_shown(table.feeder)]:
        table.offer_if(move, (diet >> taken_food(move)) & 1)


class TakeDice(Effect):
    """What the ways to take from the feeder share."""

    free = True

    def __init__(self, diet: i64, times: i64 = 1, hunt: bool = False) -> None:
        super().__init__(times)
        self.diet = diet
        self.hunt = hunt  # a predator's power, which succeeds by finding a die (O30)

    def allows_reset(self, step: i64) -> bool:
        return memo_of(step) == 0

    def goods(self) -> list[str]:
        return ["food"] * self.times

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
            reroll(table, step)
            return
        if self.hunt:
            stir(table, step, HUNT_SUCCEEDED)
        table.take_die(taken_face(move))
        gain_from_die(table, step, taken_food(move))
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


def _offer_to_cache(table: Table, step: i64, food: i64) -> None:
    table.push(with_memo(CACHE_OR_KEEP.step(seat_of(step), bird_of(step)), food) | FORCED)


@final
class GainFromFeeder(TakeDice):
    kind = "gain_from_feeder"

    def __init__(
        self,
        diet: i64,
        times: i64 = 1,
        *,
        may_cache: bool = False,
        to_cache: bool = False,
        then: Effect = NOTHING,
        hunt: bool = False,
    ) -> None:
        super().__init__(diet, times, hunt)
        self.may_cache = may_cache
        self.to_cache = to_cache
        self.then = then

    def took(self, table: Table, step: i64, food: i64) -> None:
        again(table, step)
        follow(table, step, self.then)
        if bird_of(step) == NO_CARD:
            table.foods_taken |= 1 << food
        if self.may_cache:
            _offer_to_cache(table, step, food)
        elif self.to_cache:
            cache_own_food(table, seat_of(step), bird_of(step), food)

    def text(self) -> Text:
        food = same("[die]") if self.diet == ANY_FOOD else diet_marks(self.diet)
        line = Text("Take {n} {food} from the feeder.", "餌箱から{food}を{n}個獲得する。")
        if self.to_cache:
            line = Text(
                "Take {n} {food} from the feeder and cache it here.",
                "餌箱の{food}を{n}個、この鳥に蓄える。",
            )
        take = say(line.en, line.ja, n=self.times, food=food)
        if self.then is not NOTHING:
            return sentences(take, you_may_then(self.then.text()))
        return sentences(take, KEEP_OR_CACHE) if self.may_cache else take

    def worth(self) -> Worth:
        found = 1.0 if self.diet == ANY_FOOD else 0.55
        if self.to_cache:
            return Worth(points=found + 0.15)
        return Worth(0.3 if self.may_cache else 0.0, found).plus(
            self.then.whole_worth().scaled(0.5)
        )


ANY_DIE: Final = GainFromFeeder(ANY_FOOD)


@power(REROLL_RULING)
def gain_from_feeder(food: str, n: int = 1, to: str = "stock", **more: Any) -> Effect:
    return GainFromFeeder(diet_of(food), n, to_cache=to == "cache", **more)


@final
class EmptyFeederOf(TakeDice):
    """The memo counts the dice taken. After the first there is no more rerolling (P19)."""

    kind = "empty_feeder_of"

    def __init__(
        self, diet: i64, may_cache: bool = False, then: Effect = NOTHING, hunt: bool = False
    ) -> None:
        super().__init__(diet, 1, hunt)
        self.may_cache = may_cache
        self.then = then  # it is told how many were taken
        self.shared = then.shared  # and then all must be taken (O39)
        self.free = not then.shared

    def offer(self, table: Table, step: i64) -> None:
        if memo_of(step) == 0:
            super().offer(table, step)
        else:
            offer_dice(table, self.diet)

    def took(self, table: Table, step: i64, food: i64) -> None:
        step = with_memo(step | FORCED if self.shared else step & ~FORCED, memo_of(step) + 1)
        if table.feeder != 0:
            table.push(step)
        else:
            self.run(table, step)
        if self.may_cache:
            _offer_to_cache(table, step, food)

    def skip(self, table: Table, step: i64) -> None:
        self.run(table, step)

    def run(self, table: Table, step: i64) -> None:
        if memo_of(step) > 0:
            self.then.after_payment(table, step, memo_of(step))

    def text(self) -> Text:
        take = say(
            "Take every {food} in the feeder.",
            "餌箱の{food}をすべて獲得する。",
            food=diet_marks(self.diet),
        )
        if self.may_cache:
            return sentences(
                take, Text("You may cache any of them here.", "好きなだけこの鳥に蓄えてもよい。")
            )
        if isinstance(self.then, PerPayment):
            return sentences(
                take,
                say("For each, {do}", "1つにつき、{do}", do=clause(you_may_then(self.then.text()))),
            )
        return take if self.then is NOTHING else sentences(take, self.then.text())

    def worth(self) -> Worth:
        return Worth(0.3 if self.may_cache else 0.0, 1.0)

    def ends_alike(self, seen: Table, step: i64) -> bool:
        return REROLL not in seen.offered() and only_food(self.diet) != NO_FOOD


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
