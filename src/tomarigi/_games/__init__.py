"""The list of games, and the functions that begin one."""

from collections.abc import Mapping
from typing import Any

from tomarigi._core import start
from tomarigi._core.chance import Chance
from tomarigi._core.fields import Json, refuse
from tomarigi._core.game import Game
from tomarigi._core.record import FORMAT
from tomarigi._core.rules import Rules
from tomarigi._core.seeds import read_seed
from tomarigi._core.text import Text
from tomarigi._games.hens.module import HENS
from tomarigi._games.wingspan.module import WINGSPAN
from tomarigi._kit.decks import with_deck_read
from tomarigi._kit.registry import (
    module_named,
    modules,
    register,
    rules_named_in,
    rules_of_record,
)

__all__ = ["from_position", "load", "modules", "new_game", "open_game", "rules_of"]

register(WINGSPAN, HENS)

_POSITION = Text("The position", "局面")


def rules_of(game: object) -> Rules[Any]:
    return module_named(game).rules()


def new_game(game: str, players: int = 2, seed: int | None = None, **options: object) -> Game:
    """Deal a game of "wingspan" or "hens". One seed always gives the same deal."""
    given = with_deck_read(options) if "deck" in options else options
    return start.deal(rules_of(game), players, given, Chance(read_seed(seed), True))


def from_position(position: Mapping[str, Any], seed: int | None = None) -> Game:
    """Set up a table between two turns. What the position leaves out is dealt from the seed."""
    rules = rules_named_in(position, _POSITION)
    if position.get("format") == FORMAT:
        refuse(_POSITION, "this is a record. Use load.", "これは棋譜です。load を使ってください。")
    return start.set_up(rules, dict(position), Chance(read_seed(seed), True))


def load(record: Mapping[str, Any], seed: int | None = None) -> Game:
    """Replay a record. The seed decides only what comes next; the original gives the same."""
    return start.replay(rules_of_record(record), record, read_seed(seed))


def open_game(data: Json, seed: int) -> Game:
    """The game in a position or a record, ready to be told about."""
    if start.is_record(data):
        return start.replay(rules_of_record(data), data, seed, narrate=True)
    if "game" not in data:
        refuse(_POSITION, "'game' is missing.", "'game' がありません。")
    return start.narrated(start.set_up(rules_of(data["game"]), data, Chance(seed, True)))
