"""Laying and spending eggs (W35, P21-P23). Compiled."""

from typing import Final, final

from mypy_extensions import i64

from tomarigi._core.text import Text, same
from tomarigi._games.wingspan.powers.effect import Effect, again, again_as_it_was, follow, owner_of
from tomarigi._games.wingspan.powers.goods import add_egg, spend_egg
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules.moves import LAY, PAY_EGG, kind_of, subject_of
from tomarigi._games.wingspan.rules.player import SLOTS, Player
from tomarigi._games.wingspan.rules.steps import bird_of, memo_of, with_memo
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import ANY_NEST, BIRDS, nest_of
from tomarigi._games.wingspan.words.moves import usual_line
from tomarigi._games.wingspan.words.phrases import NOT_ON_MAT, about, clause, still_left
from tomarigi._games.wingspan.words.terms import NEST_IDS, bird_name, counted, nest_name, say

# Which of a player's birds an effect may touch.
_WHICH_IDS: Final = ("any", "self", "other")
ANY_BIRD: Final[i64] = 0
THIS_BIRD: Final[i64] = 1
OTHER_BIRD: Final[i64] = 2


def _allows(which: i64, step: i64, bird: i64) -> bool:
    return which == ANY_BIRD or (which == THIS_BIRD) == (bird == bird_of(step))


def _lay(table: Table, step: i64, move: i64) -> i64:
    player = owner_of(table, step)
    slot = player.slot_of(subject_of(move))
    add_egg(player, slot)
    return slot


def _why_no_egg(player: Player, bird: i64, nest: i64) -> Text | None:
    slot, name, limit = player.slot_of(bird), bird_name(bird), BIRDS[bird].egg_limit
    if limit == 0:
        return say(
            "{bird} has no nest to lay in.", "{bird}には巣がないので、卵を産めません。", bird=name
        )
    if not player.has_nest_at(slot, nest):
        return say(
            "{bird} does not have a {nest} nest.",
            "{bird}の巣は{nest}ではありません。",
            bird=name,
            nest=nest_name(nest),
        )
    if player.room_at(slot) <= 0:
        return say(
            "{bird} has a full nest: its limit is {eggs}.",
            "{bird}の巣はいっぱいです（上限は{eggs}）。",
            bird=name,
            eggs=counted(limit, "egg"),
        )
    return None


class Laying(Effect):
    free = True

    def told(self, step: i64, move: i64, reader: i64) -> Text | None:
        if move != LAY + bird_of(step):
            return usual_line(move)
        return Text(
            "{who}'s {it} laid an egg by its own power.",
            "{who}の{it}が、自分の能力で卵を1個産みました。",
        )


@final
class LayEggs(Laying):
    """With `one_each`, the memo has a bit for each slot that has had its egg."""

    kind = "lay_eggs"

    def __init__(self, which: i64, nest: i64, times: i64 = 1, one_each: bool = False) -> None:
        super().__init__(times)
        self.which = which
        self.nest = nest
        self.one_each = one_each

    def offer(self, table: Table, step: i64) -> None:
        player = owner_of(table, step)
        for slot in range(SLOTS):
            if (
                player.room_at(slot) > 0
                and player.has_nest_at(slot, self.nest)
                and _allows(self.which, step, player.bird_at(slot))
                and (memo_of(step) >> slot) & 1 == 0
            ):
                table.offer(LAY + player.bird_at(slot))

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        slot = _lay(table, step, move)
        again(table, with_memo(step, memo_of(step) | 1 << slot) if self.one_each else step)

    def text(self) -> Text:
        if self.which == THIS_BIRD:
            return say("Lay {n} [egg] here.", "この鳥に[egg]を{n}個産む。", n=self.times)
        other = self.which == OTHER_BIRD
        if self.nest == ANY_NEST:
            birds = Text("any of your birds", "自分の好きな鳥")
            birds = Text("another of your birds", "自分のほかの鳥") if other else birds
        else:
            birds = say(
                "{which} [{nest}] nester",
                "{which}[{nest}]の巣の鳥",
                which=Text("another", "ほかの") if other else Text("a", ""),
                nest=NEST_IDS[self.nest],
            )
        line = Text("Lay {n} [egg] on {birds}.", "{birds}に[egg]を{n}個産む。")
        return say(line.en, line.ja, n=self.times, birds=birds)

    def ask(self, seen: Table, step: i64) -> Text:
        if self.which == THIS_BIRD:
            return Text("lay an egg on this bird.", "この鳥に卵を1個産めます。")
        return say(
            "choose a bird{nest} to lay an egg on{left}.",
            "{nest}卵を産む鳥を選んでください{left}。",
            nest=same("")
            if self.nest == ANY_NEST
            else say(" with a {nest} nest", "{nest}の巣の鳥から、", nest=nest_name(self.nest)),
            left=still_left(step, "個"),
        )

    def enough(self) -> Text:
        return Text("Lay no more eggs", "これ以上産まない")

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        if kind_of(move) != LAY:
            return None
        player, bird = owner_of(seen, step), subject_of(move)
        if player.slot_of(bird) < 0:
            return about(move, NOT_ON_MAT)
        if _allows(self.which, step, bird):
            had = Text(
                "{it} has had its egg: choose a different bird.",
                "{it}にはもう産みました。別の鳥を選んでください。",
            )
            return _why_no_egg(player, bird, self.nest) or about(move, had)
        only = Text("This egg can go only on {it}.", "この卵を産めるのは{it}だけです。")
        other = Text(
            "This egg must go on a bird other than {it}.", "この卵は{it}以外の鳥に産みます。"
        )
        return about(LAY + bird_of(step), only if self.which == THIS_BIRD else other)

    def worth(self) -> Worth:
        return Worth(points=0.8)


@power(Text("A full nest takes no more eggs.", "配置上限に達した鳥には産めません。"))  # P7
def lay_egg(on: str, nest: str = "any", n: int = 1) -> Effect:
    return LayEggs(_WHICH_IDS.index(on), nest_of(nest), n)


@final
class LayEggOnEach(Laying):
    """The memo is the first slot not yet asked about."""

    kind = "lay_egg_on_each"
    piecemeal = True

    def __init__(self, nest: i64) -> None:
        super().__init__()
        self.nest = nest

    def next_slot(self, table: Table, step: i64) -> i64:
        player = owner_of(table, step)
        for slot in range(memo_of(step), SLOTS):
            if player.room_at(slot) > 0 and player.has_nest_at(slot, self.nest):
                return slot
        return SLOTS

    def offer(self, table: Table, step: i64) -> None:
        slot = self.next_slot(table, step)
        if slot < SLOTS:
            table.offer(LAY + owner_of(table, step).bird_at(slot))

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        table.push(with_memo(step, _lay(table, step, move) + 1))

    def skip(self, table: Table, step: i64) -> None:
        table.push(with_memo(step, self.next_slot(table, step) + 1))

    def text(self) -> Text:
        return say(
            "Each of your [{nest}] nesters lays 1 [egg].",
            "自分の[{nest}]の巣の鳥すべてに[egg]を1個ずつ産む。",
            nest=NEST_IDS[self.nest],
        )

    def ask(self, seen: Table, step: i64) -> Text:
        return say(
            "each of your {nest} nesters may lay an egg. Next is {bird}.",
            "{nest}の巣の鳥に卵を1個ずつ産めます。次は{bird}です。",
            nest=nest_name(self.nest),
            bird=bird_name(subject_of(seen.offered()[0])),
        )

    def declined(self, seen: Table, step: i64) -> Text:
        return about(seen.offered()[0], Text("Lay no egg on {it}", "{it}には産まない"))

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        if kind_of(move) != LAY:
            return None
        if owner_of(seen, step).slot_of(subject_of(move)) < 0:
            return about(move, NOT_ON_MAT)
        return _why_no_egg(owner_of(seen, step), subject_of(move), self.nest)

    def worth(self) -> Worth:
        return Worth(points=2.0)


@power(
    Text(  # P22
        "This covers all three habitats, and this bird too if its nest matches.",
        "3つの生息地すべてが対象です。巣の種類が合えば、この鳥にも産みます。",
    )
)
def lay_egg_on_each(nest: str) -> Effect:
    return LayEggOnEach(nest_of(nest))


class PayEgg(Effect):
    kind = "pay_egg"

    def __init__(self, which: i64, then: Effect) -> None:
        super().__init__()
        self.which = which
        self.then = then

    def offer(self, table: Table, step: i64) -> None:
        player = owner_of(table, step)
        for slot in range(SLOTS):
            if player.eggs_at(slot) > 0 and _allows(self.which, step, player.bird_at(slot)):
                table.offer(PAY_EGG + player.bird_at(slot))

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        player = owner_of(table, step)
        spend_egg(player, player.slot_of(subject_of(move)))
        again_as_it_was(table, step)
        follow(table, step, self.then)

    def text(self) -> Text:
        return say(
            "Pay 1 [egg]{source} to {then}",
            "{source}[egg]を1個支払い、{then}",
            source=Text(" from another bird", "ほかの鳥の") if self.which == OTHER_BIRD else "",
            then=clause(self.then.text()),
        )

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        if kind_of(move) != PAY_EGG:
            return None
        if owner_of(seen, step).slot_of(subject_of(move)) < 0:
            return about(move, NOT_ON_MAT)
        if _allows(self.which, step, subject_of(move)):
            return about(move, Text("{it} has no egg.", "{it}には卵がありません。"))
        other = Text(
            "The egg must come from a bird other than {it}.", "{it}以外の鳥の卵を支払ってください。"
        )
        return about(move, other)

    def worth(self) -> Worth:
        return Worth(points=-0.5).plus(self.then.whole_worth())


@power(Text("The egg may come from any habitat.", "卵はどの生息地から支払ってもかまいません。"))
def pay_egg(source: str, then: Effect) -> Effect:
    return PayEgg(_WHICH_IDS.index(source), then)
