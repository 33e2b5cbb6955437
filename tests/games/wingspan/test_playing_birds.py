"""Paying for birds, and the powers that move, repeat or add them."""

from itertools import combinations_with_replacement, product

import pytest

from games.wingspan.printed import BIRDS, FOODS, homes, symbols
from games.wingspan.scenario import FOREST, GRASSLAND, PLENTY, WETLAND, bird, scenario

BIRD_OF_EACH_COST = list({card["cost"]: name for name, card in BIRDS.items()}.values())


def payments(name):
    """Every way to pay: each symbol with its own food or, unless it is wild, with any two."""
    pairs = list(combinations_with_replacement(FOODS, 2))
    ways = [[(f,) for f in FOODS] if s == "wild" else [(s,), *pairs] for s in symbols(name)]
    if "/" in BIRDS[name]["cost"]:
        ways = [[way for symbol in ways for way in symbol]]
    return {"+".join(sorted(sum(way, ()), key=FOODS.index)) for way in product(*ways)} - {""}


def test_w21_a_bird_needs_its_habitat_an_open_slot_and_both_costs():
    eggs = [bird("wild_turkey", eggs=2)]
    table = scenario(forest=FOREST, grassland=eggs, hand=["wood_duck", "osprey"], food=PLENTY)
    assert table.offered("play") == {"wood_duck wetland", "osprey wetland"}

    assert scenario(hand=["osprey"], food={"seed": 1}).refuses("play osprey wetland")
    assert scenario(wetland=WETLAND[:1], hand=["osprey"], food=PLENTY).offered("play") == set()

    table.play_bird("osprey", "wetland").pass_turn().play_bird("wood_duck", "wetland")
    assert (table.row("wetland"), table.hand()) == (["osprey", "wood_duck"], [])


@pytest.mark.parametrize(("birds", "eggs"), [(0, 0), (1, 1), (2, 1), (3, 2), (4, 2)])
def test_w22_later_slots_cost_eggs(birds, eggs):
    turkey = [bird("wild_turkey", eggs=5)]
    table = scenario(wetland=WETLAND[:birds], forest=turkey, hand=["osprey"], food={"fish": 1})

    table.play("play osprey wetland", *["pay egg wild_turkey"] * eggs, "pay fish")

    assert table.bird("wild_turkey")["eggs"] == 5 - eggs


def test_w22_two_eggs_may_come_from_two_rows_and_cannot_be_withheld():
    table = scenario(
        forest=[bird("hooded_warbler", eggs=1)],
        grassland=[bird("wild_turkey", eggs=1)],
        wetland=WETLAND[:3],
        hand=["turkey_vulture"],
    )

    table.play("play turkey_vulture wetland", "pay egg wild_turkey")

    assert table.moves == {"pay egg hooded_warbler"}


def test_w23_every_symbol_takes_a_token_and_a_wild_takes_any():
    table = scenario(hand=["blue_jay"], food={"seed": 1, "fish": 1})

    assert table.play("play blue_jay forest").moves == {"pay seed+fish"}
    assert table.play("pay seed+fish").food() == {}


def test_w23_a_free_bird_still_costs_eggs():
    table = scenario(forest=FOREST[:1], hand=["turkey_vulture"])

    assert table.offered("play") == {"turkey_vulture grassland", "turkey_vulture wetland"}


def test_w24_a_slash_cost_takes_one_of_its_foods():
    table = scenario(hand=["mallard"], food={"invertebrate": 1, "seed": 1})

    table.play("play mallard wetland", "pay seed")

    assert table.food() == {"invertebrate": 1}


@pytest.mark.parametrize("name", BIRD_OF_EACH_COST)
def test_w25_any_two_tokens_replace_one_named_food(name):
    table = scenario(hand=[name], food=dict.fromkeys(FOODS, 6))

    table.play(f"play {name} {homes(name)[0]}")

    assert table.offered("pay") == payments(name)


@pytest.mark.parametrize("name", BIRD_OF_EACH_COST)
@pytest.mark.parametrize("food", [{"fish": 2}, {"seed": 1, "rodent": 2}, {"invertebrate": 5}])
def test_w25_a_bird_is_offered_exactly_when_some_payment_is_in_stock(name, food):
    stocked = [all(p.count(f) <= food.get(f, 0) for f in FOODS) for p in payments(name)]

    assert bool(scenario(hand=[name], food=food).offered("play")) == (any(stocked) or not stocked)


def test_w26_cached_food_buys_nothing():
    table = scenario(forest=[bird("blue_jay", cached=5, tucked=2)], hand=["mallard"])

    assert table.refuses("play mallard wetland")
    assert (table.food(), table.hand()) == ({}, ["mallard"])


def test_w27_w42_playing_a_bird_wakes_no_brown_power():
    table = scenario(forest=[bird("northern_cardinal", eggs=1)], hand=["bushtit"], food=PLENTY)

    assert table.play_bird("bushtit", "forest").between_turns


def test_w42_p5_a_white_power_works_once_and_the_new_bird_is_already_there():
    table = scenario(hand=["inca_dove"], food={"seed": 2})

    table.play_bird("inca_dove", "grassland").play("lay inca_dove").pass_turn()
    table.activate("grassland")

    assert table.between_turns
    assert table.bird("inca_dove")["eggs"] == 1


def test_w28_p41_extra_birds_chain_in_one_turn_and_each_pays_its_own_way():
    table = scenario(
        grassland=[bird("wild_turkey", eggs=3)],
        hand=["house_wren", "downy_woodpecker", "hooded_warbler", "mallard"],
        food={"invertebrate": 2, "seed": 1, "fish": 2},
    )

    table.play("play house_wren forest", "pay invertebrate")
    assert table.offered("play") == {"downy_woodpecker forest", "hooded_warbler forest"}
    table.play("play downy_woodpecker forest", "pay egg wild_turkey", "pay seed")
    table.play("play hooded_warbler forest", "pay egg wild_turkey", "pay invertebrate+fish+fish")

    assert table.row("forest") == ["house_wren", "downy_woodpecker", "hooded_warbler"]
    assert (table.food(), table.parts()["eggs"], table.player()["turns_left"]) == ({}, 1, 7)


@pytest.mark.parametrize(("birds", "eggs"), [(4, 5), (0, 0), (2, 2)])
def test_p41_an_extra_bird_needs_a_slot_and_its_eggs(birds, eggs):
    table = scenario(
        forest=FOREST[:birds],
        grassland=[bird("wild_turkey", eggs=eggs)],
        hand=["downy_woodpecker", "bushtit"],
        food=PLENTY,
    )

    assert table.play_bird("downy_woodpecker", "forest").between_turns


def test_p38_a_bird_moves_with_all_it_holds_and_the_old_row_carries_on():
    table = scenario(
        forest=["northern_cardinal", "song_sparrow", bird("chimney_swift", eggs=2, tucked=1)],
        grassland=["spotted_towhee"],
        wetland=WETLAND,
    )

    assert table.activate("forest").moves == {"move grassland", "skip"}
    table.play("move grassland", "move grassland", "gain fruit")

    assert table.between_turns
    assert table.row("grassland") == ["spotted_towhee", "chimney_swift", "song_sparrow"]
    assert (table.bird("chimney_swift")["eggs"], table.bird("chimney_swift")["tucked"]) == (2, 1)


def test_p38_a_bird_stays_if_it_is_not_rightmost_or_the_other_rows_are_full():
    hemmed_in = scenario(forest=["song_sparrow", "hooded_warbler"])
    no_room = scenario(forest=["song_sparrow"], grassland=GRASSLAND, wetland=WETLAND)

    assert hemmed_in.activate("forest").between_turns
    assert no_room.activate("forest").between_turns


def test_w28_p38_moving_is_not_playing():
    table = scenario(forest=["song_sparrow"], rivals=[{"wetland": ["belted_kingfisher"]}])

    assert table.activate("forest").play("move wetland").between_turns


def test_p39_a_repeat_reaches_either_side_in_its_own_row():
    table = scenario(
        forest=["northern_cardinal", "gray_catbird", "blue_gray_gnatcatcher", "hooded_warbler"],
        grassland=["spotted_towhee"],
    )

    table.activate("forest").play("gain invertebrate")
    assert table.offered("repeat") == {"northern_cardinal", "blue_gray_gnatcatcher"}
    table.play("repeat northern_cardinal", "gain fruit", "gain fruit")

    assert table.food() == {"invertebrate": 1, "fruit": 2}


def test_p39_the_hooded_merganser_repeats_only_hunts():
    table = scenario(wetland=["mallard", "willet", "hooded_merganser"], feeder=["seed", "fish"])

    assert table.activate("wetland").offered("repeat") == {"willet"}


def test_p40_a_repeated_power_is_the_chosen_birds_own_and_is_paid_for_again():
    table = scenario(forest=[bird("american_crow", eggs=2), bird("gray_catbird", eggs=1)])

    table.activate("forest").play("repeat american_crow")
    assert table.moves == {"pay egg gray_catbird"}
    table.play("pay egg gray_catbird", "gain fish")

    assert table.between_turns


def test_p40_a_repeat_moves_the_chosen_bird_and_never_repeats_a_repeat():
    table = scenario(forest=["northern_mockingbird", "gray_catbird", "song_sparrow"])

    assert table.activate("forest").play("skip").offered("repeat") == {"song_sparrow"}
    table.play("repeat song_sparrow", "move wetland")

    assert table.between_turns
    assert table.row("wetland") == ["song_sparrow"]
