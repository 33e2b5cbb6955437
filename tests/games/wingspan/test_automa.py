"""The solo game."""

import pytest

from games.wingspan.printed import BONUS_CARDS, FOODS, GOALS, SPLIT
from games.wingspan.scenario import FOREST, PLENTY, all_but, bird, deal, ending, scenario

TRAY = ["mallard", "osprey", "killdeer"]
DIE_ORDERS = {
    "X": ["rodent", "fish", "fruit", SPLIT, "invertebrate", "seed"],
    "Y": [SPLIT, "invertebrate", "seed", "rodent", "fish", "fruit"],
    "Z": ["fruit", "rodent", "fish", SPLIT, "invertebrate", "seed"],
}
DECK = {
    1: ["food X +"],
    2: ["eggs 1 -", "draw +"],
    3: ["draw +", "eggs 2 -", "play +"],
    4: ["draw -", "food Y pink", "food Z pink", "play"],
    5: ["eggs 1 +", "food Z pink", "eggs 3 -", "draw -"],
    6: ["eggs 1", "play +", "play +", "eggs 3 +"],
    7: ["play", "draw", "food X pink", "eggs 3 +"],
    8: ["food Y pink", "eggs 2 +", "draw", "eggs 3 -"],
    9: ["food X pink", "play", "eggs 2 +", "draw +"],
    10: ["play", "eggs 2 -", "draw -", "food X pink"],
    11: ["play +"] * 4,
}
# Cards for what they do in round 1.
FOOD_X, LAYS_AND_LOSES_CUBE, DRAWS, LAYS, PLAYS, PINK = 1, 2, 3, 6, 7, 8


def solo(holds=(), **keys):
    holds = {"bonus": "falconer", **dict(holds)}
    return scenario(**{"rivals": [], "automa": "eagle", "automa_holds": holds, **keys})


def automa(table):
    return table.view()["automa"]


def turning_up(card, holds=(), moves=("draw cards", "skip"), **keys):
    """The table after the player's turn, with a seed that gives the Automa this card."""
    holds = {**dict(holds), "deck": [card, 9 if card == 10 else 10]}
    tables = (solo(holds, turns_left=2, seed=seed, **keys).play(*moves) for seed in range(50))
    return next(table for table in tables if automa(table)["card"]["number"] == card)


def cards_turned_up(table):
    """Pass to the end of the game. Returns the Automa's cards by round."""
    rounds = {1: [], 2: [], 3: [], 4: []}
    while not table.game.is_over:
        card = automa(table.pass_turn())["card"]
        rounds[card["round"]].append(card["number"])
    return list(rounds.values())


def test_a1_the_automa_has_no_seat_and_uses_no_powers():
    table = turning_up(LAYS, {"face_up": ["mourning_dove"]})

    assert (len(table.view()["players"]), table.game.waiting) == (1, [0])
    assert automa(table)["eggs"] == 1


@pytest.mark.parametrize(("options", "side"), [({}, "green"), ({"goal_side": "blue"}, "blue")])
def test_a2_the_player_is_set_up_as_usual(options, side):
    table = deal(1, **options)

    assert (table.view()["goal_side"], len(table.hand()), len(table.food())) == (side, 5, 5)


def test_a3_the_automas_bonus_card_is_one_of_21_and_leaves_the_deck():
    unfit = {"backyard_birder", "breeding_manager", "ecologist", "oologist", "visionary_leader"}
    views = [deal(1, seed).view() for seed in range(150)]

    assert {view["automa"]["bonus"] for view in views} == set(BONUS_CARDS) - unfit
    assert all(view["automa"]["bonus"] not in view["players"][0]["bonus_offer"] for view in views)
    assert views[0]["bonus_deck_size"] == 25 - 2


def test_a4_the_default_is_eagle_without_the_automubon_society():
    usual, harder = automa(deal(1).finish_draft()), automa(deal(1, automubon=True).finish_draft())

    assert (usual["level"], usual["deck_size"], harder["deck_size"]) == ("eagle", 10, 11)


def test_a5_the_automa_moves_after_each_of_the_players_turns():
    rounds = cards_turned_up(deal(1).finish_draft())

    assert [len(set(cards)) for cards in rounds] == [8, 7, 6, 5]


@pytest.mark.parametrize(
    ("card", "round_", "entry"),
    [(card, r, entry) for card, entries in DECK.items() for r, entry in enumerate(entries, 1)],
)
def test_a6_a7_each_card_does_its_entry_for_the_round(card, round_, entry):
    action, *marks = entry.split()
    feeder = ["rodent", SPLIT, "fruit"]
    keys = {"tray": TRAY, "feeder": feeder, "wetland": ["belted_kingfisher"], "automubon": True}

    table = turning_up(card, {"cubes": 1}, ["lay eggs", "skip"], round=round_, **keys)

    assert automa(table)["eggs"] == (int(marks[0]) if action == "eggs" else 0)
    assert automa(table)["face_down"] == (action in ("draw", "play"))
    assert table.discard == (TRAY if action == "draw" else [])
    assert set(feeder) - set(table.feeder) == set(
        DIE_ORDERS[marks[0]][:1] if action == "food" else []
    )
    assert automa(table)["cubes"] == 1 + ("+" in marks) - ("-" in marks)
    assert ("use belted_kingfisher" in table.moves) == ("pink" in marks)
    assert None not in table.tray


def test_a6_the_tray_is_refilled_before_the_automa_looks_at_it():
    table = turning_up(PLAYS, moves=["draw cards", "draw osprey"], tray=TRAY, deck=["barn_owl"])

    assert automa(table)["face_up"] == ["barn_owl"]


@pytest.mark.parametrize(("order", "card", "round_"), [("X", 1, 1), ("Y", 8, 1), ("Z", 5, 2)])
@pytest.mark.parametrize("rank", range(5))
def test_a8_the_automa_takes_the_first_face_of_its_order(order, card, round_, rank):
    feeder = DIE_ORDERS[order][rank:][:5]

    assert turning_up(card, feeder=feeder, round=round_).feeder == sorted(feeder[1:])


def test_a9_drawing_clears_the_tray_and_takes_the_top_card():
    fresh = ["willet", "bushtit", "blue_jay"]

    table = turning_up(DRAWS, tray=TRAY, deck=["barn_owl", *fresh])

    assert (table.discard, table.tray, automa(table)["face_down"]) == (TRAY, fresh, 1)


@pytest.mark.parametrize(
    ("tray", "kept", "discarded"),
    [
        (["barred_owl", "trumpeter_swan", "barn_owl"], ["barn_owl"], ["barred_owl"]),
        (["coopers_hawk", "trumpeter_swan", "barred_owl"], ["coopers_hawk"], ["barred_owl"]),
        (["mallard", "trumpeter_swan", "osprey"], [], []),
    ],
)
def test_a10_playing_keeps_the_best_match_or_else_the_top_card(tray, kept, discarded):
    table = turning_up(PLAYS, {"bonus": "falconer"}, tray=tray)

    assert (automa(table)["face_up"], table.discard) == (kept, discarded)
    assert (automa(table)["face_down"], table.tray[1]) == (1 - len(kept), "trumpeter_swan")


def test_a11_the_automas_eggs_have_no_limit():
    assert automa(turning_up(LAYS, {"eggs": 80}))["eggs"] == 81


def test_a12_the_automa_removes_every_die_of_the_face():
    table = turning_up(FOOD_X, feeder=["fish", "seed", "fish", SPLIT])

    assert table.feeder == [SPLIT, "seed"]


def test_a12_the_automa_must_first_reroll_dice_that_are_all_alike():
    table = turning_up(FOOD_X, feeder=["rodent"])

    outcomes = table.game.record()["moves"][-1]["chance"]
    rolled = [outcome.removeprefix("die ") for outcome in outcomes if outcome.startswith("die ")]
    taken = min(rolled, key=DIE_ORDERS["X"].index)
    assert len(rolled) == 5
    assert table.feeder == sorted(face for face in rolled if face != taken)


def test_a13_there_is_no_cube_to_lose_at_first():
    assert automa(turning_up(LAYS_AND_LOSES_CUBE))["cubes"] == 0


def test_a14_the_pink_icon_wakes_every_pink_bird_once():
    table = turning_up(PINK, forest=["black_vulture"], grassland=["loggerhead_shrike"])

    assert table.offered("use") == {"black_vulture", "loggerhead_shrike"}
    table.play("use loggerhead_shrike", "use black_vulture", "take fish")

    assert table.between_turns
    assert (table.parts()["cached"], table.food()) == (1, {"fish": 1})


@pytest.mark.parametrize("card", [FOOD_X, LAYS, PLAYS])
def test_a15_nothing_else_that_the_automa_does_wakes_one(card):
    birds = ["loggerhead_shrike", "bronzed_cowbird", "eastern_kingbird"]

    assert turning_up(card, grassland=birds, tray=["barn_owl", "osprey", "mallard"]).between_turns


def test_a16_the_player_alone_gains_and_always_has_the_fewest_birds():
    table = solo(wetland=["mallard", "osprey", "common_loon"], tray=["willet", "bushtit"])

    table.activate("wetland").play("use common_loon", "draw willet", "use osprey", "gain fish")

    assert (table.hand(), table.food(), table.asking) == (["willet"], {"fish": 1}, "mallard")


def test_a16_the_oystercatcher_draws_three_and_keeps_two():
    deck = ["willet", "bushtit", "blue_jay"]
    table = solo(hand=["american_oystercatcher"], food=PLENTY, deck=deck)

    table.play_bird("american_oystercatcher", "wetland").play("use american_oystercatcher")
    table.play(*["draw deck"] * 3, "keep willet", "keep blue_jay")

    assert (table.hand(), table.discard[0]) == (["willet", "blue_jay"], "bushtit")


def automa_count(goal, round_, **holds):
    others = [
        g for g in GOALS if g.startswith("eggs_in") and GOALS[g]["tile"] != GOALS[goal]["tile"]
    ]
    table = solo(holds, goals=[*others[: round_ - 1], goal], round=round_, turns_left=0)
    return table.view()["goals"][round_ - 1]["counts"][1]


@pytest.mark.parametrize("goal", GOALS)
def test_a17_the_automas_count_is_its_base_plus_its_cubes(goal):
    special = {"total_birds": [2, 5, 8, 11], "egg_sets": [-1, 0, 1, 2]}
    base = special.get(goal, [1, 3, 5, 7] if goal.startswith("eggs_in") else [0, 1, 2, 3])

    assert [automa_count(goal, r, cubes=1) for r in (1, 2, 3, 4)] == [count + 1 for count in base]


def test_a17_the_count_is_never_below_zero_nor_above_a_full_row():
    assert automa_count("egg_sets", 1) == 0
    assert automa_count("birds_in_forest", 4, cubes=4) == 5
    assert automa_count("bowl_birds_with_eggs", 4, cubes=4) == 7


@pytest.mark.parametrize(("side", "points"), [("green", [4, 1]), ("blue", [3, 2])])
def test_a17_the_goal_is_scored_as_between_two_players(side, points):
    table = solo(forest=FOREST[:3], turns_left=0, goal_side=side)

    assert table.view()["goals"][0]["points"] == points


def test_a18_what_the_automa_collects_does_not_count_and_cubes_do_not_last():
    assert automa_count("total_birds", 1, face_up=["mallard"], face_down=4) == 2
    assert automa_count("eggs_in_forest", 1, eggs=9) == 1
    assert automa(solo({"cubes": 3}, turns_left=0))["cubes"] == 0


def test_a19_one_card_leaves_after_each_round():
    games = [cards_turned_up(solo(seed=seed)) for seed in range(6)]

    for round_ in range(4):
        assert {card for game in games for card in game[round_]} == set(range(round_ + 1, 11))


@pytest.mark.parametrize(("level", "each"), [("eaglet", 3), ("eagle", 4), ("eagle_eyed", 5)])
def test_a20_a21_the_automa_scores_goals_birds_and_eggs_but_no_bonus(level, each):
    holds = {"face_up": ["barn_owl"], "face_down": 3, "eggs": 7, "goal_counts": [1, 0, 0, 0]}

    table = solo(holds, automa=level, round=4, turns_left=0)

    assert table.game.scores() == [0, 4 + 5 + 7 + 3 * each]


@pytest.mark.parametrize(("food", "winners"), [(1, [1]), (2, [0, 1]), (3, [0])])
def test_a22_in_a_tie_the_automa_counts_as_holding_two_food(food, winners):
    player = {
        "wetland": [bird("mallard", eggs=2)],
        "food": {FOODS[0]: food},
        "goal_counts": [0] * 4,
    }
    holds = {"eggs": 2, "goal_counts": [0] * 4}

    game = ending(player, automa="eagle", automa_holds=holds, round=4).game
    assert game.winners() == winners
    told = game.view(0).to_dict()["tie_break"]
    assert [side["figure"] for side in told["sides"]] == ([] if food == 2 else [food, 2])


def test_a23_a_face_down_bird_is_secret():
    one, other = (turning_up(PLAYS, tray=TRAY, deck=[top]) for top in ("willet", "bushtit"))

    assert one.view() == other.view()


def test_a23_with_no_card_left_the_automa_takes_none():
    assert automa(turning_up(PLAYS, tray=TRAY, hand=all_but(*TRAY)))["face_down"] == 0
