"""Steps for other players, which in Flock mode may have to wait (S32, S33). Compiled."""

from typing import Final

from mypy_extensions import i64

from tomarigi._core.state import NOBODY
from tomarigi._games.wingspan.powers.effect import Effect
from tomarigi._games.wingspan.powers.hoard import let_automa_have
from tomarigi._games.wingspan.rules.piles import plus
from tomarigi._games.wingspan.rules.steps import bird_of
from tomarigi._games.wingspan.rules.supply import group_of
from tomarigi._games.wingspan.rules.table import Table

CAN_WAIT: Final[dict[str, Effect]] = {}  # by spelling, which is how a position names them


def can_wait(effect: Effect, spelling: str = "") -> Effect:
    effect.spelling = effect.spelling or spelling
    assert effect.spelling, effect.kind
    CAN_WAIT.setdefault(effect.spelling, effect)
    return effect


def push_for(table: Table, touched: i64, step: i64) -> None:
    """Push a step that touches a player, or hold it back until that player's turn is over."""
    if table.is_yet_to_play(touched):
        table.held_back = plus(table.held_back, step)
    else:
        table.push(step)


def share(table: Table, step: i64, side: i64, effect: Effect) -> None:
    """Give a side its part in the step's power."""
    if side < table.seats:
        push_for(table, side, effect.part(side, bird_of(step)))
    else:
        let_automa_have(table, step, effect.goods())


def group_from(table: Table, first: i64) -> list[int]:
    """The seats that share a feeder and a tray with this one, clockwise from it."""
    seats: list[int] = [table.seat_after(first, places) for places in range(table.seats)]
    return [seat for seat in seats if table.far is None or group_of(seat) == group_of(first)]


def other_group(table: Table, owner: i64) -> list[int]:
    """In the order in which it picks: from its active player, or else its next first player."""
    if table.far is None:
        return []
    first = table.partner
    places: i64 = 0
    while first == NOBODY or group_of(first) == group_of(owner):
        places += 1
        first = table.seat_after(table.first_player, places)
    return group_from(table, first)
