"""Play stays as it was from change to change, and is the same compiled and interpreted."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import needs
from conformance.playthroughs import FOLDER, LANGUAGES, fingerprint, transcript
from conformance.tables import TABLES
from tomarigi._core.build import COMPILED

CHECKOUT = Path(__file__).parents[2]
INTERPRETED_RUN = """
import json
from conformance.playthroughs import TABLES, fingerprint
from tomarigi._core.build import COMPILED
print(json.dumps([COMPILED, {name: fingerprint(name) for name in TABLES}]))
"""


@pytest.mark.parametrize("name", LANGUAGES)
def test_a_seeded_game_reads_as_it_did(name):
    golden = FOLDER / f"{name}.txt"
    if os.environ.get("REWRITE_PLAYTHROUGHS"):
        golden.write_text(transcript(name), encoding="utf-8", newline="\n")
        pytest.skip(f"rewrote {golden.name}")
    assert transcript(name).splitlines() == golden.read_text(encoding="utf-8").splitlines(), (
        "If this change is meant, run this file again with REWRITE_PLAYTHROUGHS=1."
    )


def test_compiled_and_interpreted_runs_agree():
    if not COMPILED:
        needs.missing("The compiled engine")
    source = os.pathsep.join(str(CHECKOUT / folder) for folder in ("src", "tests"))
    run = subprocess.run(
        [sys.executable, "-c", INTERPRETED_RUN],
        env=os.environ | {"PYTHONPATH": source},
        stdout=subprocess.PIPE,
        check=True,
    )
    compiled, interpreted = json.loads(run.stdout)
    assert not compiled
    assert {name: fingerprint(name) for name in TABLES} == interpreted
