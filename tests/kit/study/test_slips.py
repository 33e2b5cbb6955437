import re

import pytest

import tomarigi
from kit.coach.games import WINNING_MOVE, last_turn, played
from manual.pages import ROOT
from tomarigi._core.backstage import moves_in, rules_in
from tomarigi._games import modules
from tomarigi._kit.coach.grading import Verdict
from tomarigi._kit.coach.review import steps_of
from tomarigi._kit.coach.weighing import Worth
from tomarigi._kit.registry import module_of
from tomarigi._kit.study.puzzles import solve
from tomarigi._kit.study.slips import Slip


def slip_of(steps, best):
    """As if the coach had found the first step two points worse than `best`."""
    verdict = Verdict(steps[0].move, best, Worth(0.4, 0), Worth(0.5, 2), 1)
    return Slip(steps[0].before.view(steps[0].seat), verdict, steps)


def theme(game, move, best, finish=False):
    done, best = len(game.record()["moves"]), rules_in(game).moves[best]
    game.apply(move)
    if finish:
        played(game, "easy", "easy")
    return slip_of(steps_of(game.record())[1][done:], best).theme


def wingspan(round_, turns, **own):
    own = {"hand": ["trumpeter_swan"], "food": {"seed": 3}, "forest": [{"bird": "blue_jay"}]} | own
    players = [{"turns_left": turns, **own}, {"turns_left": turns - 1}]
    return tomarigi.from_position(last_turn() | {"round": round_, "players": players}, 1)


@pytest.mark.parametrize(
    ("round_", "turns", "move", "best", "named"),
    [
        (1, 6, "lay eggs", WINNING_MOVE, "eggs_too_early"),
        (1, 6, "gain food", WINNING_MOVE, "late_engine"),
        (3, 6, "lay eggs", WINNING_MOVE, "held_back_bird"),
        (3, 6, "lay eggs", "draw cards", "wrong_action"),
        (3, 6, WINNING_MOVE, "lay eggs", "missed_eggs"),
        (1, 1, "draw cards", "lay eggs", "ignored_goal"),  # the jay has a bowl nest
        (1, 6, WINNING_MOVE, "draw cards", "weak_bird"),
    ],
)
def test_a_wingspan_action_is_named_for_its_moment(round_, turns, move, best, named):
    assert theme(wingspan(round_, turns), move, best) == named


@pytest.mark.parametrize(("seeds", "named"), [(3, "food_unspent"), (0, "missed_eggs")])
def test_food_is_unspent_only_if_it_is_left_at_the_end(seeds, named):
    game = wingspan(4, 1, food={"seed": seeds}, hand=[])
    assert theme(game, "gain food", "lay eggs", finish=True) == named


def test_keeping_every_bird_is_keeping_too_many():
    game = tomarigi.new_game("wingspan", 2, 1)
    birds, food = game.legal_moves()[:5], game.legal_moves()[5]
    for move in birds[:4]:
        game.apply(move)
    assert theme(game, birds[4], food) == "kept_too_many_birds"


def test_a_coop_is_avoidable_when_a_hen_was_better():
    game = tomarigi.new_game("hens", 2, 1)
    for _ in range(2):
        game.apply("draw deck")
    hen, coop = (
        next(it for it in game.legal_moves() if it.startswith(kind)) for kind in ("place", "coop")
    )
    assert (theme(game.clone(), coop, hen), theme(game, hen, coop)) == (
        "avoidable_coop",
        "forced_hen",
    )


@pytest.mark.parametrize(
    ("name", "options"),
    [("hens", {}), ("wingspan", {"sets": ["base", "european", "oceania", "asia"], "duet": True})],
)
def test_any_decision_has_a_theme_with_a_lesson(name, options):
    game = played(tomarigi.new_game(name, 2, 3, **options), "random", "random")
    _, steps = steps_of(game.record())
    chosen = [step for step in steps if not step.forced][:: 1 if name == "hens" else 9]
    named = set()
    for step in chosen:
        other = next(it for it in moves_in(step.before.view(step.seat)) if it != step.move)
        named.add(slip_of(steps[step.number - 1 :], other).theme)
    assert len(named) > 4
    assert named <= module_of(game).themes().by_id.keys()


def test_the_manual_lists_every_theme():
    page = (ROOT / "docs/progress.md").read_text(encoding="utf-8")
    table = page[page.index("| game | themes |") :].partition("\n\n")[0]
    themes = {theme for game in modules() for theme in game.themes().by_id}
    assert set(re.findall(r"`(\w+)`", table)) == themes


def answers(position, move):
    view = tomarigi.from_position(position, 1).view(0)
    found = solve(view, rules_in(view).moves[move])
    return found and {rules_in(view).notations[right] for right in found.right}


def test_a_puzzle_accepts_every_equal_move_and_is_never_made_of_one():
    position = last_turn()
    assert answers(position, "draw cards") == {WINNING_MOVE}
    assert answers(position, WINNING_MOVE) is None
    position["players"][0] |= {
        "hand": ["trumpeter_swan", "bald_eagle"],
        "food": {"seed": 3, "fish": 2, "rodent": 1},
    }
    assert answers(position, "draw cards") == {WINNING_MOVE, "play bald_eagle wetland"}
    assert answers(position, "play bald_eagle wetland") is None
