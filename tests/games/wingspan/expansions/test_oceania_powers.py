"""The fine print of Oceania's powers."""

import pytest

from games.wingspan.expansions.tables import NECTAR_FEEDER, eggs, last_turn, log, oceania
from games.wingspan.printed import SPLIT
from games.wingspan.scenario import FOREST, GRASSLAND, PLENTY, WETLAND, bird

VULTURE = {"forest": ["black_vulture"]}
DRONGO = {"forest": ["spangled_drongo"]}
NO_FISH = ["rodent", "rodent", "invertebrate", SPLIT, SPLIT]


def tui(*models, row=("tui",), **keys):
    """Tūī's turn has come, with these birds in the forest to its left."""
    return oceania(forest=list(row), rivals=[{"forest": list(models)}], **keys).activate("forest")


@pytest.mark.parametrize("fish", [0, 2])
def test_o30_o39_a_predator_succeeds_once_if_it_finds_any_and_each_token_may_be_cached(fish):
    table = oceania(wetland=["white_faced_heron"], rivals=[VULTURE]).activate("wetland")

    table.roll("use white_faced_heron", *["fish"] * fish, *NO_FISH[fish:])
    if fish:
        table.play("take fish", "cache", "take fish", "keep fish")
        assert (table.offered("use"), table.food()) == ({"black_vulture"}, {"fish": 1})
        table.play("skip")

    assert table.between_turns


def test_o30_o31_the_pink_predator_can_wake_a_third_player_but_not_the_active_one():
    kingfisher = {"forest": ["sacred_kingfisher"]}
    table = oceania(grassland=["turkey_vulture"], rivals=[kingfisher, VULTURE])

    table.play("gain food", "skip", "use sacred_kingfisher", "take fish")

    assert (table.to_move, table.offered("use")) == (2, {"black_vulture"})
    assert table.play("skip").between_turns


def test_o32_o35_a_named_rival_must_reset_the_feeder_but_may_decline_the_food():
    table = oceania(forest=["galah"], feeder=["fish"]).activate("forest").agree()
    assert table.moves == {"choose 1"}

    table.roll("choose 1", *NECTAR_FEEDER).play("skip").agree()

    assert (len(table.feeder), table.bird("galah")["tucked"], table.food(1)) == (5, 2, {})


def test_o35_o36_o37_s48_the_owner_goes_first_and_anyone_may_decline():
    table = oceania(rivals=[{"forest": ["eastern_rosella"]}, {}], to_move=1)
    table.activate("forest").agree()

    order = [
        (table.to_move, table.play(move))[0] for move in ("gain nectar", "skip", "gain nectar")
    ]

    assert order == [1, 2, 0]
    assert table.play("gain seed").food(1) == {"seed": 1, "nectar": 1}


def test_o38_o42_the_kite_may_keep_its_rodent_and_a_gift_cannot_be_refused():
    def caught():
        table = oceania(grassland=["black_shouldered_kite"]).activate("grassland")
        return table.roll("use black_shouldered_kite", *NO_FISH).play("take rodent")

    assert caught().play("skip").food() == {"rodent": 1}
    assert caught().play("choose 1").food(1) == {"rodent": 1}


def test_o38_what_follows_needs_a_token_from_the_feeder():
    table = oceania(grassland=["black_shouldered_kite"], food={"rodent": 1}).activate("grassland")

    assert table.roll("use black_shouldered_kite", "fish", *NO_FISH[2:], "fish").between_turns


def test_o39_the_emu_must_take_every_seed_and_hand_out_the_smaller_half():
    table = oceania(forest=["emu"], feeder=["seed/nectar"] * 4 + [SPLIT], rivals=[{}, {}])
    table.activate("forest").play(f"take {SPLIT} as seed")

    for _ in range(4):
        assert table.moves == {"take seed/nectar as seed"}
        table.play("take seed/nectar as seed")
    assert table.moves == {"choose 1", "choose 2"}
    table.play("choose 2", "choose 2")

    assert [table.food(seat) for seat in range(3)] == [{"seed": 3}, {}, {"seed": 2}]


def test_o40_one_split_die_gives_both_foods_and_there_is_no_reroll():
    table = oceania(hand=["masked_lapwing"], food={"seed": 1})
    table.play_bird("masked_lapwing", "wetland").roll("use masked_lapwing", *["fruit/nectar"] * 5)
    assert "reroll" not in table.moves

    table.play("take fruit/nectar as fruit", "gain nectar")

    assert table.between_turns
    assert (table.food(), len(table.feeder)) == ({"fruit": 1, "nectar": 1}, 4)


def test_o43_o47_the_magpie_pays_an_egg_from_every_bird_of_its_row_and_column():
    table = last_turn(
        oceania,
        forest=[bird(name, eggs=2) for name in FOREST[:2]],
        grassland=[bird("wild_turkey", eggs=2), bird("australian_magpie", eggs=1), "bobolink"],
        round=4,
    )

    table.play("use australian_magpie").agree()

    assert eggs(table, *FOREST[:2], "wild_turkey", "australian_magpie") == [2, 1, 1, 1]
    assert table.bird("australian_magpie")["cache"] == {"seed": 4}


def test_o44_any_mix_is_cached_from_the_stock_and_the_player_may_stop():
    table = last_turn(oceania, forest=["australian_raven"], food={"fish": 2, "seed": 2}, round=4)

    table.play("use australian_raven", "cache fish", "cache seed", "skip")

    assert table.bird("australian_raven")["cache"] == table.food() == {"seed": 1, "fish": 1}


def test_o45_o46_the_lorikeets_nectar_is_spent_in_the_forest_wherever_it_is_used():
    table = oceania(
        wetland=["tui"], food={"nectar": 1}, rivals=[{"forest": ["rainbow_lorikeet"]}]
    ).activate("wetland")
    chat = oceania(grassland=["crimson_chat"], food={"fish": 2}).activate("grassland")

    table.play("copy rainbow_lorikeet", "pay nectar")

    assert table.player()["spent_nectar"] == {"forest": 1, "grassland": 0, "wetland": 0}
    assert chat.play("pay fish").agree().food() == {"fish": 1}


@pytest.mark.parametrize(("held", "offered"), [(1, False), (2, True)])
def test_o47_o60_the_magpie_lark_pays_two_forest_eggs_and_none_for_the_slot(held, offered):
    table = last_turn(
        oceania,
        forest=[bird("carolina_wren", eggs=held)],
        grassland=[bird("magpie_lark", eggs=3)],
        hand=["wild_turkey"],
        food=PLENTY,
        round=4,
    )

    assert table.game.is_over != offered
    if offered:
        table.play("use magpie_lark", *["pay egg carolina_wren"] * 2)
        assert table.play_bird("wild_turkey", "grassland").parts()["eggs"] == 3


def test_o48_the_kiwi_needs_a_bonus_card_to_discard():
    table = oceania(hand=["north_island_brown_kiwi"], food=PLENTY)

    assert table.play_bird("north_island_brown_kiwi", "forest").between_turns


def test_o50_only_star_nests_are_star_nests_and_limits_hold():
    row = [bird("canvasback", eggs=4), "belted_kingfisher", "king_rail"]
    table = last_turn(oceania, grassland=["red_backed_fairywren"], round=4, forest=FOREST[:1])
    table.play("use red_backed_fairywren", "lay red_backed_fairywren")
    full = oceania(
        grassland=["red_backed_fairywren"], wetland=row, round=4, turns_left=1, rivals=[]
    )
    full.activate("forest").play("use red_backed_fairywren", "lay red_backed_fairywren")

    assert table.game.is_over
    assert full.play("lay belted_kingfisher").game.is_over


def test_o52_s72_with_no_fitting_card_all_are_discarded():
    table = oceania(wetland=["grey_teal"], deck=FOREST[:3]).activate("wetland").agree()

    assert table.moves == {"skip"}
    assert sorted(table.play("skip").discard) == sorted(FOREST[:3])


def test_o52_too_few_discards_yield_what_there_is():
    table = oceania(wetland=["australian_ibis"], discard=["osprey"]).activate("wetland")
    deck = table.view()["deck_size"]

    assert table.agree().moves == {"keep osprey", "tuck osprey"}
    assert table.view()["deck_size"] == deck


def test_o53_the_tray_may_be_reset_or_refilled_once_before_the_card_is_taken():
    def duck():
        table = oceania(wetland=["musk_duck"], tray=["osprey"], deck=["mallard", *FOREST[:2]])
        return table.activate("wetland")

    assert duck().moves == {"reset tray", "refill tray", "skip"}
    assert duck().play("refill tray").moves == {"draw mallard", "skip"}
    assert duck().play("reset tray").discard == ["osprey"]


def test_o27_o53_a_flightless_bird_may_or_may_not_be_the_smallest():
    table = oceania(forest=["budgerigar"], tray=["emu", "mallard", "osprey"]).activate("forest")

    assert table.offered("tuck") == {"emu", "mallard"}


def test_o55_one_card_goes_under_every_bird_of_the_row_unseen():
    table = oceania(
        grassland=[bird("wild_turkey", eggs=1)],
        hand=["welcome_swallow"],
        food=PLENTY,
        deck=["osprey", "mallard"],
    )

    table.play_bird("welcome_swallow", "grassland").agree()

    assert [slot["tucked"] for slot in table.player()["grassland"]] == [1, 1]
    assert not any("Osprey" in line for line in log(table, 0))


@pytest.mark.parametrize(("prey", "caught"), [("mallard", 1), ("annas_hummingbird", 0)])
def test_o56_one_side_of_a_choice_matches_but_a_wild_does_not(prey, caught):
    table = oceania(forest=["brown_falcon"], deck=[prey]).activate("forest").agree()

    assert table.bird("brown_falcon")["tucked"] == caught


def test_o57_the_penguin_counts_each_fish_and_one_for_a_choice():
    deck = ["brown_pelican", "green_heron", "annas_hummingbird", "mallard", "osprey"]
    table = oceania(wetland=["little_penguin"], deck=deck).activate("wetland").agree()

    assert (table.bird("little_penguin")["cached"], table.discard) == (4, deck)


def test_o58_the_booby_may_discard_a_card_that_was_already_held():
    new = ["oologist", "ecologist", "forester"]
    table = oceania(hand=["abbotts_booby"], food=PLENTY, bonus=["falconer"], bonus_deck=new)

    table.play_bird("abbotts_booby", "wetland").agree().play("discard falconer", "discard oologist")

    assert {card["id"] for card in table.player()["bonus"]} == {"ecologist", "forester"}


def test_o58_the_kea_sees_one_card_before_it_pays_once_for_more():
    table = oceania(hand=["kea"], food={"fruit": 1, "nectar": 2, "fish": 3})
    table.play("play kea forest", "pay fruit+nectar").agree()
    assert len(table.player()["bonus_offer"]) == 1

    table.play("pay fish", "pay nectar")
    assert len(table.player()["bonus_offer"]) == 1

    assert len(table.play("skip").offered("keep")) == 3


def test_o59_o87_the_wrybill_sees_the_discards_of_set_up_and_nobody_is_told_its_pick():
    keys = {"hand": ["wrybill"], "food": PLENTY}
    table = oceania(**keys, bonus_discards=["oologist"], rivals=[{"bonus_discards": ["falconer"]}])
    deck = table.view()["bonus_deck_size"]

    assert table.play_bird("wrybill", "wetland").agree().offered("keep") == {"oologist", "falconer"}
    table.play("keep falconer")

    assert table.view()["bonus_deck_size"] == deck
    assert "Aoi kept a bonus card." in log(table, 1)
    assert oceania(**keys).play_bird("wrybill", "wetland").between_turns


def test_o60_a_discount_takes_one_egg_off_the_slot():
    table = oceania(hand=["grey_warbler", "hooded_warbler"], food=PLENTY)

    table.play_bird("grey_warbler", "forest").play_bird("hooded_warbler", "forest")

    assert table.row("forest") == ["grey_warbler", "hooded_warbler"]


def test_o61_o83_the_cassowary_takes_a_slot_and_all_that_was_there_is_discarded():
    old = bird("common_blackbird", sideways=True, eggs=2, tucked=2, cache={"nectar": 1})
    table = oceania(
        forest=[old, *FOREST[:3]],
        hand=["southern_cassowary"],
        food={"fruit": 3},
        rivals=[{"forest": ["european_goldfinch", "eastern_kingbird"]}],
    )

    table.play(
        "play southern_cassowary forest", "replace common_blackbird", "pay fruit+fruit+fruit"
    )
    table.play("skip", "gain fruit", "gain fruit")

    assert table.offered("use") == {"eastern_kingbird"}
    assert table.bird("southern_cassowary")["sideways"]
    assert [table.parts()[part] for part in ("eggs", "cached", "tucked", "nectar")] == [0] * 4
    assert (len(table.discard), table.discard[0]) == (3, "common_blackbird")
    assert sum("which was tucked behind Common Blackbird" in line for line in log(table)) == 2


def test_o61_played_in_an_open_slot_the_cassowary_does_nothing():
    table = oceania(
        forest=[bird("carolina_wren", eggs=1)], hand=["southern_cassowary"], food=PLENTY
    )

    table.play("play southern_cassowary forest", "place upright", "pay egg carolina_wren")

    assert table.play("pay fruit+fruit+fruit").between_turns


def test_o62_o78_s99_a_copied_power_runs_on_the_copier_with_its_owners_goods():
    table = tui("american_robin", hand=["osprey"])

    table.play("copy american_robin", "tuck osprey", "skip")

    assert [table.bird(name)["tucked"] for name in ("tui", "american_robin")] == [1, 0]


def test_o78_a_copied_right_to_spend_a_cache_ends_with_the_turn():
    row = ["peaceful_dove", "tui"]
    table = tui("coal_tit", row=row).play("copy coal_tit")
    assert table.offered("pay") == {"seed"}

    table.play("skip").pass_turn().activate("forest").play("skip")

    assert (table.between_turns, table.bird("tui")["cached"]) == (True, 1)


def test_o79_a_copier_may_move_anywhere_and_still_copies_from_the_forest():
    table = tui("song_sparrow").play("copy song_sparrow", "move wetland").pass_turn()

    assert table.activate("wetland").offered("copy") == {"song_sparrow"}


def test_o80_a_copied_hunt_is_a_success_and_a_repeated_copier_chooses_afresh():
    models = ["black_vulture", "barred_owl", "northern_cardinal"]
    table = tui(*models, row=["gray_catbird", "tui"], deck=["carolina_wren"])

    assert table.play("copy barred_owl").offered("use") == {"black_vulture"}
    table.play("skip", "repeat tui")

    assert table.offered("copy") == {"barred_owl", "northern_cardinal"}


def test_o80_a_copier_is_no_predator():
    keys = {"wetland": ["tui", "hooded_merganser"], "rivals": [{"forest": ["barred_owl"]}]}

    assert oceania(**keys).activate("wetland").asking == "tui"


def test_o80_o81_a_chain_of_copies_and_repeats_never_comes_back():
    table = tui("superb_lyrebird", "gray_catbird", row=["northern_cardinal", "tui"])

    assert table.play("copy gray_catbird").offered("repeat") == {"northern_cardinal"}
    assert tui("superb_lyrebird").between_turns


@pytest.mark.parametrize(
    ("keys", "moves"),
    [
        ({}, ["gain food", "take seed/nectar as nectar"]),
        ({"wetland": ["black_headed_gull"]}, ["draw cards", "skip", "steal nectar from 1", "skip"]),
    ],
)
def test_o65_the_drongo_answers_nectar_however_it_is_gained(keys, moves):
    table = oceania(**keys, rivals=[{"food": {"nectar": 1}}, DRONGO]).play(*moves)

    assert table.play("use spangled_drongo", "gain nectar").food(2) == {"nectar": 1}


@pytest.mark.parametrize("receiver", [1, 2])
def test_o65_a_gift_to_another_player_wakes_it_but_not_one_to_its_owner(receiver):
    table = oceania(forest=["red_winged_parrot"], food={"nectar": 1}, rivals=[{}, DRONGO])

    table.activate("forest").play(f"choose {receiver}", "skip")

    assert table.between_turns == (receiver == 2)


def test_o82_without_a_tuck_the_miners_rivals_get_no_egg():
    table = oceania(forest=["noisy_miner"], hand=1, rivals=[{"wetland": WETLAND[:1]}])

    assert table.activate("forest").play("skip").between_turns


def test_o84_a_bird_with_nowhere_to_go_cannot_be_played():
    row = [*(bird(name, eggs=1) for name in GRASSLAND[:4])]
    table = oceania(grassland=row, hand=["golden_headed_cisticola", "ruff"], food=PLENTY)

    assert table.play_bird("golden_headed_cisticola", "grassland").moves == {"skip"}
