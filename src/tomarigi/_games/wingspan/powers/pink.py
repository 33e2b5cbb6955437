"""Powers that answer a rival's turn (W43-W46, P42-P47). Compiled."""

from collections.abc import Sequence
from typing import Final, final

from mypy_extensions import i64

from tomarigi._core.text import Text, same, sentences
from tomarigi._games.wingspan.powers.effect import POWERS, Effect, effect_of, owner_of
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules.food import FOOD_IDS, NECTAR, NO_FOOD, in_diet
from tomarigi._games.wingspan.rules.moves import USE, kind_of, subject_of
from tomarigi._games.wingspan.rules.player import SLOTS, Player
from tomarigi._games.wingspan.rules.steps import FORCED, bird_of, memo_of, seat_of, with_memo
from tomarigi._games.wingspan.rules.table import IN_TURN, Table
from tomarigi._games.wingspan.sets.birds import BIRDS, HABITAT_IDS, NO_CARD, PINK
from tomarigi._games.wingspan.words.phrases import (
    NO_EFFECT,
    NOT_ON_MAT,
    about,
    clause,
    house_ruling,
    you_may,
)
from tomarigi._games.wingspan.words.terms import bird_name, say

BIRD_PLAYED: Final[i64] = 1  # shifted left by the habitat
FOOD_ACTION: Final[i64] = 8
EGGS_ACTION: Final[i64] = 16
HUNT_SUCCEEDED: Final[i64] = 32
CARD_TUCKED: Final[i64] = 64
NECTAR_GAINED: Final[i64] = 128
EVERY_TRIGGER: Final[i64] = 255  # the Automa's pink icon meets each trigger in full (A14)

_PLAYED_A_BIRD: Final = Text("{who} played a bird.", "{who}が鳥をプレイしました。")
_HAPPENED: Final[dict[int, Text]] = {
    EGGS_ACTION: Text("{who} used the egg action.", "{who}が産卵アクションをしました。"),
    FOOD_ACTION: Text("{who} used the food action.", "{who}が餌の獲得アクションをしました。"),
    HUNT_SUCCEEDED: Text("{who}'s hunt succeeded.", "{who}の捕食が成功しました。"),
    CARD_TUCKED: Text("{who} tucked a card.", "{who}がカードを差し込みました。"),
    NECTAR_GAINED: Text("{who} gained nectar.", "{who}が花蜜を獲得しました。"),
    EVERY_TRIGGER: Text(
        "The Automa's card triggers your pink powers.",
        "オートマカードにピンクの能力のマークが出ました。",
    ),
}


@final
class Reaction(Effect):
    """A pink power. With a `food`, the rival must have taken some in that action."""

    kind = "reaction"

    def __init__(self, trigger: i64, when: Text, then: Effect, food: i64 = NO_FOOD) -> None:
        super().__init__()
        self.trigger = trigger
        self.when = when
        self.then = then
        self.food = food

    def answers(self, table: Table, trigger: i64) -> bool:
        if trigger == EVERY_TRIGGER:
            return True
        return trigger & self.trigger != 0 and (
            self.food == NO_FOOD or in_diet(table.foods_taken, self.food)
        )

    def text(self) -> Text:
        return say(
            "{when}, {then}", "{when}、{then}", when=self.when, then=clause(self.then.text())
        )

    def worth(self) -> Worth:
        return self.then.whole_worth().scaled(1.0 if self.trigger == EGGS_ACTION else 0.4)


@power(  # P44
    Text("Eggs laid by a power do not trigger it.", "能力による産卵では使えません。"),
    house_ruling(
        "it triggers even if the rival lays nothing.", "相手が卵を1個も産まなくても使えます。"
    ),
)
def on_lay_eggs_action(then: Effect) -> Effect:
    when = Text("When a rival uses the egg action", "ほかの人が産卵アクションをしたら")
    return Reaction(EGGS_ACTION, when, then)


@power(
    Text(  # P38, P45
        "A bird played by a power counts; a bird that moves does not.",
        "能力でプレイされた鳥も対象です。移動してきた鳥は対象外です。",
    )
)
def on_bird_played(habitat: str, then: Effect) -> Effect:
    when = say(
        "When a rival plays a bird in their [{row}]",
        "ほかの人が[{row}]に鳥をプレイしたら",
        row=habitat,
    )
    return Reaction(BIRD_PLAYED << HABITAT_IDS.index(habitat), when, then)


@power(  # P46
    Text(
        "Hunts with dice and with cards both count.",
        "ダイスによる捕食も、カードによる捕食も対象です。",
    )
)
def on_predator_success(then: Effect) -> Effect:
    when = Text("When a rival's hunt succeeds", "ほかの人の捕食が成功したら")
    return Reaction(HUNT_SUCCEEDED, when, then)


@power()
def on_gain_food_action(then: Effect, food: str = "") -> Effect:
    if not food:
        when = Text("When a rival uses the food action", "ほかの人が餌の獲得アクションをしたら")
        return Reaction(FOOD_ACTION, when, then)
    when = say(
        "When a rival's food action takes a [{food}]",
        "ほかの人が餌の獲得で[{food}]を取ったら",
        food=food,
    )
    return Reaction(FOOD_ACTION, when, then, FOOD_IDS.index(food))


@power(  # E56
    Text(
        "A tuck from anywhere counts, and so does a bird played on top of another.",
        "どこから差し込んだカードでも、鳥の上に重ねてプレイした場合でも使えます。",
    )
)
def on_tuck(then: Effect) -> Effect:
    when = Text("When a rival tucks a [card]", "ほかの人が[card]を差し込んだら")
    return Reaction(CARD_TUCKED, when, then)


@power(  # O65
    Text("Dice, powers and gifts all count.", "ダイス、能力、受け取った餌のどれでも使えます。")
)
def on_food_gained(food: str, then: Effect) -> Effect:
    assert FOOD_IDS.index(food) == NECTAR
    when = Text("When a rival gains [nectar]", "ほかの人が[nectar]を獲得したら")
    return Reaction(NECTAR_GAINED, when, then)


def reaction_of(bird: i64) -> Reaction:
    reaction = POWERS[bird]
    assert isinstance(reaction, Reaction)
    return reaction


def _is_ready(player: Player, slot: i64) -> bool:
    bird = player.bird_at(slot)
    return bird != NO_CARD and BIRDS[bird].timing == PINK and not player.pink_used_at(slot)


def _trigger(step: i64) -> i64:
    return memo_of(step) & EVERY_TRIGGER


def waits_for(player: Player, trigger: i64) -> bool:
    for slot in range(SLOTS):
        if _is_ready(player, slot) and reaction_of(player.bird_at(slot)).trigger == trigger:
            return True
    return False


@final
class ChooseReaction(Effect):
    """One seat's chance to use its pink birds, in any order.

    The memo is the trigger, and above its eight bits the seat that caused it.
    """

    kind = "choose_reaction"
    is_stage = True

    def offer(self, table: Table, step: i64) -> None:
        seat = seat_of(step)
        player = table.players[seat]
        for slot in range(SLOTS):
            if _is_ready(player, slot):
                bird = player.bird_at(slot)
                pink = reaction_of(bird)
                if pink.answers(table, _trigger(step)) and pink.then.is_possible(table, seat, bird):
                    table.offer(USE + bird)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        seat, bird = seat_of(step), subject_of(move)
        player = table.players[seat]
        player.use_pink(player.slot_of(bird))
        table.push(step)
        table.push(reaction_of(bird).then.step(seat, bird) | FORCED)

    def prompt(self, seen: Table, step: i64, names: Sequence[str]) -> Text:
        who = same(names[memo_of(step) >> 8]) if names else Text("A rival", "ほかの人")
        cause = _HAPPENED.get(_trigger(step), _PLAYED_A_BIRD)
        offer = Text("Choose a pink power to use.", "使うピンクの能力を選んでください。")
        if seen.move_count == 2:
            bird = subject_of(seen.offered()[0])
            offer = say(
                "With {bird}, {may}",
                "{bird}の能力で、{may}",
                bird=bird_name(bird),
                may=you_may(reaction_of(bird).then.text()),
            )
        return sentences(say(cause.en, cause.ja, who=who), offer)

    def declined(self, seen: Table, step: i64) -> Text:
        return Text("Don't use a pink power now", "いまはピンクの能力を使わない")

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        if kind_of(move) != USE:
            return None
        return about(move, self._why_not(seen, step, subject_of(move)))

    def _why_not(self, seen: Table, step: i64, bird: i64) -> Text:
        player = owner_of(seen, step)
        slot = player.slot_of(bird)
        if slot < 0:
            return NOT_ON_MAT
        if BIRDS[bird].timing != PINK:
            return Text("{it} has no pink power.", "{it}にはピンクの能力がありません。")
        if player.pink_used_at(slot):
            return Text(
                "{it} has been used, and is ready again after your next turn.",
                "{it}の能力は使用済みです。次の手番のあとでまた使えます。",
            )
        if not reaction_of(bird).answers(seen, _trigger(step)):
            return Text(
                "What just happened does not trigger {it}.",
                "{it}の能力は、いまは条件を満たしていません。",
            )
        return NO_EFFECT


CHOOSE_REACTION: Final = ChooseReaction()


def let_react(table: Table, seat: i64, trigger: i64) -> None:
    table.push(with_memo(CHOOSE_REACTION.mat_step(seat), trigger))


def let_rivals_react(table: Table, trigger: i64, cause: i64) -> None:
    """Clockwise from the active player's left, once the steps pushed after these are done."""
    if table.pink_triggers & trigger != 0 and table.stage == IN_TURN:
        for places in range(table.seats - 1, i64(0), -1):
            seat = table.seat_after(table.active, places)
            if seat != cause and seat != table.partner:
                let_react(table, seat, trigger | cause << 8)


@final
class LetRivalsReact(Effect):
    """The memo is the trigger."""

    kind = "let_rivals_react"
    is_stage = True

    def run(self, table: Table, step: i64) -> None:
        let_rivals_react(table, memo_of(step), seat_of(step))


LET_RIVALS_REACT: Final = LetRivalsReact()


def stir(table: Table, step: i64, trigger: i64) -> None:
    """Have rivals react once, when the power or action that the step is part of is done (W45)."""
    if table.pink_triggers & trigger == 0:
        return
    at = table.step_count - 1
    while at >= 0 and _goes_with(table.steps[at], step):
        at -= 1
    depth = table.step_count - 1 - at
    reaction = with_memo(LET_RIVALS_REACT.mat_step(seat_of(step)), trigger)
    while at >= 0 and effect_of(table.steps[at]) is LET_RIVALS_REACT:
        if table.steps[at] == reaction:
            return
        at -= 1
    table.push_under(reaction, depth)


def _goes_with(waiting: i64, step: i64) -> bool:
    bird = bird_of(waiting)
    if bird != bird_of(step) or effect_of(waiting).is_stage:
        return False
    return bird == NO_CARD or waiting != POWERS[bird].step(seat_of(waiting), bird)


def seat_bird(table: Table, seat: i64, bird: i64, habitat: i64) -> i64:
    """Put a bird on a mat, have it watch for its trigger, and say which slot it is in."""
    if BIRDS[bird].timing == PINK:
        table.pink_triggers |= reaction_of(bird).trigger
    return table.players[seat].place(bird, habitat)
