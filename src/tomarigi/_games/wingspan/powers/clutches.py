"""Powers that pay eggs, or that lay or pay many at once (P23, O47, S66). Compiled."""

from collections.abc import Sequence
from typing import Any, Final, final

from mypy_extensions import i64

from tomarigi._core.text import Text, sentences
from tomarigi._games.wingspan.powers.effect import Effect, PerPayment, Unchosen, owner_of, tell
from tomarigi._games.wingspan.powers.goods import add_egg, spend_egg
from tomarigi._games.wingspan.powers.laying import Laying, PayEgg
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.which import Which
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules import patterns
from tomarigi._games.wingspan.rules.moves import (
    CHOOSE_NEST,
    LAY,
    PAY_EGG,
    SKIP,
    kind_of,
    subject_of,
)
from tomarigi._games.wingspan.rules.player import ALL_SLOTS, SLOTS, Player
from tomarigi._games.wingspan.rules.steps import FORCED, bird_of, memo_of, with_memo
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.words.phrases import (
    NO_MORE_EGGS,
    STAR_RULING,
    about,
    choose_for,
    of_step,
)
from tomarigi._games.wingspan.words.terms import counted, say


@final
class PayClutch(Effect):
    kind = "pay_clutch"

    def __init__(self, which: Which, then: PerPayment) -> None:
        super().__init__()
        self.which = which
        self.then = then

    def offer(self, table: Table, step: i64) -> None:
        player = owner_of(table, step)
        slots = self.which.slots(player, bird_of(step))
        for slot in range(SLOTS):
            if (slots >> slot) & 1 != 0 and player.eggs_at(slot) > 0:
                table.offer(PAY_EGG + player.bird_at(slot))

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        player = owner_of(table, step)
        slot = player.slot_of(subject_of(move))
        eggs = player.eggs_at(slot)
        player.add_eggs(slot, -eggs)
        self.then.after_payment(table, step, eggs)

    def text(self) -> Text:
        pay = say("Pay all [egg] from {it}.", "{it}1羽の[egg]をすべて支払う。", it=self.which.one())
        return sentences(pay, self.then.text_for_each())

    def ask(self, seen: Table, step: i64) -> Text:
        return choose_for(Text("a bird", "鳥"), self.text())

    def label(self, seen: Table, step: i64, move: i64, names: Sequence[str]) -> Text:
        if move == SKIP:
            return self.declined(seen, step)
        return about(move, Text("Pay all the eggs from {it}", "{it}の卵をすべて支払う"))

    def told(self, step: i64, move: i64, reader: i64) -> Text | None:
        return Text(
            "{who} paid all the eggs from {it}{why}.", "{who}が{why}{it}の卵をすべて支払いました。"
        )

    def worth(self) -> Worth:
        return self.then.worth()


@final
class PayEggFromEach(Unchosen):
    kind = "pay_egg_from_each"

    def __init__(self, which: Which, then: PerPayment) -> None:
        super().__init__()
        self.which = which
        self.then = then

    def _payers(self, table: Table, step: i64) -> list[int]:
        player = owner_of(table, step)
        slots = self.which.slots(player, bird_of(step))
        return [at for at in range(SLOTS) if (slots >> at) & 1 != 0 and player.eggs_at(at) > 0]

    def is_ready(self, table: Table, step: i64) -> bool:
        return len(self._payers(table, step)) > 0

    def happen(self, table: Table, step: i64) -> None:
        payers = self._payers(table, step)
        for slot in payers:
            spend_egg(owner_of(table, step), slot)
        tell(table, step, len(payers))
        self.then.after_payment(table, step, len(payers))

    def text(self) -> Text:
        pay = say(
            "Pay 1 [egg] from {birds} that has one.",
            "{birds}のうち、[egg]がある鳥すべてから1個ずつ支払う。",
            birds=self.which.each(),
        )
        return sentences(pay, self.then.text_for_each())

    def narrate(self, step: i64, value: i64, reader: i64, names: Sequence[str]) -> Text | None:
        line = Text(
            "{who} paid {eggs} to use {bird}.",
            "{who}が{bird}の能力を使うために、{eggs}を支払いました。",
        )
        return of_step(step, names, line, eggs=counted(value, "egg"))

    def worth(self) -> Worth:
        return self.then.worth().scaled(1.5)


@power()
def pay_egg(source: str, then: Effect, n: int = 1, **which: Any) -> Effect:
    if source in ("any", "other"):
        return PayEgg(Which(source, **which), then, n)
    assert isinstance(then, PerPayment)
    if source == "clutch":
        return PayClutch(Which(**which), then)
    return PayEggFromEach(Which(**which), then)


_NEST_BITS: Final[i64] = 4


@final
class LayOnGroup(Laying):
    """The memo is the nest, once chosen. Above it are the group's birds that have had no egg."""

    kind = "lay_on_group"

    def _open(self, player: Player, nest: i64) -> i64:
        slots: i64 = 0
        for slot in range(SLOTS):
            if player.has_nest_at(slot, nest) and player.room_at(slot) > 0:
                slots |= 1 << slot
        return slots

    def offer(self, table: Table, step: i64) -> None:
        player, memo = owner_of(table, step), memo_of(step)
        if memo == 0:
            for nest in range(patterns.NEST_TYPES):
                if self._open(player, 1 << nest) != 0:
                    table.offer(CHOOSE_NEST + nest)
            return
        slots = self._open(player, memo & 15) & ((memo >> _NEST_BITS) or ALL_SLOTS)
        for slot in range(SLOTS):
            if (slots >> slot) & 1 != 0:
                table.offer(LAY + player.bird_at(slot))

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        if kind_of(move) == CHOOSE_NEST:
            table.push(with_memo(step, 1 << subject_of(move)) | FORCED)
            return
        player, nest = owner_of(table, step), memo_of(step) & 15
        slot = player.slot_of(subject_of(move))
        add_egg(player, slot)
        group = (memo_of(step) >> _NEST_BITS) or patterns.nest_group(player, slot, nest)
        if group != 1 << slot:
            table.push(with_memo(step & ~FORCED, nest | (group - (1 << slot)) << _NEST_BITS))

    def text(self) -> Text:
        return Text(
            "Choose a joined group of your birds with one nest type. Each lays 1 [egg].",
            "巣の種類が同じで縦横につながった鳥の一団を選び、すべてに[egg]を1個ずつ産む。",
        )

    def ask(self, seen: Table, step: i64) -> Text:
        if memo_of(step) == 0:
            return Text(
                "choose a nest type. One joined group of birds with it lays an egg each.",
                "巣の種類を選んでください。その巣でつながった鳥の一団に、卵を1個ずつ産みます。",
            )
        if memo_of(step) >> _NEST_BITS == 0:
            return Text(
                "choose any bird of the group that is to lay.",
                "卵を産む一団の鳥を1羽選んでください。",
            )
        return Text("lay an egg on the next bird of the group.", "同じ一団の次の鳥に卵を産めます。")

    def enough(self) -> Text:
        return NO_MORE_EGGS

    def ends_alike(self, seen: Table, step: i64) -> bool:
        return memo_of(step) >> _NEST_BITS != 0

    def worth(self) -> Worth:
        return Worth(points=2.5)


@power(
    Text("Full nests still join the group.", "配置上限に達した鳥も、つながりには数えます。"),
    STAR_RULING,
)
def lay_egg_on_group() -> Effect:
    return LayOnGroup()
