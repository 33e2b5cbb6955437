"""The import check fails on each kind of breach, and on nothing that a folder may do."""

import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from needs import missing

ROOT = Path(__file__).parents[2]
PACKAGES = ["_cli", "_server", "lab", "_games", "_games/hens", "_games/wingspan", "_kit", "_core"]
ALLOWED = {
    "__init__.py": "",
    "__main__.py": "",
    **{f"{package}/__init__.py": "" for package in PACKAGES},
    "_games/__init__.py": "from tomarigi._games.hens.module import HENS",
    "_games/hens/module.py": "HENS = _name = 'hens'",
    "_games/hens/own.py": "from tomarigi._games.hens.module import _name",
    "_games/wingspan/module.py": "",
    "_core/start.py": "game._state",
    "_kit/copies.py": "class A:\n def copy(self, other): self._size = other._size",
    "_cli/help.py": "'''Play Hens.'''\nOption(help='wingspan or hens')\nthens = 1",
}
BREACHES = {
    "_kit/a.py": ("TURNS = {'hens': 6}", "_kit/a.py:1 names hens"),
    "lab/b.py": ("class WingspanGame: ...", "lab/b.py:1 names wingspan"),
    "_server/c.py": ("game._state", "_server/c.py:1 reaches into _state"),
    "_games/hens/d.py": ("view._seen", "_games/hens/d.py:1 reaches into _seen"),
    "_cli/e.py": ("from tomarigi._core.start import _plain", "_cli/e.py:1 imports _plain"),
    "_kit/f.py": ("import_module(f'tomarigi.{game}')", "_kit/f.py:1 builds a module's name"),
    "_cli/g.py": ("import tomarigi._games.hens.module", "_cli/g.py:1 names hens"),
    "_games/hens/h.py": (
        "import tomarigi._games.wingspan.module",
        "Games do not import each other BROKEN",
    ),
    "_kit/i.py": ("import tomarigi._games", "Imports point down only BROKEN"),
}


def lint_imports(folder, files):
    """The project's own contracts, on a package of just these files."""
    if find_spec("importlinter") is None:
        missing("import-linter")
    for name, source in files.items():
        file = folder / "tomarigi" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(source)
    code = "from importlinter.cli import lint_imports_command as main; main()"
    return subprocess.run(
        [sys.executable, "-c", code, "--no-cache"],
        cwd=ROOT,
        env={**os.environ, "PYTHONPATH": str(folder), "PYTHONUTF8": "1", "COLUMNS": "200"},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


def test_what_a_folder_may_do_passes(tmp_path):
    result = lint_imports(tmp_path, ALLOWED)
    assert result.returncode == 0, result.stdout + result.stderr


def test_each_breach_is_named(tmp_path):
    result = lint_imports(tmp_path, ALLOWED | {name: code for name, (code, _) in BREACHES.items()})
    assert result.returncode == 1
    for _, complaint in BREACHES.values():
        assert complaint in result.stdout
