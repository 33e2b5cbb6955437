"""The feeder, food powers and hunts."""

import pytest

from games.wingspan.printed import FOODS, SPLIT
from games.wingspan.scenario import FOREST, all_but, bird, scenario


def test_w30_a_die_gives_one_token_and_stays_out():
    table = scenario(feeder=[SPLIT, "fish", "fish"]).play("gain food")

    assert table.offered("take") == {"fish", f"{SPLIT} as seed", f"{SPLIT} as invertebrate"}
    table.play(f"take {SPLIT} as seed")

    assert (table.food(), table.feeder) == ({"seed": 1}, ["fish", "fish"])


def test_w31_p8_an_emptied_feeder_is_rolled_at_once():
    table = scenario(forest=FOREST[:2], feeder=["fish"])

    table.play("gain food").roll("take fish", *FOODS).play("take rodent")

    assert table.food() == {"fish": 1, "rodent": 1}
    assert len(table.feeder) == 4


@pytest.mark.parametrize(
    ("feeder", "may_reroll"),
    [
        (["fish"], True),
        (["fish"] * 5, True),
        ([SPLIT, SPLIT], True),
        (["seed", SPLIT], False),
        (["fish", "fish", "seed"], False),
    ],
)
def test_w32_dice_that_all_show_one_face_may_be_rerolled(feeder, may_reroll):
    assert ("reroll" in scenario(feeder=feeder).play("gain food").moves) == may_reroll


def test_w33_the_reroll_is_offered_before_each_die_even_a_traded_one():
    table = scenario(forest=FOREST[:1], hand=["mallard"], feeder=["fish", "seed"])

    table.play("gain food", "take fish", "discard mallard").roll("reroll", *FOODS)

    assert table.offered("take") == set(FOODS)


def test_w33_p9_a_power_may_reroll_for_a_food_that_is_not_showing():
    table = scenario(forest=["blue_jay"], feeder=["fish"]).activate("forest")

    assert table.moves == {"reroll", "skip"}
    table.roll("reroll", "fish", "fish", "fruit", "fruit", "rodent")

    assert table.between_turns
    assert (table.food(), len(table.feeder)) == ({}, 5)


def test_p9_the_supply_and_hunts_give_no_reroll():
    table = scenario(forest=["barn_owl", "northern_cardinal"], feeder=["fish"])

    assert table.activate("forest").moves == {"gain fruit", "skip"}
    assert table.play("skip").moves == {"use barn_owl", "skip"}


def test_p10_who_rerolls_may_reroll_again_but_must_take_a_die_that_fits():
    table = scenario(forest=["blue_jay"], feeder=["fish"]).activate("forest")

    assert table.roll("reroll", *["fruit"] * 5).moves == {"reroll", "skip"}
    assert table.roll("reroll", *["seed"] * 5).moves == {"reroll", "take seed"}
    assert table.roll("reroll", *FOODS).moves == {"take seed"}


def test_p15_two_foods_do_not_pay_for_a_power():
    table = scenario(wetland=["canada_goose"], food={"fish": 2})

    assert table.activate("wetland").between_turns


def test_p16_each_token_from_the_supply_is_chosen_by_itself():
    table = scenario(forest=["common_raven"], grassland=[bird("wild_turkey", eggs=1)])

    table.activate("forest").play("pay egg wild_turkey", "gain fish", "gain fruit")

    assert table.food() == {"fish": 1, "fruit": 1}
    assert len(table.feeder) == 5


@pytest.mark.parametrize(
    ("move", "food", "cached"), [("cache", {}, 1), ("keep seed", {"seed": 1}, 0)]
)
def test_p17_a_seed_from_the_feeder_is_kept_or_cached(move, food, cached):
    table = scenario(forest=["blue_jay"], feeder=[SPLIT, "fish"]).activate("forest")

    assert table.moves == {f"take {SPLIT} as seed", "skip"}
    table.play(f"take {SPLIT} as seed", move)

    assert (table.food(), table.bird("blue_jay")["cached"]) == (food, cached)


def test_p17_without_a_fitting_die_nothing_happens():
    assert scenario(forest=["blue_jay"], feeder=["fish", "fruit"]).activate("forest").between_turns


def test_p18_a_cache_from_the_supply_leaves_stock_and_feeder_alone():
    table = scenario(forest=["juniper_titmouse"], food={"seed": 1})

    table.activate("forest").play("use juniper_titmouse")

    assert table.bird("juniper_titmouse")["cached"] == 1
    assert (table.food(), len(table.feeder)) == ({"seed": 1}, 5)


def test_p19_the_flicker_takes_split_faces_too_with_no_reroll_between():
    feeder = ["invertebrate", SPLIT, SPLIT, "fish"]
    table = scenario(hand=["northern_flicker"], food={"seed": 1}, feeder=feeder)

    table.play_bird("northern_flicker", "forest")
    table.play("take invertebrate", *[f"take {SPLIT} as invertebrate"] * 2)

    assert table.between_turns
    assert (table.food(), table.feeder) == ({"invertebrate": 3}, ["fish"])


def test_p19_the_eagle_does_not_take_from_the_refilled_feeder():
    table = scenario(hand=["bald_eagle"], food={"fish": 2, "rodent": 1}, feeder=["fish", "fish"])

    assert "reroll" in table.play_bird("bald_eagle", "wetland").moves
    assert "reroll" not in table.play("take fish").moves
    table.roll("take fish", *["fish"] * 5)

    assert table.between_turns
    assert table.food() == {"fish": 2}


def test_p20_the_green_heron_swaps_a_food_for_a_different_one():
    table = scenario(wetland=["green_heron"], food={"seed": 1})

    assert table.activate("wetland").play("pay seed").refuses("gain seed")
    assert table.play("gain fish").food() == {"fish": 1}
    assert scenario(wetland=["green_heron"]).activate("wetland").between_turns


@pytest.mark.parametrize(
    ("faces", "cached"), [(["rodent"] * 4, 1), (["rodent", *FOODS[:3]], 1), (FOODS[:4], 0)]
)
def test_w34_p30_a_hunt_rolls_the_dice_outside_the_feeder_and_leaves_them_there(faces, cached):
    table = scenario(forest=["barn_owl"], feeder=["rodent"])

    table.activate("forest").roll("use barn_owl", *faces)

    assert (table.bird("barn_owl")["cached"], table.feeder) == (cached, ["rodent"])


def test_p30_with_a_full_feeder_there_is_no_hunt():
    assert scenario(forest=["barn_owl"]).activate("forest").between_turns


@pytest.mark.parametrize(
    ("prey", "tucked", "discard"), [("pileated_woodpecker", 1, []), ("wood_duck", 0, ["wood_duck"])]
)
def test_p31_prey_under_75_cm_is_tucked_and_larger_prey_discarded(prey, tucked, discard):
    table = scenario(forest=["barred_owl"], deck=[prey])

    table.activate("forest").play("use barred_owl")

    assert (table.bird("barred_owl")["tucked"], table.discard) == (tucked, discard)


def test_p31_a_hunt_reshuffles_the_discards_and_fails_without_any():
    hand = all_but("barred_owl", "bushtit")
    table = scenario(forest=["barred_owl"], tray=[], discard=["bushtit"], rivals=[{"hand": hand}])

    table.activate("forest").play("use barred_owl", "lay eggs")

    assert table.activate("forest").between_turns
    assert table.bird("barred_owl")["tucked"] == 1
