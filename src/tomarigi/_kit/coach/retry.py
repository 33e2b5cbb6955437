"""A second try at a decision, graded as the review graded the first."""

from collections.abc import Sequence

from tomarigi._core.backstage import rules_in
from tomarigi._core.fields import Json
from tomarigi._core.game import Game
from tomarigi._core.text import Language
from tomarigi._kit.coach.grading import grade_of, judge_move
from tomarigi._kit.coach.plans import describe_move

_AS_GOOD = 0.02  # a cost that cannot be told from the search's own noise


def retry(
    game: Game, seat: int, moves: Sequence[str], names: Sequence[str], language: Language
) -> Json:
    """Several moves, such as the picks of an opening hand, are graded together."""
    verdicts, tried = [], []
    for written in moves:
        view = game.view(seat)
        game.apply(written, seat)
        move = rules_in(game).find_move(written)
        assert move is not None
        verdicts.append(judge_move(view, move))
        tried.append(describe_move(view, move, names, language))
    cost = sum(verdict.cost for verdict in verdicts)
    return {
        "moves": tried,
        "solved": cost < _AS_GOOD,
        "grade": grade_of(cost),
        "decided": verdicts[0].decided,
        "loss": round(sum(verdict.loss for verdict in verdicts), 3),
        "points": round(sum(verdict.points for verdict in verdicts), 1),
    }
