"""Taking a rival's food (E33, E61, S61). Compiled."""

from collections.abc import Sequence
from typing import Final, final

from mypy_extensions import i64

from tomarigi._core.state import NOBODY
from tomarigi._core.text import Text
from tomarigi._games.wingspan.powers.effect import NOTHING, Effect, Unchosen, owner_of, tell
from tomarigi._games.wingspan.powers.feeder import ANY_DIE
from tomarigi._games.wingspan.powers.goods import cache_own_food, gain_food
from tomarigi._games.wingspan.powers.hoard import automa_icons
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.supply import GainFromSupply
from tomarigi._games.wingspan.powers.waiting import can_wait, push_for, share
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules import events
from tomarigi._games.wingspan.rules.food import (
    ANY_FOOD,
    FOOD_IDS,
    FOODS,
    diet_in,
    diet_of,
    in_diet,
    token,
)
from tomarigi._games.wingspan.rules.moves import STEAL, kind_of, robbed_side, steal, taken_food
from tomarigi._games.wingspan.rules.player import NO_SLOT
from tomarigi._games.wingspan.rules.steps import bird_of, seat_of
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.words.phrases import diet_marks, gives_only, of_step
from tomarigi._games.wingspan.words.terms import counted, object_name, player_name, say


def _can_be_robbed(table: Table, side: i64) -> i64:
    """A diet. The Automa holds every food or none."""
    automa = table.automa
    if automa is None or side < table.seats:
        return diet_in(table.players[side].food)
    held = automa_icons(table) if table.ruleset.asia else automa.cubes
    return table.ruleset.foods if held > 0 else i64(0)


def _rob(table: Table, step: i64, side: i64, food: i64, amends: Effect) -> None:
    if side < table.seats:
        table.players[side].food -= token(food)
    gain_food(table, step, food)
    share(table, step, side, amends)
    tell(table, step, events.pair(side, food))


def _robbed_line(step: i64, value: i64, names: Sequence[str]) -> Text:
    side, food = events.unpair(value)
    line = Text(
        "{who}'s {bird} stole {food} from {it}.", "{who}の{bird}が、{it}から{food}を奪いました。"
    )
    return of_step(step, names, line, food=counted(1, FOOD_IDS[food]), it=object_name(side, names))


@final
class StealFood(Effect):
    """A `late` theft had to wait for the active player's turn to end, and is from that player."""

    kind = "steal_food"
    free = True

    def __init__(self, food: str, to: str, late: bool = False) -> None:
        super().__init__()
        self.diet: i64 = diet_of(food)
        self.to_cache = to == "cache"
        self.late = late
        self.later: Effect = NOTHING
        if not late:
            self.later = can_wait(StealFood(food, to, True), f"steal_later(food={food}, to={to})")

    def offer(self, table: Table, step: i64) -> None:
        if self.to_cache and owner_of(table, step).slot_of(bird_of(step)) == NO_SLOT:
            return
        for side in range(table.sides()):
            if side != seat_of(step) and (side == table.active or not self.late):
                for food in range(FOODS):
                    if in_diet(self.diet & _can_be_robbed(table, side), food):
                        table.offer(steal(side, food))

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        side, food = robbed_side(move), taken_food(move)
        if table.is_yet_to_play(side):
            push_for(table, side, self.later.step(seat_of(step), bird_of(step)))
            tell(table, step, events.pair(side, FOODS))
            return
        _rob(table, step, side, food, ANY_DIE)
        if self.to_cache:
            cache_own_food(table, seat_of(step), bird_of(step), food)

    def text(self) -> Text:
        return say(
            "Steal 1 {food} from a rival{cache}. They take 1 [die] from the feeder.",
            "ほかの1人から{food}を1個{cache}。相手は餌箱から[die]を1個獲得する。",
            food=diet_marks(self.diet),
            cache=Text(" and cache it here", "奪い、この鳥に蓄える")
            if self.to_cache
            else Text("", "奪う"),
        )

    def ask(self, seen: Table, step: i64) -> Text:
        return Text(
            "choose a rival's food to steal. They then take a die from the feeder.",
            "ほかの人の餌から、奪う1個を選んでください。相手は餌箱から餌ダイスを1個取ります。",
        )

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        if kind_of(move) != STEAL:
            return None
        if not in_diet(self.diet, taken_food(move)):
            return gives_only(self.diet & seen.ruleset.foods)
        return Text(
            "No rival in that seat has that food to steal.",
            "その席の相手からは、その餌を奪えません。",
        )

    def told(self, step: i64, move: i64, reader: i64) -> Text | None:
        return None

    def narrate(self, step: i64, value: i64, reader: i64, names: Sequence[str]) -> Text | None:
        side, food = events.unpair(value)
        if food < FOODS:
            return _robbed_line(step, value, names)
        line = Text(
            "{who}'s {bird} will steal from {it}, once that player's turn is over.",
            "{who}の{bird}は、{it}の手番が終わってから餌を奪います。",
        )
        return of_step(step, names, line, it=player_name(side, names))

    def worth(self) -> Worth:
        return Worth(points=0.6) if self.to_cache else Worth(food=0.9)

    def is_gain(self, step: i64) -> bool:
        return False  # the rival may prefer the die


@power(
    Text(
        "The rival cannot refuse. Cached food cannot be stolen.",
        "相手は拒めません。蓄えた餌は奪えません。",
    )
)
def steal_food(food: str, to: str) -> Effect:
    return StealFood(food, to)


_ANY_FOOD: Final = GainFromSupply(ANY_FOOD, 1)


@final
class RobNeighbour(Effect):
    kind = "rob_neighbour"

    def __init__(self, food: i64, on_left: bool) -> None:
        super().__init__()
        self.food = food
        self.on_left = on_left

    def victim(self, table: Table, step: i64) -> i64:
        side = table.neighbour(seat_of(step), self.on_left)
        return (
            side if side != NOBODY and in_diet(_can_be_robbed(table, side), self.food) else NOBODY
        )

    def run(self, table: Table, step: i64) -> None:
        side = self.victim(table, step)
        if side != NOBODY:
            _rob(table, step, side, self.food, _ANY_FOOD)

    def narrate(self, step: i64, value: i64, reader: i64, names: Sequence[str]) -> Text | None:
        return _robbed_line(step, value, names)


@final
class StealFromNeighbours(Unchosen):
    kind = "steal_from_neighbours"

    def __init__(self, food: i64) -> None:
        super().__init__()
        self.food = food
        self.thefts = [RobNeighbour(food, False), RobNeighbour(food, True)]
        for theft in self.thefts:
            side = "left" if theft.on_left else "right"
            can_wait(theft, f"rob_neighbour(food={FOOD_IDS[food]}, side={side})")

    def is_ready(self, table: Table, step: i64) -> bool:
        return any(theft.victim(table, step) != NOBODY for theft in self.thefts)

    def happen(self, table: Table, step: i64) -> None:
        for theft in self.thefts if table.sides() > 2 else self.thefts[1:]:
            side = table.neighbour(seat_of(step), theft.on_left)
            push_for(table, side, theft.step(seat_of(step), bird_of(step)))

    def text(self) -> Text:
        return say(
            "Steal 1 [{food}] from each neighbour. Each one robbed gains 1 [wild] from the supply.",
            "両隣から[{food}]を1個ずつ奪う。奪われた人は、共通在庫から[wild]を1個獲得する。",
            food=FOOD_IDS[self.food],
        )

    def worth(self) -> Worth:
        return Worth(food=0.6)


@power(
    Text(
        "With two players, your rival loses only one.", "2人のときは、相手から奪うのは1個だけです。"
    )
)
def steal_from_neighbours(food: str) -> Effect:
    return StealFromNeighbours(FOOD_IDS.index(food))
