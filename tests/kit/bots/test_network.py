"""The incremental network gives what plain arithmetic gives."""

import runpy
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import tomarigi
from tomarigi._core import build
from tomarigi._kit.bots import learning
from tomarigi._kit.bots.learned import judge_of
from tomarigi._kit.bots.learning.batch import HIDDEN, MOST_FEATURES
from tomarigi._kit.bots.learning.network import (
    FIRST_LAYER_SCALE,
    POINTS_PER_OUTPUT,
    as_array,
    best_rows,
)
from tomarigi._kit.bots.learning.search import final_scores, play_ahead
from tomarigi._kit.bots.learning.together import play_together


def batch_of_a_whole_game(name, players):
    game = tomarigi.new_game(name, players, seed=2)
    judge = judge_of(game)
    batch, player = judge.network.new_batch(), tomarigi.bot("random", 1)
    while not game.is_over:
        judge.lens.add_choices(game._state, game.to_move, batch)
        game.apply(player.choose(game.view(game.to_move)))
    return judge, batch


@pytest.mark.parametrize("name", ["wingspan", "hens"])
def test_the_shipped_network_agrees_with_plain_arithmetic(name):
    judge, batch = batch_of_a_whole_game(name, 2)
    network = judge.network
    assert len(network.first) == judge.lens.feature_count
    features, starts = as_array(batch.features, np.int16), as_array(batch.starts, np.int32)
    rows = np.split(features[: starts[batch.size]], starts[1 : batch.size])
    first = np.array([network.first[row].sum(axis=0) for row in rows]) / FIRST_LAYER_SCALE
    second = np.maximum(np.maximum(first, 0) @ network.second + network.second_bias, 0)
    banked = as_array(batch.banked, np.int32, batch.size * 2).reshape(-1, 2)
    plain = second @ network.output * POINTS_PER_OUTPUT + banked
    plain[:, 1] = plain[as_array(batch.rival_rows, np.int32, batch.size), 1]
    assert batch.size > 500  # so the buffers have had to grow
    assert np.abs(network.final_scores(batch) - plain).max() < 0.01


@pytest.mark.parametrize("weight", [-(2**15), 2**15 - 1])
def test_the_largest_weights_on_the_most_features_do_not_overflow(weight):
    shipped = judge_of(tomarigi.new_game("hens")).network
    network = replace(shipped, first=np.full((2, HIDDEN), weight, np.int16))
    batch = network.new_batch()
    for feature in (0, 1):
        for _ in range(MOST_FEATURES):
            batch.add(feature)
        batch.close(0, 0, 0)
    sums = as_array(batch.sums, np.int32, 2 * HIDDEN)
    assert set(sums.tolist()) == {weight * MOST_FEATURES}


def test_the_interpreter_sums_as_the_compiled_engine_does(monkeypatch):
    judge, batch = batch_of_a_whole_game("hens", 2)
    monkeypatch.setattr(build, "COMPILED", False)
    source = Path(learning.__file__).with_name("batch.py")
    plain = runpy.run_path(source)["Batch"](judge.network._rows)
    for row in range(60):
        for feature in batch.features[batch.starts[row] : batch.starts[row + 1]]:
            plain.add(feature)
        plain.close(0, 0, 0)
    assert list(plain.sums) == list(batch.sums[: 60 * HIDDEN])


ALL_SETS = {"sets": "base,european,oceania,asia"}


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [
        ("wingspan", 3, {}),
        ("wingspan", 2, ALL_SETS | {"duet": True}),
        ("wingspan", 6, ALL_SETS),
        ("hens", 3, {}),
    ],
)
def test_features_hold_no_secret(name, players, options):
    """Training reads true states, so the features themselves must not look at hidden cards."""
    game = tomarigi.new_game(name, players, seed=4, **options)
    judge = judge_of(game)
    player = tomarigi.bot("random", 1)
    while (seat := game.to_move) is not None:
        seen = []
        for state in (game._state, game.view(seat).sample(9)._state):
            batch = judge.network.new_batch()
            judge.lens.add_choices(state, seat, batch)
            seen.append(judge.network.final_scores(batch).tolist())
        assert seen[0] == seen[1]
        game.apply(player.choose(game.view(seat)))


def test_the_best_row_of_each_run_is_the_first_of_its_highest():
    values = np.array([1, 3, 3, -2, 0, 5, 4], np.float32)
    assert best_rows(values, np.array([0, 3, 4])).tolist() == [1, 3, 5]


def test_only_the_thinker_asks_the_network():
    game = tomarigi.new_game("wingspan", 3, seed=1)
    asked = {int(step.seats[0]) for step in play_together(judge_of(game), [game._state], thinker=1)}
    assert (asked, game.is_over) == ({1}, True)
    assert min(game.scores()) > 40  # random play scores about 26


def last_turn(seeds):
    players = [
        {"turns_left": 1, "grassland": ["wild_turkey"], "food": {"seed": seeds}},
        {"turns_left": 0, "forest": [{"bird": "american_woodcock", "eggs": 1}]},
    ]
    goals = ["birds_in_forest", "total_birds", "eggs_in_bowl_nests", "birds_in_wetland"]
    return tomarigi.from_position(
        {"game": "wingspan", "round": 4, "goals": goals, "players": players}, seed=1
    )


def test_playing_ahead_to_the_end_gives_the_real_scores():
    game = last_turn(seeds=0)
    moves = [game._rules.moves[move] for move in ("lay eggs", "draw cards")]
    ahead = play_ahead(judge_of(game), game.view(0)._seen, 0, moves, [1, 2], turns=2)
    assert ahead.tolist() == [[[10, 10]] * 2, [[8, 10]] * 2]


def test_a_tie_won_on_food_counts_as_half_a_point():
    game = last_turn(seeds=1)
    for move in ("lay eggs", "lay wild_turkey", "lay wild_turkey", "skip"):
        game.apply(move)
    assert (final_scores(game._state, 0), final_scores(game._state, 1)) == ((10.5, 10), (9.5, 10))
