"""The fine print of the European powers. Oceania and Asia share many of these kinds."""

import pytest

from games.wingspan.expansions.tables import ALL_ACTIONS, eggs, european, last_turn, oceania
from games.wingspan.printed import FOODS, SPLIT
from games.wingspan.scenario import FOREST, PLENTY, WETLAND, bird


def test_e20_e31_o41_a_reset_rolls_all_five_dice_and_stands_whatever_they_show():
    table = european(forest=["hawfinch"], feeder=["seed", "fruit"]).activate("forest")

    table.roll("use hawfinch", "fish", "fish", "fruit", "rodent", "rodent")

    assert table.between_turns
    assert (table.feeder, table.food()) == (["fish", "fish", "fruit", "rodent", "rodent"], {})


def test_e31_a_reset_that_shows_one_face_may_be_rerolled():
    table = european(forest=["hawfinch"]).activate("forest")

    assert table.roll("use hawfinch", *["fish"] * 5).moves == {"reroll", "skip"}


@pytest.mark.parametrize("tray", [["osprey", "mallard", "anhinga"], []])
def test_e20_e44_a_tray_reset_deals_three_new_cards_even_to_an_empty_tray(tray):
    table = european(wetland=["white_stork"], tray=tray, deck=FOREST[:3]).activate("wetland")

    table.play("use white_stork")

    assert (table.offered("draw"), table.discard) == (set(FOREST[:3]), tray)


def test_e22_e55_e57_o31_o64_o66_a_pink_power_waits_for_the_end_of_the_rivals_turn():
    table = european(forest=["northern_cardinal"], rivals=[{"forest": ["eurasian_tree_sparrow"]}])

    table.play("gain food", "skip", "use eurasian_tree_sparrow")
    assert (table.to_move, table.asking) == (0, "northern_cardinal")

    assert table.play("gain fruit", "take seed").food(1) == {"seed": 1}


def test_e22_it_comes_after_the_players_own_debts_and_before_the_tray_is_refilled():
    bunting = {"grassland": ["snow_bunting"], "hand": ["osprey"]}
    table = european(wetland=["ruddy_duck", "american_coot"], hand=["mallard"], rivals=[bunting])
    first, *left = table.tray

    table.activate("wetland").play("tuck mallard", "skip", "use snow_bunting", "tuck osprey")
    table.play(f"draw {first}", "skip", f"discard {first}")

    assert (table.to_move, table.offered("draw")) == (1, {"deck", *left})


def test_e57_the_bird_is_used_up_even_if_it_then_finds_nothing():
    sparrow = {"forest": ["eurasian_tree_sparrow"]}
    table = european(forest=["great_tit"], rivals=[sparrow])

    table.play("gain food", "skip", "use eurasian_tree_sparrow")
    table.roll("use great_tit", "fish", "fish", "fruit", "fruit", "rodent").play("skip")

    assert (table.between_turns, table.food(1)) == (True, {})


def test_e55_food_from_a_power_is_not_the_food_action():
    table = european(
        grassland=["european_bee_eater"], rivals=[{"forest": ["eurasian_tree_sparrow"]}]
    )

    table.activate("grassland").roll("use european_bee_eater", *FOODS).play("take invertebrate")

    assert table.between_turns


def test_e23_o32_s46_the_second_part_does_not_need_the_first():
    table = european(hand=["corsican_nuthatch"], food=PLENTY)

    table.play_bird("corsican_nuthatch", "forest").agree(1).play("skip", "take fish")

    assert (table.player()["bonus"], table.food()["fish"]) == ([], 6)


def test_e24_e42_o33_s47_only_one_of_the_choices_is_made():
    table = european(hand=["european_turtle_dove"], food=PLENTY, bonus_deck=["falconer"])

    table.play_bird("european_turtle_dove", "forest").agree().play("keep falconer")

    assert {move.split()[0] for move in table.moves} == {"take", "lay", "draw", "skip"}
    assert table.play("draw deck").between_turns


@pytest.mark.parametrize("missing", ["play", "forest", "grassland"])
def test_e25_o34_s49_s50_a_power_whose_test_fails_is_not_offered(missing):
    cubes = {**ALL_ACTIONS, "wetland": 0, missing: 0}
    table = last_turn(european, grassland=["white_wagtail"], hand=5, food=PLENTY, cubes=cubes)

    assert table.view()["round"] == 2


def test_e26_e41_o51_s67_rivals_draw_clockwise_from_the_deck_alone_and_may_decline():
    table = european(rivals=[{"wetland": ["savis_warbler"]}, {}], to_move=1)

    table.activate("wetland").agree().play("draw deck", "draw deck")

    assert (table.to_move, table.moves) == (2, {"draw deck", "skip"})
    assert table.play("skip", "draw deck").player()["hand_size"] == 1


def test_e27_the_robin_repeats_a_food_gained_in_this_turn_alone():
    table = european(forest=["european_robin", "coal_tit"], food=PLENTY, rivals=[{"turns_left": 0}])

    table.play("gain food", "take fish", "skip", "use coal_tit")
    assert table.offered("gain") == {"fish", "seed"}

    assert table.play("skip").activate("forest").play("skip").between_turns


def test_e28_everyone_gains_the_one_food_that_the_owner_names():
    table = european(forest=["common_nightingale"]).activate("forest")

    assert table.play("gain rodent").moves == {"gain rodent", "skip"}
    assert table.to_move == 1


def test_e29_s57_a_list_of_foods_is_still_one_die():
    table = european(forest=["bullfinch"]).activate("forest")

    table.roll("use bullfinch", *FOODS).play("take seed")

    assert (table.between_turns, table.food()) == (True, {"seed": 1})


def test_e30_split_faces_count_and_nothing_is_taken_after_a_refill():
    table = european(forest=["black_woodpecker"], feeder=["invertebrate", SPLIT]).activate("forest")

    table.play("take invertebrate").roll(f"take {SPLIT} as invertebrate", *["invertebrate"] * 5)

    assert (table.between_turns, table.food()) == (True, {"invertebrate": 2})


def test_e32_a_removed_die_gives_nothing_and_the_last_one_refills_the_feeder():
    table = european(forest=["parrot_crossbill"], feeder=["fish"]).activate("forest")
    assert table.moves == {"remove fish", "reroll", "skip"}

    table.play("remove fish", "gain seed")

    assert (table.food(), len(table.feeder)) == ({"seed": 1}, 5)


def test_e33_only_a_rival_who_holds_the_food_is_robbed_and_may_then_reroll():
    rivals = [{"food": {"fish": 1}}, {"food": {"seed": 1}}]
    table = european(forest=["eurasian_jay"], rivals=rivals, feeder=["fish"]).activate("forest")
    assert table.offered("steal") == {"seed from 2"}

    table.play("steal seed from 2")

    assert (table.to_move, table.moves) == (2, {"take fish", "reroll", "skip"})
    assert (table.food(2), table.bird("eurasian_jay")["cached"]) == ({}, 1)


def test_e35_s59_food_from_the_stock_goes_on_different_birds_of_the_row():
    table = european(
        forest=[FOREST[0], "eurasian_nutcracker"], wetland=WETLAND[:1], food={"seed": 3}
    )

    table.activate("forest").play("cache on eurasian_nutcracker")

    assert table.offered("cache on") == {FOREST[0]}
    assert table.play(f"cache on {FOREST[0]}").food() == {"seed": 1}


def test_e36_e47_e66_o45_s58_s71_a_power_needs_its_own_food_and_tucks_for_each():
    assert last_turn(european, grassland=["common_swift"], food={"seed": 4}).view()["round"] == 2
    table = last_turn(european, grassland=["common_swift"], food={"invertebrate": 4})

    table.play("use common_swift", "pay invertebrate", "pay invertebrate", "skip").agree()

    assert (table.bird("common_swift")["tucked"], table.food()) == (2, {"invertebrate": 2})


def test_e37_e49_s68_a_cost_is_offered_only_if_a_bird_could_then_be_played():
    keys = {"forest": [bird("goldcrest", eggs=1)], "food": PLENTY}
    table = european(**keys, hand=["northern_cardinal", "mallard"]).activate("forest")
    assert table.moves == {"discard mallard", "skip"}

    table.play("discard mallard").play_bird("northern_cardinal", "forest")

    assert (table.between_turns, table.discard) == (True, ["mallard"])
    assert european(**keys).activate("forest").between_turns


@pytest.mark.parametrize(("held", "offered"), [(1, set()), (2, {"short_toed_treecreeper"})])
def test_e38_e49_an_egg_is_paid_only_if_enough_are_left_for_the_slot(held, offered):
    creeper = bird("short_toed_treecreeper", eggs=held)
    table = european(forest=[creeper], hand=["hooded_warbler"], food=PLENTY).activate("forest")

    assert table.offered("pay egg") == offered


def test_e39_o49_s64_eggs_without_room_are_lost():
    table = european(grassland=[bird("theklas_lark", eggs=2)], food={"seed": 1})

    table.activate("grassland").play("pay seed", "lay theklas_lark")

    assert (table.between_turns, eggs(table, "theklas_lark")) == (True, [3])


def test_e40_any_eggless_row_may_be_chosen_and_a_bird_left_out():
    rows = {"forest": FOREST[:2], "wetland": [bird("king_rail", eggs=1)]}
    table = last_turn(european, grassland=["black_redstart"], **rows).play("use black_redstart")
    assert table.offered("choose") == {"forest", "grassland"}

    table.play("choose forest", "skip", f"lay {FOREST[1]}")

    assert eggs(table, *FOREST[:2]) == [0, 1]


def test_e43_e65_cards_set_aside_cannot_be_used_until_the_turn_ends():
    table = european(wetland=["american_coot", "great_crested_grebe"], deck=FOREST[:3])

    table.activate("wetland").agree().play("draw deck", "draw deck", "draw deck")

    assert (table.hand(), table.offered("keep")) == ([], set(FOREST[:3]))
    assert table.play(f"keep {FOREST[1]}").hand() == [FOREST[1]]
    assert sorted(table.discard) == sorted([FOREST[0], FOREST[2]])


def test_e43_each_activation_makes_its_own_pile():
    table = european(wetland=["wilsons_storm_petrel", "great_crested_grebe"], deck=FOREST[:4])

    table.activate("wetland").agree().play("draw deck", "draw deck", "skip")
    table.agree().play("draw deck", "draw deck", "skip")

    assert table.offered("keep") == set(FOREST[:2])
    assert table.play(f"keep {FOREST[0]}").offered("keep") == set(FOREST[2:4])


@pytest.mark.parametrize("tucks", [False, True])
def test_e65_a_debt_comes_after_the_pick_unless_the_hand_cannot_meet_it(tucks):
    row = ["american_coot", "ruddy_duck", "great_crested_grebe"]
    table = european(wetland=row, deck=["osprey", "mallard"])

    table.activate("wetland").agree().play("draw deck", "skip", "draw deck", "skip")
    table.play(*(["tuck mallard", "skip"] if tucks else ["skip"]), "keep osprey")

    assert table.offered("discard") == (set() if tucks else {"mallard", "osprey"})


def test_e45_s75_with_no_fitting_card_the_deck_is_no_substitute():
    table = european(wetland=["squacco_heron"], tray=FOREST[:3]).activate("wetland")

    assert (table.between_turns, table.hand()) == (True, [])


def test_e46_o54_s70_all_tucks_come_first_and_what_follows_happens_once():
    table = european(wetland=["king_rail", "mute_swan"], hand=FOREST[:3]).activate("wetland")

    table.play("tuck behind king_rail", f"tuck {FOREST[0]}")
    assert table.offered("tuck behind") == {"mute_swan"}
    table.play("tuck behind mute_swan", f"tuck {FOREST[1]}", "draw deck")

    assert (table.between_turns, len(table.hand())) == (True, 2)


def test_e48_a_hunt_succeeds_even_if_its_reward_finds_no_room():
    table = european(
        wetland=[bird("eleonoras_falcon", eggs=2)],
        feeder=FOODS[:4],
        rivals=[{"forest": ["black_vulture"]}],
    )

    table.activate("wetland").roll("use eleonoras_falcon", "rodent")

    assert (table.offered("use"), table.parts()["cached"]) == ({"black_vulture"}, 0)


def test_e54_o63_the_cuckoo_lays_in_either_kind_of_nest():
    rival = {"forest": ["common_cuckoo", "hooded_warbler", "wild_turkey", "carolina_wren"]}
    table = european(rivals=[rival]).play("lay eggs", "use common_cuckoo")

    assert table.offered("lay") == {"hooded_warbler", "wild_turkey"}


def test_e56_a_third_players_pink_tuck_counts_but_not_for_the_active_player():
    lark, finch = {"grassland": ["horned_lark"], "hand": ["osprey"]}, ["european_goldfinch"]
    keys = {"hand": ["wild_turkey"], "food": PLENTY}

    for owner, table in enumerate(
        [
            european(**keys, forest=finch, rivals=[lark]),
            european(**keys, rivals=[lark, {"forest": finch}]),
        ]
    ):
        table.play_bird("wild_turkey", "grassland").play("use horned_lark", "tuck osprey")
        assert table.offered("use") == set(finch * owner)


def test_e56_several_tucks_are_answered_once_and_after_the_power():
    table = oceania(
        wetland=["maned_duck"], hand=FOREST[:2], rivals=[{"forest": ["european_goldfinch"]}]
    )

    table.activate("wetland").play(f"tuck {FOREST[0]}", f"tuck {FOREST[1]}", "gain seed", "skip")

    assert table.between_turns


def test_e68_a_repeated_cache_lands_on_the_chosen_bird():
    table = european(forest=["coal_tit", "gray_catbird"], hand=["inca_dove"], rivals=[{}])

    table.activate("forest").play("repeat coal_tit", "use coal_tit").pass_turn()

    assert table.bird("coal_tit")["cache"] == {"seed": 2}
    assert "inca_dove grassland" in table.offered("play")


def test_a_count_of_any_one_player_names_the_one_with_the_most():
    rivals = [{"cubes": {"grassland": 1}}, {"cubes": {"grassland": 3}}]
    table = last_turn(european, forest=["dunnock"], cubes={"grassland": 5}, rivals=rivals)

    assert table.play("use dunnock").view()["decision"]["left"] == 3
    assert eggs(table.play("lay dunnock", "skip"), "dunnock") == [1]
