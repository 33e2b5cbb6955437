"""Powers that lay and spend eggs, and draw and tuck cards."""

from games.wingspan.printed import BONUS_CARDS
from games.wingspan.scenario import PLENTY, all_but, bird, scenario

TRAY = ["osprey", "killdeer", "willet"]


def bonus(table, seat=0):
    return [card["id"] for card in table.player(seat)["bonus"]]


def test_p3_only_a_bird_on_the_mat_has_a_power_and_it_serves_its_owner():
    table = scenario(
        forest=["chipping_sparrow"], hand=["spotted_towhee"], rivals=[{"forest": ["blue_jay"]}]
    )

    assert table.activate("forest").moves == {"lay chipping_sparrow", "skip"}
    assert table.play("skip").between_turns


def test_w5_p7_p22_each_matching_bird_with_room_gets_an_egg_and_a_star_matches():
    table = scenario(
        forest=["bushtit", bird("hooded_warbler", eggs=3), "carolina_wren"],
        grassland=["bronzed_cowbird", bird("wild_turkey", eggs=1)],
        hand=["says_phoebe"],
        food=PLENTY,
    )

    table.play("play says_phoebe grassland", "pay egg wild_turkey")
    table.play("pay invertebrate+invertebrate+invertebrate", "lay bushtit", "lay says_phoebe")

    assert table.between_turns
    assert table.parts()["eggs"] == 3 + 2


def test_p2_p22_one_bird_may_be_passed_over():
    table = scenario(forest=["bushtit"], hand=["says_phoebe"], food=PLENTY)

    table.play_bird("says_phoebe", "grassland").play("skip", "lay says_phoebe")

    assert (table.bird("bushtit")["eggs"], table.bird("says_phoebe")["eggs"]) == (0, 1)


def test_p21_an_egg_goes_on_any_bird_or_only_on_this_one():
    table = scenario(forest=["mourning_dove", "chipping_sparrow"], wetland=["mallard"])

    table.activate("forest")
    assert table.offered("lay") == {"mourning_dove", "chipping_sparrow", "mallard"}
    assert table.play("lay mallard").offered("lay") == {"mourning_dove"}


def test_p23_a_killdeer_may_spend_its_own_egg_but_a_crow_may_not():
    killdeer = scenario(wetland=[bird("killdeer", eggs=1)])
    crow = scenario(wetland=[bird("american_crow", eggs=1)])

    killdeer.activate("wetland").play("pay egg killdeer", "draw deck", "draw deck")

    assert (len(killdeer.hand()), killdeer.parts()["eggs"]) == (2, 0)
    assert crow.activate("wetland").between_turns


def test_p24_a_power_draws_from_tray_or_deck():
    table = scenario(hand=["carolina_wren"], food=PLENTY, tray=TRAY, deck=["barn_owl"])

    table.play_bird("carolina_wren", "forest").play("draw willet", "draw deck")

    assert table.hand() == ["willet", "barn_owl"]


def test_p25_debts_add_up_one_for_each_activation_that_drew():
    table = scenario(
        wetland=["black_tern", "ruddy_duck", "wood_duck", "gray_catbird"],
        hand=["mallard"],
        tray=TRAY,
    )

    table.activate("wetland").play("repeat wood_duck", "draw osprey", "draw killdeer")
    table.play("draw willet", "skip")
    table.play("skip", "skip")
    table.play("discard mallard", "discard willet")

    assert table.between_turns
    assert table.hand() == ["osprey", "killdeer"]


def test_w20_p25_a_debt_lapses_if_the_hand_was_tucked_away():
    table = scenario(wetland=["bushtit", "black_tern"], tray=TRAY)

    table.activate("wetland").play("draw osprey", "tuck osprey", "lay bushtit")
    table.play("draw cards", "draw killdeer")
    table.play("gain food", "skip")

    assert table.between_turns
    assert (table.hand(1), table.discard) == (["killdeer"], [])


def test_p26_the_brant_takes_the_tray():
    fresh = ["mallard", "bushtit", "barn_owl"]
    table = scenario(hand=["brant"], food=PLENTY, tray=TRAY, deck=fresh)

    table.play_bird("brant", "wetland").play("draw osprey", "draw killdeer")
    assert table.tray == [None, None, "willet"]
    table.play("draw willet")

    assert (table.hand(), table.tray) == (TRAY, fresh)


def test_p27_one_of_two_new_bonus_cards_is_kept_and_the_old_one_is_safe():
    table = scenario(
        hand=["california_condor"], bonus=["forester"], bonus_deck=["falconer", "historian"]
    )

    table.play_bird("california_condor", "forest").play("use california_condor")
    assert table.moves == {"keep falconer", "keep historian"}

    assert bonus(table.play("keep historian")) == ["forester", "historian"]


def test_w41_p12_bonus_discards_are_reshuffled_and_then_run_out():
    birds = ["california_condor", "bells_vireo", "king_rail"]
    held = [card for card in BONUS_CARDS if card not in ("falconer", "historian")]
    table = scenario(hand=birds, food=PLENTY, rivals=[{"bonus": held}])

    table.play_bird("california_condor", "forest").play("use california_condor", "keep falconer")
    table.pass_turn().play_bird("bells_vireo", "grassland").play("use bells_vireo")
    assert table.moves == {"keep historian"}
    table.play("keep historian").pass_turn().play_bird("king_rail", "wetland")

    assert table.between_turns
    assert bonus(table) == ["falconer", "historian"]


def test_p28_a_bird_tucks_a_card_and_its_owner_draws_another():
    table = scenario(grassland=["American Robin"], hand=["Mallard"], deck=["Barn Owl"])

    table.play("lay eggs", "lay American Robin", "lay American Robin")
    table.play("tuck Mallard", "draw deck")

    assert table.bird("american_robin")["tucked"] == 1
    assert table.hand() == ["barn_owl"]


def test_p28_a_tuck_needs_a_card_but_not_room_for_its_egg():
    full = scenario(forest=[bird("bushtit", eggs=5)], hand=["mallard"])

    assert full.activate("forest").play("tuck mallard").between_turns
    assert full.bird("bushtit") == bird("bushtit", eggs=5, cached=0, tucked=1, used=False)
    assert scenario(forest=["bushtit"]).activate("forest").between_turns


def test_p29_a_seed_tucks_the_top_two_cards_once():
    table = scenario(wetland=["canada_goose"], food={"seed": 2}, deck=TRAY)

    table.activate("wetland").play("pay seed")
    while not table.between_turns:
        table.play("use canada_goose")

    assert (table.bird("canada_goose")["tucked"], table.food()) == (2, {"seed": 1})
    assert table.play("draw cards", "draw deck").hand(1) == ["willet"]


def test_p13_p29_a_short_deck_tucks_what_there_is():
    rival = {"hand": all_but("canada_goose", "mallard", *TRAY)}
    table = scenario(wetland=["canada_goose"], food={"seed": 1}, tray=TRAY, rivals=[rival])

    table.activate("wetland").play("pay seed")
    while not table.between_turns:
        table.play("use canada_goose")

    assert table.bird("canada_goose")["tucked"] == 1
