"""The passing of turns and rounds (W12, W13, W20, W47, E5, O21). Compiled.

Each end is a step, which pushes its parts last first. So any part may stop for a decision.
"""

from collections.abc import Sequence
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64

from tomarigi._core.state import NOBODY
from tomarigi._core.text import Text, plural
from tomarigi._games.wingspan.powers.drawing import Discard
from tomarigi._games.wingspan.powers.effect import NOTHING, Effect, follow, owner_of
from tomarigi._games.wingspan.powers.round_end import USE_END_POWERS, has_powers
from tomarigi._games.wingspan.rules import events, flock, tray
from tomarigi._games.wingspan.rules.actions import CHOOSE_ACTION
from tomarigi._games.wingspan.rules.automa import AUTOMA_SIDE
from tomarigi._games.wingspan.rules.food import NECTAR, ONE_NECTAR, amount
from tomarigi._games.wingspan.rules.goals import (
    COUNT_NOTHING,
    goal_count,
    goal_of,
    goal_points,
    turns_in,
)
from tomarigi._games.wingspan.rules.solo import AUTOMA_TURN, spend_nectar
from tomarigi._games.wingspan.rules.steps import FORCED, left_of, seat_of
from tomarigi._games.wingspan.rules.table import FIRST_PLAYER_STREAM, IN_TURN, ROUNDS, Table
from tomarigi._games.wingspan.sets.birds import NO_CARD, NO_HABITAT, TEAL, YELLOW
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
    if table.ruleset.expanded:
        table.players[seat].forget_turn()
        table.new_resets = 0
    table.players[seat].ready_pinks()
    table.push(HAND_ON.mat_step(seat))
    if table.automa is not None:
        table.push(AUTOMA_TURN.mat_step(seat))
    table.push(END_TURN.mat_step(seat))
    table.push(CHOOSE_ACTION.mat_step(seat) | FORCED)


def begin_round(table: Table) -> None:
    for player in table.players:
        player.turns_left = turns_in(table, table.round)
        player.take_back_cubes()
    table.tell(events.ROUND_BEGAN, table.first_player, table.round, 0)
    automa = table.automa
    if automa is not None:
        automa.begin_round(table.round)
        if goal_of(table, table.round).counts < COUNT_NOTHING:
            table.tell(events.AUTOMA_BEGAN, AUTOMA_SIDE, i64(table.goals[table.round]), table.round)
    table.dial = flock.BEFORE_ROUND
    begin_turn(table, flock.turn_dial(table) if table.ruleset.flock else table.first_player)


def lose_nectar(table: Table) -> None:
    """O19."""
    for seat in range(table.seats):
        lost = amount(table.players[seat].food, NECTAR)
        if lost > 0:
            table.players[seat].food -= lost * ONE_NECTAR
            table.tell(events.NECTAR_LOST, seat, lost, 0)


def announce_goal(table: Table) -> None:
    """Once each side's count is marked."""
    table.goals_scored = table.round + 1
    if table.events is None:
        return
    goal = events.pair(i64(table.goals[table.round]), table.round)
    table.tell(events.GOAL_DUE, NOBODY, i64(table.goals[table.round]), table.round)
    counts = goal_of(table, table.round).counts
    if counts == COUNT_NOTHING:
        return
    automa = table.automa
    if automa is not None and counts < COUNT_NOTHING:
        table.tell(events.AUTOMA_COUNTED, AUTOMA_SIDE, goal, automa.cubes)
    for side in range(table.sides()):
        count, points = goal_count(table, table.round, side), goal_points(table, table.round, side)
        table.tell(events.GOAL_SCORED, side, goal, events.pair(count, points))


def _next_first_player(table: Table) -> i64:
    """With the Duet map, whoever lost the goal (S21)."""
    if table.ruleset.duet and table.seats == 2:
        lead = goal_count(table, table.round, 0) - goal_count(table, table.round, 1)
        if lead != 0:
            return i64((lead > 0) != goal_of(table, table.round).fewest_wins)
    return table.seat_after(table.first_player, 1)


def close_round(table: Table) -> None:
    first_player = _next_first_player(table)
    table.stage = IN_TURN
    table.round += 1
    if table.round == ROUNDS:
        table.active = NOBODY
        return
    for _group in range(table.groups()):
        tray.clear(table, table.whose())
        tray.refill(table)
        table.turn_round()
    table.first_player = first_player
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
    is_stage = True

    def run(self, table: Table, step: i64) -> None:
        table.row = NO_HABITAT
        table.foods_taken = 0
        if table.ruleset.expanded:
            _settle_later_steps(table, seat_of(step))
        else:
            _settle_debt(table, seat_of(step))


def _settle_debt(table: Table, seat: i64) -> None:
    if table.discards_owed > 0:
        table.push(DISCARD_OWED.repeated(seat, NO_CARD, table.discards_owed) | FORCED)
        table.discards_owed = 0


def _settle_later_steps(table: Table, seat: i64) -> None:
    """The active player's own come first, then the others' clockwise (E22), then S32's."""
    if table.dial & 1 == 1 and len(table.held_back) + len(table.players[seat].parcel) > 0:
        follow(table, END_TURN.mat_step(seat), RELEASE)
    put_off = table.put_off
    table.put_off = vec[i64]()
    table.watching = vec[i64]()
    # The order is the player's (W20). A debt that the hand cannot meet is best let lapse first.
    lapses = len(table.players[seat].hand) < table.discards_owed
    for places in range(table.seats - 1, i64(-1), -1):
        if places == 0 and not lapses:
            _settle_debt(table, seat)
        for at in range(len(put_off) - 1, i64(-1), -1):
            if seat_of(put_off[at]) == table.seat_after(seat, places):
                table.push(put_off[at])
    _settle_debt(table, seat)


@final
class Release(Effect):
    """What was held back until this player's turn was over."""

    kind = "release"
    is_stage = True

    def run(self, table: Table, step: i64) -> None:
        player = owner_of(table, step)
        for card in player.parcel:
            table.give(seat_of(step), i64(card), 0)
        player.parcel = vec[i16]()
        for at in range(len(table.held_back) - 1, -1, -1):
            table.push(table.held_back[at])
        table.held_back = vec[i64]()


@final
class HandOn(Effect):
    kind = "hand_on"
    uses_chance = True
    is_stage = True

    def run(self, table: Table, step: i64) -> None:
        if table.ruleset.expanded:
            if len(table.put_off) > 0:  # by the Automa's turn, or by what was put off itself
                table.push(step)
                follow(table, step, END_TURN)
                return
            owner_of(table, step).forget_turn()
        tray.refill_all(table)
        seat = next_to_play(table, table.seat_after(seat_of(step), 1))
        if seat == NOBODY:
            table.push(END_ROUND.mat_step(seat_of(step)))
        else:
            table.turn += 1
            begin_turn(table, flock.turn_dial(table) if table.ruleset.flock else seat)


@final
class EndRound(Effect):
    """It belongs to the round's last turn."""

    kind = "end_round"

    def run(self, table: Table, step: i64) -> None:
        follow(table, step, END_GAME if table.round == ROUNDS - 1 else CLOSE_ROUND)
        follow(table, step, SCORE_GOAL)
        if table.ruleset.expanded:
            table.partner = NOBODY
            table.tell(events.POWERS_DUE, NOBODY, TEAL, table.round)
            _call_on_birds(table, TEAL)


def _call_on_birds(table: Table, timing: i64) -> None:
    """Clockwise from the round's first player (E6, O22)."""
    table.stage = timing
    for places in range(table.seats - 1, i64(-1), -1):
        table.push(CALL_ON.mat_step(table.seat_after(table.first_player, places)))


@final
class CallOn(Effect):
    kind = "call_on"

    def run(self, table: Table, step: i64) -> None:
        if has_powers(owner_of(table, step), table.stage):
            table.active = seat_of(step)
            follow(table, step, REFILL_TRAYS)
            follow(table, step, USE_END_POWERS)


@final
class RefillTrays(Effect):
    kind = "refill_trays"
    uses_chance = True

    def run(self, table: Table, step: i64) -> None:
        tray.refill_all(table)


@final
class AutomaSpendsNectar(Effect):
    kind = "automa_spends_nectar"
    uses_chance = True

    def run(self, table: Table, step: i64) -> None:
        spend_nectar(table)


@final
class ScoreGoal(Effect):
    kind = "score_goal"

    def run(self, table: Table, step: i64) -> None:
        if table.ruleset.nectar:
            lose_nectar(table)
            if table.automa is not None:
                follow(table, step, AUTOMA_SPENDS_NECTAR)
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
        if table.ruleset.expanded:
            table.tell(events.POWERS_DUE, NOBODY, YELLOW, table.round)
            _call_on_birds(table, YELLOW)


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
RELEASE: Final = Release()
CALL_ON: Final = CallOn()
REFILL_TRAYS: Final = RefillTrays()
AUTOMA_SPENDS_NECTAR: Final = AutomaSpendsNectar()
HAND_ON: Final = HandOn()
END_ROUND: Final = EndRound()
SCORE_GOAL: Final = ScoreGoal()
END_GAME: Final = EndGame()
CLOSE_ROUND: Final = CloseRound()
