"""What the encodings share, and many games stepped through one. Compiled."""

from collections.abc import Callable
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64, u8

from tomarigi._core.state import NOBODY, State

_NOTES: Final = vec[i64]([0] * 24)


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

    def encode(self, state: State, viewer: i64, out: vec[u8], row: i64, notes: vec[i64]) -> None:
        """Write into zeros from `row` on. What a spectator observes is counted from seat 0.

        It must read no secret, and so give the same for a state as for `state.seen_by(viewer)`.
        In `notes`, zeros at first, it may keep what it has counted for this game's next moment.
        """
        raise NotImplementedError

    def action_of(self, state: State, move: i64) -> i64:
        """The number of one of the moves on offer."""
        raise NotImplementedError

    def number_offered(self, state: State, actions: vec[i16]) -> None:
        """Write `action_of` each move on offer."""
        for index in range(state.move_count):
            actions[index] = i16(self.action_of(state, i64(state.moves[index])))

    def observe(self, state: State, seat: i64) -> vec[u8]:
        return self.observe_seen(state.seen_by(seat), seat)

    def observe_seen(self, seen: State, seat: i64) -> vec[u8]:
        out = vec[u8]([0] * self.size)
        self.encode(seen, seat, out, 0, _NOTES[:])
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
        return other - seat if other >= seat else other - seat + self.seats


@final
class _Row:
    def __init__(self, state: State) -> None:
        self.state = state
        self.notes = _NOTES[:]
        self.actions = vec[i16]()  # for each of the state's moves; a buffer, as they are
        self.chosen: i64 = 0


@final
class Rows:
    """Many games, each with a row of what its seat to move observes and may do.

    To make a view of each would take longer than all the rest, so `encode` gets the true state.
    """

    def __init__(self, encoding: Encoding, games: i64) -> None:
        self._encoding = encoding
        self._rows = vec[_Row]()
        self.actions = vec[i64]([0] * games)
        self.seats = vec[i64]([0] * games)
        self.observations = vec[u8]([0] * (games * encoding.size))
        self.masks = vec[u8]([0] * (games * encoding.actions))

    def begin(self, states: list[State]) -> None:
        self._rows = vec[_Row]([_Row(state) for state in states])
        for game in range(len(states)):
            self._write(game, self._rows[game])

    def step(self, wipe: Callable[[], None], deal_afresh: Callable[[int], State]) -> i64:
        """Play `actions`, and give -1. Or give the first game whose action is illegal."""
        rows = self._rows
        for game in range(len(rows)):
            row, action = rows[game], self.actions[game]
            actions, found = row.actions, i64(0)
            for index in range(row.state.move_count):
                found |= (index + 1) * i64(i64(actions[index]) == action)
            if found == 0:
                return game
            row.chosen = found - 1
        wipe()  # NumPy zeroes the rows many times faster than a loop here could
        for game in range(len(rows)):
            row = rows[game]
            state = row.state
            state.play(state.to_move, i64(state.moves[row.chosen]))
            if state.to_move == NOBODY:
                row.state, row.notes = deal_afresh(game), _NOTES[:]
            self._write(game, row)
        return -1

    def _write(self, game: i64, row: _Row) -> None:
        encoding, state = self._encoding, row.state
        encoding.encode(state, state.to_move, self.observations, game * encoding.size, row.notes)
        self.seats[game] = state.to_move
        if len(row.actions) < state.move_count:
            row.actions = vec[i16]([0] * (2 * state.move_count))
        actions, masks, first = row.actions, self.masks, game * encoding.actions
        encoding.number_offered(state, actions)
        for index in range(state.move_count):
            masks[first + i64(actions[index])] = 1
