"""The course of a game. Unlike a grade, it draws on what every seat knows of its own cards."""

from tomarigi._kit.bots.learning.network import OWN, RIVAL, Floats


class Graph:
    """The final score that each side expected at its latest choice, as each turn ended."""

    def __init__(self, seats: int, sides: int) -> None:
        self._seats = seats
        self._latest: list[float | None] = [None] * sides
        self._turn = self._turns_left = 0
        self.turns: list[int] = []
        self.turns_left: list[int] = []
        self.scores: list[list[float]] = []

    def note(self, turn: int, turns_left: int, seat: int, expected: Floats) -> None:
        if turn > self._turn:
            self.close(turn)
        self._turn, self._turns_left = turn, turns_left
        self._latest[seat] = float(expected[OWN])
        if len(self._latest) > self._seats:  # an automatic rival makes no choices
            self._latest[-1] = float(expected[RIVAL])

    def close(self, turn: int) -> None:
        """Add the point for the moment when this many turns had been played."""
        if None not in self._latest:
            self.turns.append(turn)
            self.turns_left.append(self._turns_left)
            self.scores.append([score or 0.0 for score in self._latest])
