"""Food from the supply and back to it (W29, P15, P16, P18, P20). Compiled."""

from typing import final

from mypy_extensions import i64

from tomarigi._core.text import Text, sentences
from tomarigi._games.wingspan.powers.counts import Number, so_often, times_of, up_to_text
from tomarigi._games.wingspan.powers.effect import (
    Effect,
    Payment,
    again,
    offer_skip_if_secret,
    owner_of,
)
from tomarigi._games.wingspan.powers.goods import cache_food, gain_food, spend_food
from tomarigi._games.wingspan.powers.hoard import food_goods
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
from tomarigi._games.wingspan.rules.moves import CACHE_FOOD, GAIN, PAY, SKIP, kind_of, subject_of
from tomarigi._games.wingspan.rules.steps import (
    bird_of,
    is_forced,
    left_of,
    memo_of,
    seat_of,
    with_memo,
)
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import HABITAT_IDS, NO_HABITAT, habitat_number
from tomarigi._games.wingspan.words.phrases import (
    KEEP_OR_CACHE,
    NO_MORE_FOOD,
    NOTHING_TO_PLAY,
    choose_for,
    diet_marks,
    gives_only,
    short_of,
    still_left,
    you_may,
)
from tomarigi._games.wingspan.words.terms import counted, food_name, foods_of, say


def offer_foods(table: Table, diet: i64, kind: i64) -> None:
    diet &= table.ruleset.foods
    for food in range(FOODS):
        table.offer_if(kind + food, i64(in_diet(diet, food)))


@final
class GainFromSupply(Effect):
    """The memo is a diet of foods that may not be chosen. Above it is how many were cached."""

    kind = "gain_from_supply"
    free = True

    def __init__(self, diet: i64, times: i64, cache_up_to: i64 = 0) -> None:
        """With no diet at all, any food that the player has gained in this turn (E27)."""
        super().__init__(times)
        self.diet = diet
        self.cache_up_to = cache_up_to

    def offer(self, table: Table, step: i64) -> None:
        diet = (self.diet or owner_of(table, step).gained) & ~memo_of(step)
        offer_foods(table, diet, GAIN)
        if memo_of(step) >> FOODS < self.cache_up_to:
            offer_foods(table, diet, CACHE_FOOD)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        if kind_of(move) == CACHE_FOOD:
            again(table, with_memo(step, memo_of(step) + (1 << FOODS)))
            cache_food(table, seat_of(step), bird_of(step), subject_of(move))
        else:
            again(table, step)
            gain_food(table, step, subject_of(move))

    def goods(self) -> list[str]:
        return [food_goods(self.diet)] * self.times

    def text(self) -> Text:
        if self.diet == 0:
            return Text(
                "Gain 1 more of a food that you have gained this turn.",
                "この手番に獲得した餌と同じものを、共通在庫から1個獲得する。",
            )
        gain = say(
            "Gain {n} {food} from the supply.",
            "共通在庫から{food}を{n}個獲得する。",
            n=self.times,
            food=diet_marks(self.diet),
        )
        if self.cache_up_to > 1:
            line = Text("You may cache up to {n} here.", "{n}個までこの鳥に蓄えてもよい。")
            return sentences(gain, say(line.en, line.ja, n=self.cache_up_to))
        return sentences(gain, KEEP_OR_CACHE) if self.cache_up_to > 0 else gain

    def ask(self, seen: Table, step: i64) -> Text:
        foods, left = foods_of(self.diet), still_left(step, "個")
        if memo_of(step) >> FOODS < self.cache_up_to:
            return say(
                "gain a food from the supply, or cache it here for 1 point{left}.",
                "共通在庫の餌を獲得するか、この鳥に蓄える（1点）かを選んでください{left}。",
                left=left,
            )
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
        if memo_of(step) == 1 << subject_of(move):
            return say(
                "Choose a food other than the {food} you paid.",
                "支払った{food}とは別の餌を選んでください。",
                food=food_name(subject_of(move)),
            )
        diet = (self.diet or owner_of(seen, step).gained) & ~memo_of(step)
        return gives_only(diet & seen.ruleset.foods)

    def worth(self) -> Worth:
        return Worth(food=1.1 if self.diet == ANY_FOOD else 0.8)


@power()
def gain_from_supply(food: str, n: Number, cache_up_to: int = 0) -> Effect:
    diet = 0 if food == "gained" else diet_of(food)
    return so_often(n, GainFromSupply(diet, times_of(n), cache_up_to))


class PayFood(Payment):
    kind = "pay_food"

    def __init__(self, diet: i64, then: Effect, times: i64 = 1, spent_in: i64 = NO_HABITAT) -> None:
        super().__init__(then, times)
        self.diet = diet
        self.spent_in = spent_in

    def offer(self, table: Table, step: i64) -> None:
        player, before = owner_of(table, step), table.move_count
        stock = player.purse()
        for food in range(FOODS):
            held = in_diet(self.diet, food) and amount(stock, food) > 0
            if held and (not self.then.picky or self._is_worthwhile(table, step, food)):
                table.offer(PAY + food)
        if self.then.picky and stock != 0:
            offer_skip_if_secret(table, step, self.then, before)

    def _is_worthwhile(self, table: Table, step: i64, food: i64) -> bool:
        player = owner_of(table, step)
        player.food -= token(food)
        worthwhile = self.then.can_follow(table, step)
        player.food += token(food)
        return worthwhile

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        self.paid(table, step, subject_of(move))
        spend_food(table, step, token(subject_of(move)), self.spent_in)

    def paid(self, table: Table, step: i64, food: i64) -> None:
        self.paid_one(table, step)

    def goods(self) -> list[str]:
        return ["-food", *self.then.goods()]

    def text(self) -> Text:
        return self.text_with(
            say(
                "Pay {food}{pile}.",
                "{pile}{food}支払う。",
                food=up_to_text(self.times, diet_marks(self.diet), "個"),
                pile=""
                if self.spent_in == NO_HABITAT
                else say(" into your [{row}]", "[{row}]に", row=HABITAT_IDS[self.spent_in]),
            )
        )

    def ask(self, seen: Table, step: i64) -> Text:
        if seen.offered() == [SKIP]:
            return NOTHING_TO_PLAY
        if memo_of(step) > 0:
            return say(
                "you have paid {n}. Pay another, or stop here.",
                "{n}個支払いました。さらに支払うか、ここでやめるかを選んでください。",
                n=memo_of(step),
            )
        return (
            choose_for(Text("a food to pay", "支払う餌"), self.text())
            if is_forced(step) or left_of(step) > 1
            else you_may(self.text())
        )

    def enough(self) -> Text:
        return Text("Pay no more", "これ以上支払わない")

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        if kind_of(move) != PAY:
            return None
        if subject_of(move) >= FOODS or not in_diet(self.diet, subject_of(move)):
            food = "wild" if self.diet == ANY_FOOD else FOOD_IDS[foods_of(self.diet)[0]]
            price = counted(1, food)
            return say("This costs exactly {price}.", "支払うのは{price}だけです。", price=price)
        if amount(owner_of(seen, step).purse(), subject_of(move)) > 0:
            return Text(
                "After that you could play no bird.",
                "それを支払うと、プレイできる鳥がいなくなります。",
            )
        return short_of(token(subject_of(move)))

    def worth(self) -> Worth:
        once = Worth(food=-0.7).plus(self.then.whole_worth()).scaled(0.5)
        return once.scaled(min(1.0, 3.0 / float(self.times)))


@power()
def pay_food(food: str, then: Effect, up_to: Number = 1, spent_in: str = "any") -> Effect:
    return so_often(up_to, PayFood(diet_of(food), then, times_of(up_to), habitat_number(spent_in)))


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
