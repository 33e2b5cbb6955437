"""Turns, the mat's three rows, eggs and rounds."""

import pytest

from games.wingspan.printed import FOODS
from games.wingspan.scenario import FOREST, GRASSLAND, QUIET, all_but, bird, deal, ending, scenario

TRAY = ["mallard", "osprey", "killdeer"]


def test_w13_four_rounds_have_8_7_6_and_5_turns_clockwise():
    table = deal(3).finish_draft()
    first, turns = table.to_move, []

    while not table.game.is_over:
        turns.append((table.view()["round"], table.to_move))
        table.pass_turn()

    assert turns == [
        (round_, (first + round_ - 1 + turn) % 3)
        for round_, each in enumerate([8, 7, 6, 5], start=1)
        for turn in range(3 * each)
    ]


def test_w14_the_three_rows_are_always_legal_and_there_is_no_pass():
    table = scenario()

    for _ in range(4):
        assert table.moves == {"gain food", "lay eggs", "draw cards"}
        assert table.refuses("skip")
        table.play("lay eggs")

    assert table.player()["turns_left"] == 6


@pytest.mark.parametrize(
    ("habitat", "action", "gain", "trade", "amounts"),
    [
        ("forest", "gain food", "take", "discard mallard", [1, 1, 2, 2, 3, 3]),
        ("grassland", "lay eggs", "lay", "pay fish", [2, 2, 3, 3, 4, 4]),
        ("wetland", "draw cards", "draw", "pay egg mourning_dove", [1, 1, 2, 2, 3, 3]),
    ],
)
@pytest.mark.parametrize("birds", range(6))
def test_w15_a_row_gives_more_as_it_fills(habitat, action, gain, trade, amounts, birds):
    elsewhere = "wetland" if habitat == "forest" else "forest"
    rows = {habitat: QUIET[habitat][:birds], elsewhere: [bird("mourning_dove", eggs=1)]}
    table = scenario(**rows, hand=["mallard"], food={"fish": 1}).play(action)

    for _ in range(amounts[birds]):
        table.play(f"{gain} {min(table.offered(gain))}")

    if birds in (1, 3, 5):
        assert table.moves == {trade, "skip"}
        table.play(trade).play(f"{gain} {min(table.offered(gain))}")
    assert table.between_turns


def test_w16_p4_gain_then_trade_then_pink_then_brown():
    table = scenario(
        grassland=["mourning_dove"],
        food={"seed": 1},
        rivals=[{"grassland": ["bronzed_cowbird", "says_phoebe"]}],
    )

    table.play("lay eggs", "lay mourning_dove", "lay mourning_dove")
    table.play("pay seed", "lay mourning_dove")
    assert table.to_move == 1
    table.play("use bronzed_cowbird", "lay says_phoebe")
    assert (table.to_move, table.asking) == (0, "mourning_dove")
    table.play("lay mourning_dove")

    assert table.bird("mourning_dove")["eggs"] == 4


def test_w17_a_trade_is_made_once():
    table = scenario(forest=FOREST[:1], hand=["mallard", "osprey"])

    table.play("gain food", "take fish", "discard mallard", "take seed")

    assert table.between_turns
    assert (table.hand(), table.discard) == (["osprey"], ["mallard"])
    assert table.food() == {"fish": 1, "seed": 1}


def test_w17_no_trade_is_offered_without_the_means_to_pay_or_the_room_to_receive():
    no_food = scenario(grassland=["wild_turkey"])
    no_room = scenario(grassland=[bird("wild_turkey", eggs=3)], food={"seed": 1})

    for table in (no_food, no_room):
        assert table.play("lay eggs", "lay wild_turkey", "lay wild_turkey").between_turns


def test_w18_p2_p14_each_gain_is_seen_before_the_next_and_the_rest_may_be_left():
    table = scenario(wetland=QUIET["wetland"][:4], deck=["barn_owl"])

    table.play("draw cards", "draw deck")
    assert table.hand() == ["barn_owl"]
    table.play("skip")

    assert table.between_turns
    assert table.hand() == ["barn_owl"]


def test_w19_p1_brown_powers_run_right_to_left_and_a_skipped_one_is_gone():
    table = scenario(forest=["northern_cardinal", "spotted_towhee", "blue_gray_gnatcatcher"])

    table.activate("forest").play("gain invertebrate", "skip", "gain fruit")

    assert table.between_turns
    assert table.food() == {"invertebrate": 1, "fruit": 1}


def test_w20_a_debt_is_paid_at_the_end_of_the_turn_before_the_tray_is_refilled():
    table = scenario(wetland=["mallard", "black_tern"], tray=["osprey", "killdeer", "bushtit"])

    table.activate("wetland").play("draw osprey", "draw killdeer")
    assert table.moves == {"discard osprey", "discard killdeer"}
    assert table.tray == [None, None, "bushtit"]
    table.play("discard killdeer")

    assert table.hand() == ["osprey"]
    assert None not in table.tray


def test_w35_eggs_go_on_own_birds_in_any_row_until_they_are_full():
    table = scenario(
        forest=["spotted_owl"], wetland=[bird("king_rail", eggs=6)], rivals=[{"forest": FOREST[:1]}]
    )

    assert table.play("lay eggs").moves == {"lay spotted_owl", "skip"}
    table.play("lay spotted_owl")

    assert table.between_turns
    assert table.parts()["eggs"] == 7


def test_w36_eggs_stay_from_round_to_round():
    table = ending({"forest": [bird("hooded_warbler", eggs=3)]}, {}, round=2)

    assert table.view()["round"] == 3
    assert table.bird("hooded_warbler")["eggs"] == 3


def test_w37_w38_p11_tray_and_deck_mix_and_the_tray_waits_for_the_end_of_the_turn():
    table = scenario(
        wetland=QUIET["wetland"][:4], tray=TRAY, deck=["barn_owl", "bushtit", "willet"]
    )

    table.play("draw cards", "draw osprey", "draw deck")
    assert table.tray == ["mallard", None, "killdeer"]
    table.play("draw mallard")

    assert table.hand() == ["osprey", "barn_owl", "mallard"]
    assert table.tray == ["bushtit", "willet", "killdeer"]


def test_w39_p12_the_discards_become_the_deck_when_a_card_is_needed():
    discard = ["bushtit", "willet"]
    rival = {"hand": all_but(*TRAY, *discard, "barn_owl")}
    table = scenario(tray=TRAY, deck=["barn_owl"], discard=discard, rivals=[rival])

    table.play("draw cards", "draw deck")
    assert (table.view()["deck_size"], table.discard) == (0, discard)
    table.play("draw cards", "draw deck")

    assert (table.view()["deck_size"], table.discard) == (1, [])
    assert table.hand(1)[-1] in discard


def test_w40_p13_with_no_cards_left_a_tray_slot_waits_for_a_discard():
    table = scenario(tray=TRAY, rivals=[{"forest": FOREST[:1], "hand": all_but(*TRAY, FOREST[0])}])

    assert table.play("draw cards").refuses("draw deck")
    table.play("draw osprey")
    assert table.tray == ["mallard", None, "killdeer"]
    table.play("gain food", "skip", "discard willet", "skip")

    assert table.tray == ["mallard", "willet", "killdeer"]


def test_w47_a_new_round_has_a_new_tray_and_first_player_but_the_same_feeder():
    fresh = ["barn_owl", "bushtit", "willet"]
    table = scenario(
        turns_left=1,
        grassland=GRASSLAND[:1],
        rivals=[{"turns_left": 0}, {"turns_left": 0}],
        first_player=1,
        tray=TRAY,
        deck=fresh,
    )

    table.play("gain food", "take fish")

    assert (table.view()["round"], table.view()["first_player"], table.to_move) == (2, 2, 2)
    assert (table.tray, table.discard) == (fresh, TRAY)
    assert table.feeder == sorted(set(FOODS) - {"fish"})
    assert table.game.scores() == [8 + 4, 0, 0]


def test_w47_with_an_empty_deck_the_old_tray_is_shuffled_and_dealt_again():
    table = ending({}, {"hand": all_but(*TRAY)}, tray=TRAY)

    assert (sorted(table.tray), table.discard) == (sorted(TRAY), [])
