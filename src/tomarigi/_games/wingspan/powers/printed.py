"""The kinds of power that a card table may name, with the rulings that go with each."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from tomarigi._core.text import Text

Builder = TypeVar("Builder", bound=Callable[..., object])


class Kind(NamedTuple):
    build: Callable[..., object]  # an effect, or a count or a test that an effect holds
    rulings: tuple[Text, ...]


KINDS: dict[str, Kind] = {}


def power(*rulings: Text) -> Callable[[Builder], Builder]:
    """The function's name and parameters are those of the call in the table's cell."""

    def declare(build: Builder) -> Builder:
        assert build.__name__ not in KINDS, build.__name__
        KINDS[build.__name__] = Kind(build, rulings)
        return build

    return declare
