"""A game's numbered encoding, for a policy that is handed views."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tomarigi._core.backstage import moves_in, rules_in, seen_in, viewer_of
from tomarigi._core.errors import IllegalMove, InvalidInput
from tomarigi._core.names import quoted
from tomarigi._core.state import State
from tomarigi._core.view import View
from tomarigi.lab._setting import Setting, as_action, not_legal


class Encoding:
    """Views as the environments' observations and masks, and actions as moves.

    An observation has `size` bytes, which `observation_parts` names. There are `actions` actions.
    """

    def __init__(self, setting: Setting) -> None:
        self._setting = setting
        self.version: int = setting.encoding.version
        self.size: int = setting.encoding.size
        self.actions: int = setting.encoding.actions
        self.observation_parts = setting.observation_parts()

    def observe(self, view: View) -> NDArray[np.uint8]:
        seen: Any = self._setting.encoding.observe_seen(self._seen(view), viewer_of(view))
        return np.frombuffer(seen, np.uint8).copy()

    def mask(self, view: View) -> NDArray[np.bool_]:
        """True for each legal action of the view's seat."""
        mask = np.zeros(self.actions, bool)
        mask[list(self.action_names(view))] = True
        return mask

    def action_names(self, view: View) -> dict[int, str]:
        """The legal actions, each with its move in the game's notation."""
        seen, encoding = self._seen(view), self._setting.encoding
        notations = rules_in(view).notations
        return {encoding.action_of(seen, move): notations[move] for move in moves_in(view)}

    def move(self, view: View, action: Any) -> str:
        """The notation of a legal action."""
        names = self.action_names(view)
        if (number := as_action(action)) not in names:
            raise IllegalMove(not_legal(action, sorted(names)))
        return names[number]

    def action(self, view: View, move: str) -> int:
        """The action of a legal move."""
        seen, number = self._seen(view), rules_in(view).find_move(move)
        if number is None or number not in moves_in(view):
            raise IllegalMove(f"{quoted(move)} is not legal now. These are: {view.legal_moves()}.")
        return self._setting.encoding.action_of(seen, number)

    def _seen(self, view: View) -> State:
        if not isinstance(view, View):
            raise InvalidInput(f"An encoding takes game.view(seat), not a {type(view).__name__}.")
        self._setting.require_fit(view, seen_in(view), "view", "encoding")
        return seen_in(view)
