"""Files saved by earlier releases still open, and mean what they meant.

The files under fixtures/records and fixtures/positions are never rewritten. A new version of a
format adds files beside them.
"""

import json
from pathlib import Path

import pytest

import tomarigi
from tomarigi._core.record import VERSION
from tomarigi._games import modules

FIXTURES = Path(__file__).parents[1] / "fixtures"
RECORDS = sorted((FIXTURES / "records").glob("*.json"))
POSITIONS = sorted((FIXTURES / "positions").glob("*.json"))


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def outcome(game):
    return {"scores": game.scores(), "winners": game.winners(), "waiting": game.waiting}


def test_each_game_has_a_position_and_a_record_of_every_version():
    kept = {(saved["record"]["game"], saved["record"]["version"]) for saved in map(read, RECORDS)}
    assert kept == {(game.name, version + 1) for game in modules() for version in range(VERSION)}
    assert {read(path)["position"]["game"] for path in POSITIONS} == {
        game.name for game in modules()
    }


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_saved_record_opens(path):
    saved = read(path)
    game = tomarigi.load(saved["record"], seed=1)
    assert outcome(game) == saved["outcome"]
    assert game.record().get("names") == saved["record"].get("names")


@pytest.mark.parametrize("path", POSITIONS, ids=lambda path: path.stem)
def test_a_saved_position_opens(path):
    saved = read(path)
    assert outcome(tomarigi.from_position(saved["position"], seed=1)) == saved["outcome"]
