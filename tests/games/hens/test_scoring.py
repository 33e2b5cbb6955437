"""H26 to H39: the score pad, the goals and ties."""

import pytest

from games.hens.tables import EXAMPLE, about_to_place, halves, own, parts, player, rows, seen, table


@pytest.mark.parametrize(
    ("goal", "total"), list(enumerate([14, 10, 13, 11, 16, 8, 12, 20, 10, 19], start=1))
)
def test_h26_h33_h39_the_worked_example(goal, total):
    game = table(player(EXAMPLE, rooster=[0, 3], hand=["green 1"]), goal=goal)
    score = own(game)["score"]["parts"]
    assert game.is_over
    assert [score[part] for part in ("largest_group", "rooster", "medals", "coops")] == [
        7,
        4,
        2,
        -1,
    ]
    assert game.scores() == [total]


def test_h26_h32_coops_cost_a_point_each_and_a_score_may_be_negative():
    assert table(player("coop | coop | coop")).scores() == [-3]


def test_h27_a_breed_may_form_several_groups_and_diagonals_do_not_join():
    game = table(player("red 2 | red 3 | blue 4 \n blue 1 | coop | red 5"))
    groups = [(group["colour"], group["cells"]) for group in own(game)["groups"]]
    assert groups == [("red", ["d4", "e4"]), ("blue", ["f4"]), ("blue", ["d5"]), ("red", ["f5"])]


def test_h27_a_lone_hen_can_be_the_largest_group_or_the_roosters():
    score = parts("red 1 | purple 2", rooster=[0, 1])
    assert (score["largest_group"], score["rooster"]) == (3, 2)


def test_h28_the_largest_group_is_by_size_not_eggs():
    assert parts("brown 2 | brown 3 | brown 4 \n red 1 | red 6")["largest_group"] == 3


def test_h28_eggs_settle_equal_sizes_even_under_the_rooster():
    score = parts("brown 2 | brown 3 \n red 1 | red 2", rooster=[1, 0])
    assert (score["largest_group"], score["rooster"]) == (5, 0)


@pytest.mark.parametrize("rooster", [[0, 0], [1, 0]])
def test_h29_of_equal_groups_the_largest_is_the_one_without_the_rooster(rooster):
    score = parts("brown 2 | brown 3 \n blue 3 | blue 4", rooster=rooster)
    assert (score["largest_group"], score["rooster"]) == (2, 2)


def test_h30_the_rooster_scores_another_group_of_the_same_breed():
    score = parts("red 2 | red 3 | coop | red 6", rooster=[0, 3])
    assert (score["largest_group"], score["rooster"]) == (3, 3)


@pytest.mark.parametrize(
    ("yard", "points"),
    [
        ("black 1", 0),
        ("black 1 | grey 2", 2),
        ("black 1 | grey 2 | green 3", 2),
        ("black 1 | black 2 | green 3", 4),
    ],
)
def test_h31_each_three_medals_give_two_points(yard, points):
    assert parts(yard)["medals"] == points


@pytest.mark.parametrize(
    ("winner", "loser"),
    [
        pytest.param("brown 2 | brown 3", "blue 1", id="largest group"),
        pytest.param("brown 2 | brown 3 \n red 3", "blue 2 | blue 3", id="second group"),
        pytest.param("grey 3 | grey 4", "blue 2 | blue 3", id="medals, singly"),
        pytest.param("brown 2 | brown 3 \n red 3", "grey 3 | grey 4", id="groups before medals"),
    ],
)
def test_h34_ties(winner, loser):
    game = table(player(loser), player(winner), goal=6)
    assert game.scores() == [2, 2]
    assert game.winners() == [1]
    assert seen(game)["tie_break"] is None  # until the end


def test_h34_a_finished_game_tells_what_broke_its_tie():
    def ending(hens):
        return player(f"{hens} | coop | coop" + "\n coop | coop | coop | coop" * 2, rooster=[0, 0])

    game = table(ending("blue 1 | brown 2"), ending("brown 2 | brown 3"), goal=7)
    assert game.scores() == [-8, -8]
    assert seen(game)["tie_break"] == {
        "measure": "largest_group",
        "sides": [{"side": 0, "figure": 1}, {"side": 1, "figure": 2}],
    }


def test_h34_points_come_first_and_a_full_tie_is_shared():
    assert table(player("brown 2 | brown 3"), player("red 1"), goal=6).winners() == [1]
    assert table(player("brown 2"), player("blue 2"), player("coop"), goal=6).winners() == [0, 1]


def test_h35_rows_and_columns_are_as_the_owner_laid_them():
    turned = [list(column) for column in zip(*rows(EXAMPLE), strict=True)]
    assert halves(EXAMPLE, goal=8) == (4, 4)
    assert halves(turned, goal=8) == (4, 0)


def test_h35_three_hens_are_a_full_line_only_once_the_yard_spans_four_the_other_way():
    assert halves("red 2 \n red 3 \n red 4", goal=8) == (0, 0)
    assert halves("red 2 | coop | coop | coop \n red 3 \n red 4", goal=8) == (0, 4)


def test_h36_a_line_with_a_coop_meets_no_goal():
    assert halves("brown 2 | brown 3 | brown 4 | coop", goal=4) == (0, 0)
    assert halves("brown 2 | blue 3 | red 4 | coop", goal=7) == (0, 0)


def test_h37_an_if_pays_once():
    two_rows = "brown 2 | brown 3 | brown 4 | brown 5 \n blue 3 | blue 4 | blue 5 | blue 4"
    assert halves(two_rows, goal=4) == (5, 0)


def test_h38_each_side_between_a_hen_and_a_coop_is_a_contact():
    assert halves("coop | red 3 | coop | coop", goal=6) == (-2, 0)
    assert parts("coop | red 3 | coop | coop", goal=6)["coops"] == -3


THREE_PAIRS = "red 2 | red 3 | blue 4 | blue 5 \n grey 3 | grey 4"
TWO_FIVES = """
    blue 1  | blue 2  | blue 3  | blue 4
    blue 5  | coop    | coop    | brown 5
    brown 1 | brown 2 | brown 3 | brown 4
"""


@pytest.mark.parametrize(
    ("goal", "yard", "top", "bottom"),
    [
        (1, "red 2 | red 3 | blue 4 | blue 5 \n grey 3", 0, -2),
        (1, THREE_PAIRS, 4, 0),
        (2, THREE_PAIRS + " | green 5 | black 6", 0, -4),
        (2, THREE_PAIRS + " | green 5 | green 6", 6, 0),
        (3, THREE_PAIRS + " | green 5", 0, 1),
        (3, THREE_PAIRS + " | green 5 | black 6", 5, 2),
        (4, "brown 2 | brown 3 | red 4 | blue 5", 5, -2),
        (4, "brown 1 | brown 3 | red 4 | blue 5", 0, -2),
        (5, "red 2 \n red 5 \n red 5 \n blue 6", 6, 2),
        (5, "red 2 \n red 1 \n blue 1 \n blue 6", 0, 0),
        (6, TWO_FIVES, -6, 0),
        (6, "blue 1 | blue 2 | blue 3 \n blue 4 | blue 5 | blue 6", 0, 5),
        (7, TWO_FIVES, 6, 0),
        (7, TWO_FIVES.replace("brown 1", "coop"), 0, 0),
        (7, "brown 2 | blue 3 | red 4 | grey 5", 0, 3),
        (7, "brown 2 | blue 3 | red 4 | brown 5", 0, 0),
        (8, THREE_PAIRS, 0, 0),
        (8, THREE_PAIRS + " | green 5", 4, 0),
        (8, "red 2 \n red 3 \n red 4 \n red 5", 0, 4),
        (9, THREE_PAIRS + " | coop", -4, 6),
        (10, "red 2 | red 3 | red 4 \n blue 3 | blue 4", 0, 2),
        (10, "red 2 | red 3 | red 4 \n blue 3 | blue 4 | blue 5", 3, 2),
    ],
)
def test_h39_each_goal_just_met_and_just_missed(goal, yard, top, bottom):
    assert halves(yard, goal) == (top, bottom)


def test_every_placement_previews_the_score_that_it_brings():
    game = about_to_place("red 3 | blue 4 \n red 5", ["red 2", "blue 6", "black 4"])
    before = own(game)["score"]
    previews = seen(game)["placements"]
    assert [preview["move"] for preview in previews] == game.legal_moves()
    for preview in previews:
        after = game.clone()
        after.apply(preview["move"])
        score = own(after)["score"]
        assert preview["total"] == score["total"] == before["total"] + preview["change"]
        for part, points in score["parts"].items():
            assert points == before["parts"][part] + preview["parts"].get(part, 0)
