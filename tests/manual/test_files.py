"""The manual's positions, records, moves and sheets are real ones."""

import json
import re

import pytest

import tomarigi
from manual.pages import blocks, read
from tomarigi._games.hens import scorer as hens
from tomarigi._games.wingspan import scorer as wingspan

FORMATS, COMPANION = "docs/formats.md", "docs/companion.md"
EXAMPLES = [json.loads(text) for text in blocks(FORMATS, "json")]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["game"])
def test_the_examples_load(example):
    if "moves" in example:
        assert tomarigi.load(example).record() == example
    else:
        game = tomarigi.from_position(example, seed=0)
        assert game.is_over == (example.get("round") == 4)
        assert min(game.scores()) > 0


@pytest.mark.parametrize("name", ["wingspan", "hens"])
def test_the_moves_shown_are_moves(name):
    section = read(FORMATS).split(f"### {name.title()}")[1].split("\n#")[0]
    moves = re.findall("`(.*?)`", "".join(re.findall(r"^\| (`.*?) \|", section, re.MULTILINE)))
    game = tomarigi.new_game(name, seed=0)

    def complaint(move):
        try:
            game.clone().apply(move)
        except tomarigi.IllegalMove as error:
            return str(error)
        return ""

    assert len(moves) > 5
    assert "is not a move" in complaint("whistle")
    assert [move for move in moves if "is not a move" in complaint(move)] == []


def test_the_sheets_shown_score():
    birds, yards = map(json.loads, blocks(COMPANION, "json"))
    assert wingspan.score(birds, "en")["players"][0]["total"] == 5 + 3 + (4 + 5 + 7) + 2 + 6
    assert hens.score(yards, "en")["players"][0]["total"] == 2 - 1 + 1


def test_the_cards_needed_are_as_stated():
    (stated,) = re.findall(r"players need (\d+), (\d+), (\d+) and (\d+) cards", read(COMPANION))
    deck = [{"colour": "red", "value": value, "eggs": 1, "medals": 0} for value in range(1, 7)]
    for players, needed in enumerate(stated, start=1):
        with pytest.raises(tomarigi.InvalidInput, match=f"needs {needed} cards"):
            tomarigi.new_game("hens", players, deck=deck)
