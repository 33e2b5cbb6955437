"""The numbers and the tests that a power works out when it is used. Compiled."""

from typing import Any, Final, final

from mypy_extensions import i64

from tomarigi._core.bits import bit_count
from tomarigi._core.state import NOBODY
from tomarigi._core.text import Text
from tomarigi._games.wingspan.powers.effect import Effect, PerPayment, Unchosen, owner_of, row_of
from tomarigi._games.wingspan.powers.hoard import automa_icons
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.which import Which
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules.food import FOOD_IDS, amount
from tomarigi._games.wingspan.rules.player import COLUMNS, LAID_ON, PLAY_ACTION, SLOTS
from tomarigi._games.wingspan.rules.steps import FORCED, bird_of, seat_of
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import BIRDS, HABITAT_IDS, NO_CARD, TEAL, habitat_number
from tomarigi._games.wingspan.words.phrases import LEFT_RULING, NEIGHBOURS
from tomarigi._games.wingspan.words.terms import say


class Count:
    def value(self, table: Table, step: i64) -> i64:
        raise NotImplementedError

    def thing(self) -> Text:
        """To follow "for every"."""
        raise NotImplementedError


@final
class Paid:
    """So many for each thing that the enclosing power was paid, took or rolled."""

    def __init__(self, times: i64) -> None:
        self.times = times


@final
class Counted(Unchosen):
    """An effect, as many times as a count says."""

    kind = "counted"

    def __init__(self, count: Count, effect: Effect) -> None:
        super().__init__()
        self.count = count
        self.effect = effect
        self.free = effect.free

    def is_ready(self, table: Table, step: i64) -> bool:
        possible = self.effect.is_possible(table, seat_of(step), bird_of(step))
        return possible and self.count.value(table, step) > 0

    def happen(self, table: Table, step: i64) -> None:
        times = self.count.value(table, step)
        table.push(self.effect.repeated(seat_of(step), bird_of(step), times) | FORCED)

    def text(self) -> Text:
        return self.effect.text_per(self.count.thing())

    def worth(self) -> Worth:
        return self.effect.whole_worth().scaled(1.5)

    def is_gain(self, step: i64) -> bool:
        return self.effect.is_gain(self.effect.step(seat_of(step), bird_of(step)))

    def helped(self, seen: Table, step: i64) -> list[int]:
        return self.effect.helped(seen, step)


Number = int | str | Count | Paid  # as a card table writes one; the only word is `all`
NO_LIMIT: Final[i64] = 200


def times_of(number: Number) -> i64:
    """The `times` of an effect that is then passed to `so_often`."""
    if isinstance(number, int):
        return number
    if isinstance(number, str):
        return NO_LIMIT
    return number.times if isinstance(number, Paid) else i64(1)


def so_often(number: Number, effect: Effect) -> Effect:
    if isinstance(number, Paid):
        return PerPayment(effect)
    return Counted(number, effect) if isinstance(number, Count) else effect


def up_to_text(times: i64, mark: Text, counter: str) -> Text:
    """Such as "up to 3 [card]", which in Japanese is the object of a verb."""
    if times == NO_LIMIT:
        return say("any number of {it}", "{it}を好きなだけ", it=mark)
    if times == 1:
        return say("1 {it}", "{it}を1{counter}", it=mark, counter=counter)
    return say("up to {n} {it}", "{it}を{n}{counter}まで", it=mark, n=times, counter=counter)


@power()
def paid(times: int = 1) -> Paid:
    return Paid(times)


@power()
def taken() -> Paid:
    return Paid(1)


@power()
def hits() -> Paid:
    return Paid(1)


@final
class OwnBirds(Count):
    def __init__(self, which: Which) -> None:
        self.which = which

    def value(self, table: Table, step: i64) -> i64:
        return bit_count(self.which.slots(owner_of(table, step), bird_of(step)))

    def thing(self) -> Text:
        line = (
            Text("{it}", "{it}1羽") if self.which.placed else Text("{it} of yours", "自分の{it}1羽")
        )
        return say(line.en, line.ja, it=self.which.noun())


@power()
def birds(**which: Any) -> Count:
    return OwnBirds(Which(**which))


@final
class OwnEggs(Count):
    def __init__(self, habitat: str, per: i64) -> None:
        self.which = Which(habitat=habitat)
        self.habitat = habitat
        self.per = per

    def value(self, table: Table, step: i64) -> i64:
        player = owner_of(table, step)
        slots = self.which.slots(player, bird_of(step))
        count: i64 = 0
        for slot in range(SLOTS):
            count += player.eggs_at(slot) * ((slots >> slot) & 1)
        return count // self.per

    def thing(self) -> Text:
        if self.habitat == "any":
            return Text("[egg] on your mat", "自分の[egg]")
        return say("{n} [egg] in your [{row}]", "[{row}]の[egg]{n}個", n=self.per, row=self.habitat)


@power()
def eggs(habitat: str = "any", per: int = 1) -> Count:
    return OwnEggs(habitat, per)


@final
class EmptySlots(Count):
    def value(self, table: Table, step: i64) -> i64:
        return COLUMNS - owner_of(table, step).filled(row_of(table, step))

    def thing(self) -> Text:
        return Text("empty slot in this row", "同じ生息地の空き枠1つ")


@power()
def empty_slots() -> Count:
    return EmptySlots()


def _automas_count(table: Table, step: i64) -> i64:
    """E60, S41."""
    automa = table.automa
    if automa is None:
        return 0
    if table.ruleset.asia:
        return automa_icons(table)
    return automa.cubes if BIRDS[bird_of(step)].timing == TEAL else i64(0)


_THE_MOST: Final = Text(  # naming anyone else is the same as taking fewer (P2)
    "The player with the most is named for you, and you may take fewer.",
    "数が最も多い人を自動で選びます。それより少なく済ませることもできます。",
)


@final
class Predators(Count):
    def value(self, table: Table, step: i64) -> i64:
        most = _automas_count(table, step)
        for player in table.players:
            count: i64 = 0
            for slot in range(SLOTS):
                count += i64(
                    player.bird_at(slot) != NO_CARD and BIRDS[player.bird_at(slot)].predator
                )
            most = max(most, count)
        return most

    def thing(self) -> Text:
        return Text("predator that any one player has", "誰か1人の捕食の鳥1羽")


@power(_THE_MOST)
def predators() -> Count:
    return Predators()


@final
class RivalsCubes(Count):
    def __init__(self, habitat: i64) -> None:
        self.habitat = habitat

    def value(self, table: Table, step: i64) -> i64:
        most = _automas_count(table, step)
        for seat in range(table.seats):
            if seat != seat_of(step):
                most = max(most, table.players[seat].cubes(self.habitat))
        return most

    def thing(self) -> Text:
        return say(
            "cube on one rival's [{row}] this round",
            "ほかの1人がこのラウンドに[{row}]へ置いたコマ1個",
            row=HABITAT_IDS[self.habitat],
        )


@power(_THE_MOST)
def cubes(whose: str, action: str) -> Count:
    assert whose == "rival"
    return RivalsCubes(habitat_number(action))


class Test:
    def holds(self, table: Table, step: i64) -> bool:
        raise NotImplementedError

    def text(self) -> Text:
        """Such as "If you have a [fruit]"."""
        raise NotImplementedError


@final
class UsedAllActions(Test):
    def holds(self, table: Table, step: i64) -> bool:
        player = owner_of(table, step)
        return all(player.cubes(action) > 0 for action in range(PLAY_ACTION + 1))

    def text(self) -> Text:
        return Text(
            "If you used all four actions this round",
            "このラウンドに4種類のアクションをすべて使っていたら",
        )


@power(
    Text("A bird played by a power is no action.", "能力でプレイした鳥は、アクションに数えません。")
)
def used_all_actions() -> Test:
    return UsedAllActions()


@final
class NeighbourHas(Test):
    def __init__(self, side: str, food: i64) -> None:
        self.side = side
        self.food = food

    def holds(self, table: Table, step: i64) -> bool:
        automa = table.automa
        if automa is not None:  # O74
            return (automa_icons(table) if table.ruleset.asia else automa.icons(table.round, 1)) > 0
        for side in self.side.split("|"):
            seat = table.neighbour(seat_of(step), side == "left")
            if seat != NOBODY and amount(table.players[seat].food, self.food) > 0:
                return True
        return False

    def text(self) -> Text:
        return say(
            "If {who} has any [{food}]",
            "{who}の手元に[{food}]があれば",
            who=NEIGHBOURS[self.side],
            food=FOOD_IDS[self.food],
        )


@power(Text("Nothing is taken from them.", "相手の餌は減りません。"), LEFT_RULING)
def neighbour_has(side: str, food: str) -> Test:
    return NeighbourHas(side, FOOD_IDS.index(food))


@final
class EggLaidHere(Test):
    def holds(self, table: Table, step: i64) -> bool:
        player = owner_of(table, step)
        return player.is_marked(player.slot_of(bird_of(step)), LAID_ON)

    def text(self) -> Text:
        return Text("If this bird got an [egg] this turn", "この手番にこの鳥へ[egg]を産んでいたら")


@power()
def egg_laid_here() -> Test:
    return EggLaidHere()


@final
class StockHas(Test):
    def __init__(self, food: i64) -> None:
        self.food = food

    def holds(self, table: Table, step: i64) -> bool:
        return amount(owner_of(table, step).food, self.food) > 0

    def text(self) -> Text:
        return say("If you hold any [{food}]", "手元に[{food}]があれば", food=FOOD_IDS[self.food])


@power(
    Text("You keep the food. Cached food does not count.", "餌は減りません。蓄えた餌は数えません。")
)
def stock_has(food: str) -> Test:
    return StockHas(FOOD_IDS.index(food))


@final
class Below(Test):
    def __init__(self, count: Count, limit: i64) -> None:
        self.count = count
        self.limit = limit

    def holds(self, table: Table, step: i64) -> bool:
        return self.count.value(table, step) < self.limit

    def text(self) -> Text:
        return say(
            "With fewer than {n} {thing}",
            "{thing}が{n}個未満なら",
            n=self.limit,
            thing=self.count.thing(),
        )


@power()
def below(count: Count, limit: int) -> Test:
    return Below(count, limit)
