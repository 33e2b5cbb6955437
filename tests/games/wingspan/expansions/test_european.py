"""The European Expansion's set-up, round ends, ways to play a bird, goals and bonus cards."""

import pytest

from games.wingspan.expansions.tables import (
    ALL_ACTIONS,
    DONE,
    bonus_score,
    boxed,
    eggs,
    european,
    goal_count,
    last_turn,
    log,
    oceania,
)
from games.wingspan.printed import FOODS
from games.wingspan.scenario import FOREST, PLENTY, WETLAND, bird, deal, scenario

SETS = ["base", "european"]
SIDEWAYS = bird("common_blackbird", sideways=True)
WATCHERS = {
    "forest": ["european_goldfinch", "black_vulture"],
    "grassland": ["eastern_kingbird"],
}


def test_e1_its_cards_are_shuffled_in():
    table = deal(sets=SETS)
    goals = {g["id"] for seed in range(60) for g in deal(seed=seed, sets=SETS).view()["goals"]}

    assert (boxed(table, "birds"), boxed(table, "bonus"), len(goals)) == (251, 31, 26)


def test_e2_the_mat_the_foods_and_both_goal_sides_stay():
    table = european(goal_side="blue", goals=["cards_in_hand"], hand=7, forest=FOREST[:1])

    assert list(table.player()["food"]) == FOODS
    assert table.parts().keys() == scenario().parts().keys()
    assert table.view()["goals"][0]["points"][0] == 5
    assert table.play("gain food", "take fish").kind == "trade"


def test_e3_o5_cubes_count_actions_in_public_until_the_round_ends():
    table = european(
        turns_left=2,
        hand=["downy_woodpecker", "hooded_warbler"],
        food=PLENTY,
        wetland=[bird("king_rail", eggs=1)],
        rivals=[DONE],
    )

    table.play_bird("downy_woodpecker", "forest").play_bird("hooded_warbler", "forest")
    cubes = table.view(1)["players"][0]["cubes"]
    assert cubes == {"play": 1, "forest": 0, "grassland": 0, "wetland": 0}

    assert not any(table.activate("forest").player()["cubes"].values())


def test_e4_o6_canvasback_counts_for_the_anatomist_only_with_an_expansion():
    counts = [
        bonus_score(make, "anatomist", wetland=["canvasback"])[0]
        for make in (scenario, european, oceania)
    ]

    assert counts == [0, 1, 1]
    assert bonus_score(european, "photographer", forest=["european_honey_buzzard"])[0] == 0
    assert bonus_score(european, "photographer", forest=["coal_tit"])[0] == 1
    assert bonus_score(european, "cartographer", wetland=["common_moorhen"])[0] == 1


@pytest.mark.parametrize("round_", [1, 4])
def test_e5_teal_powers_come_before_the_goal_and_the_cubes_return(round_):
    goals = [None] * (round_ - 1) + ["eggs_in_forest"]
    table = last_turn(european, forest=["lesser_whitethroat"], goals=goals, round=round_)
    assert (table.view()["action"], table.player()["cubes"]["wetland"]) == ("round_end", 1)

    table.play("use lesser_whitethroat", "choose forest", "lay lesser_whitethroat")

    assert table.view()["goals"][round_ - 1]["counts"] == [1, 0]
    assert table.view()["goals"][round_ - 1]["finished"]


def test_e6_s7_each_player_finishes_their_teal_birds_in_turn_from_the_first_player():
    two = {"grassland": ["carrion_crow", "griffon_vulture"], "wetland": ["anhinga"]}
    table = last_turn(
        european, grassland=["ruff"], hand=1, rivals=[{"forest": ["lesser_whitethroat"]}, two],
        first_player=2,
    )  # fmt: skip

    assert (table.to_move, table.offered("use")) == (2, {"carrion_crow", "griffon_vulture"})
    assert table.play("use griffon_vulture").offered("use") == {"carrion_crow"}
    assert [table.play("skip").to_move, table.play("skip").to_move] == [0, 1]
    assert table.play("skip").view()["round"] == 2


def test_e6_a_teal_bird_works_again_at_the_next_rounds_end():
    table = last_turn(european, grassland=["griffon_vulture"], forest=["barred_owl"])
    table.play("use griffon_vulture")

    while table.kind != "end_powers":
        table.activate("wetland")

    assert table.play("use griffon_vulture").bird("griffon_vulture")["cached"] == 2


def test_e7_e8_a_bird_played_at_a_rounds_end_uses_its_power_and_wakes_no_pink_bird():
    table = last_turn(
        european,
        grassland=[bird("yellowhammer", eggs=3), "moltonis_warbler"],
        hand=["carolina_wren", "ruff"],
        food=PLENTY,
        cubes={**ALL_ACTIONS, "wetland": 0},
        rivals=[WATCHERS],
    )

    table.play("use yellowhammer").play_bird("carolina_wren", "forest").play("draw deck", "skip")
    table.play("use moltonis_warbler").play_bird("ruff", "wetland")
    table.play("use ruff", f"tuck {table.hand()[0]}", "skip")

    assert (table.view()["round"], table.bird("european_goldfinch")["tucked"]) == (2, 0)
    assert table.bird("ruff")["tucked"] == 1


def test_e9_o25_the_tray_is_refilled_after_each_players_round_end_powers():
    crow = {"grassland": ["hooded_crow"], "hand": 1}
    table = last_turn(european, grassland=["ruff"], hand=1, cubes={"grassland": 1}, rivals=[crow])
    taken = table.tray[0]

    table.play("use ruff", f"tuck {table.hand()[0]}", f"draw {taken}")

    assert (table.to_move, taken in table.hand(), None in table.tray) == (1, True, False)


def test_e10_e11_e50_a_sideways_bird_fills_two_slots_for_the_eggs_of_the_first():
    table = european(
        forest=[bird("carolina_wren", eggs=4)],
        hand=["common_blackbird", "hooded_warbler"],
        food=PLENTY,
        rivals=[DONE],
    )

    table.play("play common_blackbird forest", "place sideways", "pay egg carolina_wren")
    table.play("pay invertebrate+fruit+fruit")
    assert table.view()["goals"][0]["counts"][0] == 2
    assert table.play("gain food").view()["decision"]["left"] == 2

    table.play("skip", "skip").play_bird("hooded_warbler", "forest")
    assert eggs(table, "carolina_wren") == [1]


def test_e10_with_one_slot_open_it_is_played_upright():
    row = [bird(name, eggs=1) for name in FOREST[:4]]
    table = european(forest=row, hand=["common_blackbird"], food=PLENTY)

    assert table.play("play common_blackbird forest").kind == "pay_egg"


def test_e11_a_row_is_full_by_its_slots():
    row = [SIDEWAYS, bird("long_tailed_tit", sideways=True, eggs=4), "carolina_wren"]

    assert not european(forest=row, hand=["hooded_warbler"], food=PLENTY).offered("play")


def test_e12_s104_a_sideways_bird_is_in_both_columns_but_is_one_bird():
    rows = {"forest": [SIDEWAYS], "wetland": WETLAND[:2]}
    partridge = ["wild_turkey", "red_legged_partridge"]
    table = european(**rows, grassland=partridge).activate("grassland")

    table.play("lay common_blackbird", "lay red_legged_partridge", "lay king_rail")

    assert table.between_turns
    assert goal_count(european, "filled_columns", **rows, grassland=partridge) == 2


def test_e13_e51_cards_and_food_mix_and_the_eggs_are_still_paid():
    table = european(
        grassland=[bird("wild_turkey", eggs=1)],
        hand=["eastern_imperial_eagle", "mallard", "osprey"],
        food={"rodent": 1, "fish": 2},
    )

    table.play("play eastern_imperial_eagle grassland")
    assert table.moves == {"tuck mallard", "tuck osprey"}
    table.play("tuck mallard", "place upright", "pay egg wild_turkey")
    assert table.moves == {"pay fish+fish+rodent"}

    assert table.play("pay fish+fish+rodent").bird("eastern_imperial_eagle")["tucked"] == 1
    assert table.hand() == ["osprey"]


def test_e13_a_card_is_not_half_of_a_two_for_one():
    table = european(hand=["northern_goshawk", "mallard"], food={"fish": 1})

    assert "northern_goshawk forest" not in table.offered("play")


def test_e14_e52_a_bird_on_top_is_free_and_takes_over_the_tucked_cards_alone():
    row = [*FOREST[:2], bird("acorn_woodpecker", eggs=2, cached=3, tucked=2), *FOREST[2:4]]
    table = european(forest=row, hand=["common_buzzard"])

    assert table.offered("play") == {"common_buzzard forest"}
    table.play("play common_buzzard forest", "cover acorn_woodpecker")

    assert table.row("forest")[2] == "common_buzzard"
    assert [table.parts()[part] for part in ("eggs", "cached", "tucked")] == [0, 0, 3]
    assert table.parts()["birds"] == 7 + 4 + 4 + 4 + 1


def test_e15_on_top_of_a_sideways_bird_it_lies_sideways():
    table = european(forest=[SIDEWAYS], hand=["red_kite"])

    table.play("play red_kite forest", "cover common_blackbird")

    assert table.bird("red_kite")["sideways"]


@pytest.mark.parametrize(
    ("name", "moves", "all_three"),
    [
        ("common_buzzard", ["cover carolina_wren"], True),
        ("eurasian_sparrowhawk", ["tuck mallard", "pay egg carolina_wren"], True),
        ("common_buzzard", ["place upright", "pay egg carolina_wren", "pay rodent"], False),
    ],
)
def test_e16_e69_covering_or_paying_a_card_is_a_tuck_a_hunt_and_a_play(name, moves, all_three):
    table = european(
        forest=[bird("carolina_wren", eggs=1)],
        hand=[name, "mallard"],
        food=PLENTY,
        rivals=[WATCHERS],
    )

    table.play(f"play {name} forest", *moves)

    others = {"european_goldfinch", "black_vulture"} if all_three else set()
    assert table.offered("use") == {"eastern_kingbird", *others}
    table.play("use eastern_kingbird", "gain invertebrate")
    assert table.offered("use") == others


def test_e17_o84_a_power_may_play_a_bird_on_top_of_its_own_even_in_a_full_row():
    table = european(forest=[*FOREST[:4], "goldcrest"], hand=["red_kite", "mallard"])

    table.activate("forest").play("discard mallard")
    assert table.offered("play") == {"red_kite forest"}
    table.play("play red_kite forest", "cover goldcrest")

    assert (table.row("forest")[4], table.between_turns) == ("red_kite", True)


def test_e18_e34_seeds_on_a_coal_tit_can_be_spent_but_are_no_stock():
    tit = bird("coal_tit", cache={"seed": 2, "fish": 1})
    keys = {"forest": [tit], "hand": ["inca_dove", "osprey"], "goals": ["food_in_stock"]}
    table = european(**keys, rivals=[{"forest": ["eurasian_jay"]}])
    assert (table.view()["goals"][0]["counts"][0], table.parts()["cached"]) == (0, 3)

    table.play("play inca_dove grassland", "pay seed+seed", *["pay cached coal_tit"] * 2)

    assert table.bird("coal_tit")["cache"] == {"fish": 1}
    robbery = european(**keys, rivals=[{"forest": ["eurasian_jay"]}], to_move=1)
    assert robbery.activate("forest").between_turns
    assert european(forest=[tit, "eurasian_nutcracker"]).activate("forest").asking == "coal_tit"


def test_e18_seeds_on_other_birds_cannot_be_spent():
    table = european(forest=[bird("acorn_woodpecker", cached=2)], hand=["inca_dove"])

    assert not table.offered("play")


def test_e19_cached_food_is_kept_by_type_on_any_bird():
    rival = {"cubes": {"grassland": 2}}
    table = last_turn(european, grassland=["eurasian_magpie", "wild_turkey"], rivals=[rival])

    table.play("use eurasian_magpie", "cache fish", "cache on wild_turkey")
    table.play("cache fruit", "cache on wild_turkey")

    assert table.bird("wild_turkey")["cache"] == {"fish": 1, "fruit": 1}
    assert table.parts()["cached"] == 2


def test_e21_e67_the_flags_count_whatever_the_timing():
    birds = {"forest": ["common_buzzard"], "wetland": ["eleonoras_falcon", "mute_swan"]}

    assert bonus_score(european, "falconer", **birds) == (2, 4)
    assert bonus_score(european, "bird_counter", wetland=["mute_swan"]) == (1, 2)
    row = ["red_kite", "eleonoras_falcon", "hooded_merganser"]
    table = european(wetland=row, feeder=["fish", "seed"]).activate("wetland")
    assert table.offered("repeat") == {"eleonoras_falcon"}


MAT = {
    "forest": [bird("hooded_warbler", eggs=1), bird("black_vulture", tucked=2), "carolina_wren"],
    "grassland": [bird("eurasian_green_woodpecker", eggs=2, tucked=1), "spotted_towhee"],
    "wetland": ["greylag_goose"],
    "food": {"seed": 2, "fish": 1},
    "hand": 4,
}


@pytest.mark.parametrize(
    ("goal", "count"),
    [
        ("total_birds", 8),
        ("birds_in_one_row", 3),
        ("filled_columns", 1),
        ("birds_with_tucked_cards", 3),
        ("food_cost_of_birds", 2 + 0 + 1 + 2 + 1 + 3),
        ("birds_over_4_points", 3),
        ("birds_without_eggs", 5),
        ("food_in_stock", 3),
        ("cards_in_hand", 4),
        ("brown_birds", 1),
        ("white_or_plain_birds", 2),
        ("eggs_in_grassland", 2),
    ],
)
def test_e53_e64_goals_count_a_doubled_bird_twice_but_not_its_eggs_or_cost(goal, count):
    assert goal_count(european, goal, **MAT) == count


def test_e64_doubling_can_pass_five_in_a_row_and_leaves_bonus_cards_alone():
    row = [*WETLAND[:4], "greylag_goose"]

    assert goal_count(european, "birds_in_wetland", wetland=row) == 6
    assert bonus_score(european, "wetland_scientist", wetland=row)[0] == 5


@pytest.mark.parametrize(
    ("card", "score"),
    [
        ("behaviorist", (0, 0)),
        ("bird_bander", (2, 0)),
        ("citizen_scientist", (2, 0)),
        ("diet_specialist", (1, 0)),
        ("ethologist", (2, 4)),
    ],
)
def test_the_european_bonus_cards_count(card, score):
    assert bonus_score(european, card, **MAT) == score


def test_the_behaviorist_wants_three_colours_in_a_column_and_no_power_is_white():
    rows = {"forest": ["hooded_warbler", "carolina_wren"], "wetland": ["mallard", "trumpeter_swan"]}

    assert bonus_score(european, "behaviorist", **rows, grassland=["ruff", "horned_lark"]) == (1, 3)


def test_e70_a_bird_covered_before_its_turn_is_not_activated():
    table = european(forest=["northern_cardinal", "goldcrest"], hand=["red_kite", "mallard"])

    table.activate("forest").play("discard mallard", "play red_kite forest")

    assert table.play("cover northern_cardinal").between_turns


def test_e70_what_a_covered_bird_put_off_still_happens():
    row = ["common_moorhen", "great_crested_grebe"]
    table = european(wetland=row, hand=["red_kite"], food={"fish": 1}, deck=["osprey"])

    table.activate("wetland").agree().play("draw deck", "skip", "pay fish")
    table.play("play red_kite wetland", "cover great_crested_grebe", "keep osprey")

    assert table.hand() == ["osprey"]


def test_e71_rivals_are_told_a_covered_bird_but_not_a_card_paid():
    paid = european(hand=["eurasian_sparrowhawk", "mallard"])
    paid.play("play eurasian_sparrowhawk forest", "tuck mallard")
    covered = european(forest=["carolina_wren"], hand=["red_kite"])
    covered.play("play red_kite forest", "cover carolina_wren")

    assert "Aoi tucked Mallard behind Eurasian Sparrowhawk." in log(paid, 0)
    assert "Aoi tucked a card behind Eurasian Sparrowhawk." in log(paid, 1)
    assert "Aoi put Red Kite on top of Carolina Wren." in log(covered, 1)


def test_e72_a_moving_bird_goes_to_the_first_open_slot():
    full = [SIDEWAYS, bird("long_tailed_tit", sideways=True), "carolina_wren"]
    heron = bird("grey_heron", sideways=True)
    table = european(forest=full, grassland=["song_sparrow"], wetland=[heron])

    assert table.activate("grassland").offered("move") == {"wetland"}
    assert table.play("move wetland").row("wetland") == ["grey_heron", "song_sparrow"]
