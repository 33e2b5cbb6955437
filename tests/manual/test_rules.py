"""Every numbered rule has a test named for it."""

import re

import pytest

from manual.pages import ROOT, read


@pytest.mark.parametrize(
    ("game", "last"), [("wingspan", {"W": 60, "P": 51, "A": 23}), ("hens", {"H": 42})]
)
def test_every_numbered_rule_has_a_test_named_for_it(game, last):
    rules = re.findall(r"^- \*\*([A-Z]\d+)\*\*", read(f"docs/rules/{game}.md"), re.MULTILINE)
    code = "".join(map(read, ROOT.glob(f"tests/games/{game}/test_*.py")))
    prefixes = re.findall(r"^def test_((?:[a-z]\d+_)+)", code, re.MULTILINE)

    assert rules == [f"{part}{n}" for part in last for n in range(1, last[part] + 1)]
    assert set(rules) == set(re.findall(r"[A-Z]\d+", "".join(prefixes).upper()))
