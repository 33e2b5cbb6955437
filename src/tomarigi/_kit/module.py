"""All that the rest of Tomarigi knows of a game."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tomarigi._core.rules import Rules
from tomarigi._core.text import Text


@dataclass(frozen=True, kw_only=True)
class GameModule:
    name: str
    title: Text
    rules: Callable[[], Rules[Any]]
    web: Path | None = None  # the folder of its browser files
