"""Hens's parts. Each is imported when it is first asked for."""

from pathlib import Path
from typing import Any

from tomarigi._core.rules import Rules
from tomarigi._core.text import Text
from tomarigi._kit.module import GameModule


def _rules() -> Rules[Any]:
    from tomarigi._games.hens.interface import RULES

    return RULES


MODULE = GameModule(
    name="hens", title=Text("Hens", "ヘンズ"), rules=_rules, web=Path(__file__).with_name("web")
)
