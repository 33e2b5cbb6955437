"""Every numbered rule has a test named for it."""

import re

import pytest

from manual.pages import ROOT, read


@pytest.mark.parametrize(
    ("page", "last"),
    [
        ("wingspan", {"W": 60, "P": 51, "A": 23}),
        ("wingspan-european", {"E": 72}),
        ("wingspan-oceania", {"O": 87}),
        ("wingspan-asia", {"S": 107, "J": 4}),
        ("hens", {"H": 42}),
    ],
)
def test_every_numbered_rule_has_a_test_named_for_it(page, last):
    rules = re.findall(r"^- \*\*([A-Z]\d+)\*\*", read(f"docs/rules/{page}.md"), re.MULTILINE)
    code = "".join(map(read, ROOT.glob(f"tests/games/{page.partition('-')[0]}/**/test_*.py")))
    prefixes = re.findall(r"^def test_((?:[a-z]\d+_)+)", code, re.MULTILINE)
    tested = re.findall(r"[A-Z]\d+", "".join(prefixes).upper())

    assert rules == [f"{part}{n}" for part in last for n in range(1, last[part] + 1)]
    assert set(rules) == {rule for rule in tested if rule[0] in last}
