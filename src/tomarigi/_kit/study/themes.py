"""The kinds of costly decision that a game can name."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from tomarigi._core.text import Text

if TYPE_CHECKING:
    from tomarigi._kit.study.slips import Slip


class Theme(NamedTuple):
    name: Text
    lesson: Text


class Themes(NamedTuple):
    by_id: Mapping[str, Theme]  # the ids are stored, so none is ever removed
    theme_of: Callable[["Slip"], str]
    # In points a game. The coach faults the best play a little, so a leak must cost more.
    floor: float
