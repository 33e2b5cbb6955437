"""`lab.encoding`, what the encodings may read, and version 2's numbers."""

import hashlib
import json
from pathlib import Path

import numpy as np
import pytest
from librt.vecs import vec
from mypy_extensions import i64, u8

import tomarigi
from conformance.tables import steps, viewers
from tomarigi import lab
from tomarigi._games import rules_of
from tomarigi._games.wingspan.encodings.numbering import numbering
from tomarigi._games.wingspan.powers.effect import EFFECTS
from tomarigi._games.wingspan.rules import moves
from tomarigi._games.wingspan.rules.food import PAYMENTS
from tomarigi._games.wingspan.sets.birds import BIRDS
from tomarigi._games.wingspan.words.moves import NOTATIONS

ALL = ["base", "european", "oceania", "asia"]
TABLES = [
    ("hens", 1, {}),
    ("hens", 3, {}),
    ("wingspan", 1, {}),
    ("wingspan", 3, {}),
    ("wingspan", 2, {"open_hands": True}),
    ("wingspan", 1, {"sets": ALL, "duet": True, "hoard": True}),
    ("wingspan", 2, {"sets": ["asia"]}),
    ("wingspan", 3, {"sets": ALL}),
    ("wingspan", 6, {"sets": ALL}),
]
TABLES_AT = Path(tomarigi.__file__).parent / "_games/wingspan/encodings"
FIXTURE = Path(__file__).parents[1] / "fixtures/encodings/wingspan-2.json"


def check_game(name, players, options, seed):
    game, code = (
        tomarigi.new_game(name, players, seed, **options),
        lab.encoding(name, players, **options),
    )

    notes = vec[i64]([0] * 24)

    def check_observations(seats):
        for seat in seats:
            direct = vec[u8]([0] * code.size)  # as vector_env observes
            code._setting.encoding.encode(
                game._state, -1 if seat is None else seat, direct, 0, notes
            )
            assert bytes(direct) == code.observe(game.view(seat)).tobytes(), (seat, game)

    everyone = viewers(game)
    for number, (seat, move) in enumerate(steps(game, seed)):
        check_observations({seat, everyone[number % len(everyone)]})
        view = game.view(seat)
        names = code.action_names(view)
        assert sorted(names.values()) == sorted(view.legal_moves())
        assert np.flatnonzero(code.mask(view)).tolist() == sorted(names)
        assert code.move(view, code.action(view, move)) == move
    check_observations(everyone)


@pytest.mark.parametrize(("name", "players", "options"), TABLES)
def test_each_move_has_its_own_action_and_no_secret_is_read(name, players, options):
    check_game(name, players, options, 1)


@pytest.mark.parametrize("name", ["wingspan", "hens"])
def test_the_numbers_are_pettingzoos(name):
    env, code = lab.pettingzoo_env(name, 3), lab.encoding(name, players=3)
    env.reset(seed=1)
    assert code.observation_parts == env.observation_parts
    for _ in range(40):
        seen, view = env.last()[0], env.game.view(env.game.to_move)
        assert np.array_equal(code.observe(view), seen["observation"])
        assert np.array_equal(code.mask(view), seen["action_mask"])
        env.step(max(env.action_names()))


def test_a_later_seat_can_draft_first():
    game, code = tomarigi.new_game("wingspan", 3, seed=1), lab.encoding("wingspan", 3)
    while 2 in game.waiting:
        view = game.view(2)
        game.apply(code.move(view, code.mask(view).argmax()), 2)
    assert not code.mask(game.view(2)).any()
    assert (code.observe(game.view(2))[code.observation_parts["hands"]] == 3).any()


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (tomarigi.new_game("hens").view(0), "view is of hens for 2"),
        (tomarigi.new_game("wingspan", 3).view(0), "wingspan for 3"),
        (tomarigi.new_game("wingspan", sets=["asia"]).view(0), "needs encoding version 2"),
        (tomarigi.new_game("wingspan"), "takes game.view"),
    ],
)
def test_a_view_of_another_table_is_refused(given, cause):
    with pytest.raises(tomarigi.InvalidInput, match=cause):
        lab.encoding("wingspan").observe(given)


def test_what_is_not_legal_is_refused():
    view, code = tomarigi.new_game("wingspan", seed=1).view(0), lab.encoding("wingspan")
    for action in (0, -1, 1.5, None):
        with pytest.raises(tomarigi.IllegalMove, match="not legal now"):
            code.move(view, action)
    with pytest.raises(tomarigi.IllegalMove, match="not legal now"):
        code.action(view, "gain food")


def test_version_2_numbers_every_move_that_can_be_legal_and_every_kind_of_step():
    numbers, costs = numbering(2), {bird.cost for bird in BIRDS}
    for move, notation in enumerate(NOTATIONS):
        if notation and numbers.by_move[move] < 0:
            if moves.kind_of(move) == moves.PLAY:
                assert not BIRDS[moves.played_bird(move)].lives_in(moves.played_habitat(move))
            else:
                assert moves.kind_of(move) == moves.PAY, notation
                assert not any(cost.paid_by(PAYMENTS[moves.subject_of(move)]) for cost in costs)
    assert all(numbers.by_effect[one.number] for one in EFFECTS if one is not None and one.kind)


def test_version_2_counts_slots_and_seats_from_the_mover():
    forest = [{"bird": "blue_jay"}, {"bird": "common_raven"}]
    position = {"game": "wingspan", "sets": ALL, "to_move": 1, "players": [{}, {"forest": forest}]}
    game, code = tomarigi.from_position(position, seed=1), lab.encoding("wingspan", sets=ALL)
    game.apply("lay eggs")
    listed = TABLES_AT / "version_2_actions.csv"
    action = code.action(game.view(1), "lay common_raven")
    assert f"\n{action},lay forest:2\n" in listed.read_text(encoding="utf-8")
    slots = code.observe(game.view(0))[code.observation_parts["slots"]].reshape(2, 15, 5)
    assert (slots[:, :, 0] > 0).sum(axis=1).tolist() == [0, 2]


def fingerprint(position, moves):
    """Of what every seat observes and may do, in a position and after each move."""
    game, found = tomarigi.from_position(position, seed=1), hashlib.sha256()
    options = rules_of("wingspan").options_in(position)
    code = lab.encoding("wingspan", len(position["players"]), **options)
    for move in [None, *moves]:
        if move:
            game.apply(move)
        for view in map(game.view, viewers(game)):
            found.update(code.observe(view).tobytes() + code.mask(view).tobytes())
    return found.hexdigest()[:16]


def test_version_2_never_changes():
    pinned = json.loads(FIXTURE.read_bytes())
    for name, (rows, digest) in pinned["tables"].items():
        lines = (TABLES_AT / name).read_text(encoding="utf-8").splitlines()[: 1 + rows]
        assert hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16] == digest
    for case in pinned["cases"]:
        assert fingerprint(case["position"], case["moves"]) == case["digest"]
