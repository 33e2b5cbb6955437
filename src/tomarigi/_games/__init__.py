"""The games by name, and the functions that begin one."""

import os
from collections.abc import Mapping
from functools import cache
from typing import Any

from tomarigi._core import start
from tomarigi._core.build import notice_if_interpreted
from tomarigi._core.chance import Chance
from tomarigi._core.fields import Json, inside, refuse
from tomarigi._core.files import read_bytes
from tomarigi._core.game import Game
from tomarigi._core.names import Lexicon, quoted
from tomarigi._core.record import FORMAT
from tomarigi._core.rules import Rules
from tomarigi._core.seeds import read_seed
from tomarigi._core.text import Text, same
from tomarigi._games.hens.module import MODULE as HENS
from tomarigi._games.wingspan.module import MODULE as WINGSPAN
from tomarigi._kit.module import GameModule


def modules() -> list[GameModule]:
    return [WINGSPAN, HENS]


GAMES = Lexicon(Text("game", "ゲーム"), [(game.name, game.title.ja) for game in modules()])
_GAME = Text("Game", "ゲーム")
_POSITION = Text("The position", "局面")


def rules_of(game: object, where: Text = _GAME) -> Rules[Any]:
    return _load_rules(game if game in GAMES.ids else GAMES.ids[GAMES.read(game, where)])


@cache
def _load_rules(name: str) -> Rules[Any]:
    notice_if_interpreted()
    return next(game for game in modules() if game.name == name).rules()


def new_game(game: str, players: int = 2, seed: int | None = None, **options: object) -> Game:
    """Deal a game of "wingspan" or "hens". One seed always gives the same deal."""
    given = with_deck_read(options) if "deck" in options else options
    return start.deal(rules_of(game), players, given, Chance(read_seed(seed), True))


def from_position(position: Mapping[str, Any], seed: int | None = None) -> Game:
    """Set up a table between two turns. What the position leaves out is dealt from the seed."""
    rules = _rules_named_in(position, _POSITION)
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


def with_deck_read(options: Mapping[str, object]) -> Json:
    """Only a caller on this machine may name a file: the rules take its content alone."""
    deck = options.get("deck")
    if isinstance(deck, os.PathLike) or (isinstance(deck, str) and len(deck.splitlines()) == 1):
        return {**options, "deck": read_bytes(deck, same(quoted(os.fspath(deck))))}
    return dict(options)


def rules_of_record(record: object) -> Rules[Any]:
    start.check_format(record)
    return _rules_named_in(record, start.RECORD)


def _rules_named_in(data: object, where: Text) -> Rules[Any]:
    if not isinstance(data, Mapping) or "game" not in data:
        refuse(where, "expected an object with a 'game'.", "'game' のあるオブジェクトが必要です。")
    return rules_of(data["game"], inside(where, "game"))
