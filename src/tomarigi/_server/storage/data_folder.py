"""Where games are kept when no database is named.

The Microsoft Store's Python writes what is meant for AppData into a folder of its own, which
goes when that Python is removed: https://github.com/python/cpython/issues/85368
So on Windows, games go outside AppData unless they are safely there already.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import platformdirs

ON_WINDOWS = sys.platform == "win32"
_FILE = "tables.sqlite"


def games_file() -> Path:
    usual = _usual_file()
    if not ON_WINDOWS:
        return usual
    safe = Path.home() / "Saved Games" / "Tomarigi" / _FILE
    return usual if not safe.exists() and usual.is_file() and not _is_redirected(usual) else safe


def strays() -> Iterator[Path]:
    """Other files that some Python on this computer has kept games in."""
    if ON_WINDOWS:
        usual, kept = _usual_file(), games_file()
        yield from sorted(_packages().glob(f"PythonSoftware*/LocalCache/Local/tomarigi/{_FILE}"))
        # Last, because a Store Python sees the true one only once its own is out of the way.
        if usual != kept and usual.is_file() and not _is_redirected(usual):
            yield usual


def true_path(path: str) -> str:
    """Where Explorer finds it."""
    return str(Path(path).resolve()) if ON_WINDOWS else path


def _usual_file() -> Path:
    return platformdirs.user_data_path("tomarigi", appauthor=False) / _FILE


def _packages() -> Path:
    return _usual_file().parents[1] / "Packages"


def _is_redirected(file: Path) -> bool:
    return file.resolve().is_relative_to(_packages().resolve())
