"""The game box while a position is read: each card can be taken out only once."""

from collections.abc import Iterable

from librt.vecs import vec
from mypy_extensions import i16

from tomarigi._core.fields import read_list, refuse
from tomarigi._core.gaps import is_count, unknown_count
from tomarigi._core.names import Lexicon
from tomarigi._core.text import Text, same


class Box:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.taken: dict[int, Text] = {}  # each card with the place that named it
        self.owed: list[tuple[int, int, Text]] = []  # a seat, its unknown cards, and the place

    def name(self, card: int) -> Text:
        names = self._lexicon.names[card]
        return Text(*names[1:3]) if names[1:] else same(names[0])

    def take(self, written: object, where: Text) -> int:
        card = self._lexicon.read(written, where)
        if card in self.taken:
            name, other = self.name(card), self.taken[card]
            if other == where:
                refuse(where, f"“{name.en}” appears twice.", f"「{name.ja}」が2回書かれています。")
            refuse(
                where,
                f"there is only one {name.en}, and it appears twice. See also: {other.en}.",
                f"{name.ja}は1枚しかありませんが、{other.ja}にもあります。",
            )
        self.taken[card] = where
        return card

    def take_all(self, written: object, where: Text, most: int | None = None) -> "vec[i16]":
        names = read_list(written, where, most or len(self._lexicon.ids))
        return pile(self.take(name, where) for name in names)

    def take_held(self, written: object, where: Text, holder: int) -> "vec[i16]":
        """A player's cards. If they are only counted, they are owed until the deck is known."""
        if not is_count(written):
            return self.take_all(written, where)
        self.owed.append((holder, unknown_count(written, where, len(self._lexicon.ids)), where))
        return pile([])

    def rest(self, cards: Iterable[int]) -> "vec[i16]":
        return pile(card for card in cards if card not in self.taken)


def pile(cards: Iterable[int]) -> "vec[i16]":
    return vec[i16]([i16(card) for card in cards])
