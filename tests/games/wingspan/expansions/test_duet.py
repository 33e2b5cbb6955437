"""The Duet map."""

import pytest

from games.wingspan.expansions.tables import (
    ALL_ACTIONS,
    DONE,
    EVERY_SET,
    duet,
    last_turn,
    refusal,
)
from games.wingspan.printed import DUET_MAP
from games.wingspan.scenario import FOREST, PLENTY, bird, deal

SPENDING = {"spend token on feeder", "spend token on tray"}


def symbols(table):
    """What the spaces on offer show."""
    return {DUET_MAP[space]["condition"] for space in table.offered("token") - {"reset"}}


def foods_matched(name, row, *moves, **keys):
    table = duet(hand=[name, "osprey"], food={**PLENTY, "nectar": 3}, sets=EVERY_SET, **keys)
    shown = symbols(table.play(f"play {name} {row}", *moves))
    return {symbol[len("spent(food=") : -1] for symbol in shown if symbol.startswith("spent")}


def test_s9_the_goals_are_four_of_the_six_duet_tiles():
    deals = [[g["id"] for g in deal(seed=s, sets=["asia"]).view()["goals"]] for s in range(30)]

    assert len({goal for goals in deals for goal in goals}) == 12
    assert all(goal.startswith("duet_") for goals in deals for goal in goals)
    assert not any({"duet_edge", "duet_interior"} <= set(goals) for goals in deals)


def test_s10_s12_a_token_goes_on_a_free_matching_space_of_the_row_or_the_reset_space():
    table = duet(["r1c1"], hand=["hooded_warbler"], food=PLENTY, rivals=[{"duet": ["r2c2"]}])

    table.play("play hooded_warbler forest", "pay invertebrate+invertebrate")

    assert table.moves == {"token r1c3", "token r1c6", "token r2c4", "token reset"}
    assert table.play("token r1c6").player()["duet"] == ["r1c1", "r1c6"]


def test_s12_a_star_nest_a_flightless_bird_and_a_beak_both_ways_match_both():
    keys = {"food": PLENTY, "sets": EVERY_SET}
    grebe = duet(hand=["little_grebe"], **keys).play_bird("little_grebe", "wetland")
    emu = duet(hand=["emu"], **keys).play_bird("emu", "grassland")

    assert {"beak(side=left)", "beak(side=right)", "nest(nest=ground)"} <= symbols(grebe)
    assert {"wingspan(max=49)", "wingspan(min=50)"} <= symbols(emu)


def test_s10_s11_covering_earns_a_token_but_moving_does_not_and_tokens_stay():
    covered = duet(["r1c1"], forest=["hooded_warbler"], hand=["red_kite"])
    covered.play("play red_kite forest", "cover hooded_warbler", "token r1c5")

    assert covered.player()["duet"] == ["r1c1", "r1c5"]
    assert duet(forest=["song_sparrow"]).activate("forest").play("move wetland").between_turns


@pytest.mark.parametrize(
    ("name", "move", "foods"),
    [
        ("carolina_wren", "pay fruit", {"fruit"}),
        ("carolina_wren", "pay seed+rodent", {"invertebrate", "fruit"}),
        ("annas_hummingbird", "pay rodent", {"rodent"}),
        ("hooded_warbler", "pay invertebrate+seed+rodent", {"invertebrate"}),
        ("hooded_warbler", "pay nectar+nectar", {"invertebrate"}),
        ("annas_hummingbird", "pay nectar", {"invertebrate", "seed", "fruit", "rodent"}),
        ("kereru", "pay fruit+nectar", {"invertebrate", "seed", "fruit", "rodent"}),
        ("kereru", "pay seed+seed+fruit", {"fruit"}),
        ("eurasian_sparrowhawk", "tuck osprey", set()),
    ],
)
def test_s13_a_food_space_asks_what_the_payment_counted_as(name, move, foods):
    assert foods_matched(name, "forest", move) == foods


@pytest.mark.parametrize(
    ("name", "row", "space", "kind"),
    [
        ("carolina_wren", "forest", "r1c2", "gain_from_feeder"),
        ("bobolink", "grassland", "r6c3", "lay_eggs"),
        ("king_rail", "wetland", "r3c1", "draw_cards"),
    ],
)
def test_s14_s15_a_spaces_bonus_may_be_declined_and_precedes_the_white_power(
    name, row, space, kind
):
    table = duet(hand=[name], food=PLENTY).play_bird(name, row).play(f"token {space}")

    assert (table.kind, table.view()["decision"]["left"]) == (kind, 1)
    assert table.play("skip").asking == name
    assert sum(space["bonus"] != "none" for space in DUET_MAP.values()) == 9


def test_s14_s15_a_bonus_is_no_action_and_can_pay_for_a_further_bird():
    rival = {"forest": ["eurasian_tree_sparrow"]}
    table = duet(hand=["downy_woodpecker", "carolina_wren"], food={"seed": 1}, rivals=[rival],
                 wetland=[bird("king_rail", eggs=1)])  # fmt: skip

    table.play_bird("downy_woodpecker", "forest").play("token r1c2", "take fruit")

    assert table.offered("play") == {"carolina_wren forest"}


def test_s16_a_reset_token_is_spent_in_a_later_turn_at_no_cost():
    table = duet(
        hand=["carolina_wren"], food=PLENTY, tray=FOREST[:3], feeder=["fish"], rivals=[DONE]
    )
    table.play_bird("carolina_wren", "forest").play("token reset")
    assert "the turn that placed it" in refusal(table, "spend token on tray")
    table.play("skip")

    assert table.play("spend token on tray").discard == FOREST[:3]
    assert (table.between_turns, table.player()["turns_left"]) == (True, 7)
    assert "no token" in refusal(table, "spend token on feeder")


def test_s17_resets_are_offered_before_each_die_and_even_when_none_fits():
    table = duet(forest=["great_spotted_woodpecker"], duet_resets=2, feeder=["fish", "rodent"])

    assert table.play("gain food").moves > SPENDING
    assert table.play("skip").moves == {*SPENDING, "skip"}
    table.roll("spend token on feeder", *["seed"] * 4, "fish")

    assert table.moves == {"take seed", "skip", *SPENDING}
    assert not duet(grassland=["bobolink"], duet_resets=1).play("lay eggs").moves & SPENDING


def test_s17_no_reset_is_offered_in_a_teal_or_pink_power():
    teal = duet(turns_left=1, rivals=[DONE], grassland=["ruff"], hand=["osprey"], duet_resets=1)
    teal.activate("forest").play("use ruff", "tuck osprey")
    pink = duet(forest=["eurasian_tree_sparrow"], duet_resets=1, to_move=1)
    pink.play("gain food", "skip", "use eurasian_tree_sparrow")
    holds = {"deck": [9]}
    alone = duet(forest=["black_vulture"], duet_resets=1, turns_left=1, rivals=[], automa="eagle",
                 automa_holds=holds)  # fmt: skip
    alone.play("lay eggs", "skip", "use black_vulture")

    for table in (teal, pink, alone):
        assert table.kind in ("draw_cards", "gain_from_feeder")
        assert not table.moves & SPENDING


def test_s18_a_doubled_bird_places_up_to_two_tokens_and_a_sideways_bird_one():
    goose = duet(hand=["greylag_goose"], food=PLENTY).play_bird("greylag_goose", "wetland")
    heron = duet(hand=["grey_heron"], food=PLENTY).play_bird("grey_heron", "wetland")

    assert {"token r4c1", "skip"} & goose.moves == {"token r4c1"}
    assert {"token r4c1", "skip"} & goose.play("token r4c1").moves == {"skip"}
    assert goose.play("token r3c3").player()["duet"] == ["r3c3", "r4c1"]
    assert (heron.bird("grey_heron")["sideways"], heron.play("token reset").to_move) == (True, 1)


def round_ends(goal, mine, theirs, round_=1, first=0):
    goals = [None] * (round_ - 1) + [goal]
    table = duet(
        mine,
        **DONE,
        rivals=[{"duet": theirs, **DONE}],
        goals=goals,
        round=round_,
        first_player=first,
    )
    return table.view()["goals"][round_ - 1]["points"], table.view()["first_player"]


@pytest.mark.parametrize("round_", [1, 2, 3])
def test_s19_s21_the_winner_scores_and_the_loser_starts(round_):
    assert round_ends("duet_total", ["r1c1", "r1c2"], ["r2c2"], round_, 1) == ([round_ + 1, 0], 1)
    assert round_ends("duet_total", [], ["r2c2"], round_) == ([0, round_ + 1], 0)


@pytest.mark.parametrize("first", [0, 1])
def test_s19_s20_s21_after_a_tie_both_score_and_the_other_player_starts(first):
    assert round_ends("duet_total", ["r1c1"], ["r2c2"], first=first) == ([2, 2], 1 - first)
    assert round_ends("duet_total", [], [], first=first) == ([0, 0], 1 - first)


def test_s20_in_the_fewest_goal_none_is_best():
    assert round_ends("duet_fewest_bonus", ["r1c1"], ["r2c2"], first=1) == ([2, 0], 1)
    assert round_ends("duet_fewest_bonus", [], [], round_=4)[0] == [5, 5]


TOKENS = ["r1c1", "r1c2", "r1c6", "r2c2", "r2c4", "r3c3", "r4c3", "r6c5"]


@pytest.mark.parametrize(
    ("goal", "count"),
    [
        ("duet_in_forest", 5),
        ("duet_in_grassland", 1),
        ("duet_in_wetland", 2),
        ("duet_total", 8),
        ("duet_pairs", 4),
        ("duet_fewest_bonus", 2),
        ("duet_best_row", 3),
        ("duet_rows", 5),
        ("duet_edge", 4),
        ("duet_interior", 4),
        ("duet_on_nests", 5),
        ("duet_on_food", 3),
    ],
)
def test_s19_each_goal_counts_the_tokens_on_the_map(goal, count):
    assert duet(TOKENS, goals=[goal], duet_resets=2).view()["goals"][0]["counts"] == [count, 0]


@pytest.mark.parametrize(("tokens", "points"), [(TOKENS, 5), (["r1c1", "r1c3"], 1), ([], 0)])
def test_s22_only_the_largest_group_scores(tokens, points):
    assert duet(tokens, duet_resets=3).parts()["duet"] == points


def test_s103_a_bird_played_at_a_rounds_end_places_a_token_and_shares_its_power():
    table = last_turn(
        duet,
        forest=["yellowhammer"],
        hand=["indian_peafowl"],
        food=PLENTY,
        cubes={**ALL_ACTIONS, "wetland": 0},
    )

    table.play("use yellowhammer").play_bird("indian_peafowl", "wetland").play("token r5c1")
    table.agree().play("skip", "draw deck", "draw deck", "skip")

    assert (table.view()["goals"][0]["points"], table.player(1)["hand_size"]) == ([2, 0], 2)
