"""Wingspan for the learning bots. Compiled."""

from typing import Final, final

from mypy_extensions import i64, u64

from tomarigi._core.chance import Random
from tomarigi._core.state import NOBODY, State
from tomarigi._games.wingspan.bots import opening
from tomarigi._games.wingspan.bots.features import add_position
from tomarigi._games.wingspan.bots.heuristic import MEDIUM, best_choice
from tomarigi._games.wingspan.bots.layout import LAYOUT
from tomarigi._games.wingspan.bots.luck import TurnsLuck
from tomarigi._games.wingspan.bots.routine import (
    NO_MOVE,
    choices,
    decide_with_routine,
    pass_to,
    position_after,
    sensible_moves,
    turns_to_play,
)
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._kit.bots.learning.batch import Batch
from tomarigi._kit.bots.learning.lens import Lens


@final
class WingspanLens(Lens):
    def sole_choice(self, state: State) -> i64:
        assert isinstance(state, Wingspan)
        if state.drafting:
            return NO_MOVE
        moves = sensible_moves(state, True)
        return moves[0] if len(moves) == 1 else NO_MOVE

    def rule_of_thumb(self, state: State) -> i64:
        assert isinstance(state, Wingspan)
        if (move := self.sole_choice(state)) != NO_MOVE:
            return move
        return best_choice(state, state.to_move, Random(u64(state.turn)), MEDIUM, True)

    def add_choices(self, state: State, seat: i64, batch: Batch) -> None:
        assert isinstance(state, Wingspan)
        for move, after in choices(state, seat, False):
            add_position(after, seat, move, batch)

    def add_main_choices(self, state: State, seat: i64, batch: Batch) -> None:
        assert isinstance(state, Wingspan)
        for move, after in choices(state, seat, True):
            add_position(after, seat, move, batch)

    def next_choice(self, state: State, seat: i64, move: i64) -> State | None:
        assert isinstance(state, Wingspan)
        if state.drafting:
            return None
        after = position_after(state, move)
        return after if after.to_move == seat else None

    def next_turn(self, state: State, seat: i64, move: i64) -> State | None:
        assert isinstance(state, Wingspan)
        if state.drafting:
            return None
        after = position_after(state, move)
        return after if pass_to(after, seat) else None

    def draft_plans(self, state: State, seat: i64) -> list[list[int]]:
        assert isinstance(state, Wingspan)
        if not state.drafting:
            return []
        player = state.players[seat]
        return [opening.picks_left(player, plan) for plan in opening.plans(player)]

    def play_line(self, state: State, seat: i64, moves: list[int]) -> None:
        assert isinstance(state, Wingspan)
        if state.drafting:
            super().play_line(state, seat, moves)
            return
        for move in moves:
            if state.to_move == seat and move in state.offered():  # in any world, not just one
                decide_with_routine(state, move)
        if state.to_move == NOBODY:
            state.advance(True)

    def turns_left(self, state: State, seat: i64) -> i64:
        assert isinstance(state, Wingspan)
        return turns_to_play(state, seat)

    def repays_search(self, state: State) -> bool:
        """The coach ranks every opening hand, and those are too many to play ahead."""
        assert isinstance(state, Wingspan)
        return not state.drafting

    def pin_luck(self, state: State) -> None:
        chance = state.chance
        if not isinstance(chance, TurnsLuck):
            state.chance = TurnsLuck(chance.seed, state.turn)
        elif chance.turn != state.turn:
            state.chance = TurnsLuck(chance.world, state.turn)


LENS: Final = WingspanLens(LAYOUT.size)
