import copy
import gc
import pickle
import tracemalloc

import numpy as np
import pytest

import tomarigi
from tomarigi import lab


def any_legal(mask, random):
    return np.array([random.choice(np.flatnonzero(row)) for row in mask])


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [
        ("hens", 1, {}),
        ("hens", 3, {"reward": "margin"}),
        ("wingspan", 1, {"reward": "margin"}),
        ("wingspan", 2, {}),
        ("wingspan", 2, {"sets": ["asia"]}),
    ],
)
def test_each_row_plays_as_pettingzoo_does_and_is_dealt_afresh(name, players, options):
    games, random = lab.vector_env(name, 2, players, seed=1, **options), np.random.default_rng(1)
    envs = [lab.pettingzoo_env(name, players, **options) for _ in range(2)]
    first = seen, mask, seat = games.reset()
    done, finished = np.ones(2, bool), 0
    while finished < 3:
        for row, env in enumerate(envs):
            if done[row]:
                assert games.game(row).record()["moves"] == []
                env.reset(games.game(row)._state.chance.seed)
            assert env.agent_selection == f"player_{seat[row]}"
            assert np.array_equal(seen[row], env.last()[0]["observation"])
            assert np.array_equal(mask[row], env.last()[0]["action_mask"])
        actions = any_legal(mask, random)
        *arrays, rewards, done = games.step(actions)
        assert all(now is before for now, before in zip(arrays, first, strict=True))
        for row, env in enumerate(envs):
            env.step(actions[row])
            assert done[row] == env.game.is_over
            assert rewards[row].tolist() == list(env.rewards.values())
            assert games.scores[row].tolist() == [done[row] * score for score in env.game.scores()]
        finished += done.sum()


@pytest.mark.parametrize("wrong", [0, -1, 2222, 2**62])
def test_an_illegal_action_names_its_game_and_changes_nothing(wrong):
    games = lab.vector_env("wingspan", 4, seed=1)
    arrays = games.reset()
    before, actions = copy.deepcopy(arrays), arrays[1].argmax(axis=1)
    actions[2] = wrong
    with pytest.raises(tomarigi.IllegalMove, match=f"Game 2: Action {wrong} is not legal"):
        games.step(actions)
    assert all(map(np.array_equal, arrays, before))
    assert [games.game(row).record()["moves"] for row in range(4)] == [[]] * 4


@pytest.mark.parametrize("actions", [0, [0], [0.0, 0.0], [[0], [0]], [True, True], None])
def test_actions_are_one_whole_number_a_game(actions):
    with pytest.raises(tomarigi.InvalidInput, match="each of the 2 games"):
        lab.vector_env("hens", 2).step(actions)


@pytest.mark.parametrize("games", [0, 10**9, 2.5])
def test_the_number_of_games_is_checked(games):
    with pytest.raises(tomarigi.InvalidInput, match="games"):
        lab.vector_env("hens", games)


def test_a_seed_decides_the_deals_and_no_two_are_alike():
    games = lab.vector_env("wingspan", 3, seed=1)
    first, second = (games.reset()[0].copy() for _ in range(2))
    other = lab.vector_env("wingspan", 3, seed=2).reset()[0]
    assert len({row.tobytes() for row in (*first, *second, *other)}) == 9
    assert np.array_equal(games.reset(seed=1)[0], first)


def test_writing_in_the_arrays_harms_nothing_and_a_pickle_has_the_same_future():
    games = lab.vector_env("hens", 2, players=1, seed=1)
    mask = games.step(games.reset()[1].argmax(axis=1))[1]
    twin = pickle.loads(pickle.dumps(games))
    for _ in range(60):
        actions = mask.argmax(axis=1)
        theirs, ours = twin.step(actions), games.step(actions)
        assert all(map(np.array_equal, theirs, ours))
        for array in theirs:
            array.fill(1)


def test_memory_is_flat():
    games = lab.vector_env("hens", 2, players=1, seed=1)
    mask, held = games.reset()[1], []
    tracemalloc.start()
    for _ in range(6):
        while not games.step(mask.argmax(axis=1))[4].any():
            pass
        gc.collect()
        held.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert held[-1] - held[1] < 2_000  # less than one finished game
