"""A game's table in the terminal, drawn from a view's JSON data alone."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rich.console import RenderableType
from rich.table import Table

from tomarigi._core.fields import Json
from tomarigi._core.names import fold
from tomarigi._core.text import Language, Text


class Choice(NamedTuple):
    number: int
    label: str


class Drawing(ABC):
    def __init__(self, language: Language, catalogue: Json, names: Sequence[str]) -> None:
        self.language = language
        self.catalogue = catalogue
        self.names = names

    def words(self, english: str, japanese: str) -> str:
        return Text(english, japanese).to(self.language)

    @abstractmethod
    def whole(self, view: Json) -> RenderableType:
        """Everything on the table."""

    @abstractmethod
    def for_turn(self, view: Json) -> RenderableType:
        """What the viewer needs to plan a turn."""

    @abstractmethod
    def reminder(self, view: Json) -> RenderableType:
        """What the viewer needs for a further choice in the same turn."""

    def opening(self) -> list[str]:
        """What a player should read before the first move."""
        return []

    def in_menu_order(self, view: Json, moves: list[str]) -> list[str]:
        return moves

    def menu(self, view: Json, choices: Mapping[str, Choice]) -> RenderableType:
        """The legal moves, given by their notation."""
        menu = Table(box=None, show_header=False)
        menu.add_column(justify="right", style="bold green")
        menu.add_column(overflow="fold")
        menu.add_column(style="dim", overflow="fold")
        for move, choice in choices.items():
            notation = "" if fold(move) == fold(choice.label) else move
            menu.add_row(str(choice.number), choice.label, notation)
        return menu
