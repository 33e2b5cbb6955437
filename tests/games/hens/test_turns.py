"""H1 to H23 and H40 to H42: components, set-up, a turn, the roosters and the house solo."""

from collections import Counter

import pytest

import tomarigi
from games.hens.tables import (
    OTHER_SIX,
    SIX_HENS,
    about_to_place,
    cells_for,
    ids,
    own,
    play,
    play_until,
    player,
    refusal,
    seen,
    table,
)
from tomarigi._games.hens.interface import RULES

CATALOGUE = RULES.catalogue("en")


def test_h1_there_are_72_hens_in_8_breeds_and_10_goals():
    assert sum(card["copies"] for card in CATALOGUE["cards"].values()) == 72
    assert len(CATALOGUE["breeds"]) == 8
    assert list(CATALOGUE["goals"]) == [str(number) for number in range(1, 11)]


@pytest.mark.parametrize(
    ("colours", "copies"),
    [
        (("brown", "blue"), [2, 2, 2, 2, 2, 2]),
        (("red", "purple"), [1, 2, 2, 2, 2, 1]),
        (("grey", "yellow"), [1, 1, 2, 2, 1, 1]),
        (("black", "green"), [1, 1, 1, 1, 1, 1]),
    ],
)
def test_h2_copies_of_each_value(colours, copies):
    for colour in colours:
        cards = [CATALOGUE["cards"][f"{colour} {value}"] for value in range(1, 7)]
        assert [card["copies"] for card in cards] == copies
        assert CATALOGUE["breeds"][colour]["cards"] == sum(copies)


def test_h3_eggs_and_medals_are_in_range_and_called_stand_ins():
    cards = CATALOGUE["cards"].values()
    assert {card["eggs"] for card in cards} == {1, 2, 3}
    assert {card["medals"] for card in cards} == {0, 1, 2}
    assert "not the printed figures" in CATALOGUE["stand_in"]
    assert "仮のもの" in RULES.catalogue("ja")["stand_in"]


@pytest.mark.parametrize(("players", "deck"), [(1, 68), (2, 64), (3, 60), (4, 56)])
def test_h4_h5_all_hens_are_used_and_each_player_takes_four(players, deck):
    view = seen(tomarigi.new_game("hens", players, seed=1))
    assert view["deck_size"] == deck
    tables = [(p["hand_size"], p["yard"], p["discard"], p["rooster"]) for p in view["players"]]
    assert tables == [(4, [], [], None)] * players


def test_h5_any_goal_may_be_dealt_and_choosing_one_keeps_the_deal():
    assert {seen(tomarigi.new_game("hens", seed=s))["goal"] for s in range(60)} == {*range(1, 11)}
    chosen = tomarigi.new_game("hens", seed=1, goal=7)
    assert seen(chosen)["goal"] == 7
    assert own(chosen)["hand"] == own(tomarigi.new_game("hens", seed=1))["hand"]


def test_h6_twelve_rounds_of_draw_draw_place_discard_in_seat_order():
    game = tomarigi.new_game("hens", 3, seed=1)
    play_until(game, lambda: False)
    steps = [(step["seat"], step["move"].split()[0]) for step in game.record()["moves"]]
    turns = [(seat, verb.replace("coop", "place")) for seat, verb in steps if verb != "rooster"]
    one_round = [(seat, verb) for seat in range(3) for verb in ("draw", "draw", "place", "discard")]
    assert turns == one_round * 12
    assert game.turn == 36


def test_h6_no_step_may_be_skipped():
    game = table(player(hand=["red 3", "red 4"]), player())
    assert refusal(game, "place red 3 d4") == "You must draw two cards first."
    game.apply("draw deck")
    assert refusal(game, "place red 3 d4") == "You must draw your second card first."
    game.apply("draw deck")
    assert "must now place one" in refusal(game, "discard red 3")
    assert "must now place one" in refusal(game, "draw deck")
    game.apply("place red 3 d4")
    assert "must now discard one" in refusal(game, "place red 4 e4")


def three_players():
    return table(
        player("red 3", discard=["grey 1"]),
        player("blue 3", discard=["green 1", "green 2"]),
        player("brown 3"),
        deck=["black 6"],
    )


def test_h7_h10_the_first_card_is_seen_before_the_second_source_is_chosen():
    game = three_players()
    game.apply("draw deck")
    assert ids(own(game)["hand"]) == ["black 6"]
    assert game.legal_moves() == ["draw deck", "draw pile 1"]
    assert refusal(game, "draw pile 2") == "That discard pile is empty."
    game.apply("draw pile 1")
    assert ids(own(game)["hand"]) == ["black 6", "green 2"]


def test_h8_nobody_draws_from_their_own_pile():
    assert "your own discard pile" in refusal(three_players(), "draw pile 0")


def test_h9_round_one_draws_only_from_the_deck():
    game = table(player("red 3", discard=["grey 1"]), player(), to_move=1)
    assert game.legal_moves() == ["draw deck"]
    assert refusal(game, "draw pile 0") == "In round 1 both cards come from the deck."


def test_h11_both_cards_may_come_from_one_pile_top_first():
    game = three_players()
    game.apply("draw pile 1")
    assert ids(own(game)["hand"]) == ["green 2"]
    game.apply("draw pile 1")
    assert ids(own(game)["hand"]) == ["green 1", "green 2"]


def test_h12_the_last_card_drawn_reshuffles_all_but_the_tops_even_between_draws():
    game = tomarigi.new_game("hens", 4, seed=1)
    play_until(game, lambda: seen(game)["round"] == 2)
    game.apply("draw pile 1")  # so that the deck's last card is a turn's first
    play_until(game, lambda: seen(game)["deck_size"] == 1 and seen(game)["phase"] == "draw")
    piles = [ids(rival["discard"]) for rival in seen(game)["players"]]

    game.apply("draw deck")

    view = seen(game)
    buried = [card for pile in piles for card in pile[:-1]]
    assert view["draws_left"] == 1
    assert [ids(rival["discard"]) for rival in view["players"]] == [pile[-1:] for pile in piles]
    assert Counter(ids(view["reshuffled"])) == Counter(buried)
    assert view["deck_size"] == len(buried)


def test_h13_h15_the_first_card_is_any_hen_or_coop_and_has_one_place():
    game = about_to_place("", ["red 3", "red 3"])
    cards = ["red 3", "yellow 1", "yellow 6"]
    assert game.legal_moves() == [f"{way} {card} d4" for way in ("place", "coop") for card in cards]
    assert refusal(game, "place red 3 a1") == "Your first card goes at d4."
    assert refusal(game, "place blue 3 d4") == "You have no blue 3 in your hand."


def test_h13_h14_a_card_goes_in_an_empty_cell_that_shares_a_side():
    game = about_to_place("red 3", ["red 4"])
    assert cells_for(game, "place red 4") == {"d3", "c4", "e4", "d5"}
    assert "must share a side" in refusal(game, "place red 4 e5")
    assert refusal(game, "coop red 4 d4") == "There is already a card at d4."


def test_h16_the_frame_floats_until_a_side_spans_four():
    assert {"c4", "g4"} <= cells_for(about_to_place("coop | coop | coop", []), "coop")
    wide = about_to_place("coop | coop | coop | coop \n coop \n coop", [])
    assert cells_for(wide, "coop") == {"e5", "f5", "g5", "e6"}
    assert "would not fit" in refusal(wide, "coop yellow 1 d7")
    tall = about_to_place("coop | coop | coop \n coop \n coop \n coop", [])
    assert cells_for(tall, "coop") == {"e5", "f5", "e6", "e7"}


def test_h16_cells_keep_their_names_when_the_yard_grows_up_or_left():
    game = about_to_place("red 3", ["red 4"])
    game.apply("place red 4 c4")
    yard = {card["cell"]: card["card"]["id"] for card in own(game)["yard"]}
    assert yard == {"c4": "red 4", "d4": "red 3"}


@pytest.mark.parametrize(
    ("neighbour", "card", "suits"),
    [
        ("red 3", "red 6", True),
        ("red 3", "red 3", True),
        ("red 3", "blue 2", True),
        ("red 3", "green 4", True),
        ("red 3", "blue 3", False),
        ("red 3", "blue 5", False),
        ("red 6", "purple 1", False),
        ("red 1", "blue 6", False),
    ],
)
def test_h17_one_breed_or_values_one_apart(neighbour, card, suits):
    assert (f"place {card} e4" in about_to_place(neighbour, [card]).legal_moves()) == suits


def test_h17_a_hen_must_suit_every_neighbour_and_the_refusal_names_those_it_does_not():
    game = about_to_place("red 3 | red 5 \n blue 2 | .", ["red 1", "blue 1", "grey 2"])
    assert "place red 1 e5" in game.legal_moves()
    assert refusal(game, "place blue 1 e5").startswith("Blue 1 does not suit red 5 (e4). ")
    assert "red 5 (e4) and blue 2 (d5)" in refusal(game, "place grey 2 e5")


def test_h18_a_coop_is_always_allowed():
    game = about_to_place("red 3", ["red 4", "blue 3"])
    assert cells_for(game, "place blue 3") == set()
    assert (
        cells_for(game, "coop blue 3") == cells_for(game, "coop red 4") == {"d3", "c4", "e4", "d5"}
    )


def test_h19_a_coop_asks_nothing_of_its_neighbours_and_has_no_medals():
    game = about_to_place("red 3 | coop \n red 5 | .", ["black 1"])
    assert cells_for(game, "place black 1") == {"e3", "f4"}
    game.apply("coop black 1 e5")
    assert own(game)["medals"] == 0
    assert [group["colour"] for group in own(game)["groups"]] == ["red"]


def test_h20_a_card_just_taken_may_be_discarded():
    game = three_players()
    play(game, "draw pile 1", "draw pile 1", "coop green 1 e4", "discard green 2")
    assert ids(own(game)["discard"]) == ["grey 1", "green 2"]


def test_h20_every_turn_ends_with_four_in_hand_even_the_last():
    game = tomarigi.new_game("hens", seed=1)
    play_until(game, lambda: False)
    assert [(p["hand_size"], len(p["discard"])) for p in seen(game)["players"]] == [(4, 12)] * 2


def test_h21_roosters_are_due_when_round_six_is_over():
    game = tomarigi.new_game("hens", 3, seed=1)
    assert "when round 6 is over" in refusal(game, "rooster d4")
    play_until(game, lambda: len(game.waiting) > 1)
    assert (game.turn, game.waiting, seen(game)["phase"]) == (18, [0, 1, 2], "rooster")
    assert refusal(game, "draw deck") == "You must place your rooster first."


def test_h21_the_rooster_marks_its_group_as_that_grows():
    game = table(player(SIX_HENS, hand=["red 5"]), deck=["green 1", "green 2", "green 3"])
    game.apply("rooster f4")
    play(game, "draw deck", "draw deck", "place red 5 g4")
    marked = [group["cells"] for group in own(game)["groups"] if group["rooster"]]
    assert marked == [["f4", "g4", "f5"]]


def test_h22_the_rooster_goes_on_a_hen_and_each_group_is_offered_once():
    game = table(player(SIX_HENS), player(OTHER_SIX))
    assert game.legal_moves() == ["rooster d4", "rooster f4"]
    assert refusal(game, "rooster e5") == "The rooster must go on a hen, and e5 is a coop."
    assert refusal(game, "rooster a1") == "The rooster must go on a hen, and a1 is empty."
    assert "'rooster f4'" in refusal(game, "rooster f5")


def test_h22_six_coops_place_no_rooster():
    game = table(player("coop | coop | coop \n coop | coop | coop"), player(OTHER_SIX))
    assert game.waiting == [1]
    game.apply("rooster d4")
    play_until(game, lambda: False)
    assert (own(game)["rooster"], own(game)["score"]["parts"]["rooster"]) == (None, 0)


def test_h23_roosters_come_in_any_order_and_stay_secret_until_all_have_chosen():
    game, other = (table(player(SIX_HENS), player(OTHER_SIX)) for _ in range(2))
    game.apply("rooster e5", seat=1)
    other.apply("rooster d4", seat=1)
    assert own(game, 1)["rooster"] == "e5"
    assert seen(game, 0) == seen(other, 0)
    assert seen(game, None) == seen(other, None)
    assert refusal(game, "rooster d4", seat=1) == "It is not seat 1's decision."

    game.apply("rooster f4")

    assert [each["rooster"] for each in seen(game, None)["players"]] == ["f4", "e5"]
    assert (game.waiting, seen(game)["round"]) == ([0], 7)


def test_h40_h41_from_round_two_the_neighbour_discards_a_card_to_take():
    game = table(player(), deck=["red 1", "red 2", "green 5"])
    assert seen(game)["neighbour"] == []
    play(game, "draw deck", "draw deck", "place red 1 d4", "discard red 2")
    assert ids(seen(game)["neighbour"]) == ["green 5"]
    assert game.legal_moves() == ["draw deck", "draw neighbour"]
    game.apply("draw neighbour")
    assert ids(own(game)["hand"]) == ["green 5"]
    assert game.legal_moves() == ["draw deck"]


def test_h41_h42_the_neighbour_discards_eleven_cards_and_nobody_wins():
    game = tomarigi.new_game("hens", 1, seed=1)
    play_until(game, lambda: False)
    assert len(seen(game)["neighbour"]) == 11
    assert (len(game.scores()), game.winners(), seen(game)["winners"]) == (1, [], [])


def test_moves_may_name_cards_in_japanese_or_by_breed():
    game = about_to_place("", ["red 3"])
    play(game, "place 赤の3 d4", "Discard Faverolles 6")
    assert [step["move"] for step in game.record()["moves"][2:]] == [
        "place red 3 d4",
        "discard yellow 6",
    ]


def test_a_pile_that_is_not_at_the_table_is_refused():
    assert refusal(three_players(), "draw pile 3") == "This game has no seat 3."
    assert refusal(three_players(), "draw neighbour") == "Only the house solo has a neighbour."
