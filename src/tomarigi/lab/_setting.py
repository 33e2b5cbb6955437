"""What the environments and the encoding share."""

import io
import operator
from typing import Any

from rich.console import Console

from tomarigi._core.backstage import head_of, rules_in, state_of
from tomarigi._core.chance import Chance
from tomarigi._core.errors import IllegalMove, InvalidInput
from tomarigi._core.fields import Json
from tomarigi._core.game import Game
from tomarigi._core.names import quoted
from tomarigi._core.seeds import read_seed
from tomarigi._core.state import State
from tomarigi._core.view import View
from tomarigi._games import from_position, new_game, rules_of
from tomarigi._kit.registry import module_of
from tomarigi.lab._results import margins, prizes

_REWARDS = {"win": prizes, "margin": margins}


class Setting:
    """A game with its players and options, checked once and dealt many times."""

    def __init__(self, game: str, players: int, options: Json, reward: str = "win") -> None:
        if "seed" in options:
            raise InvalidInput("An environment takes its seed in reset(seed=…).")
        if reward not in tuple(_REWARDS):
            raise InvalidInput(f"reward must be 'win' or 'margin', not {quoted(reward)}.")
        self.rules = rules = rules_of(game)
        needed = rules.options_for(players) if players in rules.seat_counts else {}
        first = new_game(game, players, 0, **needed | options)
        self._module, self._head, self._reward = module_of(first), head_of(first), reward
        self.seats: int = state_of(first).seats
        self.sides: int = state_of(first).sides()
        self.options: Json = self._head["options"]
        self.encoding = self._module.encoding(state_of(first))
        self.rewards = _REWARDS[reward]

    def __reduce__(self) -> tuple[Any, ...]:
        return Setting, (self.rules.name, self.seats, self.options, self._reward)

    def observation_parts(self) -> dict[str, slice]:
        return {name: slice(*ends) for name, ends in self.encoding.parts.items()}

    def deal(self, seed: int | None) -> Game:
        """As `new_game`, without checking the options again."""
        chance = Chance(read_seed(seed), True)
        return Game(self.rules, self.rules.deal(self.seats, self.options, chance), self._head)

    def set_up(self, position: Json, seed: int) -> Game:
        game = from_position(position, seed)
        self.require_fit(game, state_of(game), "position", "environment")
        if game.is_over:
            raise InvalidInput("The position's game is over, so there is nothing to play.")
        return game

    def require_fit(self, game: Game | View, state: State, given: str, user: str) -> None:
        name = rules_in(game).name
        if (name, state.seats) != (self.rules.name, self.seats):
            raise InvalidInput(
                f"The {given} is of {name} for {state.seats}, "
                f"and the {user} of {self.rules.name} for {self.seats}."
            )
        if (version := self._module.encoding(state).version) != self.encoding.version:
            raise InvalidInput(
                f"The {given} needs encoding version {version}, and the {user} has "
                f"version {self.encoding.version}. Give the {user} the {given}'s options."
            )

    def move_of(self, game: Game, action: Any) -> int:
        move: int = self.encoding.move_of(state_of(game), as_action(action))
        if move < 0:
            raise IllegalMove(not_legal(action, self.encoding.legal_actions(state_of(game))))
        return move

    def action_names(self, game: Game) -> dict[int, str]:
        state, notations = state_of(game), self.rules.notations
        return {self.encoding.action_of(state, move): notations[move] for move in state.offered()}

    def draw(self, game: Game, seat: int | None) -> str:
        """The table as plain text, as one seat sees it."""
        names = [f"player_{number}" for number in range(self.seats)]
        board = self._module.load_board()("en", self.rules.catalogue("en"), names)
        page = io.StringIO()
        console = Console(file=page, width=100, markup=False, emoji=False, highlight=False)
        console.print(board.whole(game.view(seat).to_dict()))
        return page.getvalue()


def as_action(action: Any) -> int:
    """-1 for what could be no action."""
    try:
        number = operator.index(action)
    except TypeError:
        return -1
    return number if 0 <= number < 2**31 else -1


def not_legal(action: Any, legal: list[int]) -> str:
    return f"Action {quoted(action)} is not legal now. These are: {legal}."
