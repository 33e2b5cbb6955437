"""The pages on the rules and the formats stay true."""

import json
import re
from pathlib import Path

import pytest

import tomarigi

HERE = Path(__file__).parent
DOCS = HERE.parents[1] / "docs"
FORMATS = (DOCS / "formats.md").read_text(encoding="utf-8")
EXAMPLES = [json.loads(text) for text in re.findall(r"```json\n(.*?)```", FORMATS, re.DOTALL)]


def test_every_numbered_rule_has_a_test_named_for_it():
    page = (DOCS / "rules" / "wingspan.md").read_text(encoding="utf-8")
    rules = re.findall(r"^- \*\*([WPA]\d+)\*\*", page, re.MULTILINE)
    code = "".join(path.read_text(encoding="utf-8") for path in HERE.glob("test_*.py"))
    prefixes = re.findall(r"^def test_((?:[wpa]\d+_)+)", code, re.MULTILINE)

    last = {"W": 60, "P": 51, "A": 23}
    assert rules == [f"{part}{n}" for part in last for n in range(1, last[part] + 1)]
    assert set(rules) == set(re.findall(r"[WPA]\d+", "".join(prefixes).upper()))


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
    section = FORMATS.split(f"### {name.title()}")[1].split("\n#")[0]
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
