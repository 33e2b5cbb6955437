"""A price that may be paid in food, eggs and cards alike (S63). Compiled."""

from typing import final

from mypy_extensions import i64

from tomarigi._core.text import Text
from tomarigi._games.wingspan.powers.combining import Either
from tomarigi._games.wingspan.powers.drawing import Discard
from tomarigi._games.wingspan.powers.effect import (
    NOTHING,
    Effect,
    again_as_it_was,
    owner_of,
)
from tomarigi._games.wingspan.powers.laying import PayEgg
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.supply import PayFood
from tomarigi._games.wingspan.powers.which import ANY_BIRD
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules.food import ANY_FOOD, total
from tomarigi._games.wingspan.rules.moves import (
    PAY,
)
from tomarigi._games.wingspan.rules.steps import (
    FORCED,
    bird_of,
    is_forced,
    left_of,
    seat_of,
)
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import habitat_number
from tomarigi._games.wingspan.words.phrases import (
    in_order_to,
    you_may,
)
from tomarigi._games.wingspan.words.terms import say


@final
class PayResources(Effect):
    """All of its `times` must be paid, in any mix of food, eggs and cards (S63)."""

    kind = "pay_resources"

    def __init__(self, times: i64, spent_in: i64, then: Effect) -> None:
        super().__init__(times)
        self.then = then
        food = PayFood(ANY_FOOD, NOTHING, 1, spent_in)
        self.ways = Either([food, PayEgg(ANY_BIRD, NOTHING), Discard(NOTHING)])

    def offer(self, table: Table, step: i64) -> None:
        player = owner_of(table, step)
        if total(player.purse()) + player.eggs + len(player.hand) >= left_of(step):
            self.ways.offer(table, step)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        if left_of(step) > 1:
            again_as_it_was(table, step | FORCED)
        else:
            table.push(self.then.step(seat_of(step), bird_of(step)) | FORCED)
        self.ways.resolve(table, step, move)

    def goods(self) -> list[str]:
        return ["-food"] * self.times + self.then.goods()

    def text(self) -> Text:
        pay = say(
            "Pay any {n} of your foods, eggs and cards.",
            "[wild]、[egg]、[card]から合わせて{n}つ支払う。",
            n=self.times,
        )
        return in_order_to(pay, self.then.text())

    def ask(self, seen: Table, step: i64) -> Text:
        if is_forced(step):
            return Text(
                "choose one more food, egg or card to pay.",
                "支払う餌か卵か手札を、もう1つ選んでください。",
            )
        return you_may(self.text())

    def why(self, step: i64, move: i64) -> Text:
        return super().why(step, PAY)

    def worth(self) -> Worth:
        return self.then.whole_worth().plus(Worth(food=-1.0)).scaled(0.5 / float(self.times))


@power()
def pay_resources(n: int, spent_in: str, then: Effect) -> Effect:
    return PayResources(n, habitat_number(spent_in), then)
