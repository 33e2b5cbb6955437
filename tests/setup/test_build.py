"""What the build produced. Installs outside the checkout are checked by .ci/check_installs.py."""

import ast
import importlib.util
import os
import subprocess
import sys
from pathlib import Path

import needs
from tomarigi._core.build import COMPILED

SOURCE = Path(__file__).parents[2] / "src"


def test_exactly_the_modules_that_ask_for_it_are_compiled():
    if not COMPILED:
        needs.missing("A compiled engine")
    for path in SOURCE.glob("tomarigi/**/[a-z]*.py"):
        name = ".".join(path.relative_to(SOURCE).with_suffix("").parts)
        docstring = ast.get_docstring(ast.parse(path.read_bytes())) or ""
        asks = docstring.partition("\n")[0].endswith("Compiled.")
        assert importlib.util.find_spec(name).origin.endswith(".py") != asks, name


def test_the_interpreted_engine_says_so_once_and_not_on_standard_output():
    script = "import tomarigi; [tomarigi.new_game(name) for name in ['hens', 'wingspan'] * 2]"
    done = subprocess.run(
        [sys.executable, "-c", script],
        env={**os.environ, "PYTHONPATH": str(SOURCE)},
        capture_output=True,
        text=True,
        check=True,
    )
    assert done.stdout == ""
    assert done.stderr.count("not compiled") == 1
