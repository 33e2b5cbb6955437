"""Which coach judged a game: a digest of all that its verdicts are made from."""

import hashlib
from functools import cache
from pathlib import Path

from tomarigi._core.build import COMPILED, newer_engine
from tomarigi._kit.module import GameModule

_KIT = Path(__file__).parent.parent
_MATTER = {".py", ".json", ".npz", ".csv"}
_BESIDE_THE_POINT = {"web", "finder", "encodings"}


def coach_version(game: GameModule) -> str:
    """An uncompiled engine tries fewer worlds, so it counts as another coach."""
    return _digest(game) + ("" if COMPILED or newer_engine() else "-uncompiled")


@cache
def _digest(game: GameModule) -> str:
    folders = [_KIT / "bots", _KIT / "coach", _KIT / "study"]
    if game.web is not None:
        folders.append(game.web.parent)
    digest = hashlib.sha256()
    for folder in folders:
        for file in sorted(folder.rglob("*"), key=Path.as_posix):
            if file.suffix in _MATTER and _BESIDE_THE_POINT.isdisjoint(
                file.relative_to(folder).parts
            ):
                digest.update(file.read_bytes())
    return digest.hexdigest()[:12]
