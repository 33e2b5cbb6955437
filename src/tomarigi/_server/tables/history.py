"""How the scores of a finished game grew."""

from tomarigi._core import start
from tomarigi._core.backstage import rules_in, state_of
from tomarigi._core.fields import Json
from tomarigi._core.game import Game


def score_history(finished: Game) -> list[Json]:
    """The scores at the deal, each time that everyone has had a turn, and at the end."""
    steps = start.replay_steps(rules_in(finished), finished.record(), seed=0)
    dealt = next(steps)
    seats, first_turn, round_ = state_of(dealt).seats, dealt.turn, _round(dealt)
    history = [{"round": round_, "scores": dealt.scores()}]
    for game in steps:
        if game.is_over:
            break
        if game.turn - first_turn >= len(history) * seats:
            history.append({"round": round_, "scores": game.scores()})
        if game.turn - first_turn == len(history) * seats - 1:  # the last to have this turn
            round_ = _round(game)
    return [*history, {"round": _round(finished), "scores": finished.scores()}]


def _round(game: Game) -> object:
    return game.view(None).to_dict()["round"]
