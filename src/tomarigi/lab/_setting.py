"""What the PettingZoo, Gymnasium and OpenSpiel adapters share."""

import io
import operator
from importlib import import_module
from typing import Any

from rich.console import Console

from tomarigi._core.errors import IllegalMove, InvalidInput
from tomarigi._core.fields import Json
from tomarigi._core.game import Game
from tomarigi._core.names import quoted
from tomarigi._games import from_position, new_game
from tomarigi.lab._arena import win_shares
from tomarigi.lab._encodings import encoding_of


class Setting:
    """A game with its players and options, checked once and dealt many times."""

    def __init__(self, game: str, players: int, options: Json) -> None:
        if "seed" in options:
            raise InvalidInput("An environment takes its seed in reset(seed=…).")
        first = new_game(game, players, 0, **options)
        self.rules = first._rules
        self.seats: int = players
        self.options: Json = first.record()["options"]
        self.encoding = encoding_of(self.rules.name, players)

    def __reduce__(self) -> tuple[Any, ...]:
        return Setting, (self.rules.name, self.seats, self.options)

    def deal(self, seed: int | None) -> Game:
        return new_game(self.rules.name, self.seats, seed, **self.options)

    def set_up(self, position: Json, seed: int) -> Game:
        game = from_position(position, seed)
        found, wanted = (game._rules.name, game._state.seats), (self.rules.name, self.seats)
        if found != wanted:
            raise InvalidInput(
                "The position is of {} for {}, and the environment of {} for {}.".format(
                    *found, *wanted
                )
            )
        if game.is_over:
            raise InvalidInput("The position's game is over, so there is nothing to play.")
        return game

    def move_of(self, game: Game, action: Any) -> int:
        try:
            move: int = self.encoding.move_of(game._state, operator.index(action))
        except (TypeError, OverflowError):
            move = -1
        if move < 0:
            legal = self.encoding.legal_actions(game._state)
            raise IllegalMove(f"Action {quoted(action)} is not legal now. These are: {legal}.")
        return move

    def action_names(self, game: Game) -> dict[int, str]:
        state, notations = game._state, self.rules.notations
        return {self.encoding.action_of(state, move): notations[move] for move in state.offered()}

    def draw(self, game: Game, seat: int | None) -> str:
        """The table as plain text, as one seat sees it."""
        names = [f"player_{number}" for number in range(self.seats)]
        boards = import_module(f"tomarigi._games.{self.rules.name}.terminal")
        board = boards.Board("en", self.rules.catalogue("en"), names)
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
