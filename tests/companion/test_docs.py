"""The pages on the companion and on the rules of Hens stay true."""

import json
import re
from pathlib import Path

import pytest

import tomarigi
from tomarigi._companion import hens, wingspan

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "companion.md").read_text(encoding="utf-8")


def test_the_sheets_shown_score():
    birds, yards = map(json.loads, re.findall(r"```json\n(.*?)```", PAGE, re.DOTALL))
    assert wingspan.score(birds, "en")["players"][0]["total"] == 5 + 3 + (4 + 5 + 7) + 2 + 6
    assert hens.score(yards, "en")["players"][0]["total"] == 2 - 1 + 1


def test_the_cards_needed_are_as_stated():
    (stated,) = re.findall(r"players need (\d+), (\d+), (\d+) and (\d+) cards", PAGE)
    deck = [{"colour": "red", "value": value, "eggs": 1, "medals": 0} for value in range(1, 7)]
    for players, needed in enumerate(stated, start=1):
        with pytest.raises(tomarigi.InvalidInput, match=f"needs {needed} cards"):
            tomarigi.new_game("hens", players, deck=deck)


def test_every_rule_of_hens_has_a_test_named_for_it():
    page = (ROOT / "docs" / "rules" / "hens.md").read_text(encoding="utf-8")
    rules = re.findall(r"^- \*\*(H\d+)\*\*", page, re.MULTILINE)
    code = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("tests/hens/test_*.py"))
    prefixes = re.findall(r"^def test_((?:h\d+_)+)", code, re.MULTILINE)
    assert rules == [f"H{number}" for number in range(1, 43)]
    assert set(rules) == set(re.findall(r"H\d+", "".join(prefixes).upper()))
