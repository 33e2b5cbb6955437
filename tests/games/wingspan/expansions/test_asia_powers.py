"""The fine print of Asia's powers."""

import pytest

from games.wingspan.expansions.tables import (
    asia,
    bonus_score,
    eggs,
    every_set,
    last_turn,
    log,
)
from games.wingspan.printed import FOODS, SPLIT
from games.wingspan.scenario import FOREST, PLENTY, WETLAND, bird

VULTURE = {"forest": ["black_vulture"]}


def test_s51_the_grandala_needs_an_egg_laid_in_this_turn_even_one_since_spent():
    table = asia(grassland=["grandala", "graceful_prinia"], rivals=[{"turns_left": 0}])

    table.play("lay eggs", "lay grandala", "skip", "pay egg grandala", "skip").agree()
    assert table.bird("grandala")["tucked"] == 1

    assert table.activate("grassland").between_turns


def test_s52_s96_cached_food_is_not_held_even_if_it_can_be_spent():
    keys = {"forest": [bird("coal_tit", cache={"seed": 4, "fruit": 1})]}

    assert asia(**keys, grassland=["red_vented_bulbul"]).activate("grassland").between_turns
    assert bonus_score(asia, "winter_feeder", **keys, food={"fish": 4}) == (4, 4)


@pytest.mark.parametrize(("held", "lays"), [(5, True), (6, False)])
def test_s53_the_junglefowl_counts_the_eggs_of_the_whole_mat(held, lays):
    table = asia(forest=["red_junglefowl"], wetland=[bird("king_rail", eggs=held)])

    assert table.activate("forest").between_turns != lays


def test_s54_a_count_of_birds_includes_this_one():
    table = asia(
        wetland=[bird("king_rail", eggs=2), "wood_stork", bird("common_sandpiper", eggs=1)]
    )

    assert table.activate("wetland").agree().view()["decision"]["left"] == 2


def test_s55_s56_eggs_are_counted_in_threes_and_the_foods_mixed_with_two_cached():
    row = [bird("carolina_wren", eggs=5), bird("wild_turkey", eggs=5), "eurasian_treecreeper"]
    table = last_turn(asia, forest=row).play("use eurasian_treecreeper")

    table.play("cache seed", "cache invertebrate")

    assert table.moves == {"gain seed", "gain invertebrate", "skip"}
    assert table.play("gain seed").view()["round"] == 2


def test_s60_s100_the_cormorant_takes_a_fish_back_and_that_is_no_success():
    table = asia(wetland=[bird("great_cormorant", cached=2)], rivals=[VULTURE])

    table.activate("wetland").agree().play("skip")

    assert (table.between_turns, table.food(), table.parts()["cached"]) == (True, {"fish": 1}, 1)


@pytest.mark.parametrize(("held", "left"), [([2], [1]), ([0, 1, 1], [0, 1, 0])])
def test_s61_the_hoopoe_robs_each_neighbour_who_has_any_once(held, left):
    rivals = [{"food": {"invertebrate": n}} for n in held]
    food = {"invertebrate": 2, "rodent": 1}
    table = asia(hand=["eurasian_hoopoe"], food=food, rivals=rivals)

    table.play_bird("eurasian_hoopoe", "grassland").agree().play("gain fish")

    assert (table.between_turns, table.food()) == (True, {"invertebrate": 1})
    assert [table.food(at + 1).get("invertebrate", 0) for at in range(len(held))] == left


def test_s62_the_flycatcher_waits_for_a_later_die_and_works_once_a_turn():
    table = asia(forest=["gray_catbird", "willow_tit", "verditer_flycatcher"])

    table.activate("forest").agree().play("take invertebrate", "gain fruit")

    assert table.offered("repeat") == {"willow_tit"}


def test_s62_what_it_waits_for_lapses_with_the_turn():
    table = asia(forest=["verditer_flycatcher"], grassland=["european_bee_eater"])
    table.activate("forest").agree().pass_turn()

    table.activate("grassland").roll("use european_bee_eater", *FOODS).play("take invertebrate")

    assert table.between_turns


def test_s63_a_rival_pays_two_things_of_any_kind_or_nothing():
    rivals = [{"food": {"fish": 1}}, {"food": {"nectar": 1}, "hand": ["osprey"]}]
    table = every_set(hand=["crested_ibis"], food=PLENTY, rivals=rivals)
    table.play_bird("crested_ibis", "wetland").play("use crested_ibis", "skip")
    assert table.to_move == 2

    assert table.play("pay nectar").moves == {"discard osprey"}

    assert len(table.play("discard osprey").offered("keep")) == 2
    assert table.player(2)["spent_nectar"]["wetland"] == 1


def test_s65_each_bird_lays_as_many_as_it_has_room_for():
    rows = {"grassland": [bird("bobolink", eggs=2)], "wetland": ["king_rail", "wood_stork"]}
    table = asia(**rows, hand=["asian_emerald_dove"], food=PLENTY)

    table.play_bird("asian_emerald_dove", "forest").play("lay bobolink", *["lay king_rail"] * 2)

    assert table.between_turns


def test_s66_full_nests_join_a_group_and_corners_do_not():
    table = last_turn(
        asia,
        forest=["wild_turkey", "carolina_wren", "common_tailorbird"],
        grassland=[bird("bobolink", eggs=3), "spragues_pipit", "says_phoebe"],
        round=4,
    )

    table.play("use common_tailorbird", "choose ground", "lay wild_turkey")

    assert table.offered("lay") == {"spragues_pipit"}


def test_s69_only_the_two_players_see_a_card_that_is_given():
    table = asia(grassland=["red_avadavat"], hand=["osprey"], rivals=[{}, {}])

    table.activate("grassland").play("choose 2", "give osprey")

    assert (table.hand(2), table.to_move) == (["osprey"], 0)
    told = [any("Osprey" in line for line in log(table, seat)) for seat in (0, 1, 2, None)]
    assert told == [True, False, True, False]


def test_s73_s101_once_begun_no_part_of_a_split_may_be_skipped():
    table = last_turn(asia, forest=["mandarin_duck"], deck=FOREST).play("use mandarin_duck")

    for move in (f"tuck {FOREST[0]}", "choose 1", f"give {FOREST[1]}", f"keep {FOREST[2]}"):
        assert "skip" not in table.moves
        table.play(move)

    assert (table.hand(0), table.hand(1)) == ([FOREST[2]], [FOREST[1]])


def test_s74_the_twite_must_tuck_but_any_cards_will_do():
    table = last_turn(asia, grassland=["twite"], hand=["osprey"], deck=FOREST[:2])

    assert table.play("use twite").moves == {f"tuck {b}" for b in ["osprey", *FOREST[:2]]}
    assert table.play("tuck osprey").moves == {f"tuck {b}" for b in FOREST[:2]}


def test_s75_tray_cards_keep_their_slots():
    table = asia(wetland=["yellow_bittern"], tray=FOREST[:3])

    assert table.play("draw cards", f"draw {FOREST[1]}").between_turns


def test_s76_s106_tray_cards_are_discarded_together_and_gaps_are_filled_too():
    table = asia(grassland=["red_wattled_lapwing"], tray=["barn_owl", "anhinga"])

    table.activate("grassland").play("discard barn_owl", "discard anhinga", "refill tray")
    assert None not in table.tray

    assert table.play("lay red_wattled_lapwing").between_turns


def test_s77_s102_a_card_scored_now_counts_this_bird_and_is_scored_again():
    table = asia(
        hand=["great_indian_bustard"], food=PLENTY, bonus=["omnivore_specialist", "oologist"]
    )

    table.play_bird("great_indian_bustard", "grassland").play("score omnivore_specialist").agree()

    assert (table.parts()["cached"], table.parts()["bonus"]) == (2, 2)
    assert [card["id"] for card in table.view(1)["players"][0]["bonus_seen"]] == [
        "omnivore_specialist"
    ]


def test_s77_s102_the_cranes_card_is_discarded_and_the_wrybill_can_find_it():
    table = every_set(
        hand=["red_crowned_crane"],
        food=PLENTY,
        bonus=["omnivore_specialist"],
        bonus_deck=["oologist"],
        rivals=[{"hand": ["wrybill"], "food": PLENTY}],
    )

    table.play_bird("red_crowned_crane", "wetland")
    table.play("score omnivore_specialist", "cache fish", "cache nectar", "keep oologist")

    assert (table.parts()["cached"], table.parts()["bonus"]) == (2, 0)
    assert table.play_bird("wrybill", "wetland").agree().moves == {"keep omnivore_specialist"}


def test_s78_a_copied_bonus_card_scores_for_both_and_is_not_held():
    rival = {"bonus": ["omnivore_specialist", "oologist"], "wetland": ["king_rail"]}
    rival["grassland"] = ["indian_vulture"]
    table = last_turn(
        asia, wetland=["greater_adjutant", "wood_stork"], round=4, rivals=[rival]
    ).play("use greater_adjutant")
    assert table.offered("copy") == {"omnivore_specialist", "oologist"}

    table.play("copy omnivore_specialist")

    assert (table.game.is_over, table.parts(0)["bonus"], table.parts(1)["bonus"]) == (True, 4, 2)


def test_s79_s80_any_dice_are_rolled_and_stay_out_and_the_feeder_refills_afterwards():
    table = asia(forest=["eurasian_kestrel"], feeder=["fish", "fish"]).activate("forest")
    assert table.moves == {"roll fish", "roll outside die", "skip"}
    assert table.play("roll fish", "roll fish").feeder == []

    table.roll("roll outside die", "rodent", "rodent", "seed", *FOODS)

    assert (table.feeder, table.bird("eurasian_kestrel")["cached"]) == (sorted(FOODS), 1)


def test_s80_rolling_stops_at_the_first_success():
    table = asia(wetland=[*WETLAND[:2], "stork_billed_kingfisher"]).activate("wetland").agree()

    table.until("roll seed", lambda faces: faces[0] == "fish")

    assert table.game.record()["moves"][-1]["chance"] == ["die fish"]
    assert table.play("gain fish").between_turns


@pytest.mark.parametrize("pushes", [False, True])
def test_s81_s100_a_miss_loses_only_this_activations_food_and_is_no_success(pushes):
    owlet = bird("forest_owlet", cache={"rodent": 1})
    table = asia(forest=[owlet], rivals=[VULTURE]).activate("forest")
    table.play("roll fish").roll("roll seed", SPLIT, "rodent")
    assert table.moves == {"cache invertebrate", "cache rodent"}
    table.play("cache rodent")

    table.roll("use forest_owlet", "fish", "seed") if pushes else table.play("skip")

    assert (table.parts()["cached"], table.between_turns) == (1 if pushes else 2, pushes)


def test_s82_one_food_is_gained_and_the_feeder_is_checked_after_each_player():
    table = asia(forest=["olive_backed_sunbird"], feeder=["fish"]).activate("forest").agree()

    assert table.roll("roll fish", SPLIT).offered("gain") == {"invertebrate", "seed"}

    assert (len(table.play("gain seed").feeder), table.to_move) == (5, 1)


@pytest.mark.parametrize(
    ("deck", "tucked"),
    [
        (["mallard", "carolina_wren"], 2),
        (["mallard", "carolina_wren", "emu"], 0),
        (["mallard", "hooded_warbler", "emu"], 3),
    ],
)
def test_s83_cards_are_tucked_only_while_their_wingspans_add_up_to_less(deck, tucked):
    table = every_set(forest=["eurasian_eagle_owl"], deck=deck).activate("forest")

    table.play(*["use eurasian_eagle_owl"] * len(deck), *["skip"] * (len(deck) < 3))

    assert (table.parts()["tucked"], table.discard) == (tucked, [] if tucked else deck)


def test_s84_the_eagle_keeps_its_hits_and_the_feeder_is_rolled_either_way():
    table = last_turn(asia, forest=["philippine_eagle"], feeder=["fish"])

    table.until("use philippine_eagle", lambda faces: faces[:5].count("rodent") == 2)

    dice = [roll for roll in table.game.record()["moves"][-1]["chance"] if roll.startswith("die")]
    assert 5 + 3 + 5 <= len(dice) <= 5 + 3 + 3 + 5
    assert table.feeder == sorted(roll[4:] for roll in dice[-5:])


def test_s85_the_bay_owl_uses_each_brown_predator_of_every_row_once():
    rows = {"forest": ["oriental_bay_owl", "barred_owl", "red_kite"], "grassland": ["barn_owl"]}
    table = last_turn(asia, **rows, feeder=["fish"], deck=["carolina_wren"])

    assert table.play("use oriental_bay_owl").offered("use") == {"barred_owl", "barn_owl"}
    assert table.play("use barred_owl").offered("use") == {"barn_owl"}
    assert table.bird("barred_owl")["tucked"] == 1


def test_s86_a_passed_bird_arrives_bare_wakes_nothing_and_its_row_carries_on():
    dove = bird("spotted_dove", eggs=2, cached=1, tucked=1)
    rival = {"wetland": WETLAND, "grassland": ["eastern_kingbird"]}
    table = asia(forest=["northern_cardinal", dove], rivals=[{}, rival]).activate("forest")
    assert table.offered("move") == {"forest", "grassland"}

    table.play("move forest", "skip")

    assert (table.asking, table.row("forest", 2)) == ("northern_cardinal", ["spotted_dove"])
    assert [table.bird("spotted_dove")[key] for key in ("eggs", "cached", "tucked")] == [0, 0, 0]
    assert len(table.discard) == 1
    assert asia(forest=["spotted_dove", FOREST[0]]).activate("forest").between_turns


def test_s87_the_myna_copies_only_from_the_grassland_to_its_left():
    left = {"grassland": ["spotted_towhee"], "forest": ["northern_cardinal"]}
    table = asia(grassland=["common_myna"], rivals=[left, {"grassland": ["chipping_sparrow"]}])

    assert table.activate("grassland").offered("copy") == {"spotted_towhee"}


def test_s88_the_parakeet_picks_a_way_to_be_played_before_it_pays():
    rivals = [{"forest": ["red_kite"]}, {"forest": ["common_blackbird", "northern_goshawk"]}]
    table = asia(
        forest=[bird("hooded_warbler", eggs=1)],
        hand=["rose_ringed_parakeet", "osprey"],
        food={"seed": 1},
        rivals=rivals,
    )

    table.play("play rose_ringed_parakeet forest")

    assert table.moves == {"cover hooded_warbler", "place sideways", "place upright"}
    assert table.play("cover hooded_warbler").between_turns


@pytest.mark.parametrize(
    ("name", "food", "payments"),
    [
        ("hooded_warbler", {"invertebrate": 1}, {"invertebrate"}),
        ("carolina_wren", {}, set()),
        ("annas_hummingbird", {}, set()),
    ],
)
def test_s89_a_waiver_frees_one_symbol_a_whole_choice_or_a_wild(name, food, payments):
    table = asia(
        wetland=[bird("king_rail", eggs=1)],
        hand=["small_minivet", name],
        food={"invertebrate": 1 + food.get("invertebrate", 0)},
    )

    table.play_bird("small_minivet", "forest").play(f"play {name} forest", "waive food")
    table.play("pay egg king_rail")

    assert table.offered("pay") == payments
    assert (name in table.row("forest")) != bool(payments)


def test_s97_only_a_cuckoo_lays_beyond_a_limit_and_its_eggs_are_ordinary():
    rival = {
        "forest": ["asian_koel"],
        "wetland": [bird("wood_stork", eggs=4), bird("osprey", eggs=5)],
    }
    table = asia(rivals=[rival]).play("lay eggs", "use asian_koel")
    assert table.offered("lay") == {"wood_stork"}

    table.play("lay wood_stork")

    assert (table.parts(1)["eggs"], table.play("lay eggs").between_turns) == (10, True)


def test_s98_the_violet_cuckoo_may_lay_on_a_bird_with_no_nest():
    table = every_set(rivals=[{"forest": ["violet_cuckoo", "horsfields_bronze_cuckoo"]}])

    table.play("lay eggs", "use violet_cuckoo", "lay horsfields_bronze_cuckoo")

    assert eggs(table, "horsfields_bronze_cuckoo") == [1]


@pytest.mark.parametrize(("held", "lays"), [(4, True), (5, False)])
def test_s97_the_violet_cuckoo_goes_only_two_beyond_a_limit(held, lays):
    rival = {"forest": ["violet_cuckoo", bird("hooded_warbler", eggs=held)]}

    assert asia(rivals=[rival]).play("lay eggs").between_turns != lays


def test_s101_a_declined_gain_does_not_stop_the_rest():
    table = asia(forest=["himalayan_monal"]).activate("forest").agree()

    table.play("skip", "gain seed", "lay himalayan_monal")

    assert (table.food(0), table.food(1)) == ({}, {"seed": 1})
