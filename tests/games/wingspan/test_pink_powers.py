"""Powers that answer a rival's turn."""

from games.wingspan.printed import FOODS
from games.wingspan.scenario import FOREST, PLENTY, bird, scenario

COWBIRD = {"grassland": ["bronzed_cowbird"], "forest": ["hooded_warbler"]}
COWBIRD_LAYS = ("use bronzed_cowbird", "lay hooded_warbler")
SHRIKE = {"wetland": ["loggerhead_shrike"]}


def test_w43_p42_a_pink_bird_works_once_between_its_owners_turns():
    table = scenario(rivals=[{}, COWBIRD])

    table.play("lay eggs", *COWBIRD_LAYS)
    assert table.play("lay eggs").between_turns
    table.pass_turn().play("lay eggs", *COWBIRD_LAYS)

    assert table.bird("hooded_warbler")["eggs"] == 2


def test_w43_declining_does_not_use_it_up():
    table = scenario(rivals=[{}, COWBIRD])

    table.play("lay eggs", "skip", "lay eggs", *COWBIRD_LAYS)

    assert table.bird("hooded_warbler")["eggs"] == 1


def test_w43_a_new_round_does_not_make_it_ready():
    table = scenario(turns_left=1, rivals=[{**COWBIRD, "turns_left": 0}], first_player=1)

    table.play("lay eggs", *COWBIRD_LAYS)

    assert (table.view()["round"], table.to_move) == (2, 0)
    assert table.play("lay eggs").between_turns


def test_p42_a_bird_that_cannot_act_is_not_asked_and_stays_ready():
    table = scenario(rivals=[{}, {**COWBIRD, "forest": [bird("hooded_warbler", eggs=3)]}])

    assert table.play("lay eggs").between_turns
    assert not table.bird("bronzed_cowbird")["used"]


def test_w44_it_sleeps_on_its_owners_turn_but_works_after_their_last():
    table = scenario(**COWBIRD, turns_left=1, round=4, rivals=[{"turns_left": 1}])

    assert table.activate("grassland").between_turns
    table.play("lay eggs", *COWBIRD_LAYS)

    assert table.game.is_over
    assert table.parts()["eggs"] == 1


def test_w45_p44_eggs_from_a_power_are_not_the_action():
    table = scenario(forest=["mourning_dove"], rivals=[COWBIRD])

    assert table.activate("forest").play("lay mourning_dove").between_turns


def test_p44_the_action_counts_even_if_no_egg_is_laid_and_the_bird_lays_elsewhere():
    table = scenario(rivals=[{"wetland": ["american_avocet", "mallard", "king_rail"]}])

    assert table.play("lay eggs", "use american_avocet").moves == {"lay mallard"}


def test_w46_p43_rivals_react_clockwise_and_each_orders_their_own_birds():
    table = scenario(
        forest=["yellow_billed_cuckoo", "bushtit"],
        wetland=["barrows_goldeneye"],
        rivals=[{}, COWBIRD],
        to_move=1,
    )

    assert table.play("lay eggs").to_move == 2
    assert table.play(*COWBIRD_LAYS).offered("use") == {"yellow_billed_cuckoo", "barrows_goldeneye"}
    table.play("use barrows_goldeneye", "lay bushtit", "use yellow_billed_cuckoo", "lay bushtit")

    assert table.bird("bushtit")["eggs"] == 2


def test_w27_p43_the_white_power_comes_before_the_reaction():
    table = scenario(
        hand=["carolina_wren"], food=PLENTY, rivals=[{"wetland": ["eastern_kingbird"]}]
    )

    table.play_bird("carolina_wren", "forest").play("draw deck", "draw deck")
    table.play("use eastern_kingbird", "gain invertebrate")

    assert table.food(1) == {"invertebrate": 1}


def test_p45_only_a_bird_played_in_the_named_row_counts():
    table = scenario(hand=["bushtit"], food=PLENTY, rivals=[{"forest": ["eastern_kingbird"]}])

    assert table.play_bird("bushtit", "wetland").between_turns


def test_w28_p45_an_extra_bird_is_a_play_too():
    table = scenario(
        forest=[bird("hooded_warbler", eggs=1)],
        hand=["house_wren", "bushtit"],
        food=PLENTY,
        rivals=[{"grassland": ["horned_lark"], "hand": ["mallard", "osprey"]}],
    )

    table.play_bird("house_wren", "grassland").play_bird("bushtit", "grassland")
    table.play("skip")
    table.play("use horned_lark", "tuck mallard")

    assert table.between_turns
    assert table.hand(1) == ["osprey"]


def test_w45_p46_a_vulture_feeds_between_two_hunts_and_so_adds_a_die_to_the_second():
    table = scenario(
        wetland=["willet", "barn_owl"], feeder=FOODS[:4], rivals=[{"forest": ["black_vulture"]}]
    )

    table.activate("wetland").roll("use barn_owl", "rodent").play("use black_vulture", "take seed")
    table.roll("use willet", "seed", "fish")

    assert table.between_turns
    assert (table.food(1), table.parts()["cached"]) == ({"seed": 1}, 2)


def test_p39_p46_a_miss_feeds_no_vulture_but_a_repeated_hunt_can():
    table = scenario(
        forest=["gray_catbird", "barred_owl"],
        deck=["mallard", "bushtit"],
        feeder=["fish"],
        rivals=[{"forest": ["black_vulture"]}],
    )

    assert table.activate("forest").play("use barred_owl").to_move == 0
    table.play("repeat barred_owl", "use black_vulture")

    assert (table.to_move, table.moves) == (1, {"take fish", "reroll"})


def test_p47_the_shrike_caches_one_rodent_however_many_were_taken():
    table = scenario(forest=FOREST[:2], feeder=["rodent", "rodent", "fish"], rivals=[SHRIKE])

    table.play("gain food", "take rodent", "take rodent", "use loggerhead_shrike")

    assert table.bird("loggerhead_shrike")["cached"] == 1


def test_p47_the_traded_die_counts():
    table = scenario(forest=FOREST[:1], hand=["mallard"], rivals=[SHRIKE])

    table.play("gain food", "take fish", "discard mallard", "take rodent")

    assert table.moves == {"use loggerhead_shrike", "skip"}


def test_p47_a_rodent_from_a_power_or_an_earlier_turn_does_not_count():
    by_power = scenario(forest=["american_redstart"], rivals=[SHRIKE])
    earlier = scenario(rivals=[{}, SHRIKE])

    assert by_power.play("gain food", "take fish", "take rodent").between_turns
    assert earlier.play("gain food", "take rodent", "skip", "gain food", "take fish").between_turns
