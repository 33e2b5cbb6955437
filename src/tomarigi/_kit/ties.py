"""How a tie for the highest total was broken, as a view tells it."""

from collections.abc import Mapping, Sequence

from tomarigi._core.fields import Json


def tie_break(totals: Sequence[int], measures: Mapping[str, Sequence[int]]) -> Json | None:
    """The last measure that parted anyone, with the figures of the sides still level before it.

    `measures` are in the order that they apply, each with a figure for every side.
    """
    level = [side for side, total in enumerate(totals) if total == max(totals)]
    if len(level) == 1:
        return None
    told: Json = {"measure": None, "sides": []}
    for measure, figures in measures.items():
        most = max(figures[side] for side in level)
        ahead = [side for side in level if figures[side] == most]
        if ahead != level:
            sides = [{"side": side, "figure": figures[side]} for side in level]
            told = {"measure": measure, "sides": sides}
        level = ahead
    return told
