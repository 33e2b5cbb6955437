"""What a game's card finder gives the browser and the terminal."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from tomarigi._core.fields import Json
from tomarigi._core.text import Language
from tomarigi._kit.registry import modules


class Found(NamedTuple):
    cards: list[tuple[str, str]]  # kind and id, best first
    near: bool  # nothing matched, so these are the nearest names


class Finder(NamedTuple):
    find: Callable[[str, Mapping[str, str | None], Language], Found]  # a query, and filters
    # The `cards` with their worth, given any `sort`, `sets`, `players`, `round` and `against`.
    weigh: Callable[[Sequence[tuple[str, str]], Mapping[str, str | None], Language], Json]
    details: Callable[[str, str, Language], Json]  # all that is printed on a kind and id
    lines: Callable[[Json, Language, bool], list[str]]  # those details as text, in full or not


def first_finder() -> Finder:
    """A search names no game, so it is of the first that has a finder."""
    return next(game for game in modules() if game.load_finder).finder()
