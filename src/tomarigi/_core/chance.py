"""Chance, supplied from outside a game's state. Compiled.

A deck has no order: a draw picks one of the cards left in it. So there is no future to leak, and
a record needs only the outcomes so far. Each stream counts its own draws, so that one seed gives
the same cards however many dice are rolled.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i16, i32, i64, mypyc_attr, u64

STREAMS: Final[i64] = 6

# A tape entry is a move (with its seat) or an outcome (with its stream).
TAPE_VALUE: Final[i64] = 0xFFFFFF
TAPE_SOURCE_SHIFT: Final[i64] = 24
TAPE_SOURCE: Final[i64] = 0xF
TAPE_IS_MOVE: Final[i64] = 1 << 28


def _scramble(seed: u64, index: u64) -> u64:
    """Splitmix64. The masks make the interpreter wrap as compiled code does."""
    z = (seed + ((index * 0x9E3779B97F4A7C15) & 0xFFFFFFFFFFFFFFFF)) & 0xFFFFFFFFFFFFFFFF
    z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & 0xFFFFFFFFFFFFFFFF
    z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & 0xFFFFFFFFFFFFFFFF
    return z ^ (z >> 31)


def _below(bits: u64, limit: i64) -> i64:
    return i64(((bits >> 32) * u64(limit)) >> 32)


@final
@mypyc_attr(acyclic=True)
class Random:
    """A plain generator for bots and samplers. It is the same compiled and interpreted."""

    def __init__(self, seed: u64) -> None:
        self._seed: u64 = _scramble(seed, 1)
        self._count: u64 = 0

    def seed(self) -> u64:
        """Sixty-four fresh bits."""
        self._count += 1
        return _scramble(self._seed, self._count)

    def below(self, limit: i64) -> i64:
        return _below(self.seed(), limit)

    def fraction(self) -> float:
        return float(i64(self.seed() >> 11)) / 9007199254740992.0

    def __reduce__(self) -> tuple[object, ...]:
        return _resumed, (self._seed, self._count)


def _resumed(seed: u64, count: u64) -> Random:
    random = Random(0)
    random._seed = seed
    random._count = count
    return random


@mypyc_attr(acyclic=True)
class Chance:
    """The source of a game's draws and rolls. When `taping`, it also keeps the game's history."""

    def __init__(self, seed: u64, taping: bool) -> None:
        self.seed = seed
        self.taping = taping
        self.tape = vec[i32]()
        self._used = vec[i32]([0] * STREAMS)

    def clone(self) -> "Chance":
        copy = Chance(self.seed, self.taping)
        for stream in range(STREAMS):
            copy._used[stream] = self._used[stream]
        if self.taping:
            copy.tape = self.tape[:]
        return copy

    def draw(self, stream: i64, pile: vec[i16]) -> i64:
        """The index of a random card of a pile that is not empty."""
        index = self._next(stream, len(pile))
        self._note(stream, i64(pile[index]))
        return index

    def roll(self, stream: i64, sides: i64) -> i64:
        side = self._next(stream, sides)
        self._note(stream, side)
        return side

    def note_move(self, seat: i64, move: i64) -> None:
        self._note(seat, TAPE_IS_MOVE | move)

    def _next(self, stream: i64, limit: i64) -> i64:
        used = self._used[stream] + 1
        self._used[stream] = used
        return _below(_scramble(self.seed, u64((stream << 32) | i64(used))), limit)

    def _note(self, source: i64, value: i64) -> None:
        if self.taping:
            self.tape = append(self.tape, i32((source << TAPE_SOURCE_SHIFT) | value))


class ScriptError(Exception):
    """A record's outcome is missing, or is one that the game cannot produce at that point."""


@final
@mypyc_attr(acyclic=True)
class Script(Chance):
    """Chance read from a record. The generator keeps in step, so its seed gives the same future."""

    def __init__(self, seed: u64) -> None:
        super().__init__(seed, True)
        self.outcomes: list[tuple[int, int]] = []

    def draw(self, stream: i64, pile: vec[i16]) -> i64:
        card = self._expected(stream)
        index = self._next(stream, len(pile))
        # Between two copies of a card, the generator's own pick leaves the pile as it did before.
        if i64(pile[index]) != card:
            index = 0
            while index < len(pile) and i64(pile[index]) != card:
                index += 1
            if index == len(pile):
                raise ScriptError
        return self._accept(stream, card, index)

    def roll(self, stream: i64, sides: i64) -> i64:
        side = self._expected(stream)
        if side >= sides:
            raise ScriptError
        self._next(stream, sides)
        return self._accept(stream, side, side)

    def _expected(self, stream: i64) -> i64:
        if not self.outcomes or self.outcomes[0][0] != stream:
            raise ScriptError
        return self.outcomes[0][1]

    def _accept(self, stream: i64, value: i64, result: i64) -> i64:
        del self.outcomes[0]
        self._note(stream, value)
        return result


@final
@mypyc_attr(acyclic=True)
class _NoChance(Chance):
    def clone(self) -> Chance:
        return self

    def _next(self, stream: i64, limit: i64) -> i64:
        raise RuntimeError("A view holds no future: sample it before playing on.")


NO_CHANCE: Final[Chance] = _NoChance(0, False)
