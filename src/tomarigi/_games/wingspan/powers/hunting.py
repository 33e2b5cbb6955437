"""Predators' powers (P30, P31, E48, O56, O57, S83). Compiled."""

from collections.abc import Sequence
from typing import Any, Final, final

from librt.vecs import append
from mypy_extensions import i16, i64

from tomarigi._core.text import Text, same, sentences
from tomarigi._games.wingspan.powers.effect import (
    NOTHING,
    Effect,
    PerPayment,
    Unchosen,
    follow,
    tell,
)
from tomarigi._games.wingspan.powers.goods import cache_food, close_pack, tuck_card
from tomarigi._games.wingspan.powers.pink import HUNT_SUCCEEDED, stir, waits_for
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.which import Wanted
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules import events
from tomarigi._games.wingspan.rules.dice import DICE, dice_count, foods_shown, giving
from tomarigi._games.wingspan.rules.food import FOOD_IDS, INVERTEBRATE, in_diet
from tomarigi._games.wingspan.rules.moves import SKIP
from tomarigi._games.wingspan.rules.notes import EVERYONE
from tomarigi._games.wingspan.rules.piles import plus
from tomarigi._games.wingspan.rules.steps import FORCED, bird_of, memo_of, seat_of, with_memo
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import BIRDS, NO_CARD
from tomarigi._games.wingspan.words.phrases import (
    and_then,
    clause,
    house_ruling,
    of_step,
    unfinished,
)
from tomarigi._games.wingspan.words.terms import (
    bird_name,
    counted,
    dice_name,
    diet_name,
    say,
)


class Hunt(Unchosen):
    uses_chance = True
    free = True

    def helped(self, seen: Table, step: i64) -> list[int]:
        return [
            seat
            for seat in range(seen.seats)
            if seat == seat_of(step) or waits_for(seen.players[seat], HUNT_SUCCEEDED)
        ]


def catch(table: Table, step: i64, food: i64, reward: Effect, hits: i64) -> None:
    stir(table, step, HUNT_SUCCEEDED)
    if reward is NOTHING:
        cache_food(table, seat_of(step), bird_of(step), food)
    else:
        reward.after_payment(table, step, hits)


def catch_text(food: i64, reward: Effect) -> Text:
    line = Text("On any [{food}], {do}", "[{food}]が出たら、{do}")
    if isinstance(reward, PerPayment):
        line = Text("For each [{food}], {do}", "出た[{food}]1つにつき、{do}")
    do = (
        Text("cache 1 here.", "この鳥に1個蓄える。") if reward is NOTHING else clause(reward.text())
    )
    return say(line.en, line.ja, food=FOOD_IDS[food], do=do)


def hunt_line(step: i64, names: Sequence[str], diet: i64, dice: i64) -> Text:
    caught = Text(
        "{who}'s {bird} caught {a} {food} (rolled {dice}).",
        "{who}の{bird}が{food}を捕らえました（出目：{dice}）。",
    )
    missed = Text(
        "{who}'s {bird} hunted, but found no {food} (rolled {dice}).",
        "{who}の{bird}は{food}を捕らえられませんでした（出目：{dice}）。",
    )
    found = foods_shown(dice) & diet
    food, a = diet_name(found or diet), same("an" if in_diet(found, INVERTEBRATE) else "a")
    return of_step(step, names, caught if found else missed, a=a, food=food, dice=dice_name(dice))


@final
class HuntDice(Hunt):
    kind = "hunt_dice"

    def __init__(self, food: i64, reward: Effect) -> None:
        super().__init__()
        self.food = food
        self.reward = reward  # in place of the usual cache

    def is_ready(self, table: Table, step: i64) -> bool:
        return dice_count(table.feeder) < DICE

    def happen(self, table: Table, step: i64) -> None:
        rolled = table.roll(table.plain_dice_outside(), table.nectar_dice_outside())
        tell(table, step, rolled)
        if giving(rolled, self.food) > 0:
            catch(table, step, self.food, self.reward, giving(rolled, self.food))

    def text(self) -> Text:
        roll = Text("Roll the [die] outside the feeder.", "餌箱の外の[die]を振る。")
        return sentences(roll, catch_text(self.food, self.reward))

    def narrate(self, step: i64, value: i64, reader: i64, names: Sequence[str]) -> Text | None:
        return hunt_line(step, names, 1 << self.food, value)

    def worth(self) -> Worth:
        return Worth(points=0.35)


@power(
    Text(
        "The dice stay outside. With all five in the feeder, there is no hunt.",
        "振ったダイスは餌箱に戻しません。5個とも餌箱にあるときは捕食できません。",
    ),
)
def hunt_dice(food: str, reward: Effect = NOTHING) -> Effect:
    return HuntDice(FOOD_IDS.index(food), reward)


def _length(bird: i64) -> Text:
    card = BIRDS[bird]
    return (
        Text("flightless", "飛べない鳥")
        if card.flightless
        else Text(f"{card.wingspan} cm", f"{card.wingspan}cm")
    )


@final
class HuntDeck(Hunt):
    kind = "hunt_deck"

    def __init__(self, wanted: Wanted, then: Effect) -> None:
        super().__init__()
        self.wanted = wanted
        self.then = then

    def is_ready(self, table: Table, step: i64) -> bool:
        return table.can_draw()

    def happen(self, table: Table, step: i64) -> None:
        prey = table.draw()
        tell(table, step, prey)
        if self.wanted.fits(prey):
            tuck_card(table, step, bird_of(step), prey, EVERYONE)
            stir(table, step, HUNT_SUCCEEDED)
            follow(table, step, self.then)
        else:
            table.discard_bird(prey)

    def text(self) -> Text:
        cm, quality = self.wanted.under_cm, self.wanted.quality()
        tuck = Text("tuck it here.", "この鳥に差し込む。")
        if self.then is not NOTHING:
            tuck = and_then(tuck, self.then.text())
        return say(
            "Reveal the top [card]. {test}, {tuck}; otherwise discard it.",
            "鳥の山を1枚めくる。{test}{tuck}それ以外は捨てる。",
            test=Text(f"Under {cm} cm", f"翼長{cm}cm未満なら")
            if cm > 0
            else say("If it is a bird{it}", "{it}鳥なら", it=quality),
            tuck=Text(
                unfinished(tuck).en, f"{unfinished(tuck).ja}、" if self.then is NOTHING else tuck.ja
            ),
        )

    def narrate(self, step: i64, value: i64, reader: i64, names: Sequence[str]) -> Text | None:
        line = Text(
            "{who}'s {bird} caught {prey}{size}.", "{who}の{bird}が{prey}{size}を捕らえました。"
        )
        if not self.wanted.fits(value):
            line = Text(
                "{who}'s {bird} hunted, but {prey}{size} {fault}.",
                "{who}の{bird}が{prey}{size}を狙いましたが、{fault}。",
            )
        size, fault = same(""), Text("got away", "条件に合いませんでした")
        if self.wanted.under_cm + self.wanted.over_cm > 0:
            size = say(" ({it})", "（{it}）", it=_length(value))
            small = self.wanted.over_cm > 0
            fault = (
                Text("was too small", "小さすぎました")
                if small
                else Text("was too big", "大きすぎました")
            )
        return of_step(step, names, line, prey=bird_name(value), size=size, fault=fault)

    def worth(self) -> Worth:
        cm = self.wanted.under_cm
        chance = float(cm) / 125.0 if cm > 0 else self.wanted.share()
        return Worth(points=1.0).plus(self.then.whole_worth()).scaled(chance)


_RESULT_STANDS: Final = house_ruling(
    "everyone sees the card, and the result stands.",
    "めくったカードは全員に見せ、結果は取り消せません。",
)


@power(_RESULT_STANDS)
def hunt_deck(then: Effect = NOTHING, **wanted: Any) -> Effect:
    return HuntDeck(Wanted(**wanted), then)


@final
class HuntCosts(Hunt):
    kind = "hunt_costs"

    def __init__(self, cards: i64, food: i64) -> None:
        super().__init__()
        self.cards = cards
        self.food = food

    def is_ready(self, table: Table, step: i64) -> bool:
        return table.can_draw()

    def happen(self, table: Table, step: i64) -> None:
        drawn = [table.draw() for _ in range(self.cards)]
        for card in drawn:
            if card != NO_CARD:
                table.discard_bird(card)
                tell(table, step, card)
                for _symbol in range(BIRDS[card].cost.shows(1 << self.food)):
                    catch(table, step, self.food, NOTHING, 1)

    def text(self) -> Text:
        return say(
            "Discard the top {n} [card]. Cache 1 [{food}] here for each in their costs.",
            "鳥の山を{n}枚めくって捨てる。餌コストの[{food}]1つにつき、この鳥に1個蓄える。",
            n=self.cards,
            food=FOOD_IDS[self.food],
        )

    def narrate(self, step: i64, value: i64, reader: i64, names: Sequence[str]) -> Text | None:
        line = Text("{who}'s {bird} turned up {card}.", "{who}の{bird}が{card}をめくりました。")
        return of_step(step, names, line, card=bird_name(value))

    def worth(self) -> Worth:
        return Worth(points=0.22 * float(self.cards))


@power()
def hunt_costs(n: int, food: str) -> Effect:
    return HuntCosts(n, FOOD_IDS.index(food))


def wingspan_turned_up(table: Table) -> i64:
    """A flightless bird counts as 1 cm (S83)."""
    cm: i64 = 0
    for card in table.pack:
        cm += max(BIRDS[i64(card)].wingspan, i64(1))
    return cm


@final
class PushDeck(Hunt):
    """The cards turned up so far are the table's pack."""

    kind = "push_deck"
    free = False

    def __init__(self, draws: i64, under_cm: i64) -> None:
        super().__init__()
        self.draws = draws
        self.under_cm = under_cm

    def is_ready(self, table: Table, step: i64) -> bool:
        return table.can_draw()

    def happen(self, table: Table, step: i64) -> None:
        card = table.draw()
        table.pack = append(table.pack, i16(card))
        table.face_up = plus(table.face_up, card)
        cm = wingspan_turned_up(table)
        tell(table, step, events.pair(card, cm))
        if cm >= self.under_cm:
            for lost in table.pack:
                table.discard_bird(i64(lost))
            close_pack(table)
        elif len(table.pack) < self.draws and table.can_draw():
            table.push(with_memo(step & ~FORCED, len(table.pack)))
        else:
            self.skip(table, step)

    def skip(self, table: Table, step: i64) -> None:
        for card in table.pack:
            tuck_card(table, step, bird_of(step), i64(card), EVERYONE)
        if len(table.pack) > 0:
            tell(table, step, events.pair(NO_CARD, len(table.pack)))
            stir(table, step, HUNT_SUCCEEDED)
            close_pack(table)

    def text(self) -> Text:
        return say(
            "Reveal up to {n} [card], one by one. Stop under {cm} cm in all to tuck them here; "
            "otherwise discard them.",
            "鳥の山を1枚ずつ{n}枚までめくる。翼長の合計が{cm}cm未満でやめればすべて差し込み、それ以外は捨てる。",
            n=self.draws,
            cm=self.under_cm,
        )

    def prompt(self, seen: Table, step: i64, names: Sequence[str]) -> Text:
        if memo_of(step) == 0:
            return super().prompt(seen, step, names)
        return say(
            "{bird} has {cm} cm so far, and loses all at {limit} cm. Reveal another card?",
            "{bird}の能力：翼長の合計は{cm}cmです。{limit}cm以上になるとすべて失います。もう1枚めくりますか？",
            bird=bird_name(bird_of(step)),
            cm=wingspan_turned_up(seen),
            limit=self.under_cm,
        )

    def label(self, seen: Table, step: i64, move: i64, names: Sequence[str]) -> Text:
        if memo_of(step) == 0:
            return super().label(seen, step, move, names)
        if move == SKIP:
            return say("Stop and tuck {n}", "やめて{n}枚差し込む", n=memo_of(step))
        return Text("Reveal another card", "もう1枚めくる")

    def narrate(self, step: i64, value: i64, reader: i64, names: Sequence[str]) -> Text | None:
        card, cm = events.unpair(value)
        if card == NO_CARD:
            line = Text("{who}'s {bird} caught {cards}.", "{who}の{bird}が{cards}を捕らえました。")
            return of_step(step, names, line, cards=counted(cm, "card"))
        line = Text(
            "{who}'s {bird} turned up {card}, for {cm} cm in all{end}.",
            "{who}の{bird}が{card}をめくり、翼長の合計は{cm}cmになりました{end}。",
        )
        end = Text(", and lost them", "。捕食は失敗です") if cm >= self.under_cm else same("")
        return of_step(step, names, line, card=bird_name(card), cm=cm, end=end)

    def worth(self) -> Worth:
        return Worth(points=1.0)

    def is_gain(self, step: i64) -> bool:
        return memo_of(step) == 0


@power(
    _RESULT_STANDS, house_ruling("a flightless bird counts as 1 cm.", "飛べない鳥は1cmと数えます。")
)
def push_deck(draws: int, under_cm: int) -> Effect:
    return PushDeck(draws, under_cm)
