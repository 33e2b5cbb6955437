"""A damaged position or record is refused with a message, or else is a game that can be played."""

import random

import pytest

import tomarigi
from conformance.pieces import pieces_of
from conformance.tables import TABLES, finish, moments, position_of, through_json

pytestmark = pytest.mark.parametrize("name", TABLES)

SLIPS = [None, True, -1, 0, 1, 3, 200, 10**30, 1.5, "", "x", [], [[]], [None], {}, {"x": 1}]
TRIES = 60


def places(data):
    """Every (container, key) in JSON data."""
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from places(data[key])


def damaged(data, dice):
    """A copy with one value dropped, mistyped, or taken from elsewhere in the file."""
    data = through_json(data)
    (container, key), (elsewhere, other_key) = dice.sample(list(places(data)), 2)
    if dice.random() < 0.2:
        del container[key]
    else:
        container[key] = through_json(dice.choice([dice.choice(SLIPS), elsewhere[other_key]]))
    return data


def refusals(open_file, files, dice):
    errors = []
    for _ in range(TRIES):
        try:
            game = open_file(damaged(dice.choice(files), dice), seed=1)
        except tomarigi.InvalidInput as error:
            errors.append(error.text)
        else:
            game.view(0).to_dict()
            assert pieces_of(game).cards(finish(game, seed=1)) == pieces_of(game).boxed(game)
    assert all(text.en and not text.ja.isascii() for text in errors)
    return errors


def test_damaged_positions(name):
    positions = list(filter(None, map(position_of, moments(name))))
    assert len(refusals(tomarigi.from_position, positions, random.Random(name))) > TRIES // 4


def test_damaged_records(name):
    records = [game.record() for game in moments(name, count=10)][:3]
    assert len(refusals(tomarigi.load, records, random.Random(name))) > TRIES // 4
