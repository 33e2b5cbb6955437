"""Wingspan for the learning bots. Compiled."""

from typing import Final, final

from mypy_extensions import i64

from tomarigi._core.state import State
from tomarigi._games.wingspan.bots.base.features import LAYOUT, add_position
from tomarigi._games.wingspan.bots.base.routine import (
    NO_MOVE,
    choices,
    sensible_count,
    turns_to_play,
)
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._kit.bots.learning.batch import Batch
from tomarigi._kit.bots.learning.lens import Lens


@final
class WingspanLens(Lens):
    def sole_choice(self, state: State) -> i64:
        assert isinstance(state, Wingspan)
        return i64(state.moves[0]) if not state.drafting and sensible_count(state) == 1 else NO_MOVE

    def add_choices(self, state: State, seat: i64, batch: Batch) -> None:
        assert isinstance(state, Wingspan)
        for move, after in choices(state, seat):
            add_position(after, seat, move, batch)

    def turns_left(self, state: State, seat: i64) -> i64:
        assert isinstance(state, Wingspan)
        return turns_to_play(state, seat)

    def repays_search(self, state: State) -> bool:
        """A few turns say too little about an opening hand."""
        assert isinstance(state, Wingspan)
        return not state.drafting


LENS: Final = WingspanLens(LAYOUT.size)
