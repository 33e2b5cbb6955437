"""Every move of one decision, best first, and the best few as plans with reasons."""

from collections.abc import Hashable, Sequence

from tomarigi._core.backstage import moves_in, rules_in, seen_in
from tomarigi._core.errors import InvalidInput
from tomarigi._core.fields import Json
from tomarigi._core.state import NOBODY
from tomarigi._core.text import Language, Text
from tomarigi._core.view import View
from tomarigi._kit.coach.grading import overruling, sound_move
from tomarigi._kit.coach.plans import describe_move, plan_for
from tomarigi._kit.coach.reasons import Line
from tomarigi._kit.coach.weighing import Effort, Weighing, Worth

PLANS = 3

_EFFORT = Effort(moves=10, margin=8, worlds=(12, 32, 72, 128), kept=PLANS)
_OVER = Text(
    "There is no decision to give a hint on: the game is over. A review goes over it.",
    "ゲームは終わっているため、ヒントは出せません。振り返りをご利用ください。",
)
_NOT_DUE = Text(
    "There is no decision to give a hint on: it is another seat's turn.",
    "ほかの席の番のため、ヒントは出せません。",
)


def hint(view: View, names: Sequence[str], language: Language) -> Json:
    return Hint(view).to_dict(names, language)


class Hint:
    def __init__(self, view: View, effort: Effort = _EFFORT, vetted: bool = True) -> None:
        """`vetted` puts each step of the best plan to the judgement that a review would make."""
        if not moves_in(view):
            raise InvalidInput(_OVER if seen_in(view).to_move == NOBODY else _NOT_DUE)
        self._view = view
        self._weighing = weighing = Weighing(view)
        weighing.search(effort, also=weighing.unknown())
        self._worths = {move: weighing.worth(move) for move in weighing.ranking()}
        self._worlds = {move: weighing.worlds(move) for move in self._worths}
        if vetted:
            self._defer_to_the_review()
        self._lines = self._distinct_lines(vetted)

    def to_dict(self, names: Sequence[str], language: Language) -> Json:
        view, lines, listed = self._view, self._lines, []
        best = next(iter(self._worths.values()))
        for first, worth in self._worths.items():
            figures = {
                "win_chance": round(worth.chance, 2),
                "points": round(worth.lead - best.lead, 1),
                "playouts": self._worlds[first],
            }
            told = {}
            if first in lines:
                # The best is set against the next best, and the others against the best.
                other = next((line for move, line in lines.items() if move != first), None)
                told = lines[first].to_dict(other, names, language)
            listed.append(describe_move(view, first, names, language) | figures | told)
            listed += [
                describe_move(view, twin, names, language) | figures
                for twin in moves_in(view)
                if self._weighing.original(twin) == first != twin
            ]
        return {
            "game": rules_in(view).name,
            "seat": view.seat,
            "alone": seen_in(view).sides() == 1,
            "moves": listed,
        }

    def _defer_to_the_review(self) -> None:
        """A review looks farther at a doubtful move. Where it finds a better, that comes first."""
        best, was = next(iter(self._worths.items()))
        verdict = overruling(self._view, best) if len(self._worths) > 1 else None
        if verdict is None:
            return
        # The rest keep their distance from the move that led them.
        now, better = verdict.worth, self._weighing.original(verdict.best)
        scale = min(now.chance / was.chance, 1) if was.chance else 0
        rest = {
            move: Worth(worth.chance * scale, worth.lead + now.lead - was.lead)
            for move, worth in self._worths.items()
        }
        worths = rest | {best: now, better: verdict.best_worth}
        order = sorted(worths, key=lambda move: (move == better, worths[move].rank()), reverse=True)
        self._worths = {move: worths[move] for move in order}
        self._worlds |= dict.fromkeys((best, better), verdict.worlds)

    def _distinct_lines(self, vetted: bool) -> dict[int, Line]:
        view, (best, *rest) = self._view, self._worths
        plans = {best: plan_for(view, best, vet=sound_move if vetted else None)}
        ideas: set[Hashable] = {plans[best].key}
        for move in rest[: 3 * PLANS]:
            if len(plans) < PLANS and (plan := plan_for(view, move)).key not in ideas:
                plans[move] = plan
                ideas.add(plan.key)
        # A hint always sets its best move against another, even one that leads to the same turn.
        if len(plans) == 1 and rest:
            plans[rest[0]] = plan_for(view, rest[0])
        return {
            move: Line(plan, self._worths[move], self._worlds[move]) for move, plan in plans.items()
        }
