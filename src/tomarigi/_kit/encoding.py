"""What the encodings share, and many games stepped through one. Compiled."""

from collections.abc import Callable
from typing import final

from librt.vecs import vec
from mypy_extensions import i64, u8

from tomarigi._core.state import NOBODY, State


def byte(value: i64) -> u8:
    return u8(max(i64(0), min(value, i64(255))))


class Encoding:
    """A released version never changes. Seats count clockwise from the observer, who is 0."""

    def __init__(self, seats: i64, version: i64, actions: i64) -> None:
        self.seats = seats
        self.version = version
        self.actions = actions
        self.size: i64 = 0
        self.parts: dict[str, tuple[int, int]] = {}  # of an observation: start and stop

    def part(self, name: str, length: i64) -> i64:
        self.parts[name] = (self.size, self.size + length)
        self.size += length
        return self.size - length

    def encode(self, state: State, viewer: i64, out: vec[u8], row: i64) -> None:
        """Write into zeros from `row` on. What a spectator observes is counted from seat 0.

        It must read no secret, and so give the same for a state as for `state.seen_by(viewer)`.
        """
        raise NotImplementedError

    def action_of(self, state: State, move: i64) -> i64:
        """The number of one of the moves on offer."""
        raise NotImplementedError

    def observe(self, state: State, seat: i64) -> vec[u8]:
        return self.observe_seen(state.seen_by(seat), seat)

    def observe_seen(self, seen: State, seat: i64) -> vec[u8]:
        out = vec[u8]([0] * self.size)
        self.encode(seen, seat, out, 0)
        return out

    def mask(self, state: State, seat: i64) -> vec[u8]:
        out = vec[u8]([0] * self.actions)
        if seat == state.to_move:
            self.mark_actions(state, out, 0)
        return out

    def mark_actions(self, state: State, out: vec[u8], row: i64) -> None:
        for index in range(state.move_count):
            out[row + self.action_of(state, i64(state.moves[index]))] = 1

    def legal_actions(self, state: State) -> list[int]:
        return sorted([self.action_of(state, move) for move in state.offered()])

    def move_of(self, state: State, action: i64) -> i64:
        """-1 if the action is not legal now."""
        for index in range(state.move_count):
            if self.action_of(state, i64(state.moves[index])) == action:
                return i64(state.moves[index])
        return -1

    def relative(self, other: i64, seat: i64) -> i64:
        return other - seat if other >= seat else other - seat + self.seats


@final
class Rows:
    """Many games, each with a row of what its seat to move observes and may do.

    To make a view of each would take longer than all the rest, so `encode` gets the true state.
    """

    def __init__(self, encoding: Encoding, games: i64) -> None:
        self._encoding = encoding
        self._moves = vec[i64]([0] * games)
        self.states: list[State] = []
        self.actions = vec[i64]([0] * games)
        self.seats = vec[i64]([0] * games)
        self.observations = vec[u8]([0] * (games * encoding.size))
        self.masks = vec[u8]([0] * (games * encoding.actions))

    def write(self, game: i64, state: State) -> None:
        encoding = self._encoding
        encoding.encode(state, state.to_move, self.observations, game * encoding.size)
        encoding.mark_actions(state, self.masks, game * encoding.actions)
        self.seats[game] = state.to_move

    def step(self, wipe: Callable[[], None], deal_afresh: Callable[[int], State]) -> i64:
        """Play `actions`, and give -1. Or give the first game whose action is illegal."""
        states, moves = self.states, self._moves
        for game in range(len(moves)):
            moves[game] = self._encoding.move_of(states[game], self.actions[game])
            if moves[game] < 0:
                return game
        wipe()  # NumPy zeroes the rows many times faster than a loop here could
        for game in range(len(moves)):
            state = states[game]
            state.play(state.to_move, moves[game])
            if state.to_move == NOBODY:
                state = states[game] = deal_afresh(game)
            self.write(game, state)
        return -1
