"""Every level plays legally and repeats itself, and the better ones see what is plain."""

import pytest

import tomarigi
from tomarigi._games.wingspan.words.lexicon import BIRD_NAMES

THINKING = ("medium", "skilled", "hard", "expert")
ALL_SETS = "base,european,oceania,asia"


def last_turn(player, rival, **shared):
    players = [{"turns_left": 1, **player}, {"turns_left": 0, **rival}]
    position = {"game": "wingspan", "round": 4, "goal_side": "blue", "players": players}
    return tomarigi.from_position(position | shared, seed=1)


def finish(game, level, seed=1):
    player = tomarigi.bot(level, seed)
    while not game.is_over:
        game.apply(player.choose(game.view(game.to_move)))
    return game


@pytest.mark.parametrize("level", ["easy", "medium", "skilled", "hard"])
@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("wingspan", 1, {"automubon": True}),
        ("wingspan", 2, {"banned": ["tournament"], "open_hands": True}),
        ("wingspan", 5, {"goal_side": "blue", "swift_start": True}),
        ("wingspan", 1, {"sets": ALL_SETS, "duet": True}),
        ("wingspan", 2, {"sets": "asia", "edition": "ja"}),
        ("wingspan", 7, {"sets": ALL_SETS}),
        ("hens", 1, {}),
        ("hens", 4, {}),
    ],
)
def test_a_level_outscores_chance_and_repeats_itself(level, game, players, options):
    first, second, chance = (
        finish(tomarigi.new_game(game, players, seed=3, **options), name)
        for name in (level, level, "random")
    )
    assert first.record() == second.record()
    assert sum(first.scores()[:players]) > sum(chance.scores()[:players])


@pytest.mark.parametrize("level", THINKING)
def test_the_last_turn_goes_to_the_nine_point_bird(level):
    game = last_turn({"hand": ["bald_eagle"], "food": {"fish": 2, "rodent": 1}}, {})
    assert finish(game, level).position()["players"][0]["wetland"][0]["bird"] == "bald_eagle"


@pytest.mark.parametrize("level", THINKING)
@pytest.mark.parametrize("game_name", ["wingspan", "hens"])
def test_a_bot_chooses_for_a_later_seat_while_an_earlier_one_still_thinks(level, game_name):
    game = tomarigi.new_game(game_name, 2, seed=5)
    while game.waiting != [0, 1]:
        game.apply(game.legal_moves()[0])
    player = tomarigi.bot(level, 1)
    while 1 in game.waiting:
        game.apply(player.choose(game.view(1)), seat=1)
    assert game.waiting == [0]


@pytest.mark.parametrize("level", THINKING)
def test_a_bot_copes_with_a_hand_of_most_of_the_deck(level):
    game = last_turn({"hand": BIRD_NAMES.ids[:160], "food": {"seed": 400, "fish": 9}}, {})
    assert finish(game, level).scores()[0] >= 8


def test_a_bot_with_nothing_to_decide_says_so():
    game = finish(tomarigi.new_game("hens", seed=1), "random")
    with pytest.raises(tomarigi.InvalidInput, match="no decision"):
        tomarigi.bot("hard").choose(game.view(0))
