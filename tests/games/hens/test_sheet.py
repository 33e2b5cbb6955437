import pytest

import tomarigi
from tomarigi._games.hens.scorer import score, sheet_of


def hen(colour, value, eggs=1, medals=0):
    return {"colour": colour, "value": value, "eggs": eggs, "medals": medals}


def test_the_figures_given_are_scored_and_marked_where_the_sheet_has_them():
    yard = [
        [None, None, None, None],
        [None, hen("brown", 2, eggs=3), hen("brown", 3, eggs=3, medals=2), "coop"],
        [None, hen("red", 1, eggs=2, medals=1), None, None],
    ]
    player = score({"goal": 1, "players": [{"yard": yard, "rooster": [2, 1]}]}, "en")["players"][0]
    assert list(player["parts"].values()) == [6, 2, 2, -1, 0, -2]
    assert player["marks"] == {
        "largest_group": [[1, 1], [1, 2]],
        "rooster": [[2, 1]],
        "medals": [[1, 2], [2, 1]],
        "coops": [[1, 3]],
        "goal_top": [[1, 1], [1, 2]],
        "goal_bottom": [[2, 1]],
    }
    assert player["reasons"]["largest_group"] == [{"text": "2 brown hens with 6 eggs", "points": 6}]


@pytest.mark.parametrize("card", ["red 3", {"colour": "red", "value": 3, "eggs": 1}])
def test_stand_in_figures_are_never_used(card):
    with pytest.raises(tomarigi.InvalidInput, match=r"Aoi, barnyard, .0, 0.: give the eggs"):
        score({"players": [{"name": "Aoi", "yard": [[card]]}]}, "en")


def test_no_goal_is_dealt_for_a_sheet_without_one():
    player = score({"players": [{"yard": [[hen("red", 3)]]}]}, "en", partial=True)["players"][0]
    assert player["total"] == 1
    assert player["reasons"]["goal_top"][0]["text"] == "No goal card is chosen"


def test_h34_the_tie_break_is_told_step_by_step():
    players = [
        {"name": "Aoi", "yard": [[hen("red", 3, eggs=2)]]},
        {"name": "Ren", "yard": [[hen("red", 3, eggs=2, medals=1)]]},
    ]
    result = score({"goal": 1, "players": players}, "en")
    assert result["verdict"] == "Ren wins on the tie-break."
    assert result["tie_break"] == (
        "Hens in the largest group: Aoi (1), Ren (1). Hens in the second group: Aoi (0), Ren (0). "
        "Medals: Aoi (0), Ren (1)."
    )


@pytest.mark.parametrize("goal", range(1, 11))
def test_the_sheet_of_a_game_scores_as_the_game_does(goal):
    game, bot = tomarigi.new_game("hens", 4, seed=goal, goal=goal), tomarigi.bot("easy", seed=1)
    for last_turn in (0, 22, 48):
        while game.turn < last_turn:
            game.apply(bot.choose(game.view(game.to_move)))
        result = score(sheet_of(game, "ja"), "ja", partial=True)
        assert [player["total"] for player in result["players"]] == game.scores()
        assert result["winners"] == (game.winners() if last_turn else [])
        for player in result["players"]:
            assert all(player["marks"][part] for part, points in player["parts"].items() if points)


def test_nobody_wins_without_a_goal_or_with_an_empty_yard():
    sheet = {"players": [{"yard": [[hen("red", 3)]]}, {"name": "Ren"}]}
    result = score(sheet, "en", partial=True)
    assert result["missing"] == ["Choose the goal card.", "Enter the barnyard of Ren."]
    assert (result["winners"], result["verdict"]) == ([], None)
    with pytest.raises(tomarigi.InvalidInput, match="Enter the barnyard of Ren"):
        score(sheet | {"goal": 1}, "en")


def test_h17_neighbours_that_do_not_suit_are_flagged():
    yard = [
        [None, hen("brown", 1), hen("blue", 5), hen("blue", 1)],
        [None, hen("red", 2), "coop", hen("grey", 2)],
    ]
    result = score({"goal": 1, "players": [{"name": "Aoi", "yard": yard}]}, "en")
    assert result["players"][0]["clashes"] == [[[0, 1], [0, 2]]]
    [warning] = result["warnings"]
    assert warning.startswith("Aoi: brown 1 cannot lie beside blue 5.")
