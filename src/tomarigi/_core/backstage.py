"""What the rest of Tomarigi needs of a `Game` or a `View`, beyond what their users get.

These are functions, so that the two public classes show only their documented names.
"""

from collections.abc import Sequence
from typing import Any

from tomarigi._core.fields import Json
from tomarigi._core.game import Game
from tomarigi._core.rules import Habits, Rules
from tomarigi._core.state import State
from tomarigi._core.text import Text
from tomarigi._core.view import View


def rules_in(game: Game | View) -> Rules[Any]:
    return game._rules


def state_of(game: Game) -> State:
    """The true state, with every secret."""
    return game._state


def head_of(game: Game) -> Json:
    """How its record begins: any names, and the options or position. A sampled game has none."""
    return game._start or {}


def names_in(game: Game) -> list[str]:
    """The names that the record or its starting position gave, or "" for each seat."""
    return game._names()


def call_players(game: Game, names: Sequence[str]) -> None:
    """Keep these names in the record."""
    if game._start is not None and list(names) != game._names():
        game._start = {**game._start, "names": list(names)}  # clones share the old one


def seen_in(view: View) -> State:
    """A state that holds only what the viewer may know."""
    return view._seen


def viewer_of(view: View) -> int:
    """The view's seat, or SPECTATOR."""
    return view._seat


def moves_in(view: View) -> list[int]:
    """The viewer's legal moves, by number."""
    return view._moves()


def prompt_of(view: View, names: Sequence[str]) -> Text | None:
    return view._rules.prompt(view._seen, view._seat, names) if view._moves() else None


def labels_of(view: View, names: Sequence[str]) -> dict[str, Text]:
    rules = view._rules
    return {
        rules.notations[move]: rules.label(view._seen, view._seat, move, names)
        for move in view._moves()
    }


def cautions_of(view: View) -> dict[str, Text]:
    rules = view._rules
    return {
        rules.notations[move]: caution
        for move in view._moves()
        if (caution := rules.caution(view._seen, view._seat, move))
    }


def obvious_move_of(view: View, habits: Habits) -> str | None:
    move = view._rules.obvious_move(view._seen, view._seat, habits) if view._moves() else None
    return None if move is None else view._rules.notations[move]
