"""The passing of turns and rounds (W12, W13, W20, W47). Compiled."""

from typing import Final, final

from mypy_extensions import i64

from tomarigi._core.state import NOBODY
from tomarigi._games.wingspan.powers.base import FORCED, NOTHING, Effect, seat_of
from tomarigi._games.wingspan.powers.drawing import Discard
from tomarigi._games.wingspan.rules import events, tray
from tomarigi._games.wingspan.rules.actions import CHOOSE_ACTION
from tomarigi._games.wingspan.rules.automa import AUTOMA_SIDE
from tomarigi._games.wingspan.rules.goals import goal_count, goal_points
from tomarigi._games.wingspan.rules.solo import AUTOMA_TURN
from tomarigi._games.wingspan.rules.table import FIRST_PLAYER_STREAM, ROUNDS, Table, turns_in_round
from tomarigi._games.wingspan.sets.birds import NO_CARD, NO_HABITAT


def begin_turn(table: Table, first_asked: i64) -> None:
    """Give the turn to the next seat that has one left, or else end the round."""
    for places in range(table.seats):
        seat = table.seat_after(first_asked, places)
        player = table.players[seat]
        if player.turns_left > 0:
            table.active = seat
            if table.pink_triggers != 0:
                player.ready_pinks()
            table.push(HAND_ON.mat_step(seat))
            if table.automa is not None:
                table.push(AUTOMA_TURN.mat_step(seat))
            table.push(SETTLE_DEBTS.mat_step(seat))
            table.push(CHOOSE_ACTION.mat_step(seat) | FORCED)
            return
    mark_goal(table)
    end_round(table)


def mark_goal(table: Table) -> None:
    for seat in range(table.seats):
        table.players[seat].mark_goal(table.round, goal_count(table, table.round, seat))
    automa = table.automa
    if automa is not None:
        automa.goal_counts[table.round] = goal_count(table, table.round, AUTOMA_SIDE)


def end_round(table: Table) -> None:
    ended = table.round
    table.round += 1
    if table.events is not None:
        goal = i64(table.goals[ended]) * ROUNDS + ended
        automa = table.automa
        if automa is not None:
            table.tell(events.AUTOMA_COUNTED, AUTOMA_SIDE, goal, automa.cubes)
        for side in range(table.sides()):
            result = goal_count(table, ended, side) * 256 + goal_points(table, ended, side)
            table.tell(events.GOAL_SCORED, side, goal, result)
    if table.round == ROUNDS:
        table.active = NOBODY
        return
    tray.clear(table, NOBODY)
    tray.refill(table)
    table.first_player = table.seat_after(table.first_player, 1)
    begin_round(table)


def begin_round(table: Table) -> None:
    for player in table.players:
        player.turns_left = turns_in_round(table.round)
    table.tell(events.ROUND_BEGAN, table.first_player, table.round, 0)
    automa = table.automa
    if automa is not None:
        automa.begin_round(table.round)
        table.tell(events.AUTOMA_BEGAN, AUTOMA_SIDE, i64(table.goals[table.round]), table.round)
    begin_turn(table, table.first_player)


@final
class BeginGame(Effect):
    def run(self, table: Table, step: i64) -> None:
        table.first_player = table.chance.roll(FIRST_PLAYER_STREAM, table.seats)
        begin_round(table)


@final
class SettleDebts(Effect):
    """Discards put off until the end of the turn. What cannot be paid lapses (P25)."""

    def run(self, table: Table, step: i64) -> None:
        table.row = NO_HABITAT
        table.foods_taken = 0
        if table.discards_owed > 0:
            table.push(DISCARD_OWED.repeated(seat_of(step), NO_CARD, table.discards_owed) | FORCED)
            table.discards_owed = 0


@final
class HandOn(Effect):
    def run(self, table: Table, step: i64) -> None:
        tray.refill(table)
        table.turn += 1
        begin_turn(table, table.seat_after(seat_of(step), 1))


BEGIN_GAME: Final = BeginGame(uses_chance=True)
DISCARD_OWED: Final = Discard(NOTHING)
SETTLE_DEBTS: Final = SettleDebts()
HAND_ON: Final = HandOn(uses_chance=True)
