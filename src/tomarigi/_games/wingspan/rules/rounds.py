"""The passing of turns and rounds (W12, W13, W20, W47). Compiled.

Each end is a step, which pushes its parts last first. So any part may stop for a decision.
"""

from collections.abc import Sequence
from typing import Final, final

from mypy_extensions import i64

from tomarigi._core.state import NOBODY
from tomarigi._core.text import Text, plural
from tomarigi._games.wingspan.powers.drawing import Discard
from tomarigi._games.wingspan.powers.effect import NOTHING, Effect, follow
from tomarigi._games.wingspan.rules import events, tray
from tomarigi._games.wingspan.rules.actions import CHOOSE_ACTION
from tomarigi._games.wingspan.rules.automa import AUTOMA_SIDE
from tomarigi._games.wingspan.rules.goals import goal_count, goal_points
from tomarigi._games.wingspan.rules.solo import AUTOMA_TURN
from tomarigi._games.wingspan.rules.steps import FORCED, left_of, seat_of
from tomarigi._games.wingspan.rules.table import FIRST_PLAYER_STREAM, ROUNDS, Table, turns_in_round
from tomarigi._games.wingspan.sets.birds import NO_CARD, NO_HABITAT
from tomarigi._games.wingspan.words.terms import say


def next_to_play(table: Table, first_asked: i64) -> i64:
    """The next seat that has a turn left; NOBODY once the round's turns are used."""
    for places in range(table.seats):
        seat = table.seat_after(first_asked, places)
        if table.players[seat].turns_left > 0:
            return seat
    return NOBODY


def begin_turn(table: Table, seat: i64) -> None:
    table.active = seat
    if table.pink_triggers != 0:
        table.players[seat].ready_pinks()
    table.push(HAND_ON.mat_step(seat))
    if table.automa is not None:
        table.push(AUTOMA_TURN.mat_step(seat))
    table.push(END_TURN.mat_step(seat))
    table.push(CHOOSE_ACTION.mat_step(seat) | FORCED)


def begin_round(table: Table) -> None:
    for player in table.players:
        player.turns_left = turns_in_round(table.round)
    table.tell(events.ROUND_BEGAN, table.first_player, table.round, 0)
    automa = table.automa
    if automa is not None:
        automa.begin_round(table.round)
        table.tell(events.AUTOMA_BEGAN, AUTOMA_SIDE, i64(table.goals[table.round]), table.round)
    begin_turn(table, table.first_player)


def announce_goal(table: Table) -> None:
    """Once each side's count is marked."""
    table.goals_scored = table.round + 1
    if table.events is None:
        return
    goal = events.pair(i64(table.goals[table.round]), table.round)
    automa = table.automa
    if automa is not None:
        table.tell(events.AUTOMA_COUNTED, AUTOMA_SIDE, goal, automa.cubes)
    for side in range(table.sides()):
        count, points = goal_count(table, table.round, side), goal_points(table, table.round, side)
        table.tell(events.GOAL_SCORED, side, goal, events.pair(count, points))


def close_round(table: Table) -> None:
    table.round += 1
    if table.round == ROUNDS:
        table.active = NOBODY
        return
    tray.clear(table, NOBODY)
    tray.refill(table)
    table.first_player = table.seat_after(table.first_player, 1)
    begin_round(table)


@final
class BeginGame(Effect):
    kind = "begin_game"
    uses_chance = True

    def run(self, table: Table, step: i64) -> None:
        table.first_player = table.chance.roll(FIRST_PLAYER_STREAM, table.seats)
        begin_round(table)


@final
class DiscardOwed(Discard):
    """What cannot be paid lapses (P25)."""

    def prompt(self, seen: Table, step: i64, names: Sequence[str]) -> Text:
        return say(
            "End of your turn: discard {cards}, the price of drawing with a bird's power.",
            "手番の終わりです。能力でカードを獲得した代わりに、手札を{left}枚捨ててください。",
            cards=plural(left_of(step), "card"),
            left=left_of(step),
        )

    def why(self, step: i64, move: i64) -> Text:
        return Text(" at the end of the turn", "手番の終わりに")

    def ends_alike(self, seen: Table, step: i64) -> bool:
        return len(seen.players[seat_of(step)].hand) <= left_of(step)


@final
class EndTurn(Effect):
    """What was put off until the end of the turn."""

    kind = "end_turn"

    def run(self, table: Table, step: i64) -> None:
        table.row = NO_HABITAT
        table.foods_taken = 0
        if table.discards_owed > 0:
            table.push(DISCARD_OWED.repeated(seat_of(step), NO_CARD, table.discards_owed) | FORCED)
            table.discards_owed = 0


@final
class HandOn(Effect):
    kind = "hand_on"
    uses_chance = True

    def run(self, table: Table, step: i64) -> None:
        tray.refill(table)
        seat = next_to_play(table, table.seat_after(seat_of(step), 1))
        if seat == NOBODY:
            table.push(END_ROUND.mat_step(seat_of(step)))
        else:
            table.turn += 1
            begin_turn(table, seat)


@final
class EndRound(Effect):
    """It belongs to the round's last turn."""

    kind = "end_round"

    def run(self, table: Table, step: i64) -> None:
        follow(table, step, END_GAME if table.round == ROUNDS - 1 else CLOSE_ROUND)
        follow(table, step, SCORE_GOAL)


@final
class ScoreGoal(Effect):
    kind = "score_goal"

    def run(self, table: Table, step: i64) -> None:
        for seat in range(table.seats):
            table.players[seat].mark_goal(table.round, goal_count(table, table.round, seat))
        automa = table.automa
        if automa is not None:
            automa.goal_counts[table.round] = goal_count(table, table.round, AUTOMA_SIDE)
        announce_goal(table)


@final
class EndGame(Effect):
    """What comes between the last goal and the final scoring."""

    kind = "end_game"

    def run(self, table: Table, step: i64) -> None:
        follow(table, step, CLOSE_ROUND)


@final
class CloseRound(Effect):
    kind = "close_round"
    uses_chance = True

    def run(self, table: Table, step: i64) -> None:
        table.turn += 1
        close_round(table)


BEGIN_GAME: Final = BeginGame()
DISCARD_OWED: Final = DiscardOwed(NOTHING)
END_TURN: Final = EndTurn()
HAND_ON: Final = HandOn()
END_ROUND: Final = EndRound()
SCORE_GOAL: Final = ScoreGoal()
END_GAME: Final = EndGame()
CLOSE_ROUND: Final = CloseRound()
