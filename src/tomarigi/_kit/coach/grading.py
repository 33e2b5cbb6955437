"""How much one move gave away, and what to call that."""

from typing import NamedTuple

from tomarigi._core.text import Text
from tomarigi._core.view import View
from tomarigi._kit.coach.weighing import Effort, Weighing, Worth

GRADES = {"blunder": 0.15, "mistake": 0.10, "inaccuracy": 0.05}  # by win chance lost
GRADE_NAMES = {
    "blunder": Text("Blunder", "大悪手"),
    "mistake": Text("Mistake", "悪手"),
    "inaccuracy": Text("Inaccuracy", "疑問手"),
}
DECIDED = 0.1  # a chance this near to 0 or 1
COST_OF_A_POINT = 0.025  # in a decided game, so the grades fall at 2, 4 and 6 points

_EFFORT = Effort(moves=4, margin=2.5, worlds=(12, 24, 36), kept=1)
_SUSPECT = 0.03  # a cost that earns a second look
_FIRST_WORLDS = 30
_MORE_WORLDS = (60, 110, 170)  # after the first of these, only a possible blunder gets more
_SURE = 1.8  # standard errors between a cost and a threshold


class Verdict(NamedTuple):
    move: int
    best: int
    worth: Worth
    best_worth: Worth
    worlds: int  # in which the two were compared

    @property
    def loss(self) -> float:
        return max(self.best_worth.chance - self.worth.chance, 0.0)

    @property
    def points(self) -> float:
        return max(self.best_worth.lead - self.worth.lead, 0.0)

    @property
    def decided(self) -> bool:
        """Whether the game is all but won, or lost, whichever of the two is played."""
        return self.best_worth.chance < DECIDED or self.worth.chance > 1 - DECIDED

    @property
    def cost(self) -> float:
        return max(self.loss, self.points * COST_OF_A_POINT) if self.decided else self.loss


def grade_of(cost: float) -> str | None:
    return next((grade for grade, least in GRADES.items() if round(cost, 3) >= least), None)


def judge_move(view: View, move: int) -> Verdict:
    """A move that looks costly is played much farther ahead, since harm can be slow to show."""
    weighing = Weighing(view)
    weighing.search(_EFFORT, also=[move])
    verdict = _verdict(weighing, move)
    if verdict.cost < _SUSPECT:
        return verdict
    weighing, best = Weighing(view, far=True), verdict.best
    weighing.play([move, best], _FIRST_WORLDS)
    thresholds = list(GRADES.values())
    for worlds in _MORE_WORLDS:
        loss, doubt = _verdict(weighing, move).loss, _SURE * weighing.error(move, best).chance
        if all(abs(loss - least) >= doubt for least in thresholds):
            break
        weighing.play([move, best], worlds)
        thresholds = [GRADES["blunder"]]
    return _verdict(weighing, move)


def overruling(view: View, move: int) -> Verdict | None:
    """The verdict that names a sound move to advise instead, if a review would grade this one."""
    verdict = judge_move(view, move)
    return verdict if grade_of(verdict.cost) else None


def sound_move(view: View, move: int) -> int:
    verdict = overruling(view, move)
    return verdict.best if verdict else move


def _verdict(weighing: Weighing, move: int) -> Verdict:
    best = weighing.ranking()[0]
    if best == weighing.original(move):
        best = move
    worlds = min(weighing.worlds(move), weighing.worlds(best))
    return Verdict(move, best, weighing.worth(move), weighing.worth(best), worlds)
