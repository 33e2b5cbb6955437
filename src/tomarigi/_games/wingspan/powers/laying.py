"""Laying and spending eggs (W35, P21-P23). Compiled."""

from typing import Any, final

from mypy_extensions import i64

from tomarigi._core.bits import lowest
from tomarigi._core.text import Text, same
from tomarigi._games.wingspan.powers.counts import Number, so_often, times_of
from tomarigi._games.wingspan.powers.effect import (
    Effect,
    again,
    again_as_it_was,
    follow,
    offer_skip_if_secret,
    owner_of,
)
from tomarigi._games.wingspan.powers.goods import add_egg, spend_egg
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.which import Which
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules.moves import CHOOSE_ROW, LAY, PAY_EGG, SKIP, kind_of, subject_of
from tomarigi._games.wingspan.rules.player import COLUMNS, NO_SLOT, SLOTS, Player
from tomarigi._games.wingspan.rules.steps import (
    FORCED,
    bird_of,
    is_forced,
    left_of,
    memo_of,
    seat_of,
    with_memo,
)
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import BIRDS, HABITAT_IDS, HABITATS
from tomarigi._games.wingspan.words.moves import usual_line
from tomarigi._games.wingspan.words.phrases import (
    NO_MORE_EGGS,
    NOT_ON_MAT,
    NOTHING_TO_PLAY,
    about,
    capital,
    in_order_to,
    still_left,
    you_may,
)
from tomarigi._games.wingspan.words.terms import NEST_IDS, bird_name, counted, nest_name, plain, say


def _lay(table: Table, step: i64, move: i64) -> i64:
    player = owner_of(table, step)
    slot = player.slot_of(subject_of(move))
    add_egg(player, slot)
    return slot


def _why_no_egg(player: Player, bird: i64, which: Which) -> Text | None:
    slot, name, limit = player.slot_of(bird), bird_name(bird), BIRDS[bird].egg_limit
    if limit == 0:
        return say(
            "{bird} has no nest to lay in.", "{bird}には巣がないので、卵を産めません。", bird=name
        )
    if not player.has_nest_at(slot, which.nest) and which.nest in NEST_IDS:
        return say(
            "{bird} does not have a {nest} nest.",
            "{bird}の巣は{nest}ではありません。",
            bird=name,
            nest=nest_name(which.nest),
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

    def __init__(
        self, which: Which, times: i64 = 1, one_each: bool = False, over_limit: i64 = 0
    ) -> None:
        super().__init__(times)
        self.which = which
        self.one_each = one_each
        self.over_limit = over_limit

    def offer(self, table: Table, step: i64) -> None:
        player = owner_of(table, step)
        slots = self.which.slots(player, bird_of(step)) & ~memo_of(step)
        while slots != 0:
            slot = lowest(slots)
            slots &= slots - 1
            has_room = player.room_at(slot) + self.over_limit > 0
            table.offer_if(LAY + player.bird_at(slot), i64(has_room))

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        slot = _lay(table, step, move)
        again(table, with_memo(step, memo_of(step) | 1 << slot) if self.one_each else step)

    def goods(self) -> list[str]:
        return ["egg"] * self.times

    def text(self) -> Text:
        if self.which.only_self:
            return say("Lay {n} [egg] here.", "この鳥に[egg]を{n}個産む。", n=self.times)
        return say(
            "Lay {n} [egg] on {birds}{over}.",
            "{birds}に{over}[egg]を{n}個産む。",
            n=self.times,
            birds=self.which.one(),
            over=Text(
                f", up to {self.over_limit} over its limit",
                f"、上限を{self.over_limit}個まで超えて",
            )
            if self.over_limit > 0
            else "",
        )

    def ask(self, seen: Table, step: i64) -> Text:
        left, nest = still_left(step, "個"), self.which.nest
        if self.which.only_self:
            return say(
                "lay an egg on this bird{left}.", "この鳥に卵を1個産めます{left}。", left=left
            )
        return say(
            "choose a bird{nest} to lay an egg on{left}.",
            "{nest}卵を産む鳥を選んでください{left}。",
            nest=say(" with a {nest} nest", "{nest}の巣の鳥から、", nest=nest_name(nest))
            if nest in NEST_IDS
            else "",
            left=left,
        )

    def enough(self) -> Text:
        return NO_MORE_EGGS

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        if kind_of(move) != LAY:
            return None
        player, bird, which = owner_of(seen, step), subject_of(move), self.which
        if player.slot_of(bird) == NO_SLOT:
            return about(move, NOT_ON_MAT)
        if which.only_self and bird != bird_of(step):
            only = Text("This egg can go only on {it}.", "この卵を産めるのは{it}だけです。")
            return about(LAY + bird_of(step), only)
        if which.except_self and bird == bird_of(step):
            other = Text(
                "This egg must go on a bird other than {it}.", "この卵は{it}以外の鳥に産みます。"
            )
            return about(move, other)
        had = Text(
            "{it} has had its egg: choose a different bird.",
            "{it}にはもう産みました。別の鳥を選んでください。",
        )
        unfit = which.refusal(player, bird_of(step), move)
        if unfit is not None and self.over_limit > 0:
            return unfit
        return _why_no_egg(player, bird, which) or unfit or about(move, had)

    def worth(self) -> Worth:
        return Worth(points=0.8)


@power(Text("A full nest takes no more eggs.", "配置上限に達した鳥には産めません。"))  # P7
def lay_egg(on: str, n: Number = 1, over_limit: int = 0, **which: Any) -> Effect:
    return so_often(n, LayEggs(Which(on, **which), times_of(n), over_limit=over_limit))


@final
class LayEggOnEach(Laying):
    """The memo is the first of the mat's `each` eggs a slot that is not yet asked about."""

    kind = "lay_egg_on_each"
    piecemeal = True

    def __init__(self, which: Which, each: i64 = 1) -> None:
        super().__init__()
        self.which = which
        self.each = each

    def next_egg(self, table: Table, step: i64) -> i64:
        player = owner_of(table, step)
        slots = self.which.slots(player, bird_of(step))
        for egg in range(memo_of(step), SLOTS * self.each):
            slot = egg // self.each
            if (slots >> slot) & 1 != 0 and player.room_at(slot) > 0:
                return egg
        return -1

    def offer(self, table: Table, step: i64) -> None:
        egg = self.next_egg(table, step)
        if egg >= 0:
            table.offer(LAY + owner_of(table, step).bird_at(egg // self.each))

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        self.skip(table, step)
        _lay(table, step, move)

    def skip(self, table: Table, step: i64) -> None:
        table.push(with_memo(step & ~FORCED, self.next_egg(table, step) + 1))

    def text(self) -> Text:
        return say(
            "{birds} lays {n} [egg].",
            "{birds}すべてに[egg]を{n}個ずつ産む。",
            birds=capital(self.which.each()),
            n=self.each,
        )

    def ask(self, seen: Table, step: i64) -> Text:
        return say(
            "{birds} may lay {eggs}. Next is {bird}.",
            "{birds}に{eggs}ずつ産めます。次は{bird}です。",
            birds=plain(self.which.each()),
            eggs=Text("an egg" if self.each == 1 else f"{self.each} eggs", f"卵を{self.each}個"),
            bird=bird_name(subject_of(seen.offered()[0])),
        )

    def declined(self, seen: Table, step: i64) -> Text:
        return about(seen.offered()[0], Text("Lay no egg on {it}", "{it}には産まない"))

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        if kind_of(move) != LAY:
            return None
        player = owner_of(seen, step)
        if player.slot_of(subject_of(move)) == NO_SLOT:
            return about(move, NOT_ON_MAT)
        return _why_no_egg(player, subject_of(move), self.which) or self.which.refusal(
            player, bird_of(step), move
        )

    def worth(self) -> Worth:
        return Worth(points=1.5 if self.which.placed else 2.0)


@final
class LayInEgglessRow(Effect):
    kind = "lay_in_eggless_row"
    free = True

    def __init__(self) -> None:
        super().__init__()
        self.rows = [LayEggOnEach(Which(habitat=habitat)) for habitat in HABITAT_IDS]

    def offer(self, table: Table, step: i64) -> None:
        player = owner_of(table, step)
        for row in range(HABITATS):
            eggs = [player.eggs_at(slot) for slot in range(row * COLUMNS, (row + 1) * COLUMNS)]
            if not any(eggs) and self.rows[row].is_possible(table, seat_of(step), bird_of(step)):
                table.offer(CHOOSE_ROW + row)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        follow(table, step, self.rows[subject_of(move)])

    def text(self) -> Text:
        return Text(
            "Choose a habitat with no [egg]. Each of your birds there lays 1.",
            "[egg]が1個もない生息地を1つ選び、そこの鳥すべてに1個ずつ産む。",
        )

    def ask(self, seen: Table, step: i64) -> Text:
        return Text(
            "choose a habitat with no eggs, to lay one on each bird there.",
            "卵が1個もない生息地を選ぶと、そこの鳥すべてに1個ずつ産めます。",
        )

    def worth(self) -> Worth:
        return Worth(points=1.5)


@power(
    Text(  # P22
        "This bird lays too if it fits, and no nest goes over its limit.",
        "条件に合えば、この鳥にも産みます。配置上限は超えられません。",
    )
)
def lay_egg_on_each(n: int = 1, **which: Any) -> Effect:
    if which.get("habitat") == "eggless":
        return LayInEgglessRow()
    return LayEggOnEach(Which(**which), n)


class PayEgg(Effect):
    """All of its `times` must be paid."""

    kind = "pay_egg"

    def __init__(self, which: Which, then: Effect, times: i64 = 1) -> None:
        super().__init__(times)
        self.which = which
        self.then = then

    def offer(self, table: Table, step: i64) -> None:
        player, before = owner_of(table, step), table.move_count
        slots = self.which.slots(player, bird_of(step))
        eggs: i64 = 0
        while slots != 0:
            slot = lowest(slots)
            slots &= slots - 1
            eggs += player.eggs_at(slot)
            table.offer_if(PAY_EGG + player.bird_at(slot), i64(player.eggs_at(slot) > 0))
        if eggs < left_of(step):
            table.move_count = before
        elif self.then.picky:
            player.eggs -= left_of(step)
            worthwhile = self.then.can_follow(table, step)
            player.eggs += left_of(step)
            if not worthwhile:
                table.move_count = before
            offer_skip_if_secret(table, step, self.then, before)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        player = owner_of(table, step)
        spend_egg(player, player.slot_of(subject_of(move)))
        if left_of(step) > 1:
            again_as_it_was(table, step | FORCED)
        else:
            follow(table, step, self.then)

    def goods(self) -> list[str]:
        return ["-egg"] * self.times + self.then.goods()

    def text(self) -> Text:
        source = Text(" from another bird", "ほかの鳥の") if self.which.except_self else same("")
        if self.which.placed:
            row = HABITAT_IDS[self.which.habitat]
            source = say(" from your [{row}]", "[{row}]の", row=row)
        pay = say(
            "Pay {n} [egg]{source}.", "{source}[egg]を{n}個支払う。", n=self.times, source=source
        )
        return in_order_to(pay, self.then.text())

    def ask(self, seen: Table, step: i64) -> Text:
        if seen.offered() == [SKIP]:
            return NOTHING_TO_PLAY
        if is_forced(step):
            left = still_left(step, "個")
            return say("choose an egg to pay{left}.", "支払う卵を選んでください{left}。", left=left)
        return you_may(self.text())

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        if kind_of(move) != PAY_EGG:
            return None
        player = owner_of(seen, step)
        if self.which.except_self and subject_of(move) == bird_of(step):
            other = Text(
                "The egg must come from a bird other than {it}.",
                "{it}以外の鳥の卵を支払ってください。",
            )
            return about(move, other)
        unfit = self.which.refusal(player, bird_of(step), move)
        if unfit is None and player.eggs_at(player.slot_of(subject_of(move))) == 0:
            return about(move, Text("{it} has no egg.", "{it}には卵がありません。"))
        return unfit

    def worth(self) -> Worth:
        return Worth(points=-0.5).plus(self.then.whole_worth().scaled(1.0 / float(self.times)))
