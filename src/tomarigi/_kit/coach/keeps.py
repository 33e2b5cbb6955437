"""Every way to make the opening choice, ranked, for the draft trainer."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tomarigi._core.backstage import moves_in, rules_in, seen_in, viewer_of
from tomarigi._core.errors import InvalidInput
from tomarigi._core.fields import Json
from tomarigi._core.state import State
from tomarigi._core.text import Language, Text
from tomarigi._core.view import View
from tomarigi._kit.coach.plans import plan_for, teller_of
from tomarigi._kit.coach.reasons import Line
from tomarigi._kit.coach.weighing import Weighing, Worth

BEST_SHOWN = 3
AS_GOOD = 0.5  # points; the coach cannot tell closer keeps apart

_NO_OPENING = Text(
    "This seat has no opening choice to make.", "この席には、最初の選択がありません。"
)
_UNFINISHED = Text(
    "Those moves are not one whole opening choice.",
    "その手順は、最初の選択のひとそろいになっていません。",
)


class Keep(NamedTuple):
    moves: tuple[int, ...]  # in an order that can be played
    worth: Worth


def grade_keep(view: View, chosen: Sequence[str], names: Sequence[str], language: Language) -> Json:
    if not moves_in(view) or not teller_of(view).choosing_at_once(seen_in(view)):
        raise InvalidInput(_NO_OPENING)
    world = seen_in(view).sample(viewer_of(view), 0)
    keeps = sorted(_keeps(view, world, ()), key=lambda keep: -keep.worth.lead)
    picks = sorted(rules_in(view).find_move(move) or 0 for move in chosen)
    own = next((keep for keep in keeps if sorted(keep.moves) == picks), None)
    if own is None:
        raise InvalidInput(_UNFINISHED)
    best = _unlike(keeps)
    lines = {keep: Line(plan_for(view, *keep.moves), keep.worth, 0) for keep in [*best, own]}

    def told(keep: Keep) -> Json:
        other = next((line for rival, line in lines.items() if rival != keep), None)
        line = lines[keep].to_dict(other, names, language)
        return {
            "rank": 1 + keeps.index(keep),
            "win_chance": round(keep.worth.chance, 2),
            "points": round(keep.worth.lead - best[0].worth.lead, 1),
            **line,
            "reasons": line["reasons"][1:],  # the first compares single moves, not whole keeps
        }

    return {
        "alone": world.sides() == 1,
        "keeps": len(keeps),
        "as_good": best[0].worth.lead - own.worth.lead < AS_GOOD,
        "own": told(own),
        "best": [told(keep) for keep in best],
    }


def _keeps(view: View, world: State, made: tuple[int, ...]) -> Iterator[Keep]:
    """The order of picks means nothing, so each set of them is tried in one order."""
    seat, weighing = viewer_of(view), None
    for move in world.moves_of(seat):
        if made and move < made[-1]:
            continue
        after = world.clone()
        after.play(seat, move)
        if after.is_waiting(seat) and teller_of(view).choosing_at_once(after):
            yield from _keeps(view, after, (*made, move))
        else:
            weighing = weighing or Weighing(View(rules_in(view), world.seen_by(seat), seat))
            yield Keep((*made, move), weighing.worth(move))


def _unlike(keeps: list[Keep]) -> list[Keep]:
    """The best few. One that differs from a better keep by a single pick is no new idea."""
    best: list[Keep] = []
    for keep in keeps:
        if all(len(set(keep.moves) - set(other.moves)) > 1 for other in best):
            best.append(keep)
            if len(best) == BEST_SHOWN:
                break
    return best
