"""Goals, bonus cards and the final score."""

import pytest

from games.wingspan.printed import (
    BASE_BIRDS,
    BIRDS,
    BONUS_CARDS,
    GOALS,
    has_nest,
    homes,
    read_cell,
    symbols,
)
from games.wingspan.scenario import FOREST, GRASSLAND, WETLAND, bird, ending, mat, scenario

# Bonus card: birds that count among the 170 and the 180, points each or by tier.
PRINTED = {
    "anatomist": (39, 43, {2: 3, 4: 7}),
    "backyard_birder": (71, 77, {5: 3, 7: 6}),
    "bird_counter": (25, 27, 2),
    "bird_feeder": (75, 78, {5: 3, 8: 7}),
    "breeding_manager": (None, None, 1),
    "cartographer": (37, 38, {2: 3, 4: 7}),
    "ecologist": (None, None, 2),
    "enclosure_builder": (54, 59, {4: 4, 6: 7}),
    "falconer": (22, 23, 2),
    "fishery_manager": (30, 31, {2: 3, 4: 8}),
    "food_web_expert": (16, 19, 2),
    "forester": (40, 44, {3: 4, 5: 8}),
    "historian": (19, 20, 2),
    "large_bird_specialist": (57, 61, {4: 3, 6: 6}),
    "nest_box_builder": (54, 57, {4: 4, 6: 7}),
    "omnivore_specialist": (28, 31, 2),
    "oologist": (None, None, {7: 3, 9: 6}),
    "passerine_specialist": (60, 63, {4: 3, 6: 6}),
    "photographer": (58, 63, {4: 3, 6: 6}),
    "platform_builder": (54, 56, {4: 4, 6: 7}),
    "prairie_manager": (31, 33, {2: 3, 4: 8}),
    "rodentologist": (25, 26, 2),
    "visionary_leader": (None, None, {5: 4, 8: 7}),
    "viticulturalist": (37, 38, {2: 3, 4: 7}),
    "wetland_scientist": (45, 48, {3: 3, 5: 7}),
    "wildlife_gardener": (54, 57, {4: 4, 6: 7}),
}
CARDS_THAT_NAME_BIRDS = [card for card, (matches, *_) in PRINTED.items() if matches]


def counts_for(card, name):
    kind, values = read_cell(BONUS_CARDS[card]["condition"])
    printed = BIRDS[name]
    if kind in ("points", "wingspan"):
        figure = printed["points" if kind == "points" else "wingspan_cm"]
        return values.get("min", 0) <= figure <= values.get("max", figure)
    (value,) = values.values()
    return {
        "flag": printed.get(value) == 1,
        "cost_has": value in symbols(name),
        "cost_only": set(symbols(name)) == {value},
        "nest": has_nest(name, value),
        "habitat_only": homes(name) == [value],
    }[kind]


def player_with(card, count):
    """A player who has just so many of what the card counts."""
    anywhere = [name for name in BIRDS if len(homes(name)) == 3]
    if card == "visionary_leader":
        return {"hand": BASE_BIRDS[:count]}
    if card == "ecologist":
        return {"forest": FOREST, "grassland": GRASSLAND[:count], "wetland": WETLAND}
    if card == "oologist":
        return mat(anywhere[:count], eggs=1)
    if card == "breeding_manager":
        return mat([name for name in anywhere if BIRDS[name]["egg_limit"] > 3][:count], eggs=4)
    fitting = [name for name in BIRDS if counts_for(card, name)]
    return mat(sorted(fitting, key=lambda name: -len(homes(name)))[:count])


def bonus_cases():
    for card, (_, _, scale) in PRINTED.items():
        if isinstance(scale, int):
            yield from ((card, count, count * scale) for count in (0, 1, 3))
            continue
        one_row = "habitat_only" in BONUS_CARDS[card]["condition"]
        for count in sorted({tier + step for tier in scale for step in (-1, 0, 1)}):
            if count <= 5 or not one_row:
                yield card, count, max(p for tier, p in {0: 0, **scale}.items() if count >= tier)


def bonus_count(card, **player):
    return scenario(bonus=[card], **player).player()["bonus"][0]["count"]


@pytest.fixture(scope="module")
def cards_counting():
    """For each bird, the bonus cards that count it when it is alone on a mat."""
    players = {b: scenario(bonus=CARDS_THAT_NAME_BIRDS, **mat([b])).player() for b in BIRDS}
    return {b: {card["id"] for card in p["bonus"] if card["count"]} for b, p in players.items()}


@pytest.mark.parametrize(("card", "count", "points"), list(bonus_cases()))
def test_a_bonus_card_scores_below_at_and_above_each_tier(card, count, points):
    table = scenario(bonus=[card], **player_with(card, count))

    assert table.player()["bonus"] == [{"id": card, "count": count, "points": points}]
    assert table.parts()["bonus"] == points


@pytest.mark.parametrize("card", CARDS_THAT_NAME_BIRDS)
def test_a_bonus_card_counts_just_the_birds_it_describes(card, cards_counting):
    counted = {name for name in BIRDS if card in cards_counting[name]}

    assert counted == {name for name in BIRDS if counts_for(card, name)}
    assert (len(counted & set(BASE_BIRDS)), len(counted)) == PRINTED[card][:2]


def test_cards_that_count_eggs_pass_over_birds_with_too_few():
    row = [bird("wild_turkey", eggs=5), bird("bobolink", eggs=3), "inca_dove"]

    assert bonus_count("breeding_manager", grassland=row) == 1
    assert bonus_count("oologist", grassland=row) == 2


def test_the_ecologist_counts_tied_rows_once():
    assert (
        bonus_count("ecologist", forest=FOREST[:2], grassland=GRASSLAND[:2], wetland=WETLAND) == 2
    )


def test_p48_name_cards_follow_a_closed_list_of_words(cards_counting):
    assert "photographer" in cards_counting["blue_jay"]
    assert "photographer" not in cards_counting["barred_owl"]
    assert "anatomist" not in cards_counting["burrowing_owl"] | cards_counting["trumpeter_swan"]


def test_p49_the_expansions_words_do_not_count(cards_counting):
    assert "anatomist" not in cards_counting["canvasback"] | cards_counting["tufted_titmouse"]


def test_p50_misprints_follow_the_corrected_cards(cards_counting):
    assert scenario(wetland=["spotted_sandpiper"]).parts()["birds"] == 5
    assert scenario(bonus=["photographer"], **player_with("photographer", 3)).parts()["bonus"] == 0
    assert "rodentologist" in cards_counting["american_bittern"]
    assert "cartographer" in cards_counting["greater_prairie_chicken"]


@pytest.mark.parametrize(
    ("card", "count", "points"),
    [("backyard_birder", 6, 3), ("backyard_birder", 7, 6), ("photographer", 6, 6)],
)
def test_p51_the_two_disputed_tiers(card, count, points):
    assert scenario(bonus=[card], **player_with(card, count)).parts()["bonus"] == points


AVIARY = {
    "forest": [
        bird("bushtit", eggs=2),  # star
        bird("carolina_wren", eggs=5),  # cavity
        bird("hooded_warbler", eggs=1),  # bowl
        bird("cassins_finch", eggs=1),  # bowl
    ],
    "grassland": [
        bird("bobolink", eggs=3),  # ground
        bird("says_phoebe", eggs=1),  # bowl
        "bronzed_cowbird",  # no nest
    ],
    "wetland": [bird("king_rail", eggs=6), "trumpeter_swan"],  # platform, ground
}
AVIARY_COUNTS = {
    "birds_in_forest": 4,
    "birds_in_grassland": 3,
    "birds_in_wetland": 2,
    "total_birds": 9,
    "eggs_in_forest": 9,
    "eggs_in_grassland": 4,
    "eggs_in_wetland": 6,
    "egg_sets": 4,
    "bowl_birds_with_eggs": 4,
    "cavity_birds_with_eggs": 2,
    "ground_birds_with_eggs": 2,
    "platform_birds_with_eggs": 2,
    "eggs_in_bowl_nests": 5,
    "eggs_in_cavity_nests": 7,
    "eggs_in_ground_nests": 5,
    "eggs_in_platform_nests": 8,
}
# The same counts, with other birds.
TWIN_AVIARY = {
    "forest": [
        bird("eastern_phoebe", eggs=2),
        bird("house_wren", eggs=5),
        bird("blue_jay", eggs=1),
        bird("northern_cardinal", eggs=1),
    ],
    "grassland": [
        bird("wild_turkey", eggs=3),
        bird("song_sparrow", eggs=1),
        "brown_headed_cowbird",
    ],
    "wetland": [bird("american_coot", eggs=5), bird("osprey", eggs=1)],
}


@pytest.mark.parametrize("side", ["green", "blue"])
@pytest.mark.parametrize("goal", GOALS)
def test_w5_w48_each_goal_is_counted_on_the_mat_and_scored(goal, side):
    count = AVIARY_COUNTS[goal]
    twin = count + (goal == "platform_birds_with_eggs")  # its six eggs take two birds

    result = ending(AVIARY, TWIN_AVIARY, {}, goals=[goal], goal_side=side).view()["goals"][0]

    assert result["counts"] == [count, twin, 0]
    if side == "blue":
        assert result["points"] == [min(count, 5), min(twin, 5), 0]
    else:
        assert result["points"] == ([2, 2, 0] if count == twin else [1, 4, 0])


def test_w48_a_finished_goals_points_never_change():
    table = ending({"forest": FOREST[:1]}, {"hand": ["turkey_vulture"]})

    table.play("play turkey_vulture forest")

    goal = {"id": "total_birds", "finished": True, "counts": [1, 0], "points": [4, 0]}
    assert table.view()["goals"][0] == goal


def goal_points(round_, counts, side="green"):
    players = [{"goal_counts": [0] * (round_ - 1) + [count]} for count in counts]
    return ending(*players, round=round_, goal_side=side).game.scores()


@pytest.mark.parametrize(
    ("round_", "points"), [(1, [4, 1, 0]), (2, [5, 2, 1]), (3, [6, 3, 2]), (4, [7, 4, 3])]
)
def test_w49_green_points_go_by_place_at_every_player_count(round_, points):
    assert goal_points(round_, [9, 7, 5, 3, 1]) == [*points, 0, 0]
    assert goal_points(round_, [1, 2]) == [points[1], points[0]]


@pytest.mark.parametrize(
    ("round_", "counts", "points"),
    [
        (2, [4, 4, 1], [3, 3, 1]),
        (1, [3, 2, 2], [4, 0, 0]),
        (3, [2, 2, 2, 1], [3, 3, 3, 0]),
        (4, [5, 4, 3, 3], [7, 4, 1, 1]),
        (4, [1] * 5, [2] * 5),
    ],
)
def test_w50_tied_players_share_their_places_rounding_down(round_, counts, points):
    assert goal_points(round_, counts) == points


def test_w51_a_count_of_zero_scores_nothing():
    assert goal_points(4, [1, 0, 0]) == [7, 0, 0]
    assert goal_points(4, [0, 0]) == [0, 0]


def test_w52_blue_pays_a_point_an_item_up_to_five():
    assert goal_points(1, [0, 1, 5, 5, 6], "blue") == [0, 1, 5, 5, 5]


def test_w53_the_score_is_the_sum_of_six_parts():
    aoi = {
        "forest": [bird("acorn_woodpecker", eggs=1, cached=2), bird("barred_owl", tucked=3)],
        "hand": ["mallard"],
        "food": {"seed": 4},
        "bonus": ["falconer"],
        "goal_counts": [1, 0, 2, 0],
    }

    table = ending(aoi, {"goal_counts": [0, 0, 3]}, round=4)

    parts = {"birds": 8, "bonus": 2, "goals": 4 + 3, "eggs": 1, "cached": 2, "tucked": 3}
    assert (table.parts(), table.game.scores()) == (parts, [23, 6])


def test_w54_each_bonus_card_scores_by_itself():
    table = ending({"forest": ["coopers_hawk"], "bonus": ["falconer", "rodentologist"]}, round=4)

    assert table.parts()["bonus"] == 2 + 2


@pytest.mark.parametrize(
    ("eggs", "food", "winners"), [(3, 0, [1]), (2, 0, [0]), (2, 2, [1]), (2, 1, [0, 1])]
)
def test_w55_points_win_then_food_in_stock_then_it_is_shared(eggs, food, winners):
    first = {"wetland": [bird("mallard", cached=2)], "food": {"fish": 1}}
    second = {"wetland": [bird("ruddy_duck", eggs=eggs)], "food": {"seed": food}}

    assert ending(first, second, round=4).game.winners() == winners
