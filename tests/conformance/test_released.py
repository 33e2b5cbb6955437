"""What a release fixes for good: a seed's deal, encoding version 1 and the kinds of decision.

If a test here fails, mend the code: `fixtures/released.json` may only grow.
The bots are left out: they may change, and a network's rounding differs from machine to machine.
"""

import hashlib
import json
import random
from pathlib import Path

import pytest

import tomarigi
from tomarigi import lab

RELEASED = json.loads((Path(__file__).parents[1] / "fixtures" / "released.json").read_bytes())
TABLES = {
    **{f"wingspan-{players}": ("wingspan", players, {}) for players in range(1, 6)},
    "wingspan-1-automubon": ("wingspan", 1, {"automa": "eaglet", "automubon": True}),
    "wingspan-2-swift": ("wingspan", 2, {"swift_start": True, "goal_side": "blue"}),
    "wingspan-3-banned": ("wingspan", 3, {"banned": "tournament", "open_hands": True}),
    **{f"hens-{players}": ("hens", players, {}) for players in range(1, 5)},
}
ROW_ACTIONS = {"forest": "gain food", "grassland": "lay eggs", "wetland": "draw cards"}
HUNTERS = {"forest": "barred_owl", "grassland": "barn_owl", "wetland": "anhinga"}
FOOD = dict.fromkeys(["invertebrate", "seed", "fish", "fruit", "rodent"], 3)


def digest(data):
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:12]


def kind_of_decision(game):
    view = game.view(game.to_move).to_dict()
    return view["decision"]["kind"] if "decision" in view else view["phase"]


def play(env, choose):
    """Each step's kind, actions and observation, until the end or until `choose` gives None."""
    steps = {"kinds": [], "actions": [], "observations": []}
    while not env.game.is_over:
        kind, actions = kind_of_decision(env.game), env.action_names()
        numbers = {move: action for action, move in actions.items()}
        if (move := choose(kind, sorted(numbers))) is None:
            break
        seen = env.observe(env.agent_selection)
        assert seen["action_mask"].nonzero()[0].tolist() == sorted(actions)
        steps["kinds"].append(kind)
        steps["actions"].append(sorted(actions.items()))
        steps["observations"].append(seen["observation"].tobytes().hex())
        env.step(numbers[move])
    return steps


def deals(table):
    game, players, options = TABLES[table]
    seeds = [*range(10), 2**40]
    return digest(
        [tomarigi.new_game(game, players, s, **options).record()["chance"] for s in seeds]
    )


def whole_game(table):
    game, players, options = TABLES[table]
    env, dice = lab.pettingzoo_env(game, players, **options), random.Random(1)
    env.reset(seed=1)
    # Of Python's random functions, only random() is the same in every version.
    steps = play(env, lambda _, moves: moves[int(dice.random() * len(moves))])
    return {
        "parts": digest({name: [at.start, at.stop] for name, at in env.observation_parts.items()}),
        **{name: digest(values) for name, values in steps.items()},
        "draws": digest(env.game.record()["moves"]),
    }


def with_bird(env, bird):
    """Play the bird, let the rival act, and then use its row."""
    mine = {row: [{"bird": name, "eggs": 2}] for row, name in HUNTERS.items() if name != bird}
    players = [{**mine, "hand": [bird], "food": FOOD}, {"hand": 2, "food": FOOD}]
    feeder = ["invertebrate/seed", "invertebrate/seed", "fish", "fruit", "rodent"]
    position = {"game": "wingspan", "feeder": feeder, "players": players}
    env.reset(seed=1, options={"position": position})
    played = min(move for move in env.game.legal_moves() if move.startswith("play"))
    turns = iter([played, "lay eggs", ROW_ACTIONS[played.split()[-1]]])

    def choose(kind, moves):
        if kind == "choose_action":
            return next(turns, None)
        return next((move for move in moves if move not in ("skip", "reroll")), moves[-1])

    return digest(play(env, choose))


@pytest.mark.parametrize("table", TABLES)
def test_a_seed_keeps_its_deal(table):
    assert deals(table) == RELEASED["deals"][table]


@pytest.mark.parametrize("table", TABLES)
def test_a_whole_game_is_drawn_and_encoded_as_released(table):
    assert whole_game(table) == RELEASED["games"][table]


def test_every_released_bird_is_encoded_and_asks_as_released():
    env = lab.pettingzoo_env("wingspan", 2, swift_start=True)
    assert len(RELEASED["birds"]) == 180
    assert {bird: with_bird(env, bird) for bird in RELEASED["birds"]} == RELEASED["birds"]
