"""Oceania's dice, mat, nectar, game's end, goals and bonus cards."""

import pytest

from games.wingspan.expansions.tables import (
    DONE,
    SIX_FOODS,
    bonus_score,
    boxed,
    goal_count,
    last_turn,
    log,
    oceania,
    refusal,
)
from games.wingspan.printed import HABITATS, SPLIT
from games.wingspan.scenario import FOREST, GRASSLAND, PLENTY, QUIET, WETLAND, bird, deal

SETS = ["base", "oceania"]
FACES = {"invertebrate", "fish", "rodent", SPLIT, "seed/nectar", "fruit/nectar"}


def spent(table, seat=0):
    return {row: count for row, count in table.player(seat)["spent_nectar"].items() if count}


def payments(name, row, **food):
    table = oceania(hand=[name], food=food)
    return table.play(f"play {name} {row}").offered("pay") if table.offered("play") else set()


def test_o1_o2_its_cards_are_shuffled_in_with_those_of_every_set_chosen():
    table = deal(sets=SETS)
    goals = {g["id"] for seed in range(60) for g in deal(seed=seed, sets=SETS).view()["goals"]}

    assert (boxed(table, "birds"), boxed(table, "bonus"), len(goals)) == (265, 31, 24)
    assert boxed(deal(sets=[*SETS, "european"]), "birds") == 346


def test_o3_nectar_comes_after_the_opening_choice():
    table = deal(sets=SETS)
    assert table.refuses("keep nectar")

    table.finish_draft()

    assert table.food(0) == table.food(1) == {"nectar": 1}
    assert "Each player began with 1 nectar." in log(table)


def test_o4_o13_any_food_may_be_nectar_and_the_ravens_can_be_left_out():
    table = oceania(forest=[bird("carolina_wren", eggs=1), "common_raven"]).activate("forest")

    assert table.play("pay egg carolina_wren").offered("gain") == set(SIX_FOODS)
    assert boxed(deal(sets=SETS, banned=["common_raven", "chihuahuan_raven"]), "birds") == 263


def test_o7_the_dice_have_six_new_faces():
    assert {face for seed in range(20) for face in deal(seed=seed, sets=SETS).feeder} == FACES


def test_o8_a_split_face_gives_either_food_and_is_a_face_of_its_own():
    table = oceania(feeder=["seed/nectar", "fruit/nectar"]).play("gain food")

    ways = [f"{food}/nectar as {taken}" for food in ("seed", "fruit") for taken in (food, "nectar")]
    assert table.moves == {"skip", *(f"take {way}" for way in ways)}
    assert "reroll" in oceania(feeder=["seed/nectar"] * 2).play("gain food").moves


@pytest.mark.parametrize("filled", range(6))
@pytest.mark.parametrize("habitat", HABITATS)
def test_o9_o10_a_row_offers_its_reset_then_its_gain_then_its_trades(habitat, filled):
    rows = {"forest": ["wild_turkey"]} if habitat != "forest" and filled == 0 else {}
    rows[habitat] = QUIET[habitat][:filled]
    table = oceania(**rows, hand=2, food={"nectar": 2})
    table.play({"forest": "gain food", "grassland": "lay eggs", "wetland": "draw cards"}[habitat])

    steps = []
    while not table.between_turns:
        steps.append((table.kind if table.kind in ("reset", "trade") else "gain", left(table)))
        table.play("skip")

    resets = [("reset", 1)] * (habitat != "grassland" and filled in (1, 3))
    trades = [1, 0, 1, 2 if habitat == "grassland" else 1, 1, 0][filled]
    gain = ("gain", [1, 2, 2, 2, 3, 4][filled])
    assert steps == [*resets, gain, *[("trade", trades)] * (trades > 0)]


def left(table):
    return table.view()["decision"]["left"]


def test_o11_o17_a_reset_costs_any_one_food_once():
    keys = {"forest": FOREST[:1], "wetland": WETLAND[:1], "food": {"nectar": 2, "fish": 1}}
    dice = oceania(**keys, feeder=["fish", "rodent"]).play("gain food", "pay nectar")
    cards = oceania(**keys, tray=GRASSLAND[:3]).play("draw cards", "pay fish")

    assert (len(dice.feeder), dice.kind, spent(dice)) == (5, "gain_from_feeder", {"forest": 1})
    assert (cards.discard, None in cards.tray, cards.kind) == (GRASSLAND[:3], False, "draw_cards")


def test_o12_each_row_has_its_own_price_and_two_trades_are_paid_apart():
    keys = {"hand": ["mallard"], "food": {"nectar": 1, "fish": 1}}
    forest = oceania(**keys).play("gain food", "skip")
    wetland = oceania(**keys, forest=[bird("wild_turkey", eggs=1)]).play("draw cards", "skip")
    grassland = oceania(**keys, grassland=GRASSLAND[:3]).play("lay eggs", "skip")

    assert forest.moves == {"discard mallard", "skip"}
    assert wetland.moves == {"pay egg wild_turkey", "pay nectar", "skip"}
    assert grassland.moves == {"discard mallard", "pay fish", "pay nectar", "skip"}
    grassland.play("pay nectar", "lay wild_turkey", "discard mallard", "lay wild_turkey")
    assert (grassland.between_turns, spent(grassland)) == (True, {"grassland": 1})


def test_o14_a_nectar_pays_for_any_symbol_or_a_whole_choice():
    assert payments("inca_dove", "grassland", nectar=2, seed=1) == {"seed+nectar", "nectar+nectar"}
    assert payments("carolina_wren", "forest", nectar=1) == {"nectar"}


def test_o15_two_foods_pay_for_a_nectar_but_nectar_is_never_one_of_two():
    assert payments("new_holland_honeyeater", "grassland", fish=1, seed=1) == {"seed+fish"}
    assert payments("osprey", "wetland", nectar=1, seed=1) == {"nectar"}
    table = oceania(hand=["osprey"], food={"nectar": 1, "seed": 1}).play("play osprey wetland")
    assert "never one of 2" in refusal(table, "pay seed+nectar")
    short = oceania(hand=["inca_dove"], food={"nectar": 1})
    assert "Even with nectar" in refusal(short, "play inca_dove grassland")


def test_o16_s8_outside_a_cost_nectar_stands_in_for_nothing():
    lark = oceania(grassland=["horsfields_bushlark"], food={"nectar": 2}).activate("grassland")

    assert lark.between_turns
    assert bonus_score(oceania, "omnivore_specialist", grassland=["new_holland_honeyeater"])[0] == 0


def test_o17_nectar_goes_to_the_row_of_the_bird_played_or_the_power_used():
    played = oceania(hand=["barn_owl"], food={"nectar": 2}).play_bird("barn_owl", "wetland")
    used = oceania(grassland=["crimson_chat"], food={"nectar": 1}).activate("grassland")
    teal = last_turn(oceania, grassland=["common_starling"], food={"nectar": 1})

    assert spent(played) == {"wetland": 2}
    assert spent(used.play("pay nectar")) == {"grassland": 1}
    assert spent(teal.play("use common_starling", "pay nectar")) == {"grassland": 1}


def test_o18_nectar_that_is_given_cached_or_replaced_is_not_spent():
    given = oceania(forest=["red_winged_parrot"], food={"nectar": 1}).activate("forest")
    replaced = oceania(hand=["new_holland_honeyeater"], food={"fish": 2})
    cached = last_turn(oceania, forest=[bird("carolina_wren", cache={"nectar": 2})])

    assert (spent(given.play("choose 1")), given.food(1)) == ({}, {"nectar": 1})
    assert spent(replaced.play_bird("new_holland_honeyeater", "grassland")) == {}
    assert (cached.view()["round"], cached.parts()["cached"]) == (2, 2)


@pytest.mark.parametrize("round_", [1, 4])
def test_o19_nectar_is_lost_at_every_rounds_end(round_):
    food = {"nectar": 2, "seed": 1}
    table = last_turn(oceania, round=round_, food=food, rivals=[{"food": food}])

    assert table.food(0) == table.food(1) == {"seed": 1}


@pytest.mark.parametrize(
    ("piles", "points"),
    [
        ([3, 1], [5, 2]),
        ([1, 0], [5, 0]),
        ([2, 2], [3, 3]),
        ([2, 2, 2], [2, 2, 2]),
        ([3, 1, 1], [5, 1, 1]),
        ([2, 2, 1], [3, 3, 0]),
    ],
)
def test_o20_each_row_pays_five_and_two(piles, points):
    first, *rivals = ({"spent_nectar": {"forest": n, "wetland": n}, **DONE} for n in piles)
    table = oceania(**first, rivals=rivals, round=4)

    assert table.game.scores() == [2 * each for each in points]
    assert table.parts()["nectar"] == 2 * points[0]


def test_o21_o22_o85_s6_teal_then_lost_nectar_then_the_goal_then_yellow():
    goals = ["total_birds", None, None, "food_in_stock"]
    table = last_turn(
        oceania,
        grassland=["common_starling", "crested_pigeon"],
        food={"nectar": 2, "seed": 2},
        round=4,
        goals=goals,
    )

    table.play("use common_starling", "pay nectar", "skip").agree()
    assert (table.view()["action"], table.food()) == ("game_end", {"seed": 2})
    table.play("use crested_pigeon", "cache seed", "cache seed")

    assert (table.game.is_over, table.view()["goals"][3]["counts"]) == (True, [2, 0])


def test_o22_yellow_powers_wait_for_round_four_and_go_clockwise_from_the_first_player():
    keys = {"wetland": ["spotless_crake"], "rivals": [{"forest": ["malleefowl"]}]}
    assert last_turn(oceania, **keys, round=3).view()["round"] == 4
    table = last_turn(oceania, **keys, round=4, first_player=1, bonus=["oologist"])

    assert [table.to_move, table.play("skip").to_move] == [1, 0]
    table.play("use spotless_crake", "lay spotless_crake")
    assert (table.game.is_over, table.player()["bonus"][0]["count"]) == (True, 1)


def test_o23_o24_s103_a_bird_played_at_the_games_end_uses_only_a_white_or_yellow_power():
    table = last_turn(
        oceania,
        forest=[bird("goulds_finch", eggs=3)],
        hand=["grey_headed_mannikin", "lesser_whitethroat"],
        food=PLENTY,
        round=4,
        rivals=[{"forest": ["eastern_kingbird"]}],
    )

    table.play("use goulds_finch").play_bird("grey_headed_mannikin", "grassland")
    table.play("use grey_headed_mannikin").play_bird("lesser_whitethroat", "forest")

    assert (table.game.is_over, table.parts()["birds"], table.food(1)) == (True, 5, {})


def test_o25_nectar_gained_at_the_games_end_stays_and_breaks_a_tie():
    table = last_turn(
        oceania,
        forest=[bird("goulds_finch", eggs=1)],
        hand=["red_wattlebird"],
        food={"fish": 4},
        round=4,
        goals=[None, None, None, "eggs_in_wetland"],
        rivals=[{"wetland": ["roseate_spoonbill"]}],
    )

    table.play("use goulds_finch").play_bird("red_wattlebird", "forest").agree()
    table.play("gain nectar")

    assert (table.game.scores(), table.game.winners()) == ([6, 6], [0])


def test_o26_after_no_goal_every_round_is_a_turn_longer():
    table = last_turn(oceania, goals=["no_goal"], forest=FOREST[:1])

    assert (table.parts()["goals"], table.player()["turns_left"]) == (0, 8)
    assert table.view()["turns"] == [8, 8, 7, 6]
    assert oceania(goals=[None, None, None, "no_goal"]).view()["turns"] == [8, 7, 6, 5]


def test_o27_a_flightless_bird_meets_every_condition_on_wingspan():
    for card in ("large_bird_specialist", "passerine_specialist"):
        assert bonus_score(oceania, card, forest=["emu"])[0] == 1
    for hunter in ("grey_butcherbird", "wedge_tailed_eagle"):
        table = oceania(forest=[hunter], deck=["emu"]).activate("forest").agree()
        assert table.bird(hunter)["tucked"] == 1


def test_o28_birds_are_adjacent_side_by_side_and_in_neighbouring_rows():
    rows = {"forest": FOREST[:3], "grassland": GRASSLAND[:3]}
    table = oceania(**rows, wetland=["king_rail", "pukeko", *WETLAND[2:4]]).activate("wetland")

    assert table.offered("lay") == {"king_rail", WETLAND[2], GRASSLAND[1]}


@pytest.mark.parametrize(("rivals", "gains"), [([1], True), ([1, 0], True), ([0, 1], False)])
def test_o29_the_player_to_the_left_is_the_next_one(rivals, gains):
    table = oceania(forest=["kereru"], rivals=[{"food": {"nectar": n}} for n in rivals])

    assert (table.activate("forest").asking == "kereru") == gains


MAT = {
    "forest": [bird("common_blackbird", sideways=True), "carolina_wren", "spotted_owl"],
    "grassland": ["spotted_towhee", "eurasian_green_woodpecker"],
    "wetland": ["cettis_warbler", "osprey"],
    "cubes": {"play": 3, "forest": 1},
}


@pytest.mark.parametrize(
    ("goal", "count"),
    [
        ("invertebrates_in_costs", 5),
        ("fruit_and_seed_in_costs", 2 + 1 + 1 + 1 + 1),
        ("rodent_and_fish_in_costs", 3),
        ("beaks_left", 3),
        ("beaks_right", 5),
        ("cubes_on_play_a_bird", 3),
        ("birds_up_to_3_points", 2),
    ],
)
def test_o85_its_goals_double_a_bird_for_beaks_and_points_but_not_for_costs(goal, count):
    assert goal_count(oceania, goal, **MAT) == count


@pytest.mark.parametrize(
    ("row", "score"),
    [
        (
            ["wild_turkey", "hooded_warbler", "cerulean_warbler", "carolina_wren", "spotted_owl"],
            (4, 5),
        ),
        (["wild_turkey", "spotted_owl", "emu", "cassins_finch", "hooded_warbler"], (5, 8)),
        (["hooded_warbler", "spotted_owl", "emu", "cerulean_warbler"], (3, 3)),
    ],
)
def test_o27_a_data_analyst_counts_the_longest_run_of_wingspans(row, score):
    assert bonus_score(oceania, "forest_data_analyst", forest=row) == score


def test_the_mechanical_engineer_counts_sets_of_nests_with_stars_as_any():
    rows = {"forest": ["hooded_warbler", "carolina_wren"], "wetland": ["king_rail", "canvasback"]}

    assert bonus_score(oceania, "mechanical_engineer", **rows) == (1, 3)
    assert bonus_score(oceania, "mechanical_engineer", **{**rows, "wetland": ["king_rail"]})[1] == 0


def test_o85_the_site_selection_expert_sees_a_sideways_bird_in_both_columns():
    rows = {
        "forest": [bird("common_blackbird", sideways=True)],
        "grassland": ["says_phoebe", "american_goldfinch"],
        "wetland": ["canvasback", "king_rail"],
    }

    assert bonus_score(oceania, "site_selection_expert", **rows)[1] == 3 + 1


def test_o86_the_budgerigar_is_brown():
    table = oceania(forest=["budgerigar"], tray=["osprey", "carolina_wren", "mallard"])

    assert table.activate("forest").offered("tuck") == {"carolina_wren"}
