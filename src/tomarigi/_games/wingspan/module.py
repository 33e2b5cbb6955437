"""Wingspan's parts. Each is imported when it is first asked for."""

from pathlib import Path
from typing import Any

from tomarigi._core.rules import Rules
from tomarigi._core.text import Text
from tomarigi._kit.module import GameModule


def _rules() -> Rules[Any]:
    from tomarigi._games.wingspan.interface import RULES

    return RULES


MODULE = GameModule(
    name="wingspan",
    title=Text("Wingspan", "ウイングスパン"),
    rules=_rules,
    web=Path(__file__).with_name("web"),
)
