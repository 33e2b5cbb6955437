"""What a position leaves out: cards that are only counted, and the words for naming a gap."""

from collections.abc import Iterable

from tomarigi._core.errors import InvalidInput
from tomarigi._core.fields import as_number, read_number
from tomarigi._core.text import Text, sentences


def is_count(cards: object) -> bool:
    """Whether cards are written as a number of unknown ones, and not as a list."""
    return isinstance(as_number(cards), int | float)


def unknown_count(cards: object, where: Text, most: int) -> int:
    return read_number(cards, where, 0, most) if is_count(cards) else 0


def refuse_to_guess(missing: Iterable[Text]) -> None:
    if needs := list(missing):
        lead = Text(
            "The result depends on what is missing.", "結果を決めるための情報が足りません。"
        )
        raise InvalidInput(sentences(lead, *needs))
