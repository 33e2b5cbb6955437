"""What a finished game is worth to each seat."""

from tomarigi._core.backstage import state_of
from tomarigi._core.game import Game
from tomarigi.lab._arena import win_shares


def margins(game: Game) -> list[float]:
    """Points ahead of the best rival. A game without rivals scores."""
    scores = game.scores()
    return [
        float(scores[seat] - max(scores[:seat] + scores[seat + 1 :], default=0))
        for seat in range(state_of(game).seats)
    ]


def prizes(game: Game) -> list[float]:
    """A win pays 1 and rivals share the loss. A game without rivals scores."""
    sides: int = state_of(game).sides()
    if sides == 1:
        return margins(game)
    return [(share * sides - 1) / (sides - 1) for share in win_shares(game)]
