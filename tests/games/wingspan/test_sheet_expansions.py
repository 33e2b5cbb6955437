import pytest

import tomarigi
from tomarigi._games.wingspan.scorer import score


def parts(sheet, part):
    return [player["parts"][part] for player in score(sheet, "en", partial=True)["players"]]


def missing(sheet):
    return " ".join(score(sheet, "en", partial=True)["missing"])


def lines(sheet, part, seat=0):
    player = score(sheet, "en", partial=True)["players"][seat]
    return [line["text"] for line in player["reasons"][part]]


def spent(forest, **more):
    return {"spent_nectar": {"forest": forest, "grassland": 0, "wetland": 0}, **more}


def test_o20_nectar_ties_share_their_places():
    sheet = {"players": [spent(3), spent(3), spent(1)]}
    assert parts(sheet, "nectar") == [3, 3, 0]
    assert lines(sheet, "nectar")[0].endswith("tied for 1st: (5 + 2) ÷ 2, rounded down")


def test_a_blank_nectar_pile_is_asked_for_unless_every_total_is_typed():
    typed = {"name": "Ren", "totals": {"nectar": 7}}
    assert "Ren spent in the forest (" in missing({"players": [spent(3), typed]})
    assert missing({"players": [{"totals": {"nectar": 5}}, typed]}) == ""
    with pytest.raises(tomarigi.InvalidInput, match="“Nectar” has a total"):
        score({"sets": ["base"], "players": [typed]}, "en")


def test_s34_a_flocks_ties_score_in_full():
    players = [spent(n, goal_counts=[n, 0, 0, 0]) for n in (4, 4, 3, 2, 2, 1, 0)]
    assert parts({"players": players}, "goals") == [5, 5, 2, 1, 1, 0, 0]
    assert parts({"players": players}, "nectar") == [5, 5, 2, 0, 0, 0, 0]
    assert lines({"players": players}, "goals", 2)[0] == "Round 1: 3 counted, 2nd place"


def test_the_duet_map_gives_the_largest_group_and_the_last_goal():
    aoi = {"duet": ["r1c1", "r1c2", "r6c6"], "goal_counts": [1, 1, 2]}
    ren = {"duet": ["r3c3"], "goal_counts": [1, 1, 1]}
    sheet = {"goals": [None, None, None, "duet_total"], "players": [aoi, ren]}
    assert (parts(sheet, "duet"), parts(sheet, "goals")) == ([2, 1], [14, 5])
    assert missing(sheet).startswith("Choose the goal of round 3,")
    sheet["goals"][2] = "duet_fewest_bonus"
    assert (parts(sheet, "goals"), missing(sheet)) == ([10, 9], "")


NAMED = {"wetland": ["ruddy_duck", "whooping_crane"], "bonus": [{"card": "photographer"}]}


def test_the_edition_of_a_name_card_is_asked_for_where_it_changes_the_points():
    with pytest.raises(tomarigi.InvalidInput, match="edition of Photographer: the Japanese"):
        score({"players": [NAMED]}, "en")
    for edition, points in (("en", 0), ("ja", 4)):
        sheet = {"edition": edition, "players": [NAMED]}
        assert (parts(sheet, "bonus"), missing(sheet)) == ([points], "")
    assert missing({"players": [NAMED | {"wetland": ["mallard"]}]}) == ""


@pytest.mark.parametrize(
    ("card", "points"), [({"card": "紅白装飾家"}, 4), ({"card": "photographer", "points": 9}, 9)]
)
def test_a_printed_title_or_typed_points_settle_a_name_card(card, points):
    sheet = {"players": [NAMED | {"bonus": [card]}]}
    assert (parts(sheet, "bonus"), missing(sheet)) == ([points], "")


def test_a_copied_card_is_scored_on_the_copiers_mat():
    aoi = {"wetland": ["greater_adjutant", "barn_owl"]}
    ren = {"bonus": [{"card": "falconer"}], "totals": {"birds": 1}}
    assert "copied with Greater Adjutant" in missing({"players": [aoi, ren]})
    sheet = {"players": [aoi | {"bonus_copies": [{"card": "falconer"}]}, ren]}
    assert (parts(sheet, "bonus"), missing(sheet)) == ([2, 0], "")


def test_winter_feeder_counts_the_food_left():
    player = {"bonus": [{"card": "winter_feeder"}]}
    assert "which Winter Feeder counts" in missing({"players": [player]})
    assert parts({"players": [player | {"food": 7}]}, "bonus") == [7]


def test_a_cache_is_in_doubt_beside_a_bird_that_caches_on_others():
    player = {
        "wetland": [{"bird": "anhinga", "cached": 2}],
        "bonus": [{"card": "pellet_dissector"}],
    }
    assert (parts({"players": [player]}, "bonus"), missing({"players": [player]})) == ([3], "")
    assert "fish and rodents" in missing({"players": [player | {"grassland": ["eurasian_magpie"]}]})


def test_a_sideways_bird_fills_two_columns():
    mat = {"forest": ["barn_owl", "blue_jay"], "grassland": ["killdeer", "american_crow"]}
    for sideways, columns in ((False, 1), (True, 2)):
        player = mat | {"wetland": [{"bird": "grey_heron", "sideways": sideways}]}
        sheet = {"goals": [None, None, None, "filled_columns"], "players": [player]}
        assert score(sheet, "en", partial=True)["players"][0]["goals"][3]["count"] == columns


def test_the_fourth_goal_is_asked_for_after_a_game_end_power():
    aoi = spent(0, name="Aoi", wetland=[{"bird": "spotless_crake", "eggs": 2}], goal_counts=[0] * 3)
    sheet = {"goals": [None, None, None, "eggs_in_wetland"], "players": [aoi]}
    assert "of Aoi for round 4" in missing(sheet)
    assert "before that of Spotless Crake" in missing(sheet)
    assert parts(sheet, "goals") == [0]


def test_s39_the_automas_tokens_make_eggs_and_break_a_tie():
    automa = {"face_up": ["barn_owl"], "face_down": 2, "eggs": 1}
    aoi = {"totals": {"birds": 16}, "food": 2}
    sheet = {"sets": ["base", "asia"], "automa": "eagle", "players": [aoi, automa]}
    assert "tokens that the Automa got" in missing(sheet)
    automa["tokens"] = 11
    result = score(sheet, "en")
    assert ([player["total"] for player in result["players"]], result["winners"]) == ([16, 16], [1])
