"""What the encodings share. Compiled."""

from librt.vecs import vec
from mypy_extensions import i64, u8

from tomarigi._core.state import SPECTATOR, State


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

    def encode(self, seen: State, seat: i64, out: vec[u8]) -> None:
        raise NotImplementedError

    def action_of(self, state: State, move: i64) -> i64:
        """The number of one of the moves on offer."""
        raise NotImplementedError

    def observe(self, state: State, seat: i64) -> vec[u8]:
        """What a spectator observes is counted from seat 0."""
        out = vec[u8]([0] * self.size)
        self.encode(state.seen_by(seat), i64(0) if seat == SPECTATOR else seat, out)
        return out

    def mask(self, state: State, seat: i64) -> vec[u8]:
        out = vec[u8]([0] * self.actions)
        if seat == state.to_move:
            for index in range(state.move_count):
                out[self.action_of(state, i64(state.moves[index]))] = 1
        return out

    def legal_actions(self, state: State) -> list[int]:
        return sorted([self.action_of(state, move) for move in state.offered()])

    def move_of(self, state: State, action: i64) -> i64:
        """-1 if the action is not legal now."""
        for index in range(state.move_count):
            if self.action_of(state, i64(state.moves[index])) == action:
                return i64(state.moves[index])
        return -1

    def relative(self, other: i64, seat: i64) -> i64:
        return (other - seat + self.seats) % self.seats
