"""Predators' powers (P30, P31). Compiled."""

from collections.abc import Sequence
from typing import final

from mypy_extensions import i64

from tomarigi._core.text import Text
from tomarigi._games.wingspan.powers.effect import Effect, Unchosen, tell
from tomarigi._games.wingspan.powers.goods import cache_food, tuck_card
from tomarigi._games.wingspan.powers.pink import HUNT_SUCCEEDED, let_rivals_react, waits_for
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules.dice import DICE, dice_count, giving
from tomarigi._games.wingspan.rules.food import FOOD_IDS
from tomarigi._games.wingspan.rules.notes import EVERYONE
from tomarigi._games.wingspan.rules.steps import bird_of, seat_of
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import BIRDS
from tomarigi._games.wingspan.words.phrases import house_ruling, of_step
from tomarigi._games.wingspan.words.terms import bird_name, dice_name, food_name, say


class Hunt(Unchosen):
    uses_chance = True
    free = True

    def helped(self, seen: Table, step: i64) -> list[int]:
        return [
            seat
            for seat in range(seen.seats)
            if seat == seat_of(step) or waits_for(seen.players[seat], HUNT_SUCCEEDED)
        ]


@final
class HuntDice(Hunt):
    kind = "hunt_dice"

    def __init__(self, food: i64) -> None:
        super().__init__()
        self.food = food

    def is_ready(self, table: Table, step: i64) -> bool:
        return dice_count(table.feeder) < DICE

    def happen(self, table: Table, step: i64) -> None:
        rolled = table.roll(DICE - dice_count(table.feeder))
        tell(table, step, rolled)
        if giving(rolled, self.food) > 0:
            cache_food(table, seat_of(step), bird_of(step), self.food)
            let_rivals_react(table, HUNT_SUCCEEDED)

    def text(self) -> Text:
        return say(
            "Roll the [die] outside the feeder. On any [{food}], cache 1 here.",
            "餌箱の外の[die]を振る。[{food}]が出たら、この鳥に1個蓄える。",
            food=FOOD_IDS[self.food],
        )

    def narrate(self, step: i64, value: i64, reader: i64, names: Sequence[str]) -> Text | None:
        caught = Text(
            "{who}'s {bird} caught a {food} (rolled {dice}).",
            "{who}の{bird}が{food}を捕らえました（出目：{dice}）。",
        )
        missed = Text(
            "{who}'s {bird} hunted, but found no {food} (rolled {dice}).",
            "{who}の{bird}は{food}を捕らえられませんでした（出目：{dice}）。",
        )
        line = caught if giving(value, self.food) > 0 else missed
        return of_step(step, names, line, food=food_name(self.food), dice=dice_name(value))

    def worth(self) -> Worth:
        return Worth(points=0.35)


@power(
    Text("You cache only 1, however many dice show it.", "目がいくつ出ても、蓄えるのは1個です。"),
    Text(
        "The dice stay outside. With all five in the feeder, there is no hunt.",
        "振ったダイスは餌箱に戻しません。5個とも餌箱にあるときは捕食できません。",
    ),
)
def hunt_dice(food: str) -> Effect:
    return HuntDice(FOOD_IDS.index(food))


@final
class HuntDeck(Hunt):
    kind = "hunt_deck"

    def __init__(self, under_cm: i64) -> None:
        super().__init__()
        self.under_cm = under_cm

    def is_ready(self, table: Table, step: i64) -> bool:
        return table.can_draw()

    def catches(self, prey: i64) -> bool:
        return BIRDS[prey].wingspan < self.under_cm

    def happen(self, table: Table, step: i64) -> None:
        prey = table.draw()
        tell(table, step, prey)
        if self.catches(prey):
            tuck_card(table, seat_of(step), bird_of(step), prey, EVERYONE)
            let_rivals_react(table, HUNT_SUCCEEDED)
        else:
            table.discard_bird(prey)

    def text(self) -> Text:
        return say(
            "Reveal the top [card]. Under {cm} cm, tuck it here; otherwise discard it.",
            "鳥の山を1枚めくる。翼長{cm}cm未満ならこの鳥に差し込み、それ以外は捨てる。",
            cm=self.under_cm,
        )

    def narrate(self, step: i64, value: i64, reader: i64, names: Sequence[str]) -> Text | None:
        caught = Text(
            "{who}'s {bird} caught {prey} ({cm} cm).",
            "{who}の{bird}が{prey}（{cm}cm）を捕らえました。",
        )
        missed = Text(
            "{who}'s {bird} hunted, but {prey} ({cm} cm) was too big.",
            "{who}の{bird}が{prey}（{cm}cm）を狙いましたが、大きすぎました。",
        )
        line = caught if self.catches(value) else missed
        return of_step(step, names, line, prey=bird_name(value), cm=BIRDS[value].wingspan)

    def worth(self) -> Worth:
        return Worth(points=float(self.under_cm) / 125.0)


@power(
    Text("A wingspan exactly at the limit is too big.", "翼長がちょうど同じ数字なら失敗です。"),
    house_ruling(
        "everyone sees the card, and the result stands.",
        "めくったカードは全員に見せ、結果は取り消せません。",
    ),
)
def hunt_deck(under_cm: int) -> Effect:
    return HuntDeck(under_cm)
