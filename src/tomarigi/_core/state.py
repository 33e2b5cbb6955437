"""The hot half of the game interface: all that bots and simulations touch. Compiled."""

from typing import Final

from librt.vecs import extend, vec
from mypy_extensions import i32, i64, mypyc_attr, u64

from tomarigi._core.chance import Chance, Random

NOBODY: Final[i64] = -1
SPECTATOR: Final[i64] = -1
_MORE_MOVES: Final = vec[i32]([0] * 16)

# What happened, for the log: kind, seat and two values, all defined by the game.
Event = tuple[int, int, int, int]


@mypyc_attr(acyclic=True)
class State:
    """A game in progress. A move is a small integer, which `Rules.notations` spells.

    After every move a state has listed, with `offer`, the moves of the seat `to_move`.
    """

    def __init__(self, seats: i64, chance: Chance) -> None:
        self.seats = seats
        self.chance = chance
        self.turn: i64 = 0
        self.to_move: i64 = NOBODY
        self.moves = vec[i32]()  # a reused buffer: only the first `move_count` are on offer
        self.move_count: i64 = 0
        self.events: list[Event] | None = None  # kept only where someone will read a log

    # What each game supplies.

    def resolve(self, seat: i64, move: i64) -> None:
        """Make a legal move, run on to the next decision and offer its moves."""
        raise NotImplementedError

    def clone(self) -> "State":
        raise NotImplementedError

    def seen_by(self, seat: i64) -> "State":
        """A new state that holds only what a seat, or the SPECTATOR, may know."""
        raise NotImplementedError

    def sample(self, seat: i64, seed: u64) -> "State":
        """On the result of `seen_by(seat)`: a whole game, with the unseen parts made up."""
        raise NotImplementedError

    def is_waiting(self, seat: i64) -> bool:
        """Whether the seat owes a decision. Several do while they choose at once."""
        raise NotImplementedError

    def moves_of(self, seat: i64) -> list[int]:
        """The moves of any seat; none if it owes no decision."""
        raise NotImplementedError

    def score(self, side: i64) -> i64:
        raise NotImplementedError

    def standing(self, side: i64) -> i64:
        """The score with the tie-breaks folded in: the highest wins."""
        raise NotImplementedError

    def sides(self) -> i64:
        """How many score: the seats, and an automatic rival if there is one."""
        return self.seats

    def winners(self) -> list[int]:
        winners: list[int] = [0]
        best = self.standing(0)
        for side in range(1, self.sides()):
            standing = self.standing(side)
            if standing > best:
                best, winners = standing, [side]
            elif standing == best:
                winners.append(side)
        return winners

    # What each game builds on.

    def offer(self, move: i64) -> None:
        self.offer_if(move, 1)

    def offer_if(self, move: i64, legal: i64) -> None:
        """With 1 or 0. It has no branch on that, which a processor would mostly guess wrong."""
        count = self.move_count
        if u64(count) < u64(len(self.moves)):  # the index check's own form, so the two merge
            self.moves[count] = i32(move)
        else:
            self._grow_moves(move)
        self.move_count = count + legal

    def _grow_moves(self, move: i64) -> None:
        self.moves = extend(self.moves, _MORE_MOVES)
        self.moves[self.move_count] = i32(move)

    def offered(self) -> list[int]:
        return [int(self.moves[index]) for index in range(self.move_count)]

    def tell(self, kind: i64, seat: i64, first: i64, second: i64) -> None:
        if self.events is not None:
            self._grow_log(kind, seat, first, second)

    def _grow_log(self, kind: i64, seat: i64, first: i64, second: i64) -> None:
        events = self.events
        assert events is not None
        events.append((kind, seat, first, second))

    def copy_progress(self, other: "State") -> None:
        """The part of `clone` that every game shares."""
        self.turn = other.turn
        self.to_move = other.to_move
        self.moves = other.moves[:]
        self.move_count = other.move_count
        events = other.events
        if events is not None:
            self.events = events.copy()

    # What callers use.

    def play(self, seat: i64, move: i64) -> None:
        """Make a move that is known to be legal."""
        self.chance.note_move(seat, move)
        self.resolve(seat, move)

    def play_if_offered(self, move: i64) -> bool:
        for index in range(self.move_count):
            if i64(self.moves[index]) == move:
                self.play(self.to_move, move)
                return True
        return False

    def spell_offered(self, notations: list[str]) -> list[str]:
        return [notations[i64(self.moves[index])] for index in range(self.move_count)]

    def play_out(self, random: Random) -> i64:
        """Finish the game with uniformly random moves, and say how many it took."""
        decisions: i64 = 0
        while self.to_move != NOBODY:
            self.play(self.to_move, i64(self.moves[random.below(self.move_count)]))
            decisions += 1
        return decisions
