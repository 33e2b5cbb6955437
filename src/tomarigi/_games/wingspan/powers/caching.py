"""Food that is cached on birds (P18, E34, E35, S59, S60). Compiled."""

from typing import Any, Final, final

from mypy_extensions import i64

from tomarigi._core.text import Text, sentences
from tomarigi._games.wingspan.powers.counts import Number, so_often, times_of, up_to_text
from tomarigi._games.wingspan.powers.effect import (
    NOTHING,
    Effect,
    Payment,
    Unchosen,
    again,
    owner_of,
)
from tomarigi._games.wingspan.powers.goods import cache_food, cache_own_food
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.supply import offer_foods
from tomarigi._games.wingspan.powers.which import Which
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules.food import (
    FOOD_IDS,
    NO_FOOD,
    amount,
    diet_in,
    diet_of,
    only_food,
    token,
)
from tomarigi._games.wingspan.rules.moves import CACHE_FOOD, CACHE_ON, kind_of, subject_of
from tomarigi._games.wingspan.rules.player import LENT_LARDER, SLOTS
from tomarigi._games.wingspan.rules.steps import FORCED, bird_of, memo_of, seat_of, with_memo
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.words.phrases import choose_for, diet_marks, still_left
from tomarigi._games.wingspan.words.terms import counted, say


@final
class CacheFromSupply(Unchosen):
    kind = "cache_from_supply"
    free = True

    def __init__(self, food: i64, times: i64 = 1, spendable: bool = False) -> None:
        super().__init__(times)
        self.food = food
        self.spendable = spendable

    def happen(self, table: Table, step: i64) -> None:
        cache_food(table, seat_of(step), bird_of(step), self.food)
        if self.spendable:
            player = owner_of(table, step)
            player.has_larder = True
            player.mark(player.slot_of(bird_of(step)), LENT_LARDER)
        again(table, step)

    def text(self) -> Text:
        cache = say(
            "Cache {n} [{food}] here from the supply.",
            "共通在庫の[{food}]を{n}個蓄える。",
            n=self.times,
            food=FOOD_IDS[self.food],
        )
        spend = Text("You may spend the [seed] cached here.", "この鳥の[seed]は支払いに使える。")
        return sentences(cache, spend) if self.spendable else cache

    def ask(self, seen: Table, step: i64) -> Text:
        return say(
            "cache {food} from the supply on this bird{left}.",
            "共通在庫の{food}をこの鳥に蓄えられます{left}。",
            food=counted(1, FOOD_IDS[self.food]),
            left=still_left(step, "個"),
        )

    def enough(self) -> Text:
        return _NO_MORE

    def worth(self) -> Worth:
        return Worth(points=1.0, food=0.3 if self.spendable else 0.0)


_NO_MORE: Final = Text("Cache no more", "これ以上蓄えない")
# After the count of a payment, the memo has the food chosen, plus 1, and the slots that had one.
_FOOD: Final[i64] = 8
_USED: Final[i64] = 11


@final
class Cache(Payment):
    """Caching with a choice in it: first of the food, and then of the bird."""

    kind = "cache"

    def __init__(
        self, diet: i64, which: Which, one_each: bool, from_stock: bool, then: Effect, times: i64
    ) -> None:
        super().__init__(then, times)
        self.diet = diet
        self.which = which
        self.one_each = one_each
        self.from_stock = from_stock
        self.free = not from_stock

    def _food(self, step: i64) -> i64:
        chosen = (memo_of(step) >> _FOOD) & 7
        return chosen - 1 if chosen > 0 else only_food(self.diet)

    def offer(self, table: Table, step: i64) -> None:
        player = owner_of(table, step)
        slots = self.which.slots(player, bird_of(step)) & ~(memo_of(step) >> _USED)
        diet = self.diet & diet_in(player.food) if self.from_stock else self.diet
        if slots == 0 or diet == 0:
            return
        if self.which.only_self or self._food(step) == NO_FOOD:
            offer_foods(table, diet, CACHE_FOOD)
            return
        for slot in range(SLOTS):
            if (slots >> slot) & 1 != 0:
                table.offer(CACHE_ON + player.bird_at(slot))

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        memo, food, bird = memo_of(step), subject_of(move), bird_of(step)
        if kind_of(move) == CACHE_ON:
            food, bird = self._food(step), subject_of(move)
        elif not self.which.only_self:
            table.push(with_memo(step, memo | (food + 1) << _FOOD) | FORCED)
            return
        if self.from_stock:
            cache_own_food(table, seat_of(step), bird, food)
        else:
            cache_food(table, seat_of(step), bird, food)
        used = i64(self.one_each) << (_USED + owner_of(table, step).slot_of(bird))
        self.paid_one(table, with_memo(step, (memo & ~(7 << _FOOD)) | used))

    def goods(self) -> list[str]:
        return ["-food", "point"]

    def text(self) -> Text:
        source = Text("your stock", "手元") if self.from_stock else Text("the supply", "共通在庫")
        food = diet_marks(self.diet)
        if self.one_each:
            return say(
                "Choose any {birds}. Cache 1 {food} from {source} on each.",
                "{birds}を好きなだけ選び、{source}の{food}を1個ずつ蓄える。",
                food=food,
                source=source,
                birds=self.which.noun(True),
            )
        return self.text_with(
            say(
                "Cache {food} from {source} {where}.",
                "{where}{source}の{food}蓄える。",
                food=up_to_text(self.times, food, "個"),
                source=source,
                where=Text("here", "この鳥に")
                if self.which.only_self
                else say("on {it}", "{it}に", it=self.which.one()),
            )
        )

    def ask(self, seen: Table, step: i64) -> Text:
        if kind_of(seen.offered()[0]) == CACHE_FOOD:
            what = Text("a food to cache", "蓄える餌")
            if self.then is not NOTHING:
                return choose_for(what, self.text())
            return say(
                "choose {what}, for 1 point.", "{what}を選んでください（1個1点）。", what=what
            )
        return say(
            "choose a bird to cache {food} on, for 1 point.",
            "{food}を蓄える鳥を選んでください（1個1点）。",
            food=counted(1, FOOD_IDS[self._food(step)]),
        )

    def enough(self) -> Text:
        return _NO_MORE

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        if kind_of(move) != CACHE_ON:
            return None
        return self.which.refusal(owner_of(seen, step), bird_of(step), move)

    def worth(self) -> Worth:
        once = Worth(points=1.0, food=-0.6 if self.from_stock else 0.0)
        once = once.plus(self.then.whole_worth())
        return once.scaled(0.6 * min(1.0, 3.0 / float(self.times)) if self.from_stock else 1.0)


def caching_from_supply(diet: i64, which: Which, times: i64) -> Effect:
    if which.only_self and only_food(diet) != NO_FOOD:
        return CacheFromSupply(only_food(diet), times)
    return Cache(diet, which, False, False, NOTHING, times)


@power(
    Text(  # P18
        "The food comes from the supply, not from your own.",
        "蓄える餌は、手元ではなく共通在庫から取ります。",
    )
)
def cache_from_supply(
    food: str, n: Number = 1, on: str = "self", spendable: bool = False
) -> Effect:
    if spendable:
        return CacheFromSupply(FOOD_IDS.index(food), spendable=True)
    return so_often(n, caching_from_supply(diet_of(food), Which(on), times_of(n)))


@power()
def cache_from_stock(
    food: str, up_to: Number = 1, on: str = "self", then: Effect = NOTHING, **which: Any
) -> Effect:
    return Cache(diet_of(food), Which(on, **which), on == "each", True, then, times_of(up_to))


@final
class Uncache(Unchosen):
    kind = "uncache"

    def __init__(self, food: i64) -> None:
        super().__init__()
        self.food = food

    def is_ready(self, table: Table, step: i64) -> bool:
        player = owner_of(table, step)
        return amount(player.cache_at(player.slot_of(bird_of(step))), self.food) > 0

    def happen(self, table: Table, step: i64) -> None:
        player = owner_of(table, step)
        player.take_cached(player.slot_of(bird_of(step)), self.food)
        player.food += token(self.food)

    def text(self) -> Text:
        return say(
            "You may move 1 [{food}] cached here to your stock.",
            "この鳥に蓄えた[{food}]を1個、手元に移してもよい。",
            food=FOOD_IDS[self.food],
        )

    def told(self, step: i64, move: i64, reader: i64) -> Text | None:
        food = counted(1, FOOD_IDS[self.food])
        return Text(
            f"{{who}} took back {food.en} that was cached on {{bird}}.",
            f"{{who}}が{{bird}}に蓄えた{food.ja}を手元に移しました。",
        )


@power()
def uncache(food: str) -> Effect:
    return Uncache(FOOD_IDS.index(food))
