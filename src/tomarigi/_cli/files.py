"""Positions and records on disk."""

import json
import sys
from pathlib import Path

from tomarigi._core import files
from tomarigi._core.fields import Json, refuse
from tomarigi._core.text import same
from tomarigi._games import open_game

__all__ = ["open_game", "read_json", "write_json"]


def read_json(path: Path) -> Json:
    """The JSON object in a file, or on standard input if the path is "-"."""
    where = same(str(path))
    source = sys.stdin.fileno() if str(path) == "-" else path
    return files.read_json(files.read_bytes(source, where), where)


def write_json(path: Path, data: Json) -> None:
    """Replace a file in one step, so that an interruption leaves the old one whole."""
    draft = path.with_name(f".{path.name}.part")
    try:
        # A lone surrogate in a name becomes the \u escape that JSON has for it.
        written = json.dumps(data, indent=1, ensure_ascii=False) + "\n"
        draft.write_text(written, encoding="utf-8", errors="backslashreplace")
        draft.replace(path)
    except OSError as error:
        refuse(
            same(str(path)),
            f"cannot write it ({error.strerror}).",
            f"書き込めません（{error.strerror}）。",
        )
