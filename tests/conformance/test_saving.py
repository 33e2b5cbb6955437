"""Records and positions bring a game back."""

import pytest

import tomarigi
from conformance.pieces import pieces_of
from conformance.tables import TABLES, everything, finish, moments, position_of, through_json
from tomarigi._core.start import replay_steps

pytestmark = pytest.mark.parametrize("name", TABLES)


def test_a_record_passes_through_every_decision(name):
    *_, last = moments(name, count=2)
    replayed = replay_steps(last._rules, through_json(last.record()), seed=99)
    for original, copy in zip(moments(name), replayed, strict=True):
        assert copy.view(copy.to_move).to_dict() == original.view(original.to_move).to_dict()


def test_a_record_opens_with_any_seed(name):
    for game in moments(name, count=8):
        loaded = tomarigi.load(through_json(game.record()), seed=99)
        assert (everything(loaded), loaded.record()) == (everything(game), game.record())


def test_the_original_seed_gives_the_same_future_and_another_does_not(name):
    for game in moments(name, seed=1, count=4):
        record = game.record()
        future = finish(game, seed=2).record()
        assert finish(tomarigi.load(record, seed=1), seed=2).record() == future
        if record != future:
            assert finish(tomarigi.load(record, seed=99), seed=2).record() != future


def test_a_position_round_trips_between_any_two_turns(name):
    turns = set()
    for game in moments(name):
        if (position := position_of(game)) is None:
            continue
        turns.add(game.turn)
        copy = tomarigi.from_position(through_json(position), seed=5)
        assert copy.position() == position
        assert (copy.scores(), copy.winners()) == (game.scores(), game.winners())
        assert (copy.waiting, set(copy.legal_moves())) == (game.waiting, set(game.legal_moves()))
        assert pieces_of(copy).cards(copy) == pieces_of(game).boxed(game)
    # The Automa's turns pass without a pause.
    assert len(turns) > game.turn // (2 if name.startswith("wingspan-1") else 1)


def test_a_game_from_a_position_has_a_record_too(name):
    positions = list(filter(None, map(position_of, moments(name))))
    game = finish(tomarigi.from_position(positions[len(positions) // 2], seed=5), seed=2)
    assert everything(tomarigi.load(through_json(game.record()))) == everything(game)
