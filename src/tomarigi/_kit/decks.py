"""An owner's own deck, for a game whose printed figures Tomarigi only stands in for.

It is the option `deck` of a deal, and the key `box` of a position.
"""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from tomarigi._core.backstage import head_of, rules_in
from tomarigi._core.fields import Json
from tomarigi._core.files import read_bytes
from tomarigi._core.game import Game
from tomarigi._core.names import quoted
from tomarigi._core.text import Language, Text, same
from tomarigi._kit.module import GameModule
from tomarigi._kit.registry import modules

DECK = Text("The deck", "デッキ")


class OwnDeck(NamedTuple):
    read: Callable[[bytes, Text], list[Json]]  # a file's content, as the option's value
    stand_in_file: Path  # our figures, as a CSV file to correct
    assumed: Text  # what a hint says when it has used them


def game_with_a_deck() -> GameModule:
    """The game meant by a deck that comes without one: the first that takes a deck."""
    return next(game for game in modules() if game.load_deck)


def has_own_deck(head: Json) -> bool:
    deck, box = head.get("options", {}).get("deck"), head.get("position", {}).get("box")
    return deck is not None or box is not None


def catalogue_of(game: Game, language: Language) -> Json:
    """The printed components. An owner's own deck has no stand-in figures to warn of."""
    catalogue = rules_in(game).catalogue(language)
    return catalogue | {"stand_in": ""} if has_own_deck(head_of(game)) else catalogue


def with_deck_read(options: Mapping[str, object]) -> Json:
    """Only a caller on this machine may name a file: the rules take its content alone."""
    deck = options.get("deck")
    if isinstance(deck, os.PathLike) or (isinstance(deck, str) and len(deck.splitlines()) == 1):
        return {**options, "deck": read_bytes(deck, same(quoted(os.fspath(deck))))}
    return dict(options)
