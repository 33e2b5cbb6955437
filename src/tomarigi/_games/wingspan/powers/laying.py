"""Laying and spending eggs (W35, P21-P23). Compiled."""

from typing import Final, final

from mypy_extensions import i64

from tomarigi._games.wingspan.powers.base import (
    NOTHING,
    Effect,
    again,
    again_as_it_was,
    bird_of,
    follow,
    memo_of,
    seat_of,
    with_memo,
)
from tomarigi._games.wingspan.rules.moves import LAY, PAY_EGG, subject_of
from tomarigi._games.wingspan.rules.player import SLOTS
from tomarigi._games.wingspan.rules.table import Table

# Which of a player's birds an effect may touch.
WHICH_IDS: Final = ("any", "self", "other")
ANY_BIRD: Final[i64] = 0
THIS_BIRD: Final[i64] = 1
OTHER_BIRD: Final[i64] = 2


def allows(which: i64, step: i64, bird: i64) -> bool:
    return which == ANY_BIRD or (which == THIS_BIRD) == (bird == bird_of(step))


def _add_eggs(table: Table, step: i64, move: i64, count: i64) -> i64:
    player = table.players[seat_of(step)]
    slot = player.slot_of(subject_of(move))
    player.add_eggs(slot, count)
    return slot


@final
class LayEggs(Effect):
    """With `one_each`, the memo has a bit for each slot that has had its egg."""

    def __init__(self, which: i64, nest: i64, times: i64 = 1, one_each: bool = False) -> None:
        super().__init__(times)
        self.which = which
        self.nest = nest
        self.one_each = one_each

    def offer(self, table: Table, step: i64) -> None:
        player = table.players[seat_of(step)]
        for slot in range(SLOTS):
            if (
                player.room_at(slot) > 0
                and player.has_nest_at(slot, self.nest)
                and allows(self.which, step, player.bird_at(slot))
                and (memo_of(step) >> slot) & 1 == 0
            ):
                table.offer(LAY + player.bird_at(slot))

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        slot = _add_eggs(table, step, move, 1)
        again(table, with_memo(step, memo_of(step) | 1 << slot) if self.one_each else step)


@final
class LayEggOnEach(Effect):
    """Asks about one bird at a time. The memo is the first slot not yet asked about."""

    def __init__(self, nest: i64) -> None:
        super().__init__()
        self.nest = nest

    def next_slot(self, table: Table, step: i64) -> i64:
        player = table.players[seat_of(step)]
        for slot in range(memo_of(step), SLOTS):
            if player.room_at(slot) > 0 and player.has_nest_at(slot, self.nest):
                return slot
        return SLOTS

    def offer(self, table: Table, step: i64) -> None:
        slot = self.next_slot(table, step)
        if slot < SLOTS:
            table.offer(LAY + table.players[seat_of(step)].bird_at(slot))

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        table.push(with_memo(step, _add_eggs(table, step, move, 1) + 1))

    def skip(self, table: Table, step: i64) -> None:
        table.push(with_memo(step, self.next_slot(table, step) + 1))


@final
class PayEgg(Effect):
    def __init__(self, which: i64, then: Effect) -> None:
        super().__init__()
        self.which = which
        self.then = then

    def offer(self, table: Table, step: i64) -> None:
        player = table.players[seat_of(step)]
        for slot in range(SLOTS):
            if player.eggs_at(slot) > 0 and allows(self.which, step, player.bird_at(slot)):
                table.offer(PAY_EGG + player.bird_at(slot))

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        _add_eggs(table, step, move, -1)
        again_as_it_was(table, step)
        if self.then is not NOTHING:
            follow(table, step, self.then)
