"""Birds that move, or use another's power (P38-P40, O62, O78-O81, S85, S88). Compiled."""

from typing import Final, final

from mypy_extensions import i64

from tomarigi._core.text import Text
from tomarigi._games.wingspan.powers.effect import POWERS, Effect, owner_of, row_of
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules.moves import COPY, MOVE, REPEAT, USE, kind_of, subject_of
from tomarigi._games.wingspan.rules.player import COLUMNS, SLOTS, Player, habitat_of
from tomarigi._games.wingspan.rules.steps import FORCED, bird_of, memo_of, seat_of, with_memo
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import (
    BIRDS,
    BROWN,
    HABITAT_IDS,
    HABITATS,
    NO_CARD,
    NO_HABITAT,
    WHITE,
    habitat_number,
)
from tomarigi._games.wingspan.words.phrases import (
    LEFT_RULING,
    NEIGHBOURS,
    NO_EFFECT,
    NOT_ON_MAT,
    about,
    house_ruling,
    row_full,
)
from tomarigi._games.wingspan.words.terms import say


def is_rightmost(table: Table, step: i64) -> bool:
    player, row = owner_of(table, step), row_of(table, step)
    return player.bird_at(row * COLUMNS + player.row_size(row) - 1) == bird_of(step)


def offer_open_rows(table: Table, player: Player, but: i64) -> None:
    for habitat in range(HABITATS):
        if habitat != but and player.filled(habitat) < COLUMNS:
            table.offer(MOVE + habitat)


@final
class MoveHabitat(Effect):
    kind = "move_habitat"

    def offer(self, table: Table, step: i64) -> None:
        if is_rightmost(table, step):
            offer_open_rows(table, owner_of(table, step), row_of(table, step))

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


_IMITATORS: Final = [
    number
    for number in range(len(BIRDS))
    if BIRDS[number].row["power"].startswith(("repeat_power", "copy_power", "copy_white"))
]


def _chain_bit(bird: i64) -> i64:
    return i64(1) << _IMITATORS.index(bird)


class Imitation(Effect):
    """The memo has a bit for each imitating bird of the chain so far: none may come twice (O81)."""

    def imitation(self, step: i64, model: i64, bird: i64) -> i64:
        """The step that runs the model's power on a bird."""
        begun = POWERS[model].step(seat_of(step), bird)
        if not isinstance(POWERS[model], Imitation):
            return begun
        return with_memo(begun, memo_of(step) | _chain_bit(bird_of(step)) | _chain_bit(model))

    def can_imitate(self, table: Table, step: i64, model: i64, bird: i64) -> bool:
        power = POWERS[model]
        if isinstance(power, Imitation) and (
            model == bird_of(step) or memo_of(step) & _chain_bit(model) != 0
        ):
            return False
        return power.has_moves(table, self.imitation(step, model, bird))


@final
class RepeatPower(Imitation):
    kind = "repeat_power"

    def __init__(self, hunts_only: bool) -> None:
        super().__init__()
        self.hunts_only = hunts_only

    def offer(self, table: Table, step: i64) -> None:
        player, row = owner_of(table, step), row_of(table, step)
        for column in range(player.row_size(row)):
            bird = player.bird_at(row * COLUMNS + column)
            if self._may_repeat(bird) and self.can_imitate(table, step, bird, bird):
                table.offer(REPEAT + bird)

    def _may_repeat(self, bird: i64) -> bool:
        card = BIRDS[bird]
        if card.timing != BROWN or isinstance(POWERS[bird], RepeatPower):
            return False
        return card.predator or not self.hunts_only

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        bird = subject_of(move)
        table.push(self.imitation(step, bird, bird) | FORCED)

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


@final
class CopyPower(Imitation):
    """A neighbour's power, as if printed on this bird. The tray stands in for the Automa's mat."""

    kind = "copy_power"

    def __init__(self, side: str, habitat: i64, timing: i64) -> None:
        super().__init__()
        self.side = side
        self.habitat = habitat
        self.timing = timing
        self.shapes_play = timing == WHITE

    def models(self, table: Table, seat: i64) -> list[int]:
        birds: list[int] = []
        if table.automa is not None:
            birds = [int(card) for card in table.tray]
        sides = {int(table.neighbour(seat, side == "left")) for side in self.side.split("|")}
        for side in sorted(sides):
            if 0 <= side < table.seats:
                for slot in range(SLOTS):
                    if self.habitat in (NO_HABITAT, habitat_of(slot)):
                        birds.append(table.players[side].bird_at(slot))
        return [bird for bird in birds if bird != NO_CARD and BIRDS[bird].timing == self.timing]

    def manners(self, table: Table, seat: i64) -> list[Effect]:
        found: list[Effect] = []
        for model in self.models(table, seat):
            if (
                POWERS[model].shapes_play
                and POWERS[model] is not self
                and POWERS[model] not in found
            ):
                found.append(POWERS[model])
        return found

    def offer(self, table: Table, step: i64) -> None:
        for model in self.models(table, seat_of(step)):
            if self.can_imitate(table, step, model, bird_of(step)):
                table.offer(COPY + model)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        table.push(self.imitation(step, subject_of(move), bird_of(step)) | FORCED)

    def text(self) -> Text:
        if self.timing == WHITE:
            return Text(
                "Copy a white power of either neighbour.",
                "両隣の人の鳥のプレイ時能力を1つ、この鳥の能力として使う。",
            )
        return say(
            "Copy a brown power in the [{row}] of {who}.",
            "{who}の[{row}]の起動時能力を1つ、この鳥の能力として使う。",
            row=HABITAT_IDS[self.habitat],
            who=NEIGHBOURS[self.side],
        )

    def ask(self, seen: Table, step: i64) -> Text:
        if seen.automa is not None:
            return Text(
                "choose a bird in the tray whose power to copy.",
                "能力をまねる鳥を、カードトレイから選んでください。",
            )
        return Text(
            "choose a neighbour's bird whose power to copy.",
            "能力をまねる鳥を、隣の人の個人ボードから選んでください。",
        )

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        if kind_of(move) != COPY:
            return None
        if subject_of(move) in self.models(seen, seat_of(step)):
            return about(move, NO_EFFECT)
        return about(
            move, Text("This bird cannot copy {it}.", "この鳥は{it}の能力をまねられません。")
        )

    def worth(self) -> Worth:
        return Worth(points=0.4, food=0.4)


_AS_IF_PRINTED: Final = Text(  # O78
    "The power works as if printed on this bird: you pay, and this bird receives.",
    "この鳥に書かれた能力として使います。支払うのはあなたで、受け取るのはこの鳥です。",
)
_TRAY_FOR_AUTOMA: Final = Text(  # O75, S41
    "Against the Automa, copy a bird in the tray.", "オートマ戦では、カードトレイの鳥をまねます。"
)


@power(_AS_IF_PRINTED, LEFT_RULING, _TRAY_FOR_AUTOMA)
def copy_power(side: str, habitat: str) -> Effect:
    return CopyPower(side, habitat_number(habitat), BROWN)


@power(
    _AS_IF_PRINTED,
    Text(  # S88
        "A power that changes how its bird is played is chosen before you pay.",
        "プレイの仕方を変える能力は、支払いの前に選びます。",
    ),
    _TRAY_FOR_AUTOMA,
)
def copy_white_power() -> Effect:
    return CopyPower("left|right", NO_HABITAT, WHITE)


@final
class ActivatePredators(Effect):
    """The memo has a bit for each slot whose bird has hunted."""

    kind = "activate_predators"
    free = True

    def offer(self, table: Table, step: i64) -> None:
        player = owner_of(table, step)
        for slot in range(SLOTS):
            bird = player.bird_at(slot)
            if bird == NO_CARD or (memo_of(step) >> slot) & 1 != 0:
                continue
            hunts = BIRDS[bird].predator and BIRDS[bird].timing == BROWN
            if hunts and POWERS[bird].is_possible(table, seat_of(step), bird):
                table.offer(USE + bird)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        bird = subject_of(move)
        hunted = memo_of(step) | 1 << owner_of(table, step).slot_of(bird)
        table.push(with_memo(step & ~FORCED, hunted))
        table.push(POWERS[bird].step(seat_of(step), bird) | FORCED)

    def text(self) -> Text:
        return Text(
            "Use the brown power of each of your other predators.",
            "自分のほかの捕食の鳥すべての起動時能力を使う。",
        )

    def ask(self, seen: Table, step: i64) -> Text:
        return Text("choose the next predator to hunt.", "次に捕食させる鳥を選んでください。")

    def enough(self) -> Text:
        return Text("Hunt no more", "これ以上捕食しない")

    def worth(self) -> Worth:
        return Worth(points=1.0)


@power()
def activate_predators() -> Effect:
    return ActivatePredators()
