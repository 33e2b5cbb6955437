"""Powers that roll dice of the player's choice (S79-S84). Compiled."""

from collections.abc import Sequence
from typing import Final, final

from mypy_extensions import i64

from tomarigi._core.text import Text, same, sentences
from tomarigi._games.wingspan.powers.counts import Number, so_often, times_of
from tomarigi._games.wingspan.powers.effect import (
    NOTHING,
    Effect,
    again,
    again_as_it_was,
    follow,
    owner_of,
    tell,
)
from tomarigi._games.wingspan.powers.feeder import ROLL_FEEDER, reroll
from tomarigi._games.wingspan.powers.goods import cache_food
from tomarigi._games.wingspan.powers.hunting import Hunt, catch, catch_text, hunt_line
from tomarigi._games.wingspan.powers.pink import HUNT_SUCCEEDED, stir
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.supply import GainFromSupply, offer_foods
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules.dice import DICE, FACES, foods_shown, giving, showing
from tomarigi._games.wingspan.rules.food import ANY_FOOD, FOOD_IDS, diet_of
from tomarigi._games.wingspan.rules.moves import (
    CACHE_FOOD,
    ROLL,
    ROLL_OUTSIDE,
    ROLL_OUTSIDE_NECTAR,
    SKIP,
    USE,
    kind_of,
    subject_of,
)
from tomarigi._games.wingspan.rules.steps import (
    FORCED,
    bird_of,
    left_of,
    memo_of,
    seat_of,
    with_memo,
)
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.words.moves import usual_line
from tomarigi._games.wingspan.words.phrases import and_then, choose_for, clause, diet_marks, of_step
from tomarigi._games.wingspan.words.terms import dice_name, say

# The memo counts the base dice picked, and then Oceania's. `PushDice` has more above them.
_NECTAR_DICE: Final[i64] = 3
_PICKED: Final[i64] = 6

_ANY_DICE: Final = Text(
    "The dice may come from inside or outside the feeder, and stay outside afterwards.",
    "ダイスは餌箱の中からでも外からでも選べます。振ったあとは餌箱の外に置きます。",
)


def _plain(step: i64) -> i64:
    return memo_of(step) & 7


def _nectar(step: i64) -> i64:
    return (memo_of(step) >> _NECTAR_DICE) & 7


class Rolling(Effect):
    """The dice are picked one by one, and then `rolled`."""

    uses_chance = True
    free = True

    def dice(self, step: i64) -> i64:
        raise NotImplementedError

    def rolled(self, table: Table, step: i64, dice: i64) -> None:
        raise NotImplementedError

    def offer(self, table: Table, step: i64) -> None:
        if _plain(step) + _nectar(step) == self.dice(step):
            return
        plain_left = table.plain_dice_outside() > _plain(step)
        nectar_left = table.nectar_dice_outside() > _nectar(step)
        if plain_left or nectar_left:
            table.offer(ROLL_OUTSIDE)
        if plain_left and nectar_left:
            table.offer(ROLL_OUTSIDE_NECTAR)
        for face in range(FACES):
            if showing(table.feeder, face) > 0:
                table.offer(ROLL + face)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        if memo_of(step) == 0:
            follow(table, step, ROLL_FEEDER)
        if move == ROLL_OUTSIDE:
            nectar = table.plain_dice_outside() == _plain(step)
        else:
            nectar = move == ROLL_OUTSIDE_NECTAR or table.take_die(subject_of(move))
        table.push(with_memo(step, memo_of(step) + (1 << _NECTAR_DICE if nectar else 1)) | FORCED)

    def run(self, table: Table, step: i64) -> None:
        dice = table.roll(_plain(step), _nectar(step))
        tell(table, step, dice)
        self.rolled(table, step, dice)

    def ask(self, seen: Table, step: i64) -> Text:
        if self.is_untouched(step):
            die = Text(
                "a die to roll, from the feeder or outside it", "餌箱の中か外から、振るダイス"
            )
            return choose_for(die, self.text())
        left = self.dice(step) - _plain(step) - _nectar(step)
        return say(
            "choose a die to roll, from the feeder or outside it{left}.",
            "振るダイスを、餌箱の中か外から選んでください{left}。",
            left=Text(f" ({left} left)", f"（あと{left}個）") if left > 1 else "",
        )

    def told(self, step: i64, move: i64, reader: i64) -> Text | None:
        return usual_line(move) if subject_of(move) < FACES else None


def _roll_text(dice: i64, how_often: Text) -> Text:
    return say(
        "Roll any {n} [die]{often}.", "好きな[die]{n}個を{often}振る。", n=dice, often=how_often
    )


@final
class HuntAnyDice(Rolling):
    """Its `times` are the rolls. It stops at the first success."""

    kind = "hunt_any_dice"

    def __init__(self, count: i64, rolls: i64, food: i64, reward: Effect) -> None:
        super().__init__(rolls)
        self.count = count
        self.food = food
        self.reward = reward

    def dice(self, step: i64) -> i64:
        return self.count

    def rolled(self, table: Table, step: i64, dice: i64) -> None:
        if giving(dice, self.food) > 0:
            catch(table, step, self.food, self.reward, 1)
        else:
            again_as_it_was(table, step)

    def text(self) -> Text:
        return sentences(_roll_text(self.count, same("")), catch_text(self.food, self.reward))

    def text_per(self, thing: Text) -> Text:
        often = say(" once for every {it}", "、{it}につき1回", it=thing)
        return sentences(_roll_text(self.count, often), catch_text(self.food, self.reward))

    def narrate(self, step: i64, value: i64, reader: i64, names: Sequence[str]) -> Text | None:
        return hunt_line(step, names, 1 << self.food, value)

    def worth(self) -> Worth:
        return Worth(points=0.15 * float(self.count))


@power(_ANY_DICE)
def hunt_any_dice(dice: int, food: str, rolls: Number = 1, reward: Effect = NOTHING) -> Effect:
    return so_often(rolls, HuntAnyDice(dice, times_of(rolls), FOOD_IDS.index(food), reward))


_SHOWN: Final[i64] = _PICKED  # a diet, until one of its foods is cached
_MAY_STOP: Final[i64] = 1 << 12
_CAUGHT: Final[i64] = 13  # each food cached so far, plus 1, in three bits


def at_stake(step: i64) -> i64:
    """The food that `PushDice` would lose by rolling again and missing."""
    count: i64 = 0
    caught = memo_of(step) >> _CAUGHT
    while caught != 0:
        count, caught = count + 1, caught >> 3
    return count


@final
class PushDice(Rolling):
    """Its `times` are the rolls."""

    kind = "push_dice"
    free = False

    def __init__(self, count: i64, rolls: i64, diet: i64) -> None:
        super().__init__(rolls)
        self.count = count
        self.diet = diet

    def dice(self, step: i64) -> i64:
        return self.count

    def offer(self, table: Table, step: i64) -> None:
        offer_foods(table, (memo_of(step) >> _SHOWN) & ANY_FOOD, CACHE_FOOD)
        if memo_of(step) & _MAY_STOP != 0:
            table.offer(USE + bird_of(step))
        super().offer(table, step)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        memo = memo_of(step)
        if kind_of(move) == USE:
            table.push(with_memo(step, memo - _MAY_STOP) | FORCED)
        elif kind_of(move) == CACHE_FOOD:
            cache_food(table, seat_of(step), bird_of(step), subject_of(move))
            caught = (memo >> _CAUGHT) << 3 | (subject_of(move) + 1)
            step = with_memo(step, (memo & ((1 << _PICKED) - 1)) | _MAY_STOP | caught << _CAUGHT)
            if left_of(step) > 1:
                again(table, step)
            else:
                self.skip(table, step)
        else:
            super().resolve(table, step, move)

    def skip(self, table: Table, step: i64) -> None:
        if at_stake(step) > 0:
            stir(table, step, HUNT_SUCCEEDED)

    def rolled(self, table: Table, step: i64, dice: i64) -> None:
        shown = foods_shown(dice) & self.diet
        if shown != 0:
            table.push(with_memo(step, memo_of(step) | shown << _SHOWN))
            return
        player = owner_of(table, step)
        for earlier in range(at_stake(step)):
            food = ((memo_of(step) >> (_CAUGHT + 3 * earlier)) & 7) - 1
            player.take_cached(player.slot_of(bird_of(step)), food)

    def text(self) -> Text:
        often = say(" up to {n} times", "{n}回まで", n=self.times)
        result = say(
            "Each time {food} shows, cache 1 here. A miss loses them all.",
            "{food}が出るたびに1個蓄える。外れたら、この能力で蓄えた分をすべて失う。",
            food=diet_marks(self.diet),
        )
        return sentences(_roll_text(self.count, often), result)

    def ask(self, seen: Table, step: i64) -> Text:
        if memo_of(step) & _MAY_STOP != 0:
            return say(
                "roll again? A miss loses the {n} food just cached.",
                "もう一度振りますか？外れると、いま蓄えた餌{n}個を失います。",
                n=at_stake(step),
            )
        if kind_of(seen.offered()[0]) == CACHE_FOOD:
            return Text("choose the food to cache.", "蓄える餌を選んでください。")
        return super().ask(seen, step)

    def label(self, seen: Table, step: i64, move: i64, names: Sequence[str]) -> Text:
        if kind_of(move) == USE:
            return Text("Roll again", "もう一度振る")
        if move == SKIP and at_stake(step) > 0:
            return Text("Stop and keep the food", "やめて餌を残す")
        return super().label(seen, step, move, names)

    def told(self, step: i64, move: i64, reader: i64) -> Text | None:
        return super().told(step, move, reader) if kind_of(move) == ROLL else None

    def narrate(self, step: i64, value: i64, reader: i64, names: Sequence[str]) -> Text | None:
        line = hunt_line(step, names, self.diet, value)
        if foods_shown(value) & self.diet != 0 or at_stake(step) == 0:
            return line
        lost = say(
            "It lost the {n} food just cached.", "いま蓄えた餌{n}個を失いました。", n=at_stake(step)
        )
        return sentences(line, lost)

    def worth(self) -> Worth:
        return Worth(points=0.35)

    def is_gain(self, step: i64) -> bool:
        return memo_of(step) & _MAY_STOP == 0


@power(_ANY_DICE)
def push_dice(dice: int, rolls: int, food: str) -> Effect:
    return PushDice(dice, rolls, diet_of(food))


_A_FOOD_SHOWN: Final = GainFromSupply(ANY_FOOD, 1)


def _rolled_line(step: i64, dice: i64, names: Sequence[str]) -> Text:
    line = Text(
        "{who} rolled {dice} for {bird}.",
        "{who}が{bird}の能力でダイスを振りました（出目：{dice}）。",
    )
    return of_step(step, names, line, dice=dice_name(dice))


@final
class RollForFood(Rolling):
    """Its `times` are the dice."""

    kind = "roll_for_food"

    def dice(self, step: i64) -> i64:
        return left_of(step)

    def rolled(self, table: Table, step: i64, dice: i64) -> None:
        gain = _A_FOOD_SHOWN.step(seat_of(step), bird_of(step))
        table.push(with_memo(gain, ANY_FOOD & ~foods_shown(dice)))

    def goods(self) -> list[str]:
        return ["food"]

    def text(self) -> Text:
        return self._text(same(""))

    def text_per(self, thing: Text) -> Text:
        return self._text(say(" for every {it}", "、{it}につき", it=thing))

    def _text(self, often: Text) -> Text:
        gain = Text(
            "Gain 1 food that shows from the supply.", "出た餌のうち1個を共通在庫から獲得する。"
        )
        roll = say(
            "Roll any {n} [die]{often}.",
            "好きな[die]を{often}{n}個振る。",
            n=self.times,
            often=often,
        )
        return and_then(roll, gain)

    def narrate(self, step: i64, value: i64, reader: i64, names: Sequence[str]) -> Text | None:
        return _rolled_line(step, value, names)

    def worth(self) -> Worth:
        return Worth(food=0.65)


@power(_ANY_DICE)
def roll_for_food(dice: Number) -> Effect:
    return so_often(dice, RollForFood(times_of(dice)))


@final
class RollForSet(Hunt):
    """It rerolls the dice that missed, since no other choice can do better."""

    kind = "roll_for_set"

    def __init__(self, food: i64, need: i64, rolls: i64, then: Effect) -> None:
        super().__init__()
        self.food = food
        self.need = need
        self.rolls = rolls
        self.then = then

    def happen(self, table: Table, step: i64) -> None:
        nectar = table.ruleset.nectar_dice
        plain_dice = DICE - nectar
        for _roll in range(self.rolls):
            if DICE - plain_dice - nectar < self.need:
                some, others = table.roll(plain_dice, 0), table.roll(0, nectar)
                tell(table, step, some + others)
                plain_dice -= giving(some, self.food)
                nectar -= giving(others, self.food)
        if DICE - plain_dice - nectar >= self.need:
            follow(table, step, self.then)
        reroll(table, step)

    def text(self) -> Text:
        return say(
            "Roll all 5 [die], and reroll any up to {again} times. "
            "If {need} show [{food}], {do} Reset the feeder.",
            "[die]を5個振り、好きなものを{again}回まで振り直す。[{food}]が{need}個そろえば、{do}その後、餌箱をリセットする。",
            again=self.rolls - 1,
            need=self.need,
            food=FOOD_IDS[self.food],
            do=clause(self.then.text()),
        )

    def narrate(self, step: i64, value: i64, reader: i64, names: Sequence[str]) -> Text | None:
        return _rolled_line(step, value, names)

    def worth(self) -> Worth:
        return self.then.whole_worth().scaled(0.35)

    def helped(self, seen: Table, step: i64) -> list[int]:
        return [seat_of(step)]


@power(Text("The dice that miss are rerolled for you.", "外れたダイスは自動で振り直します。"))
def roll_for_set(food: str, need: int, rolls: int, then: Effect) -> Effect:
    return RollForSet(FOOD_IDS.index(food), need, rolls, then)
