"""The game interface, with Hens standing in for any game."""

import copy
import json

import numpy
import pytest

import tomarigi
from tomarigi import IllegalMove, InvalidInput


def one_turn_in():
    game = tomarigi.new_game("hens", seed=1)
    for _ in range(4):
        game.apply(game.legal_moves()[0])
    return game


def test_both_errors_are_value_errors():
    assert issubclass(IllegalMove, ValueError)
    assert issubclass(InvalidInput, ValueError)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: tomarigi.new_game("chess"), "Use wingspan or hens"),
        (lambda: tomarigi.new_game(None), "None is not a known game"),
        (lambda: tomarigi.new_game("hens", "two"), "not 'two'"),
        (lambda: tomarigi.new_game("hens", seed=1.5), "seed must be a whole number"),
        (lambda: tomarigi.from_position([]), "an object with a 'game'"),
        (lambda: tomarigi.bot("clever"), "not a known bot"),
        (lambda: tomarigi.bot("easy").choose(one_turn_in().view(0)), "no decision to make"),
        (lambda: one_turn_in().view(2), "from 0 to 1, not 2"),
        (lambda: one_turn_in().view(-1), "from 0 to 1, not -1"),
        (lambda: one_turn_in().view(0).sample(1).record(), "has no record"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(InvalidInput, match=cause):
        call()


def test_a_game_may_be_named_in_japanese_and_seeded_with_any_whole_number():
    for seed in (-1, 2**70, numpy.int64(5)):
        game = tomarigi.new_game("ヘンズ", seed=seed)
        assert game.record() == tomarigi.new_game("hens", seed=int(seed)).record()


def test_games_without_a_seed_differ():
    assert tomarigi.new_game("hens").record() != tomarigi.new_game("hens").record()


@pytest.mark.parametrize(
    ("move", "seat", "cause"),
    [
        ("fly", None, "'fly' is not a move in Hens"),
        (0, None, "0 is not a move in Hens"),
        (["draw deck"], None, "is not a move in Hens"),
        ("draw deck", 0, "not seat 0's decision"),
        ("draw deck", 2, "from 0 to 1, not 2"),
    ],
)
def test_a_bad_move_names_its_cause(move, seat, cause):
    with pytest.raises(IllegalMove, match=cause):
        one_turn_in().apply(move, seat)


def test_a_view_stays_as_it_was():
    game = one_turn_in()
    view = game.view(1)
    before = view.to_dict()
    game.apply("draw deck")
    assert view.to_dict() == before != game.view(1).to_dict()


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_copies_are_clones(duplicate):
    game = one_turn_in()
    before = game.record()
    duplicate(game).apply("draw deck")
    assert game.record() == before


def test_a_position_keeps_its_names_and_is_not_shared_with_the_caller():
    position = {"game": "hens", "players": [{"name": "葵"}, {}]}
    game = tomarigi.from_position(position, seed=1)
    position["players"].clear()
    game.record()["position"]["players"].clear()
    assert [player["name"] for player in tomarigi.load(game.record()).position()["players"]] == [
        "葵",
        "",
    ]


def test_a_record_holds_no_seed():
    record = tomarigi.new_game("hens", seed=123456789).record()
    assert "123456789" not in str(record)
    assert set(record) == {"format", "version", "game", "players", "options", "chance", "moves"}


def step(move, *chance, seat=0):
    return {"seat": seat, "move": move, "chance": list(chance)}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "pgn"}, "not a Tomarigi record"),
        ({"version": 2, "game": "chess"}, "version 2 is newer"),
        ({"players": 9}, "from 1 to 4, not 9"),
        ({"seed": 1}, "'seed' is not known here"),
        ({"chance": []}, "set-up: a card or roll is missing"),
        ({"chance": ["goal 1", "card red 1", "card red 1"]}, "'card red 1' cannot come up here"),
        ({"moves": "draw deck"}, "moves: expected a list"),
        ({"moves": [{"move": "draw deck"}]}, "move 1: 'seat' is missing"),
        ({"moves": [step("draw deck")]}, "move 1: a card or roll is missing"),
        ({"moves": [step("draw deck", "card pink 1")]}, "not a known card or roll of this game"),
        ({"moves": [step("draw deck", "goal 1")]}, "'goal 1' cannot come up here"),
        ({"moves": [step("draw deck", seat=1)]}, "move 1: It is not seat 1's decision"),
        ({"moves": [step("discard red 1")]}, "move 1: You must draw two cards first"),
    ],
)
def test_a_bad_record_says_where_and_why(change, cause):
    with pytest.raises(InvalidInput, match=cause):
        tomarigi.load(one_turn_in().record() | change)


def test_a_record_may_not_list_more_than_was_drawn():
    record = one_turn_in().record()
    record["moves"][3]["chance"] = ["card red 1"]
    with pytest.raises(InvalidInput, match="move 4: 'card red 1' cannot come up here"):
        tomarigi.load(record)


def test_a_thing_given_to_the_wrong_function_is_named():
    game = tomarigi.new_game("hens", seed=1)
    for mistake, cause in (
        (lambda: tomarigi.load("game.json"), "json.load"),
        (lambda: tomarigi.load(game.position()), "but a position"),
        (lambda: tomarigi.from_position(game.record()), "Use load"),
        (lambda: tomarigi.bot("easy").choose(game), r"game\.view\(seat\)"),
    ):
        with pytest.raises(tomarigi.InvalidInput, match=cause):
            mistake()


def test_the_lab_and_the_version_load_when_asked_for():
    assert "gymnasium_env" in tomarigi.__getattr__("lab").__all__
    assert tomarigi.__version__[0].isdigit()
    assert not hasattr(tomarigi, "laboratory")


def test_numpys_integers_are_whole_numbers_and_the_record_stays_json():
    dealt = tomarigi.new_game("hens", numpy.int64(3), 1, goal=numpy.int8(4))
    placed = tomarigi.from_position(dealt.position() | {"goal": numpy.int64(4)}, 1)
    for game in (dealt, placed):
        assert tomarigi.load(json.loads(json.dumps(game.record()))).view(0).to_dict()["goal"] == 4
