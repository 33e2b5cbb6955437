"""What the PettingZoo, Gymnasium and OpenSpiel adapters share."""

import io
import operator
from typing import Any

from rich.console import Console

from tomarigi._core.backstage import rules_in, state_of
from tomarigi._core.errors import IllegalMove, InvalidInput
from tomarigi._core.fields import Json
from tomarigi._core.game import Game
from tomarigi._core.names import quoted
from tomarigi._games import from_position, new_game
from tomarigi._kit.registry import module_of
from tomarigi.lab._arena import win_shares


class Setting:
    """A game with its players and options, checked once and dealt many times."""

    def __init__(self, game: str, players: int, options: Json) -> None:
        if "seed" in options:
            raise InvalidInput("An environment takes its seed in reset(seed=…).")
        first = new_game(game, players, 0, **options)
        self._module = module_of(first)
        self.rules = rules_in(first)
        self.seats: int = players
        self.options: Json = first.record()["options"]
        self.encoding = self._module.encoding(state_of(first))

    def __reduce__(self) -> tuple[Any, ...]:
        return Setting, (self.rules.name, self.seats, self.options)

    def deal(self, seed: int | None) -> Game:
        return new_game(self.rules.name, self.seats, seed, **self.options)

    def set_up(self, position: Json, seed: int) -> Game:
        game = from_position(position, seed)
        found, wanted = (rules_in(game).name, state_of(game).seats), (self.rules.name, self.seats)
        if found != wanted:
            raise InvalidInput(
                "The position is of {} for {}, and the environment of {} for {}.".format(
                    *found, *wanted
                )
            )
        if (version := self._module.encoding(state_of(game)).version) != self.encoding.version:
            raise InvalidInput(
                f"The position needs encoding version {version}, and the environment has "
                f"version {self.encoding.version}. Give the environment the position's options."
            )
        if game.is_over:
            raise InvalidInput("The position's game is over, so there is nothing to play.")
        return game

    def move_of(self, game: Game, action: Any) -> int:
        try:
            move: int = self.encoding.move_of(state_of(game), operator.index(action))
        except (TypeError, OverflowError):
            move = -1
        if move < 0:
            legal = self.encoding.legal_actions(state_of(game))
            raise IllegalMove(f"Action {quoted(action)} is not legal now. These are: {legal}.")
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


def rewards(game: Game) -> list[float]:
    """Of a finished game. A win pays 1 and rivals share the loss; a game without rivals scores."""
    sides = len(game.scores())
    if sides == 1:
        return [float(game.scores()[0])]
    return [(share * sides - 1) / (sides - 1) for share in win_shares(game)]
