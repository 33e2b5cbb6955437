"""Every move of one decision, best first, and the best few as plans with reasons."""

from collections.abc import Hashable, Sequence

from tomarigi._coach.plans import Plan, describe_move, finding, plan_for
from tomarigi._coach.weighing import Effort, Weighing
from tomarigi._core.errors import InvalidInput
from tomarigi._core.fields import Json
from tomarigi._core.state import NOBODY
from tomarigi._core.text import Language, Text
from tomarigi._core.view import View

PLANS = 3

_EFFORT = Effort(moves=10, margin=8, worlds=(12, 32, 96, 240), kept=PLANS)
_OVER = Text(
    "There is no decision to give a hint on: the game is over. A review goes over it.",
    "ゲームは終わっているため、ヒントは出せません。振り返りをご利用ください。",
)
_NOT_DUE = Text(
    "There is no decision to give a hint on: it is another seat's turn.",
    "ほかの席の番のため、ヒントは出せません。",
)


def hint(view: View, names: Sequence[str], language: Language) -> Json:
    if not view._moves():
        raise InvalidInput(_OVER if view._seen.to_move == NOBODY else _NOT_DUE)
    weighing = Weighing(view)
    weighing.search(_EFFORT, also=weighing.unknown())
    ranking = weighing.ranking()
    plans = _distinct_plans(view, ranking)
    best = ranking[0]

    listed = []
    for first in ranking:
        worth = weighing.worth(first)
        figures = {
            "win_chance": round(worth.chance, 2),
            "points": round(worth.lead - weighing.worth(best).lead, 1),
            "playouts": weighing.worlds(first),
        }
        twins = [move for move in view._moves() if weighing.original(move) == first != move]
        listed += [describe_move(view, move, names, language) | figures for move in (first, *twins)]
        if first in plans:
            # The best is set against the next best, and the others against the best.
            rival = next((move for move in plans if move != first), None)
            told = None
            if rival is not None:
                worlds = min(weighing.worlds(first), weighing.worlds(rival))
                points = worth.lead - weighing.worth(rival).lead
                told = finding(points, worlds, plans[rival].name_beside(plans[first], names))
            other = None if rival is None else plans[rival]
            listed[-1 - len(twins)] |= plans[first].to_dict(other, told, names, language)
    return {
        "game": view._rules.name,
        "seat": view.seat,
        "alone": view._seen.sides() == 1,
        "moves": listed,
    }


def _distinct_plans(view: View, ranking: list[int]) -> dict[int, Plan]:
    found: dict[Hashable, tuple[int, Plan]] = {}
    for move in ranking[: 3 * PLANS]:
        plan = plan_for(view, move)
        found.setdefault(plan.key, (move, plan))
        if len(found) == PLANS:
            break
    # A hint always sets its best move against another, even one that leads to the same turn.
    if len(found) == 1 and len(ranking) > 1:
        found[None] = ranking[1], plan_for(view, ranking[1])
    return dict(found.values())
