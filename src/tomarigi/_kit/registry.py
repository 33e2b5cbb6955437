"""The games by name: those that `_games` lists, and then any that other packages add.

A package adds one with an entry point in the group `tomarigi.games` that names its `GameModule`.
Every process finds those for itself, so workers need no telling.
"""

import logging
from collections.abc import Mapping
from functools import cache
from typing import Any

from tomarigi._core import start
from tomarigi._core.backstage import rules_in
from tomarigi._core.fields import inside, refuse
from tomarigi._core.game import Game
from tomarigi._core.names import Lexicon
from tomarigi._core.rules import Rules
from tomarigi._core.text import Text
from tomarigi._core.view import View
from tomarigi._kit.module import GameModule

ENTRY_POINTS = "tomarigi.games"
GAME = Text("Game", "ゲーム")

_built_in: dict[str, GameModule] = {}


def register(*games: GameModule) -> None:
    _built_in.update({game.name: game for game in games})


def modules() -> list[GameModule]:
    return [*_built_in.values(), *added_games().values()]


def module_named(name: object, where: Text = GAME) -> GameModule:
    """By its name or title, however that is typed."""
    if isinstance(name, str) and (exact := _built_in.get(name) or added_games().get(name)):
        return exact
    games = modules()
    names = Lexicon(Text("game", "ゲーム"), [(game.name, *game.title) for game in games])
    return games[names.read(name, where)]


def module_of(game: Game | View) -> GameModule:
    return module_named(rules_in(game).name)


def rules_named_in(data: object, where: Text) -> Rules[Any]:
    if not isinstance(data, Mapping) or "game" not in data:
        refuse(where, "expected an object with a 'game'.", "'game' のあるオブジェクトが必要です。")
    return module_named(data["game"], inside(where, "game")).rules()


def rules_of_record(record: object) -> Rules[Any]:
    start.check_format(record)
    return rules_named_in(record, start.RECORD)


@cache
def added_games() -> dict[str, GameModule]:
    """One that cannot be used is left out with a warning, so that the others still play."""
    from importlib.metadata import entry_points  # noqa: PLC0415 (slow, and seldom needed)

    added: dict[str, GameModule] = {}
    for entry in sorted(entry_points(group=ENTRY_POINTS), key=lambda entry: entry.name):
        try:
            game = entry.load()
            if not isinstance(game, GameModule):
                raise TypeError("it is not a GameModule")
            if game.name in _built_in or game.name in added:
                raise ValueError(f"another game is called {game.name!r}")
            added[game.name] = game
        except Exception as error:  # noqa: BLE001 (it is anyone's code)
            logging.getLogger("tomarigi").warning("The game %s is left out: %s", entry.value, error)
    return added
