"""Positions and options of Hens, good and bad."""

import pytest

import tomarigi
from games.hens.tables import EXAMPLE, OTHER_SIX, SIX_HENS, ids, own, play, player, seen, table
from tomarigi._games.hens.interface import RULES

RICH_RED = {"colour": "red", "value": 3, "eggs": 3, "medals": 2}
EVERY_CARD = [
    card["id"] for card in RULES.catalogue("en")["cards"].values() for _ in range(card["copies"])
]


def test_a_position_comes_back_as_it_was_written():
    written = {
        "yard": [["red 3", "red 5", "coop"], ["blue 4", None, None]],
        "rooster": [0, 1],
        "hand": ["grey 1"],
        "discard": ["green 6", "green 1"],
    }
    position = table(written, goal=3, deck=["blue 2", "blue 1"]).position()
    assert (position["goal"], position["to_move"], position["deck"]) == (3, 0, ["blue 2", "blue 1"])
    assert {key: position["players"][0][key] for key in written} == written


def test_only_the_game_and_players_are_needed():
    view = seen(tomarigi.from_position({"game": "hens", "players": [{}, {}]}, seed=1))
    assert (view["round"], view["to_move"], view["deck_size"]) == (1, 0, 72)


def test_the_round_follows_from_the_yards():
    assert seen(table(player("red 3 | red 4"), player("blue 1"), to_move=1))["round"] == 2
    assert seen(table(player(SIX_HENS, rooster=[0, 0])))["round"] == 7
    assert table(player(SIX_HENS, rooster=[0, 0]), player(OTHER_SIX)).waiting == [1]


def test_a_full_yard_is_passed_over():
    assert table(player(EXAMPLE), player("blue 1")).to_move == 1


def test_empty_margins_are_dropped_and_the_rooster_keeps_its_hen():
    game = table(player(". | . | . \n . | red 3 | blue 4", rooster=[1, 2]))
    written = game.position()["players"][0]
    assert (written["yard"], written["rooster"]) == ([["red 3", "blue 4"]], [0, 1])


def test_cards_may_be_named_in_japanese():
    game = table(player([["赤の3", "鶏小屋", {"colour": "青", "value": 2}]]))
    assert game.position()["players"][0]["yard"] == [["red 3", "coop", "blue 2"]]


def test_two_copies_may_show_different_figures():
    game = table(player([["red 3", RICH_RED]]))
    assert (own(game)["score"]["parts"]["largest_group"], own(game)["medals"]) == (4, 2)
    assert game.position()["players"][0]["yard"] == [["red 3", RICH_RED]]


def test_different_copies_in_a_hand_are_different_moves():
    game = table(player(hand=["red 3"]), player(), deck=[RICH_RED, "blue 1"])
    play(game, "draw deck", "draw deck", "place red 3b d4", "discard red 3")
    assert own(game)["score"]["parts"]["largest_group"] == 3
    assert tomarigi.load(game.record()).position() == game.position()


def test_other_figures_survive_in_the_shuffled_deck():
    game = table(player("blue 1", discard=[RICH_RED, "blue 2"]), player(), shuffled=[RICH_RED])
    assert game.position()["shuffled"] == [RICH_RED]


def test_a_position_with_every_card_discarded_starts_with_a_reshuffle():
    view = seen(table(player(discard=EVERY_CARD), player()))
    assert (view["deck_size"], ids(view["players"][0]["discard"])) == (71, ["green 6"])


def test_there_is_no_position_in_the_middle_of_a_turn():
    game = table(player())
    game.apply("draw deck")
    with pytest.raises(tomarigi.InvalidInput, match="between turns"):
        game.position()


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        (player("pink 3"), r"yard, \[0, 0\]: 'pink 3' is not a known hen"),
        (player("red 1", hand=["red 1"]), "red 1 appears 2 times, but the game has 1 copy"),
        (player("coop | coop | coop | coop | coop"), "but is 1 by 5"),
        (player("coop | coop | coop | coop \n coop \n coop \n coop"), "but is 4 by 4"),
        (player("red 3 | . \n . | red 4"), "joined side to side"),
        (player("red 3 | coop", rooster=[0, 1]), r"none at \[0, 1\]"),
        (player("red 3", rooster=[0]), "a row and a column"),
        (player("red 3", rooster=[0, -1]), "from 0 to 6, not -1"),
        (player([[RICH_RED | {"eggs": 4}]]), "eggs: expected a whole number from 1 to 3"),
        (player([[RICH_RED | {"medals": 3}]]), "medals: expected a whole number from 0 to 2"),
        (player([[{"colour": "red"}]]), "'value' is missing"),
        (player(["red 3"]), "expected a list"),
        (player(hand="red 3"), "hand: expected a list"),
        (player(hands=[]), "Did you mean 'hand'"),
        (player(name=3), "name: expected text"),
        (player("red 3", corner="a1"), "begins at one of d4"),
        (player("red 3", coops=["red 4"]), "room for 0"),
        (player(seen=[{"card": "red 3"}]), "neither in the hand nor under a later coop"),
        (player(hand=EVERY_CARD[:60]), "the hands hold too many cards"),
        (player("coop", discard=EVERY_CARD), "none is left to be a coop"),
    ],
)
def test_a_bad_player_is_refused_with_the_cause(written, cause):
    with pytest.raises(tomarigi.InvalidInput, match=cause):
        table(written)


@pytest.mark.parametrize(
    ("shared", "cause"),
    [
        ({"goal": 11}, "goal: expected a whole number from 1 to 10"),
        ({"to_move": 2}, "to_move: expected a whole number from 0 to 1"),
        ({"players": []}, "at least one player"),
        ({"players": [{}] * 5}, "room for 4, not 5"),
        ({"neighbour": ["red 3"]}, "only the house solo"),
        ({"redrawn": [[RICH_RED]]}, "no red 3 in this game has those eggs"),
        ({"round": 3}, "'round' is not known here"),
    ],
)
def test_a_bad_table_is_refused_with_the_cause(shared, cause):
    with pytest.raises(tomarigi.InvalidInput, match=cause):
        table(player(), player(), **shared)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 5}, "from 1 to 4, not 5"),
        ({"goal": 0}, "from 1 to 10, not 0"),
        ({"goal": True}, "not True"),
        ({"goal_side": "blue"}, "'goal_side' is not known here"),
    ],
)
def test_a_bad_option_is_refused_with_the_cause(options, cause):
    with pytest.raises(tomarigi.InvalidInput, match=cause):
        tomarigi.new_game("hens", **options)


def test_a_hen_written_with_eggs_alone_has_no_medals_here_or_in_its_record():
    yard = [[{"colour": "black", "value": value, "eggs": 3} for value in (1, 2)]]
    game = tomarigi.from_position({"game": "hens", "goal": 6, "players": [{"yard": yard}]})
    assert game.scores() == tomarigi.load(game.record()).scores() == [6]
    assert [hen["medals"] for hen in game.position()["players"][0]["yard"][0]] == [0, 0]


def test_a_hand_that_is_only_counted_holds_the_cards_seen_to_enter_it():
    seen = [{"card": card, "coops_before": 0} for card in ("red 3", "blue 2")]
    player = {"yard": [["coop"]], "coops": ["blue 2"], "hand": 4, "seen": seen}
    game = tomarigi.from_position({"game": "hens", "players": [player]}, seed=1)
    hand = game.position()["players"][0]["hand"]
    assert len(hand) == 4
    assert "red 3" in hand
