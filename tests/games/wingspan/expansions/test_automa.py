"""The Automa with each expansion, and on the Duet map."""

import pytest

from games.wingspan.expansions.tables import (
    DONE,
    asia,
    duet,
    european,
    every_set,
    log,
    oceania,
    solo,
)
from games.wingspan.printed import SPLIT
from games.wingspan.scenario import PLENTY, bird, deal

# In round 1. Card 6 has no icon there, and a + in each other round.
DRAWS, DRAWS_MINUS, LAYS_PLUS, LAYS, PLAYS, TAKES_FOOD = 3, 4, 5, 6, 7, 9
BY_POINTS = {
    1: "carolina_wren",
    2: "inca_dove",
    3: "spragues_pipit",
    4: "bobolink",
    5: "osprey",
    6: "wood_stork",
    7: "hooded_warbler",
    8: "wild_turkey",
}


def automa(table):
    return table.view()["automa"]


def bonus_dealt(count=40, **options):
    return {automa(deal(1, seed, **options))["bonus"] for seed in range(count)}


def kept(make, bonus, tray, **keys):
    table = solo(make, PLAYS, {"bonus": bonus}, tray=tray, **keys).activate("grassland")
    return automa(table)["face_up"]


def points_kept(make, bonus, points, **keys):
    birds = kept(make, bonus, [BY_POINTS[each] for each in points], **keys)
    return [each for name in birds for each, listed in BY_POINTS.items() if listed == name]


def test_e58_it_gets_one_of_its_own_two_cards():
    assert bonus_dealt(sets=["base", "european"]) == {"autwitcher", "raspb_life_fellow"}
    assert points_kept(european, "autwitcher", [3, 5, 4]) == [4, 3]
    assert points_kept(european, "raspb_life_fellow", [5, 8, 7]) == [7]


def test_e59_o72_an_ordinary_card_is_an_option_but_none_of_oceanias():
    dealt = bonus_dealt(200, sets=["base", "european", "oceania"], automa_bonus="ordinary")

    assert len(dealt) == 21 + 3
    assert {"bird_bander", "citizen_scientist", "diet_specialist"} < dealt
    assert kept(european, "citizen_scientist", ["osprey", "american_coot"]) == ["american_coot"]
    assert kept(oceania, "passerine_specialist", ["osprey", "emu"]) == ["emu"]


def test_e60_a_teal_power_counts_its_goal_cubes_and_a_brown_one_nothing():
    teal = solo(european, LAYS_PLUS, {"cubes": 2}, grassland=["griffon_vulture"])
    brown = solo(european, holds={"cubes": 2}, wetland=["greater_flamingo"], hand=2)

    teal.activate("wetland").play("use griffon_vulture").agree()

    assert teal.bird("griffon_vulture")["cached"] == 3
    assert brown.activate("wetland").between_turns


@pytest.mark.parametrize("cubes", [0, 1])
def test_e61_it_can_be_robbed_only_while_it_has_a_cube_on_the_goal(cubes):
    table = solo(european, holds={"cubes": cubes}, forest=["little_owl"]).activate("forest")

    assert table.offered("steal") == ({"rodent from 1"} if cubes else set())


@pytest.mark.parametrize(
    ("goal", "bases", "most"),
    [
        ("brown_birds", [0, 2, 4, 5], 13),
        ("birds_in_one_row", [1, 1, 2, 3], 5),
        ("food_cost_of_birds", [3, 8, 14, 20], 28),
        ("invertebrates_in_costs", [1, 3, 5, 5], 13),
        ("cubes_on_play_a_bird", [1, 1, 1, 0], 8),
    ],
)
def test_e62_o70_its_count_is_a_base_value_and_its_cubes(goal, bases, most):
    def count(round_, cubes):
        goals = [None] * round_ + [goal]
        table = solo(oceania, holds={"cubes": cubes}, goals=goals, round=round_ + 1)
        return table.view()["goals"][round_]["counts"][1]

    assert [count(round_, 0) for round_ in range(4)] == bases
    assert count(3, 8) == most


def test_e63_its_pink_icon_wakes_the_new_pink_birds_within_its_turn():
    table = solo(european, TAKES_FOOD, forest=["eurasian_tree_sparrow"]).play("lay eggs", "skip")

    table.play("use eurasian_tree_sparrow", "take seed")

    assert (table.food(), table.view()["round"]) == ({"seed": 1}, 2)


@pytest.mark.parametrize(("level", "pile"), [("eaglet", 3), ("eagle", 4), ("eagle_eyed", 5)])
def test_o67_its_nectar_piles_start_by_its_level_and_compete(level, pile):
    assert set(
        automa(deal(1, sets=["base", "oceania"], automa=level))["spent_nectar"].values()
    ) == {pile}
    table = solo(oceania, automa=level, spent_nectar={"forest": pile + 1, "wetland": pile})

    assert (table.parts()["nectar"], automa(table)["score"]["parts"]["nectar"]) == (8, 2 + 5 + 3)


def test_o68_two_more_cards_change_its_piles_at_a_rounds_end():
    holds = {"deck": [3, 5], "spent_nectar": {"forest": 1, "grassland": 0, "wetland": 4}}

    table = solo(oceania, holds=holds, **DONE)

    assert automa(table)["spent_nectar"] == {"forest": 3, "grassland": 0, "wetland": 4}


def test_o69_seed_and_fruit_in_its_die_orders_are_the_nectar_faces():
    feeder = ["fruit/nectar", "fruit/nectar", SPLIT, "seed/nectar"]
    table = solo(oceania, TAKES_FOOD, feeder=feeder).activate("grassland")

    assert table.feeder == [SPLIT, "seed/nectar"]


def test_o71_with_no_goal_it_scores_nothing_and_has_the_extra_turns():
    table = solo(oceania, LAYS_PLUS, goals=["no_goal"]).activate("grassland")
    assert automa(table)["score"]["parts"]["goals"] == 0

    while table.view()["round"] == 2:
        table.activate("grassland")

    turned = [line for line in log(table) if "turned up card" in line and "nectar" not in line]
    assert len(turned) == 1 + 8


@pytest.mark.parametrize(
    ("round_", "action", "cubes"),
    [(1, "play", -1), (2, "food", 1), (3, "draw", 1), (4, "play", -1)],
)
def test_o73_the_raoutoma_card_stays_all_game(round_, action, cubes):
    table = solo(oceania, 12, raoutoma=True, round=round_).activate("grassland")

    assert (automa(table)["card"]["action"], automa(table)["card"]["cubes"]) == (action, cubes)


@pytest.mark.parametrize(
    ("holds", "gains"), [({}, False), ({"card": 10}, False), ({"card": 6}, True)]
)
def test_o74_it_holds_a_food_if_its_latest_card_shows_a_cube(holds, gains):
    table = solo(oceania, holds=holds, forest=["kereru"]).activate("forest")

    assert (table.asking == "kereru") == gains


def test_o75_the_brown_birds_of_the_tray_stand_in_for_its_own():
    table = solo(oceania, forest=["tui"], tray=["mallard", "king_rail", "spotted_towhee"])

    assert table.activate("forest").offered("copy") == {"mallard", "spotted_towhee"}


def test_o76_it_can_be_named_as_a_rival_and_gains_nothing():
    table = solo(oceania, forest=["galah"], feeder=["fish"]).activate("forest").agree()

    table.play("choose 1")

    assert (len(table.feeder), table.asking, "tokens" in automa(table)) == (5, "galah", False)


def tokens_for(make, name, row, *moves, **keys):
    table = solo(make, **{row: [name]}, food=PLENTY, **keys).activate(row).agree().play(*moves)
    return automa(table)["tokens"]


@pytest.mark.parametrize(
    ("name", "row", "moves", "hoard", "asian"),
    [
        ("osprey", "wetland", [], 1, 2),
        ("silvereye", "forest", [], 2, 2),
        ("australasian_shoveler", "wetland", ["choose 1"], 2, 2),
        ("princess_stephanies_astrapia", "forest", ["choose 1"], 3, 2),
        ("lesser_frigatebird", "wetland", [], 0, 1),
    ],
)
def test_o77_s38_it_gets_tokens_in_place_of_its_share(name, row, moves, hoard, asian):
    assert tokens_for(oceania, name, row, *moves, hoard=True) == hoard
    assert tokens_for(every_set, name, row, *moves) == asian


def test_s38_s40_with_asia_white_powers_count_and_the_hoard_has_finer_prices():
    def after_ibis(**keys):
        table = solo(asia, hand=["crested_ibis"], food=PLENTY, forest=[], **keys)
        table.play_bird("crested_ibis", "wetland").play("use crested_ibis", "skip")
        return automa(table)["tokens"]

    assert (after_ibis(), after_ibis(hoard=True)) == (1, 6 - 2)
    assert tokens_for(asia, "brown_shrike", "grassland", hoard=True) == 3 - 1
    assert tokens_for(asia, "spotted_dove", "forest") == 2


@pytest.mark.parametrize(
    ("level", "eggs", "food", "winners"),
    [
        ("eaglet", 2, 2, [0]),
        ("eagle", 2, 2, [1]),
        ("eagle", 2, 3, [0, 1]),
        ("eagle_eyed", 3, 3, [0]),
    ],
)
def test_o77_s39_tokens_become_eggs_and_the_rest_break_a_tie(level, eggs, food, winners):
    holds = {"tokens": 11, "eggs": 1, "goal_counts": [0] * 4}
    table = solo(
        asia,
        holds=holds,
        automa=level,
        round=4,
        wetland=[bird("mallard", eggs=eggs + 1)],
        food={"fish": food},
        goal_counts=[0] * 4,
        **DONE,
    )

    assert (table.game.scores(), table.game.winners()) == ([eggs + 1] * 2, winners)


def test_s36_s42_with_asia_it_plays_for_ordinary_goals_or_on_the_map():
    plain, mapped = deal(1, sets=["base", "asia"]), deal(1, sets=["asia"])
    goals = {g["id"] for seed in range(30) for g in deal(1, seed, sets=["asia"]).view()["goals"]}

    assert [automa(table.finish_draft())["deck_size"] for table in (plain, mapped)] == [10, 11]
    assert (len(goals), goals & {"duet_edge", "duet_interior"}) == (10, set())


@pytest.mark.parametrize(
    ("level", "admirer", "lister"),
    [("eaglet", [2, 3], [4]), ("eagle", [3, 4], [6]), ("eagle_eyed", [4], [6])],
)
def test_s37_asias_own_cards_keep_the_lowest_birds_of_a_range_set_by_level(level, admirer, lister):
    assert points_kept(asia, "avid_asian_avian_admirer", [4, 3, 2], automa=level) == admirer
    assert points_kept(asia, "rare_species_lister", [8, 6, 4], automa=level) == lister


def test_s37_the_pellet_dissector_matches_birds_that_can_cache():
    assert bonus_dealt(sets=["asia"]) == {"avid_asian_avian_admirer", "rare_species_lister"}
    assert kept(asia, "pellet_dissector", ["wild_turkey", "barn_owl"]) == ["barn_owl"]


@pytest.mark.parametrize(("holds", "count"), [({}, 0), ({"card": 10}, 2), ({"card": 5}, 3)])
def test_s41_with_asia_it_has_as_much_of_anything_as_its_card_has_cube_icons(holds, count):
    keys = {"wetland": ["greater_flamingo"], "hand": 5}
    table = solo(asia, holds={**holds, "cubes": 1}, **keys).activate("wetland").agree()

    assert (table.view()["decision"]["left"] if table.asking else 0) == count


def test_s41_two_new_bonus_cards_stand_in_for_its_own():
    table = solo(
        asia, 6, grassland=["indian_vulture"], round=4, bonus_deck=["oologist", "falconer"]
    )

    table.activate("forest").play("use indian_vulture")

    assert table.offered("copy") == {"oologist", "falconer"}


def test_s42_on_the_map_its_icons_place_no_cubes_and_the_player_always_starts():
    table = solo(duet, 13, tokens=["r3c3", "r3c4"]).activate("grassland")

    assert (automa(table)["card"]["action"], automa(table)["cubes"]) == ("draw", 0)
    assert not any("cube" in line for line in log(table))
    assert (table.view()["goals"][0]["points"], table.to_move) == ([2, 0], 0)


def space_taken(card, goal="duet_total", round_=1, **keys):
    goals = [None] * (round_ - 1) + [goal]
    table = solo(duet, card, goals=goals, round=round_, **keys).activate("grassland")
    return automa(table)["duet"]


def test_s43_s44_s45_after_a_play_it_scans_from_a_corner_for_a_space_that_helps():
    # Card 7 has no icon in round 2, so the scan starts at the bottom left.
    assert space_taken(PLAYS) == ["r6c1"]
    assert space_taken(PLAYS, tokens=["r6c1"]) == ["r6c2"]
    assert space_taken(PLAYS, "duet_in_forest") == ["r3c2"]
    assert space_taken(PLAYS, "duet_fewest_bonus") == ["r6c2"]
    # Card 10 has a minus there: the bottom right.
    assert space_taken(10) == ["r6c6"]


def test_s44_s45_after_a_draw_it_seeks_a_symbol_and_a_region():
    # Card 3: bottom right, food, wetland. Card 4: top right, other, wetland.
    assert space_taken(DRAWS) == ["r4c3"]
    assert space_taken(DRAWS_MINUS) == ["r3c5"]
    assert space_taken(DRAWS_MINUS, tokens=["r3c5", "r5c3", "r6c1"]) == []
    # Round 2 of card 7: top left, nest, wetland. Round 4 of card 9: top left, nest, forest.
    assert space_taken(7, round_=2) == ["r2c3"]
    assert space_taken(9, round_=4) == ["r1c1"]


def test_s43_it_places_nothing_for_eggs_or_food_nor_a_sixteenth_token():
    held = [f"r{row}c{column}" for row in (1, 2, 3) for column in range(1, 6)]

    assert space_taken(LAYS) == space_taken(TAKES_FOOD) == []
    assert space_taken(PLAYS, holds={"duet": held}) == held
