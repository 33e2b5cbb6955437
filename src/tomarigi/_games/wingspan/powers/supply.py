"""Food from the supply and back to it (W29, P15, P16, P18, P20). Compiled."""

from typing import final

from mypy_extensions import i64

from tomarigi._core.text import Text
from tomarigi._games.wingspan.powers.effect import Effect, Unchosen, again, follow, owner_of
from tomarigi._games.wingspan.powers.goods import cache_food, gain_food, spend_food
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules.food import (
    ANY_FOOD,
    FOOD_IDS,
    FOODS,
    amount,
    diet_of,
    in_diet,
    token,
)
from tomarigi._games.wingspan.rules.moves import GAIN, PAY, kind_of, subject_of
from tomarigi._games.wingspan.rules.steps import bird_of, memo_of, seat_of, with_memo
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.words.phrases import (
    CACHED_RULING,
    NO_MORE_FOOD,
    clause,
    diet_marks,
    gives_only,
    short_of,
    still_left,
)
from tomarigi._games.wingspan.words.terms import counted, food_name, foods_of, say


def offer_foods(table: Table, diet: i64) -> None:
    for food in range(FOODS):
        if in_diet(diet & table.ruleset.foods, food):
            table.offer(GAIN + food)


@final
class GainFromSupply(Effect):
    """The memo is a diet of foods that may not be chosen."""

    kind = "gain_from_supply"
    free = True

    def __init__(self, diet: i64, times: i64) -> None:
        super().__init__(times)
        self.diet = diet

    def offer(self, table: Table, step: i64) -> None:
        offer_foods(table, self.diet & ~memo_of(step))

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        again(table, step)
        gain_food(table, seat_of(step), subject_of(move))

    def text(self) -> Text:
        return say(
            "Gain {n} {food} from the supply.",
            "共通在庫から{food}を{n}個獲得する。",
            n=self.times,
            food=diet_marks(self.diet),
        )

    def ask(self, seen: Table, step: i64) -> Text:
        foods, left = foods_of(self.diet), still_left(step, "個")
        if len(foods) == 1:
            return say(
                "gain {food} from the supply{left}.",
                "共通在庫から{food}を獲得できます{left}。",
                food=counted(1, FOOD_IDS[foods[0]]),
                left=left,
            )
        return say(
            "choose a food to gain from the supply{left}.",
            "共通在庫から獲得する餌を選んでください{left}。",
            left=left,
        )

    def enough(self) -> Text:
        return NO_MORE_FOOD

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        if kind_of(move) != GAIN:
            return None
        if in_diet(memo_of(step), subject_of(move)):
            return say(
                "Choose a food other than the {food} you paid.",
                "支払った{food}とは別の餌を選んでください。",
                food=food_name(subject_of(move)),
            )
        return gives_only(self.diet & seen.ruleset.foods)

    def worth(self) -> Worth:
        return Worth(food=1.1 if self.diet == ANY_FOOD else 0.8)


@power()
def gain_from_supply(food: str, n: int) -> Effect:
    return GainFromSupply(diet_of(food), n)


@final
class CacheFromSupply(Unchosen):
    kind = "cache_from_supply"
    free = True

    def __init__(self, food: i64) -> None:
        super().__init__()
        self.food = food

    def happen(self, table: Table, step: i64) -> None:
        cache_food(table, seat_of(step), bird_of(step), self.food)

    def text(self) -> Text:
        return say(
            "Cache 1 [{food}] here from the supply.",
            "共通在庫の[{food}]を1個蓄える。",
            food=FOOD_IDS[self.food],
        )

    def worth(self) -> Worth:
        return Worth(points=1.0)


@power(
    Text(  # P18
        "The food comes from the supply, not from your own.",
        "蓄える餌は、手元ではなく共通在庫から取ります。",
    ),
    CACHED_RULING,
)
def cache_from_supply(food: str) -> Effect:
    return CacheFromSupply(FOOD_IDS.index(food))


class PayFood(Effect):
    """Return one token, then do something."""

    kind = "pay_food"

    def __init__(self, diet: i64, then: Effect) -> None:
        super().__init__()
        self.diet = diet
        self.then = then

    def offer(self, table: Table, step: i64) -> None:
        stock = owner_of(table, step).food
        for food in range(FOODS):
            if in_diet(self.diet, food) and amount(stock, food) > 0:
                table.offer(PAY + food)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        spend_food(table, step, token(subject_of(move)))
        self.paid(table, step, subject_of(move))

    def paid(self, table: Table, step: i64, food: i64) -> None:
        follow(table, step, self.then)

    def text(self) -> Text:
        return say(
            "Pay 1 {food} to {then}",
            "{food}を1個支払い、{then}",
            food=diet_marks(self.diet),
            then=clause(self.then.text()),
        )

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        if kind_of(move) != PAY:
            return None
        if subject_of(move) >= FOODS or not in_diet(self.diet, subject_of(move)):
            food = "wild" if self.diet == ANY_FOOD else FOOD_IDS[foods_of(self.diet)[0]]
            price = counted(1, food)
            return say("This costs exactly {price}.", "支払うのは{price}だけです。", price=price)
        return short_of(token(subject_of(move)))

    def worth(self) -> Worth:
        return Worth(food=-0.7).plus(self.then.whole_worth()).scaled(0.5)


@final
class TradeFood(PayFood):
    kind = "trade_food"

    def __init__(self) -> None:
        super().__init__(ANY_FOOD, GainFromSupply(ANY_FOOD, 1))

    def paid(self, table: Table, step: i64, food: i64) -> None:
        table.push(with_memo(self.then.step(seat_of(step), bird_of(step)), 1 << food))

    def text(self) -> Text:
        return Text("Swap 1 [wild] for a different food.", "[wild]1個を別の種類の餌と交換する。")

    def worth(self) -> Worth:
        return Worth(food=0.3)


@power()
def trade_food() -> Effect:
    return TradeFood()
