"""The adapters pass their own libraries' tests, and show a seat only what it may know."""

import copy
import hashlib
import pickle
import re
import sys
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test
from pettingzoo.utils import BaseWrapper

import needs
import tomarigi
from manual.pages import read
from tomarigi import lab

TABLES = [("wingspan", n) for n in range(1, 6)] + [("hens", n) for n in range(1, 5)]
ALL_SETS = ["base", "european", "oceania", "asia"]
MIXES = [
    (1, {"sets": ALL_SETS, "duet": True, "hoard": True}),
    (2, {"sets": ["asia"]}),
    (3, {"sets": ["base", "european", "oceania"]}),
    (6, {}),
    (7, {"sets": ALL_SETS, "edition": "ja"}),
]


def pickled(thing):
    return pickle.loads(pickle.dumps(thing))


def steps(env, seed):
    env.reset(seed)
    for number, agent in enumerate(env.agent_iter()):
        seen, reward, over, _, _ = env.last()
        yield agent, seen, reward, over
        legal = np.flatnonzero(seen["action_mask"])
        env.step(None if over else legal[number * 7 % len(legal)])


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_pettingzoos_own_tests_pass(game, players):
    with warnings.catch_warnings(action="ignore"):  # it advises against every masked observation
        api_test(lab.pettingzoo_env(game, players=players), num_cycles=1000)
    seed_test(lambda: lab.pettingzoo_env(game, players=players))


@pytest.mark.parametrize(("players", "options"), MIXES)
def test_the_expansions_pass_each_librarys_own_test(pyspiel, players, options):
    env = lab.pettingzoo_env("wingspan", players, **options)
    assert env.metadata["name"] == "tomarigi_wingspan_v2"
    with warnings.catch_warnings(action="ignore"):
        api_test(env, num_cycles=1000)
    check_env(
        lab.gymnasium_env("wingspan", players, opponent="random", **options), skip_render_check=True
    )
    loaded = lab.openspiel_game("wingspan", players, **options)
    assert loaded.num_distinct_actions() == env.action_space("player_0").n
    assert str(pyspiel.load_game(str(loaded))) == str(loaded)
    if players < 6:
        pyspiel.random_sim_test(loaded, num_sims=1, serialize=players == 2, verbose=False)
    state = loaded.new_initial_state()
    while not state.is_terminal():
        state.apply_action(state.legal_actions()[-1])
    assert state.game.record()["options"] == env.game.record()["options"]


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_masks_are_the_legal_moves_and_observations_hold_no_secret(game, players):
    env = lab.pettingzoo_env(game, players=players)
    for agent, seen, _, over in steps(env, 3):
        names = env.action_names()
        assert sorted(names) == np.flatnonzero(seen["action_mask"]).tolist()
        assert sorted(names.values()) == sorted(env.game.legal_moves())
        if not over:
            seat = env.possible_agents.index(agent)
            twin = env.game.view(seat).sample(5)._state
            assert list(env._setting.encoding.observe(twin, seat)) == seen["observation"].tolist()


@pytest.mark.parametrize(
    ("game", "digest"), [("wingspan", "9a5a7711e8c9ea02"), ("hens", "bc44278f7fae4e64")]
)
def test_version_1_of_each_encoding_never_changes(game, digest):
    found = hashlib.sha256()
    for players in (1, 3):
        for _, seen, _, _ in steps(lab.pettingzoo_env(game, players=players), 1):
            found.update(seen["observation"].tobytes() + seen["action_mask"].tobytes())
    assert found.hexdigest()[:16] == digest


def test_the_winner_gains_what_the_others_lose():
    env = lab.pettingzoo_env("wingspan", players=3)
    rewards = [reward for _, _, reward, over in steps(env, 2) if over]
    (winner,) = env.game.winners()
    assert rewards == [1 if seat == winner else -0.5 for seat in range(3)]


@pytest.mark.parametrize(("game", "players"), [("wingspan", 1), ("wingspan", 3), ("hens", 1)])
def test_the_reward_can_be_the_lead_over_the_best_rival(game, players):
    env = pickled(lab.pettingzoo_env(game, players, reward="margin"))
    rewards = [reward for _, _, reward, over in steps(env, 2) if over]
    scores = env.game.scores()
    rivals = [max(scores[:seat] + scores[seat + 1 :], default=0) for seat in range(players)]
    assert rewards == [own - best for own, best in zip(scores, rivals, strict=False)]
    assert any(rewards)


class Stopping(BaseWrapper):
    def __init__(self, env, after, agents):
        super().__init__(env)
        self.left, self.stopped = after, agents

    def step(self, action):
        super().step(action)
        self.left -= 1
        if self.left == 0:
            self.truncations.update(dict.fromkeys(self.stopped or self.agents, True))


@pytest.mark.parametrize("agents", [[], ["player_1"]])
def test_a_wrapper_can_truncate_an_episode(agents):
    env, left = Stopping(lab.pettingzoo_env("hens", 3), 9, agents), []
    for agent in env.agent_iter(50):
        seen, reward, over, cut, _ = env.last()
        left += [(agent, reward, over)] if cut else []
        env.step(None if cut else seen["action_mask"].argmax())
    assert sorted(left) == [(f"player_{seat}", 0, False) for seat in range(3)]
    with pytest.raises(tomarigi.IllegalMove, match="Call reset"):
        env.step(None)
    assert [over for *_, over in steps(env, 1)].count(True) == 3


def test_gymnasium_makes_the_games_by_their_ids():
    env = gymnasium.make("tomarigi.lab.envs:tomarigi/Hens-v1", players=3, reward="margin")
    assert env.reset(seed=1)[0].shape == (1380,)
    many = gymnasium.make_vec("tomarigi/Wingspan-v1", 2, opponent="random")
    _, info = many.reset(seed=1)
    assert many.step(info["action_mask"].argmax(axis=1))[0].shape == (2, 1986)


@pytest.mark.parametrize("action", [0, -1, 10**30, 1.5, None, "skip"])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    env = lab.pettingzoo_env("wingspan")
    with pytest.raises(tomarigi.IllegalMove, match="is not legal now"):
        env.step(action)
    assert env.game.record()["moves"] == []


def test_a_seed_deals_as_new_game_does_and_the_table_can_be_drawn():
    env = lab.pettingzoo_env("wingspan", render_mode="ansi", goal_side="blue")
    env.reset(seed=7)
    assert env.game.record() == tomarigi.new_game("wingspan", seed=7, goal_side="blue").record()
    hand = env.observe("player_0")["observation"][env.observation_parts["hands"]]
    assert hand.sum() == 5
    catalogue, view = env.game._rules.catalogue("en"), env.game.view(0).to_dict()
    assert catalogue["birds"][view["tray"][0]]["name"].split()[0] in env.render()


@pytest.mark.parametrize("game", ["wingspan", "hens"])
def test_the_gymnasium_environment_passes_its_checker_and_plays_to_the_end(game):
    env = lab.gymnasium_env(game, opponent="medium")
    check_env(env, skip_render_check=True)
    env.reset(seed=1)
    assert env.step(int(np.argmin(env.action_masks())))[4]["illegal"]
    over = False
    while not over:
        _, reward, over, _, info = env.step(int(np.argmax(env.action_masks())))
    assert (reward, info["score"]) == (-1, env.game.scores()[env.seat])


def test_repeating_a_masked_action_truncates_the_episode():
    env = lab.gymnasium_env("hens")
    env.reset(seed=1)
    masked = int(np.argmin(env.action_masks()))
    assert [env.step(masked)[3] for _ in range(50)] == [False] * 49 + [True]
    env.reset(seed=1)
    assert not env.step(masked)[3]


POSITION = {"game": "wingspan", "round": 3, "to_move": 1, "players": [{}, {"hand": ["mallard"]}]}


@pytest.mark.parametrize("make", [lab.pettingzoo_env, lab.gymnasium_env])
def test_an_episode_begins_from_a_position(make):
    env = make("wingspan")
    env.reset(seed=3, options={"position": POSITION})
    view = env.game.view(env.game.to_move).to_dict()
    assert (view["round"], view["seat"], view["players"][1]["hand"]) == (3, 1, ["mallard"])
    assert "gain food" in env.action_names().values()


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [(3, {"position": POSITION}, "wingspan for 2.*for 3"), (2, {"positon": {}}, "mean 'position'")],
)
def test_a_reset_that_cannot_be_done_is_refused(players, options, cause):
    with pytest.raises(tomarigi.InvalidInput, match=cause):
        lab.gymnasium_env("wingspan", players).reset(options=options)


@pytest.fixture
def pyspiel():
    try:
        return __import__("pyspiel")
    except ImportError:
        needs.missing("OpenSpiel")


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_openspiels_own_test_passes(pyspiel, game, players):
    loaded = lab.openspiel_game(game, players)
    pyspiel.random_sim_test(loaded, num_sims=1, serialize=players == 2, verbose=False)


@pytest.mark.parametrize("game", ["wingspan", "hens"])
def test_openspiels_search_bot_plays_to_the_end(pyspiel, game):
    from open_spiel.python.algorithms import ismcts, mcts  # noqa: PLC0415

    loaded, random = lab.openspiel_game(game), np.random.RandomState(0)
    searcher = ismcts.ISMCTSBot(loaded, mcts.RandomRolloutEvaluator(1, random), 2, 3)
    state = loaded.new_initial_state()
    while not state.is_terminal():
        searches = not state.is_chance_node() and state.move_number() % 20 == 5
        state.apply_action(searcher.step(state) if searches else state.legal_actions()[0])
    assert sum(state.returns()) == 0
    assert state.game.is_over


@pytest.mark.parametrize("recall", [False, True])
@pytest.mark.parametrize("game", ["wingspan", "hens"])
def test_openspiels_public_observer_holds_no_secret(pyspiel, game, recall):
    loaded, random = lab.openspiel_game(game), np.random.RandomState(0)
    nobodys = pyspiel.PrivateInfoType.NONE
    kind = pyspiel.IIGObservationType(public_info=True, perfect_recall=recall, private_info=nobodys)
    observer, state, told = loaded.make_py_observer(kind), loaded.new_initial_state(), set()
    while not state.is_terminal():
        state.apply_action(random.choice(state.legal_actions()))
        twins = [state.resample_from_infostate(seat, random.random) for seat in (0, 1)]
        (public,) = {observer.string_from(s, seat) for s in (state, *twins) for seat in (0, 1)}
        told.add(public)
    assert len(told) > 50
    with pytest.raises(tomarigi.InvalidInput, match="what is public"):
        loaded.make_py_observer(pyspiel.IIGObservationType(public_info=False, perfect_recall=False))


def test_a_pickled_game_has_the_same_future():
    game = tomarigi.new_game("wingspan", seed=4)
    sent = pickled(game)
    for twin in (game, sent):
        while not twin.is_over:
            twin.apply(twin.legal_moves()[0])
    assert sent.record() == game.record()


@pytest.mark.parametrize("duplicate", [copy.deepcopy, pickled])
@pytest.mark.parametrize("level", ["random", "easy", "hard"])
def test_a_copied_environment_and_its_bot_have_the_same_future(duplicate, level):
    env = lab.gymnasium_env("hens", 3, opponent=tomarigi.bot(level, 1))
    env.reset(seed=4)
    twin = duplicate(env)
    for each in (env, twin):
        while not each.game.is_over:
            each.step(min(each.action_names()))
    assert twin.game is not env.game
    assert twin.game.record() == env.game.record()


def test_a_view_can_be_copied_and_says_why_it_cannot_be_pickled():
    view = tomarigi.new_game("hens", seed=1).view(0)
    assert copy.deepcopy(view).to_dict() == view.to_dict()
    with pytest.raises(TypeError, match="Send the game"):
        pickle.dumps(view)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [({"opponent": 3}, "a level or a bot"), ({"seed": 1}, "in reset"), ({"reward": 1}, "'margin'")],
)
def test_a_misplaced_argument_is_named(arguments, cause):
    with pytest.raises(tomarigi.InvalidInput, match=cause):
        lab.gymnasium_env("hens", **arguments)


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [(*table, {}) for table in TABLES] + [("wingspan", n, {"sets": ALL_SETS}) for n in range(1, 8)],
)
def test_the_manual_gives_the_sizes(game, players, options):
    env = lab.pettingzoo_env(game, players, **options)
    title = game.title() + " with expansions" * bool(options)
    row = re.search(rf"\| {title} \| ([\d, ]+) \| (\d+) ", read("docs/encodings.md"))
    (length,) = env.observation_space("player_0")["observation"].shape
    assert length == int(row[1].split(", ")[players - 1])
    assert env.action_space("player_0").n == int(row[2])


@pytest.mark.parametrize(
    ("make", "library", "module", "extra"),
    [
        (lab.pettingzoo_env, "pettingzoo", "_pettingzoo", "rl"),
        (lab.gymnasium_env, "gymnasium", "_pettingzoo", "rl"),
        (lab.openspiel_game, "pyspiel", "_openspiel", "openspiel"),
    ],
)
def test_a_missing_extra_is_named(make, library, module, extra, monkeypatch):
    monkeypatch.delitem(sys.modules, f"tomarigi.lab.{module}", raising=False)
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(ImportError, match=f"extra '{extra}'"):
        make("hens")
