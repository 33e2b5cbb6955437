"""The public face of a game. It stays uncompiled, so that it keeps its docstrings."""

import copy
from typing import Any

from tomarigi._core import record
from tomarigi._core.errors import IllegalMove, InvalidInput
from tomarigi._core.fields import Json, read_number
from tomarigi._core.names import quoted
from tomarigi._core.rules import Rules
from tomarigi._core.state import NOBODY, SPECTATOR, State
from tomarigi._core.text import Text
from tomarigi._core.view import View

_OVER = Text("The game is over.", "ゲームは終了しています。")
_NO_RECORD = Text(
    "A sampled game has no history, so it has no record.",
    "サンプリングしたゲームには履歴がないため、棋譜もありません。",
)


class Game:
    """A game of Wingspan or Hens, from `new_game`, `load` or `from_position`.

    Seats count from 0. A move is a string in the game's notation.
    """

    __slots__ = ("_rules", "_start", "_state")

    def __init__(self, rules: Rules[Any], state: State, start: Json | None) -> None:
        self._rules = rules
        self._state = state
        self._start = start  # the record's head: any names, and the options or position

    @property
    def is_over(self) -> bool:
        return self._state.to_move == NOBODY

    @property
    def to_move(self) -> int | None:
        """The lowest seat that owes a decision; None once the game is over."""
        seat = self._state.to_move
        return None if seat == NOBODY else seat

    @property
    def waiting(self) -> list[int]:
        """The seats that owe a decision: several in the opening draft and for the roosters."""
        return [seat for seat in range(self._state.seats) if self._state.is_waiting(seat)]

    @property
    def turn(self) -> int:
        """Whole turns played since the deal or the starting position."""
        return self._state.turn

    def legal_moves(self, seat: int | None = None) -> list[str]:
        """The moves of a seat, by default `to_move`; none if it owes no decision."""
        if seat is None:
            return self._state.spell_offered(self._rules.notations)
        return [self._rules.notations[move] for move in self._state.moves_of(self._seat(seat))]

    def apply(self, move: str, seat: int | None = None) -> None:
        """Make a move for a seat, by default `to_move`. `IllegalMove` changes nothing."""
        try:
            if seat is None and self._state.play_if_offered(self._rules.moves[move]):
                return
        except (KeyError, TypeError):
            if isinstance(move, str) and move in self._rules.moves:
                raise
        self._apply_or_explain(move, seat)

    def scores(self) -> list[int]:
        """Points by seat as they stand. Only finished rounds' goals count."""
        return [self._state.score(side) for side in range(self._state.sides())]

    def winners(self) -> list[int]:
        """The seats that lead after tie-breaks; once the game is over, those that won."""
        return self._state.winners()

    def view(self, seat: int | None) -> View:
        """What a seat may know. None gives a spectator's view."""
        viewer = SPECTATOR if seat is None else self._seat(seat)
        return View(self._rules, self._state.seen_by(viewer), viewer)

    def clone(self) -> "Game":
        """An independent copy with the same future."""
        return Game(self._rules, self._state.clone(), self._start)

    def record(self) -> Json:
        """The game so far as versioned JSON data, for `load`. It holds no seed."""
        if self._start is None:
            raise InvalidInput(_NO_RECORD)
        return record.write(self._rules, copy.deepcopy(self._start), self._state.chance.tape)

    def position(self) -> Json:
        """The table between two turns as JSON data, for `from_position`."""
        position = self._rules.write_position(self._state)
        for player, name in zip(position["players"], self._names(), strict=False):
            player["name"] = name
        return position

    def __copy__(self) -> "Game":
        return self.clone()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickled as its record and seed, so that it can go to another process."""
        from tomarigi._core.start import replay  # noqa: PLC0415 (the two refer to each other)

        return replay, (self._rules, self.record(), self._state.chance.seed)

    def __repr__(self) -> str:
        stage = "over" if self.is_over else f"turn {self.turn}, seat {self.to_move} to move"
        return f"<Game of {self._rules.name} for {self._state.seats}, {stage}>"

    def _seat(self, seat: int) -> int:
        return read_number(seat, Text("Seat", "席"), 0, self._state.seats - 1)

    def _apply_or_explain(self, written: object, seat: int | None) -> None:
        state = self._state
        if state.to_move == NOBODY:
            raise IllegalMove(_OVER)
        try:
            mover = state.to_move if seat is None else self._seat(seat)
        except InvalidInput as error:
            raise IllegalMove(error.text) from None
        if not state.is_waiting(mover):
            raise IllegalMove(
                Text(f"It is not seat {mover}'s decision.", f"いまは席{mover}の番ではありません。")
            )
        move = self._rules.find_move(written)
        if move is None:
            title = self._rules.title
            raise IllegalMove(
                Text(
                    f"{quoted(written)} is not a move in {title.en}.",
                    f"{quoted(written)} は{title.ja}の手ではありません。",
                )
            )
        if move not in state.moves_of(mover):
            raise IllegalMove(self._rules.refusal(state.seen_by(mover), mover, move))
        state.play(mover, move)

    def _names(self) -> list[str]:
        start = self._start or {}
        if "names" in start:
            return list(start["names"])
        players = start.get("position", {}).get("players")
        return [player.get("name", "") for player in players or [{}] * self._state.seats]
