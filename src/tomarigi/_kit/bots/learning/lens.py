"""What a game tells the learning bots, and many games played in step with it. Compiled."""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i16, i32, i64

from tomarigi._core.state import NOBODY, State
from tomarigi._kit.bots.learning.batch import Batch


@final
class Layout:
    """Hands out feature numbers, a block at a time."""

    def __init__(self) -> None:
        self.size: i64 = 0

    def block(self, *sides: int) -> i64:
        first = self.size
        count = 1
        for side in sides:
            count *= side
        self.size += count
        return first


def capped(value: i64, count: i64) -> i64:
    """The value as one of `count` features: anything beyond the ends counts as the end."""
    return max(i64(0), min(value, count - 1))


class Lens:
    """How the network sees one game."""

    def __init__(self, feature_count: i64) -> None:
        self.feature_count = feature_count

    def sole_choice(self, state: State) -> i64:
        """The move of `to_move` if only one deserves thought; otherwise -1."""
        raise NotImplementedError

    def rule_of_thumb(self, state: State) -> i64:
        """A move for `to_move` that costs far less than the network's. -1 will ask the network."""
        return self.sole_choice(state)

    def add_choices(self, state: State, seat: i64, batch: Batch) -> None:
        """Add the position that each sensible move leads to, before any draw or roll.

        The features may use only what `seat` knows. A move may appear more than once.
        """
        raise NotImplementedError

    def add_main_choices(self, state: State, seat: i64, batch: Batch) -> None:
        """As `add_choices`, for games played ahead: a rule of thumb may settle small matters."""
        self.add_choices(state, seat, batch)

    def next_choice(self, state: State, seat: i64, move: i64) -> State | None:
        """The seat's next real choice, if no draw, roll or rival's decision comes before it."""
        return None

    def next_turn(self, state: State, seat: i64, move: i64) -> State | None:
        """If the move is sure to end the seat's turn: its next, had the rivals passed."""
        return None

    def draft_plans(self, state: State, seat: i64) -> list[list[int]]:
        """In a draft, all the picks that each row of `add_choices` stands for; otherwise none."""
        return []

    def play_line(self, state: State, seat: i64, moves: list[int]) -> None:
        """Make a draft's picks, or moves that `next_choice` strung together, and run on."""
        for move in moves:
            state.play(seat, move)

    def turns_left(self, state: State, seat: i64) -> i64:
        raise NotImplementedError

    def repays_search(self, state: State) -> bool:
        """For a hint, which ranks every move."""
        return True

    def pin_luck(self, state: State) -> None:
        """Called on a made-up world when it is made, and again before each later move.

        It may rearrange what nobody has seen, so that the world's copies draw alike whatever was
        played in them. Moves can then be told apart in fewer worlds.
        """


@final
class Lockstep:
    """Games that advance together, so that the network can take all their choices at once."""

    def __init__(
        self, lens: Lens, batch: Batch, states: list[State], made_up: bool, thinker: i64
    ) -> None:
        """All but the `thinker` play by rule of thumb, unless that is NOBODY."""
        self._thinker = thinker
        self._lens = lens
        self._batch = batch
        self.states = states
        self._made_up = made_up
        self._stopped = vec[i16]([0] * len(states))
        # One entry for each game that is waiting for a choice.
        self.games = vec[i32]()
        self.seats = vec[i32]()
        self.turns = vec[i32]()
        self.first_rows = vec[i32]()

    def gather(self) -> i64:
        """Fill the batch with every game's next real choice, and say how many games have one."""
        lens, batch = self._lens, self._batch
        batch.clear()
        games, seats, turns, first_rows = vec[i32](), vec[i32](), vec[i32](), vec[i32]()
        for game in range(len(self.states)):
            if self._stopped[game] != 0:
                continue
            state = self.states[game]
            while state.to_move != NOBODY:
                if self._made_up:
                    lens.pin_luck(state)
                thinks = self._thinker in (NOBODY, state.to_move)
                move = lens.sole_choice(state) if thinks else lens.rule_of_thumb(state)
                if move < 0:
                    games = append(games, i32(game))
                    seats = append(seats, i32(state.to_move))
                    turns = append(turns, i32(state.turn))
                    first_rows = append(first_rows, i32(batch.size))
                    lens.add_main_choices(state, state.to_move, batch)
                    break
                state.play(state.to_move, move)
        self.games, self.seats, self.turns, self.first_rows = games, seats, turns, first_rows
        return len(games)

    def play(self, rows: list[int]) -> None:
        """Make the move in each waiting game's row of the batch. Row -1 stops that game."""
        for index in range(len(rows)):
            game = i64(self.games[index])
            row: i64 = rows[index]
            if row < 0:
                self._stopped[game] = 1
            else:
                self.states[game].play(i64(self.seats[index]), i64(self._batch.moves[row]))
