"""Birds that move, and birds that use another's power (P38-P40). Compiled."""

from typing import final

from mypy_extensions import i64

from tomarigi._core.text import Text
from tomarigi._games.wingspan.powers.effect import POWERS, Effect, owner_of, row_of
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules.moves import MOVE, REPEAT, kind_of, subject_of
from tomarigi._games.wingspan.rules.player import COLUMNS, habitat_of
from tomarigi._games.wingspan.rules.steps import FORCED, bird_of, seat_of
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import BIRDS, BROWN, HABITATS
from tomarigi._games.wingspan.words.phrases import (
    NO_EFFECT,
    NOT_ON_MAT,
    about,
    house_ruling,
    row_full,
)


@final
class MoveHabitat(Effect):
    kind = "move_habitat"

    def offer(self, table: Table, step: i64) -> None:
        player, row = owner_of(table, step), row_of(table, step)
        if player.bird_at(row * COLUMNS + player.row_size(row) - 1) == bird_of(step):
            for habitat in range(HABITATS):
                if habitat != row and player.row_size(habitat) < COLUMNS:
                    table.offer(MOVE + habitat)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        owner_of(table, step).move_last(row_of(table, step), subject_of(move))

    def text(self) -> Text:
        return Text(
            "If last in its row, this bird may move to another habitat.",
            "この鳥が右端にいれば、別の生息地へ移動できる。",
        )

    def ask(self, seen: Table, step: i64) -> Text:
        return Text(
            "you may move this bird to another habitat.", "この鳥を別の生息地へ移動できます。"
        )

    def declined(self, seen: Table, step: i64) -> Text:
        return Text("Stay in this habitat", "移動しない")

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        if kind_of(move) != MOVE:
            return None
        if subject_of(move) != row_of(seen, step):
            return row_full(subject_of(move))
        return about(
            move, Text("This bird is already in the {it}.", "この鳥はすでに{it}にいます。")
        )

    def worth(self) -> Worth:
        return Worth(points=0.2, food=0.3)


@power(
    Text(
        "Moving is free, and the bird keeps its eggs, food and tucked cards.",
        "移動にコストはかからず、卵、蓄えた餌、差し込んだカードも一緒に移ります。",
    ),
    Text(
        "The old row carries on activating, and the new row does not activate.",
        "元の生息地の起動はそのまま続き、移動先は起動しません。",
    ),
)
def move_habitat() -> Effect:
    return MoveHabitat()


@final
class RepeatPower(Effect):
    kind = "repeat_power"

    def __init__(self, hunts_only: bool) -> None:
        super().__init__()
        self.hunts_only = hunts_only

    def offer(self, table: Table, step: i64) -> None:
        player, row = owner_of(table, step), row_of(table, step)
        for column in range(player.row_size(row)):
            bird = player.bird_at(row * COLUMNS + column)
            if self._may_repeat(bird) and POWERS[bird].is_possible(table, seat_of(step), bird):
                table.offer(REPEAT + bird)

    def _may_repeat(self, bird: i64) -> bool:
        card = BIRDS[bird]
        if card.timing != BROWN or isinstance(POWERS[bird], RepeatPower):
            return False
        return card.predator or not self.hunts_only

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        bird = subject_of(move)
        table.push(POWERS[bird].step(seat_of(step), bird) | FORCED)

    def text(self) -> Text:
        if self.hunts_only:
            return Text(
                "Copy a predator's hunt in this row.", "同じ生息地の捕食能力を1つ繰り返す。"
            )
        return Text(
            "Copy another brown power in this row.", "同じ生息地のほかの起動時能力を1つ繰り返す。"
        )

    def ask(self, seen: Table, step: i64) -> Text:
        return Text(
            "choose a bird in this row whose power to repeat.",
            "同じ生息地から、能力を繰り返す鳥を選んでください。",
        )

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        if kind_of(move) != REPEAT:
            return None
        return about(move, self._why_not(seen, step, subject_of(move)))

    def _why_not(self, seen: Table, step: i64, bird: i64) -> Text:
        slot = owner_of(seen, step).slot_of(bird)
        if slot < 0:
            return NOT_ON_MAT
        if habitat_of(slot) != row_of(seen, step):
            return Text("{it} is in a different habitat.", "{it}は別の生息地にいます。")
        if isinstance(POWERS[bird], RepeatPower):
            return Text(
                "A power that repeats cannot itself be repeated.",
                "繰り返す能力そのものは繰り返せません。",
            )
        if self.hunts_only and not BIRDS[bird].predator:
            return Text("{it} is not a predator.", "{it}には捕食能力がありません。")
        if BIRDS[bird].timing != BROWN:
            return Text("{it} has no brown power.", "{it}には起動時能力がありません。")
        return NO_EFFECT

    def worth(self) -> Worth:
        return Worth(points=0.4, food=0.4)


@power(
    Text(
        "Choose a bird on either side. Its cost, if any, is paid again.",
        "左右どちらの鳥でも選べます。コストがあれば、もう一度支払います。",
    ),
    house_ruling(
        "eggs, food and tucked cards go on the chosen bird.",
        "卵、蓄える餌、差し込むカードは、選んだ鳥に置きます。",
    ),
    house_ruling("a power that repeats cannot be repeated.", "繰り返す能力そのものは選べません。"),
)
def repeat_power(which: str) -> Effect:
    return RepeatPower(hunts_only=which == "predator")
