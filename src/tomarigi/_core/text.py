"""Words for players. Both languages are written side by side, each as a whole sentence."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

Language = Literal["en", "ja"]


class Text(NamedTuple):
    en: str
    ja: str

    def to(self, language: Language) -> str:
        return self.ja if language == "ja" else self.en


def same(words: str) -> Text:
    """Words that no language changes, such as a player's name or a key in a file."""
    return Text(words, words)


def plural(count: int, one: str, many: str = "") -> str:
    """An English count with its noun: "1 egg", "2 eggs"."""
    return f"{count} {one if count == 1 else many or one + 's'}"


def all_of(items: Iterable[Text]) -> Text:
    return _listed(list(items), "and", "、")


def one_of(items: Iterable[Text]) -> Text:
    return _listed(list(items), "or", "か")


def sentences(*parts: Text) -> Text:
    return Text(" ".join(part.en for part in parts), "".join(part.ja for part in parts))


def _listed(items: list[Text], last: str, between: str) -> Text:
    english = [item.en for item in items]
    if len(english) > 1:
        english[-2:] = [f"{english[-2]} {last} {english[-1]}"]
    return Text(", ".join(english), between.join(item.ja for item in items))
