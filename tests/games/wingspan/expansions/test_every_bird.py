"""Every expansion bird does what its English text says, in every row where it can live.

The card table's `power` is not read. Each function of `clauses.py` and `wholes.py` reads a kind
of sentence, makes the moves that it calls for, and notes what should change. Nothing else may.
"""

import re

import pytest

from games.wingspan.expansions import wholes  # noqa: F401 (it declares more sentences)
from games.wingspan.expansions.clauses import do
from games.wingspan.expansions.example import OWNER, TEXTS, Example, ledger
from games.wingspan.printed import NEW_BIRDS, homes

CHANCY = r"^(if (?!last)|with fewer|reveal|roll (?!.* food that shows))|rival may reveal|then roll"
EXAMPLES = [
    *((name, habitat, True) for name in NEW_BIRDS for habitat in homes(name)),
    *((name, homes(name)[0], False) for name in NEW_BIRDS if re.search(CHANCY, TEXTS[name])),
]


def begin(ex):
    """Play on until the power is due."""
    table = ex.table
    if ex.timing == "white" and not re.match("you may (pay|play|discard)", ex.text):
        table.play_bird(ex.here, ex.habitat)
    elif ex.timing == "brown" and "this turn" in ex.text and ex.lucky:
        gains = {"forest": ["gain food", "skip", "take invertebrate"], "grassland": ["lay eggs"]}
        table.play(*gains[ex.habitat], *[f"lay {ex.here}"] * (ex.habitat == "grassland"))
        while table.asking is None:
            table.play("skip")
    elif ex.timing == "brown":
        table.activate(ex.habitat)
    elif ex.timing in ("teal", "yellow") and "counts as two" not in ex.text:
        table.activate("wetland")
    ex.expected = ledger(table)


@pytest.mark.parametrize(("name", "habitat", "lucky"), EXAMPLES)
def test_a_bird_does_what_its_text_says(name, habitat, lucky):
    example = Example(name, habitat, lucky)
    begin(example)
    before = example.expected.copy()

    do(example, example.text, OWNER)

    if "counts as two" not in example.text:
        example.check()
        assert example.expected != before or not lucky or "copy 1 bonus" in example.text
