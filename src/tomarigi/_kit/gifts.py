"""What a game supplies so that a card's worth can be measured in any round."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from tomarigi._core.state import State


class Gift(NamedTuple):
    kind: str  # as in `Dealt`
    card: str
    state: State  # a copy of the game, in which the seat to move has just got that card


class Gifts(NamedTuple):
    rounds: int
    # Given a seat to prefer and a round, from 1: whether this is the moment for a gift.
    is_due: Callable[[State, int, int], bool]
    each: Callable[[State], Iterable[Gift]]  # for the cards that nobody has
