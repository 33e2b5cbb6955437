import pytest

import tomarigi
from tomarigi._games.wingspan.scorer import score, sheet_of
from tomarigi._kit.scorer.guesses import require_known_score


def totals(result):
    return [player["total"] for player in result["players"]]


def reasons(result, part, seat=0):
    return [(line["text"], line["points"]) for line in result["players"][seat]["reasons"][part]]


def test_typed_totals_add_up():
    typed = {"birds": 31, "bonus": 7, "goals": 12, "eggs": 14, "cached": 2, "tucked": None}
    result = score(
        {"players": [{"name": "Aoi", "totals": typed}, {"totals": {"birds": 9, "goals": 0}}]}, "en"
    )
    assert totals(result) == [66, 9]
    assert (result["verdict"], result["tie_break"]) == ("Aoi wins.", None)
    assert result["players"][1]["name"] == "Player 2"


def test_picked_birds_give_points_bonus_cards_and_the_last_goal():
    aoi = {
        "forest": [{"bird": "acorn_woodpecker", "eggs": 3, "cached": 2}, "barn_owl"],
        "bonus": [{"card": "falconer"}],
        "goal_counts": [0, 0, 0],
    }
    ren = {"forest": [{"bird": "blue_jay", "eggs": 1, "tucked": 4}], "goal_counts": [0, 0, 0]}
    result = score({"goals": [None, None, None, "eggs_in_forest"], "players": [aoi, ren]}, "en")
    assert result["players"][0]["parts"] == {
        "birds": 10, "bonus": 2, "goals": 7, "eggs": 3, "cached": 2, "tucked": 0,
    }  # fmt: skip
    assert result["players"][1]["goals"][3] == {"count": 1, "points": 4}
    assert reasons(result, "birds") == [("Acorn Woodpecker", 5), ("Barn Owl", 5)]
    assert reasons(result, "bonus") == [("Falconer: 1 counted (Barn Owl)", 2)]
    assert tomarigi.from_position(result["position"]).scores() == totals(result)


def test_a_goal_that_is_not_named_is_never_counted_on_the_mat():
    mat = {row: [{"bird": bird, "eggs": 1}] for row, bird in [("forest", "barn_owl")]}
    assert score({"players": [mat, {}]}, "en")["players"][0]["parts"]["goals"] == 0


def test_w50_tied_players_share_a_goals_points():
    players = [{"goal_counts": [0, count, 0, 0], "food": 0} for count in (4, 4, 1)]
    result = score({"players": players}, "en")
    assert totals(result) == [3, 3, 1]
    tie = "Round 2: 4 counted, tied for 1st: (5 + 2) ÷ 2, rounded down"
    assert reasons(result, "goals")[1] == (tie, 3)
    assert totals(score({"goal_side": "blue", "players": players}, "ja")) == [4, 4, 1]


def test_w55_food_breaks_a_tie():
    players = [{"name": name, "totals": {"eggs": 5}, "food": 1} for name in ("Aoi", "Ren")]
    assert score({"players": players}, "en")["verdict"] == "Aoi and Ren share the win."
    players[1]["food"] = 2
    result = score({"players": [*players, {"food": 9}]}, "en")
    assert (result["winners"], result["tie_break"]) == ([1], "Food left: Aoi (1), Ren (2).")


@pytest.mark.parametrize(("count", "points"), [(None, 3), (0, 0), (4, 7)])
def test_a_bonus_cards_count_can_be_overridden(count, points):
    player = {
        "forest": ["american_crow", "american_robin"],
        "bonus": [{"card": "cartographer", "count": count}],
    }
    column = score({"edition": "en", "players": [player]}, "en")["players"][0]
    assert column["bonus"] == [{"on_mat": 2, "points": points}]
    assert column["parts"]["bonus"] == points


def test_a_typed_total_replaces_the_worked_out_one_and_says_so():
    result = score({"players": [{"forest": ["barn_owl"], "totals": {"birds": 0}}]}, "en")
    assert reasons(result, "birds") == [("Typed in, in place of the 5 worked out", 0)]


@pytest.mark.parametrize(
    ("player", "cause"),
    [
        ({"wetland": [{"bird": "mallard", "eggs": 9}]}, "^Ren, wetland, slot 1: Mallard"),
        ({"forest": ["mallard"]}, "^Ren, forest, slot 1: .* cannot live"),
        ({"forest": ["barn_owl"]}, "appears twice. See also: Player 1, forest"),
        ({"totals": {"eggs": -1}}, "^Ren, Eggs: expected a whole number"),
        ({"totals": {"egs": 1}}, "Did you mean 'eggs'"),
    ],
)
def test_an_impossible_sheet_is_refused_by_name(player, cause):
    with pytest.raises(tomarigi.InvalidInput, match=cause):
        score({"players": [{"forest": ["barn_owl"]}, {"name": "Ren", **player}]}, "en")


ALL = ["base", "european", "oceania", "asia"]


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (1, {}),
        (3, {}),
        (2, {"goal_side": "blue"}),
        (1, {"sets": ALL, "duet": True}),
        (1, {"sets": ["base", "oceania"], "hoard": True}),
        (2, {"sets": ["asia"], "edition": "ja"}),
        (7, {"sets": ALL}),
    ],
)
def test_the_sheet_of_a_game_scores_as_the_game_does(players, options):
    game = tomarigi.new_game("wingspan", players, seed=3, **options)
    bot = tomarigi.bot("random", seed=3)
    for last_turn in (12, 1000):
        while not game.is_over and game.turn < last_turn:
            game.apply(bot.choose(game.view(game.to_move)))
        result = score(sheet_of(game, "en"), "en")
        assert (totals(result), result["winners"]) == (game.scores(), game.winners())
        for player in result["players"]:
            for part, lines in player["reasons"].items():
                assert sum(line["points"] for line in lines) == player["parts"][part]
    again = tomarigi.from_position(game.position())
    require_known_score(again, [""] * players)
    assert totals(score(sheet_of(again, "en"), "en")) == game.scores()


@pytest.mark.parametrize(("side", "missing"), [("green", 1), ("blue", 0)])
def test_a_blank_count_under_a_typed_total_matters_only_to_a_rivals_place(side, missing):
    players = [{"totals": {"goals": 9}}, {"goal_counts": [2, 0, 0, 0]}]
    result = score({"goal_side": side, "players": players}, "en", partial=True)
    assert len(result["missing"]) == missing
