"""Tomarigi: an unofficial table, and a fast engine, for the board games Wingspan and Hens.

The names below are the public interface. Whatever starts with an underscore is private.
"""

from importlib import import_module as _import_module

from tomarigi._core.errors import IllegalMove, InvalidInput
from tomarigi._core.game import Game
from tomarigi._core.view import View
from tomarigi._games import from_position, load, new_game
from tomarigi._kit.bots import Bot, bot

__version__ = "0.1.0"

__all__ = [
    "Bot",
    "Game",
    "IllegalMove",
    "InvalidInput",
    "View",
    "bot",
    "from_position",
    "load",
    "new_game",
]


def __getattr__(name: str) -> object:
    """`lab` is slow to load, and most programs do not want it."""
    if name == "lab":
        return _import_module("tomarigi.lab")
    raise AttributeError(f"module 'tomarigi' has no attribute {name!r}")
