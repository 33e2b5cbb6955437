import numpy as np
import pytest

import tomarigi
from kit.coach.games import WINNING_MOVE, last_turn, played
from tomarigi._kit.coach.hint import hint
from tomarigi._kit.coach.odds import odds_for
from tomarigi._kit.coach.plans import Plan

NAMES = ["Aoi", "Ben", "Chie", "Dan", "Emi"]
TABLES = [
    *(("wingspan", players, {}) for players in range(2, 6)),
    ("wingspan", 1, {"automa": "eagle"}),
    *(("hens", players, {}) for players in range(2, 5)),
]


def advice(game, language="en"):
    return hint(game.view(game.to_move), NAMES, language)["moves"]


def hens_at(turn):
    return played(tomarigi.new_game("hens", 2, 1), "hard", "hard", until=turn)


def test_the_only_winning_move_comes_first_as_a_whole_turn():
    best, *rest = advice(tomarigi.from_position(last_turn(), 1))
    assert (best["move"], best["win_chance"], best["certain"]) == (WINNING_MOVE, 1, True)
    assert [step["move"] for step in best["plan"]] == [WINNING_MOVE, "pay seed+seed+seed"]
    assert best["reasons"][1:] == ["Plays Trumpeter Swan, for 9 points."]
    assert {(move["win_chance"], move["points"]) for move in rest} == {(0, -9)}


def test_a_reason_counts_the_goal_against_the_alternative():
    position = last_turn()
    position["goals"][3] = "birds_in_wetland"
    game = tomarigi.from_position(position, 1)
    assert "Scores 7 more points for this round's goal." in advice(game)[0]["reasons"]
    assert "このラウンドの目的の得点が7点少なくなります。" in advice(game, "ja")[1]["reasons"]


def test_two_draws_from_one_pile_name_each_card():
    game = hens_at(9)
    view = game.view(game.to_move)
    (draw,) = (move for move in game.legal_moves() if move != "draw deck")
    game.apply(draw)
    steps = [(game._rules.moves[draw], each) for each in (view, game.view(view.seat))]
    told = Plan(steps, [], None).to_dict(NAMES, "en")["plan"]
    top, second = (
        card["id"] for card in view.to_dict()["players"][1 - view.seat]["discard"][:-3:-1]
    )
    assert top != second
    assert [(top in told[0]["label"]), (second in told[1]["label"])] == [True, True]


@pytest.mark.parametrize("turn", [4, 9, 14])
def test_a_choice_always_has_two_plans_to_compare(turn):
    moves = advice(hens_at(turn))
    assert len(moves) == sum("plan" in move for move in moves) == 2


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_an_opening_hand_is_compared_with_a_pick_that_it_lacks(seed):
    for move in advice(tomarigi.new_game("wingspan", 2, seed)):
        for step in move.get("plan", ()):
            assert f"“{step['label']}”" not in move["reasons"][0]


def test_the_draft_is_advised_as_whole_opening_hands():
    game = tomarigi.new_game("wingspan", 2, 5)
    moves = advice(game, "ja")
    assert sorted(move["move"] for move in moves) == sorted(game.legal_moves())
    plans = [[step["move"] for step in move["plan"]] for move in moves if "plan" in move]
    assert len({tuple(plan) for plan in plans}) == len(plans) > 1
    for plan in plans:
        trial = game.clone()
        for pick in plan:
            trial.apply(pick, 0)
        assert trial.waiting == [1]


@pytest.mark.parametrize(("name", "players", "turn"), [("wingspan", 2, 47), ("hens", 1, 10)])
def test_every_legal_move_is_ranked_at_each_step_of_a_turn(name, players, turn):
    game = played(tomarigi.new_game(name, players, 2), *["medium"] * players, until=turn)
    while game.turn == turn:
        moves = advice(game)
        assert sorted(move["move"] for move in moves) == sorted(game.legal_moves())
        chances = [move["win_chance"] for move in moves]
        assert chances == sorted(chances, reverse=True)
        assert 0 <= chances[-1] <= chances[0] <= 1
        game.apply(moves[0]["move"])


def test_a_seat_without_a_decision_gets_no_hint():
    with pytest.raises(tomarigi.InvalidInput, match="no decision"):
        hint(tomarigi.from_position(last_turn(), 1).view(1), NAMES, "en")


@pytest.mark.parametrize(("name", "players", "options"), TABLES)
def test_more_points_always_mean_a_better_chance(name, players, options):
    odds = odds_for(tomarigi.new_game(name, players, 1, **options).view(0))
    behind = [40] * (max(players, 2) - 1)
    for turns_left in range({"wingspan": 26, "hens": 12}[name] + 1):
        assert (np.diff(odds.of_lead(np.arange(-5, 6), turns_left)) > 0).all()
        level, ahead = (odds.of_scores([own, *behind], turns_left) for own in (40, 43))
        assert ahead[0] > level[0]
        assert ahead.sum() == pytest.approx(1)
