"""One seat's knowledge: the only door through which a game's secrets leave."""

from typing import TYPE_CHECKING, Any, NoReturn

from tomarigi._core.fields import Json
from tomarigi._core.rules import Rules
from tomarigi._core.seeds import read_seed
from tomarigi._core.state import NOBODY, SPECTATOR, State

if TYPE_CHECKING:
    from tomarigi._core.game import Game


class View:
    """What one seat may know at one moment. It does not change as the game goes on."""

    __slots__ = ("_rules", "_seat", "_seen")

    def __init__(self, rules: Rules[Any], seen: State, seat: int) -> None:
        self._rules = rules
        self._seen = seen
        self._seat = seat

    @property
    def seat(self) -> int | None:
        """Whose view this is; None for a spectator's."""
        return None if self._seat == SPECTATOR else self._seat

    def legal_moves(self) -> list[str]:
        """This seat's moves; none while it waits for others."""
        return [self._rules.notations[move] for move in self._moves()]

    def to_dict(self) -> Json:
        """The view as JSON data."""
        seen = self._seen
        over = seen.to_move == NOBODY
        return {
            "game": self._rules.name,
            "seat": self.seat,
            "turn": seen.turn,
            "to_move": None if over else seen.to_move,
            "waiting": [seat for seat in range(seen.seats) if seen.is_waiting(seat)],
            "over": over,
            "winners": seen.winners() if over else [],
            **self._rules.describe(seen, self._seat),
        }

    def sample(self, seed: int | None = None) -> "Game":
        """A whole game that fits this view, with the unseen cards made up. It has no record."""
        from tomarigi._core.game import Game  # noqa: PLC0415 (the two refer to each other)

        return Game(self._rules, self._seen.sample(self._seat, read_seed(seed)), None)

    def __copy__(self) -> "View":
        return self

    def __deepcopy__(self, memo: object) -> "View":
        return self

    def __reduce__(self) -> NoReturn:
        raise TypeError("A view cannot be pickled. Send the game, or view.to_dict().")

    def __repr__(self) -> str:
        return f"<View of {self._rules.name} for seat {self.seat}, turn {self._seen.turn}>"

    def _moves(self) -> list[int]:
        return [] if self._seat == SPECTATOR else self._seen.moves_of(self._seat)
