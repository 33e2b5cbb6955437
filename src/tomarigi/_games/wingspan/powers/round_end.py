"""Teal and yellow powers (E5-E9, E53, O22-O25). Compiled."""

from collections.abc import Sequence
from typing import Final, final

from mypy_extensions import i64

from tomarigi._core.text import Text, sentences
from tomarigi._games.wingspan.powers.effect import POWERS, Effect, owner_of
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules.moves import USE, kind_of, subject_of
from tomarigi._games.wingspan.rules.player import NO_SLOT, SLOTS, Player
from tomarigi._games.wingspan.rules.steps import FORCED, seat_of
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import BIRDS, NO_CARD, YELLOW
from tomarigi._games.wingspan.words.phrases import NO_EFFECT, NOT_ON_MAT, about
from tomarigi._games.wingspan.words.terms import bird_name, plain, say


@final
class UseEndPowers(Effect):
    """One seat's birds of the table's stage, in any order. Those that are played meanwhile join."""

    kind = "end_powers"
    is_stage = True

    def offer(self, table: Table, step: i64) -> None:
        player = owner_of(table, step)
        for slot in range(SLOTS):
            bird = player.bird_at(slot)
            due = bird != NO_CARD and BIRDS[bird].timing == table.stage
            if (
                due
                and not player.pink_used_at(slot)
                and POWERS[bird].is_possible(table, seat_of(step), bird)
            ):
                table.offer(USE + bird)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        player, bird = owner_of(table, step), subject_of(move)
        player.use_pink(player.slot_of(bird))
        table.push(step)
        table.push(POWERS[bird].step(seat_of(step), bird) | FORCED)

    def skip(self, table: Table, step: i64) -> None:
        self.run(table, step)

    def run(self, table: Table, step: i64) -> None:
        player = owner_of(table, step)
        for slot in range(SLOTS):
            if (
                player.bird_at(slot) != NO_CARD
                and BIRDS[player.bird_at(slot)].timing == table.stage
            ):
                player.ready(slot)

    def prompt(self, seen: Table, step: i64, names: Sequence[str]) -> Text:
        when = Text("The round is over.", "ラウンド終了時です。")
        if seen.stage == YELLOW:
            when = Text("The game is ending.", "ゲーム終了時です。")
        if seen.move_count > 2:
            return sentences(
                when, Text("Choose the next power to use.", "次に使う能力を選んでください。")
            )
        bird = subject_of(seen.offered()[0])
        use = say(
            "Use {bird}? {power}",
            "{bird}の能力を使いますか？「{power}」",
            bird=bird_name(bird),
            power=plain(POWERS[bird].text()),
        )
        return sentences(when, use)

    def declined(self, seen: Table, step: i64) -> Text:
        return Text("Use no more powers", "これ以上能力を使わない")

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        if kind_of(move) != USE:
            return None
        player = owner_of(seen, step)
        slot = player.slot_of(subject_of(move))
        if slot == NO_SLOT:
            return about(move, NOT_ON_MAT)
        if BIRDS[subject_of(move)].timing != seen.stage:
            return about(
                move,
                Text(
                    "The power of {it} is not used now.",
                    "{it}の能力を使うタイミングではありません。",
                ),
            )
        if player.pink_used_at(slot):
            return about(move, Text("{it} has been used.", "{it}の能力は使用済みです。"))
        return about(move, NO_EFFECT)


USE_END_POWERS: Final = UseEndPowers()


def has_powers(player: Player, timing: i64) -> bool:
    for slot in range(SLOTS):
        bird = player.bird_at(slot)
        if bird != NO_CARD and BIRDS[bird].timing == timing and not BIRDS[bird].counts_double:
            return True
    return False


@final
class CountsDouble(Effect):
    """Goals read `Bird.counts_double`, so there is nothing to do."""

    def text(self) -> Text:
        return Text(
            "This bird counts as two for a goal that counts birds.",
            "鳥を数えるラウンド終了時目的では、この鳥を2羽と数える。",
        )

    def worth(self) -> Worth:
        return Worth(points=0.4)


@power(
    Text(  # E64
        "It must fit the goal. Its eggs, its cost and bonus cards are not doubled.",
        "目的の条件に合う場合だけです。卵、餌コスト、ボーナスカードは2倍になりません。",
    ),
    Text(
        "With the Duet map, it places up to two tokens.",
        "デュエットでは、トークンを2個まで置けます。",
    ),
)
def counts_double() -> Effect:
    return CountsDouble()
