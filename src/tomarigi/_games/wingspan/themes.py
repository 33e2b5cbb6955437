"""Which kind of slip a costly Wingspan decision was."""

from collections.abc import Callable
from dataclasses import replace
from statistics import fmean
from typing import TYPE_CHECKING

from tomarigi._core.backstage import seen_in
from tomarigi._core.fields import Json
from tomarigi._games.wingspan.lessons import LESSONS
from tomarigi._games.wingspan.rules import moves
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.sets.birds import HABITAT_IDS
from tomarigi._kit.study.themes import Themes

if TYPE_CHECKING:
    from tomarigi._kit.study.slips import Slip

_FOOD, _EGGS, _CARDS = (
    moves.ACTION + HABITAT_IDS.index(row) for row in ("forest", "grassland", "wetland")
)
_LAST_EARLY_ROUND = 2
_LEFT_OVER = 3  # food or cards at the end of the game
_CLOSING_TURNS = 3
_WORLDS = 4
_BY_KIND = {
    kind: theme
    for theme, kinds in {
        "wrong_food": (moves.TAKE, moves.TAKE_SPLIT, moves.REROLL, moves.GAIN, moves.PAY),
        "wrong_card": (moves.DRAW_TRAY, moves.DRAW_DECK, moves.DISCARD, moves.TUCK, moves.GIVE),
        "wrong_nest": (moves.LAY, moves.PAY_EGG),
        "ignored_bonus": (moves.KEEP_BONUS, moves.DISCARD_BONUS, moves.COPY_BONUS),
        "wrong_habitat": (moves.MOVE,),
        "duet_map": (moves.TOKEN, moves.SPEND_TOKEN),
    }.items()
    for kind in kinds
}


def _theme_of(slip: "Slip") -> str:
    table, move, best = seen_in(slip.view), slip.verdict.move, slip.verdict.best
    assert isinstance(table, Wingspan)
    if table.drafting:
        return _of_opening(slip)
    now, kinds = slip.view.to_dict(), {moves.kind_of(move), moves.kind_of(best)}
    if moves.TOKEN in kinds:
        return "duet_map"
    habit = _of_habit(slip, now) if kinds <= {moves.ACTION, moves.PLAY} else None
    if theme := _of_scoring(slip, now) or habit:
        return theme
    if kinds == {moves.PLAY}:
        return (
            "wrong_habitat" if moves.played_bird(move) == moves.played_bird(best) else "wrong_bird"
        )
    if moves.SKIP in kinds:
        return "passed_up_power" if move == moves.SKIP else "poor_trade"
    if moves.kind_of(best) == moves.PLAY:
        return "held_back_bird"
    if best == _EGGS:
        return "missed_eggs"
    if moves.kind_of(move) in (moves.ACTION, moves.PLAY):
        return "weak_bird" if moves.kind_of(move) == moves.PLAY else "wrong_action"
    return _BY_KIND.get(moves.kind_of(move), "wrong_power")


def _of_opening(slip: "Slip") -> str:
    played = [step.move for step in slip.steps if step.seat == slip.seat]
    kept, better = (
        sum(moves.kind_of(move) == moves.KEEP_BIRD for move in picks)
        for picks in (played, slip.better.moves)
    )
    if kept == better:
        return "wrong_opening"
    return "kept_too_many_birds" if kept > better else "kept_too_few_birds"


def _of_habit(slip: "Slip", now: Json) -> str | None:
    """A choice of action that belongs to another stage of the game."""
    move, early = slip.verdict.move, now["round"] <= _LAST_EARLY_ROUND
    if early and move == _EGGS:
        return "eggs_too_early"
    if early:
        builds = moves.kind_of(slip.verdict.best) == moves.PLAY != moves.kind_of(move)
        return "late_engine" if builds else None
    end = slip.end.to_dict()
    own = end["players"][slip.seat]
    if end["over"] and move == _FOOD and sum(own["food"].values()) >= _LEFT_OVER:
        return "food_unspent"
    if end["over"] and move == _CARDS and own["hand_size"] >= _LEFT_OVER:
        return "cards_unplayed"
    return None


def _of_scoring(slip: "Slip", now: Json) -> str | None:
    """The line of the score pad on which the better turn gains at least half of the cost."""
    seat, round_ = slip.seat, now["round"] - 1
    endings = [
        [ending.to_dict() for ending in replace(plan, worlds=plan.worlds[:_WORLDS]).endings]
        for plan in (slip.better, slip.played)
    ]

    def gain(measure: Callable[[Json], float]) -> float:
        better, played = (fmean(map(measure, views)) for views in endings)
        return better - played

    def goal_lead(view: Json) -> float:
        points = list(view["goals"][round_]["points"])
        return float(points.pop(seat) - max(points, default=0))

    def part(name: str) -> Callable[[Json], float]:
        return lambda view: view["players"][seat]["score"]["parts"].get(name, 0)

    # Earlier in a round, the standings say little about how it will end.
    closing = now["players"][seat]["turns_left"] <= _CLOSING_TURNS
    gains = {
        "ignored_goal": gain(goal_lead) if closing else 0,
        "ignored_bonus": gain(part("bonus")),
        "wasted_nectar": gain(part("nectar")),
    }
    theme = max(gains, key=lambda theme: gains[theme])
    return theme if gains[theme] >= max(slip.verdict.points / 2, 1) else None


THEMES = Themes(LESSONS, _theme_of, floor=2.5)
