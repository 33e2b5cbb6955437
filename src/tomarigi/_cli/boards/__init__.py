"""Each game's table, drawn from a view's JSON data alone. A game's module is named after it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from rich.console import RenderableType

from tomarigi._cli.terminal import Terminal
from tomarigi._core.fields import Json


class Drawing(ABC):
    def __init__(self, terminal: Terminal, catalogue: Json, names: Sequence[str]) -> None:
        self.words = terminal.words
        self.catalogue = catalogue
        self.names = names

    @abstractmethod
    def whole(self, view: Json) -> RenderableType:
        """Everything on the table."""

    @abstractmethod
    def for_turn(self, view: Json) -> RenderableType:
        """What the viewer needs to plan a turn."""

    @abstractmethod
    def reminder(self, view: Json) -> RenderableType:
        """What the viewer needs for a further choice in the same turn."""
