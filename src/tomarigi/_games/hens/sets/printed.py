"""What the cards show: breeds, names, and the figures in `cards.csv`.

The copies of each card follow the game's rules summary. The eggs and medals are our stand-ins,
not the printed figures (H3), and which of two breeds has which colour is our guess (H2).
"""

import csv
from collections.abc import Iterable
from importlib import resources
from typing import NamedTuple

from librt.vecs import vec
from mypy_extensions import i16

from tomarigi._core.names import Lexicon
from tomarigi._core.text import Text
from tomarigi._games.hens.sets.cards import CARDS, KINDS, VALUES, Box, breed_of, value_of


class Breed(NamedTuple):
    colour: Text
    name: Text


BREEDS = (
    Breed(Text("brown", "茶"), Text("Padovana", "パドヴァーナ")),
    Breed(Text("blue", "青"), Text("Wyandotte", "ワイアンドット")),
    Breed(Text("red", "赤"), Text("Sebright", "シーブライト")),
    Breed(Text("purple", "紫"), Text("Barnevelder", "バルネフェルダー")),
    Breed(Text("grey", "灰"), Text("Sultan", "サルタン")),
    Breed(Text("yellow", "黄"), Text("Faverolles", "ファヴロール")),
    Breed(Text("black", "黒"), Text("Cemani", "チェマニ")),
    Breed(Text("green", "緑"), Text("Modern Game", "モダンゲーム")),
)
COLOURS = Lexicon(
    Text("colour", "色"),
    [
        (*colour, f"{colour.ja}色", *name, *(["gray"] if colour.en == "grey" else []))
        for colour, name in BREEDS
    ],
)


MOST_EGGS = 3
MOST_MEDALS = 2


class Hen(NamedTuple):
    """One physical card."""

    kind: int
    eggs: int
    medals: int


def colour_of(card: int) -> str:
    return COLOURS.ids[breed_of(card)]


def card_name(card: int) -> Text:
    """In English, also the card's id: "red 3", or "red 3b" for a copy with other figures."""
    colour, number = BREEDS[breed_of(card)].colour, _number(card)
    return Text(f"{colour.en} {number}", f"{colour.ja}の{number}")


def card_spellings(card: int) -> list[str]:
    names = [f"{colour} {_number(card)}" for colour in COLOURS.names[breed_of(card)]]
    return [*names, card_name(card).ja]


def hen_of(card: int, box: Box) -> Hen:
    return Hen(card % KINDS, box.eggs[card], box.medals[card])


def hens_in(box: Box) -> list[Hen]:
    return [hen_of(card, box) for card in box.cards]


def pack(hens: Iterable[Hen]) -> Box:
    """A box of any hens, with at most two of a kind. Whatever their order, it is the same box."""
    cards: list[int] = []
    eggs, medals = [0] * CARDS, [0] * CARDS
    for hen in sorted(hens, key=lambda hen: (hen not in STANDARD_HENS, hen)):
        card = hen.kind
        if card in cards and (eggs[card], medals[card]) != (hen.eggs, hen.medals):
            card += KINDS
        cards.append(card)
        eggs[card], medals[card] = hen.eggs, hen.medals
    return Box(vec[i16](sorted(cards)), vec[i16](eggs), vec[i16](medals))


def _number(card: int) -> str:
    return f"{value_of(card)}{'b' if card >= KINDS else ''}"


def _read_hens() -> list[Hen]:
    table = (
        resources.files("tomarigi._games.hens.sets")
        .joinpath("cards.csv")
        .read_text(encoding="utf-8")
    )
    hens = []
    for row in csv.DictReader(table.splitlines()):
        kind = COLOURS.ids.index(row["colour"]) * VALUES + int(row["value"]) - 1
        hens += [Hen(kind, int(row["eggs"]), int(row["medals"]))] * int(row["copies"])
    return hens


STANDARD_HENS = _read_hens()
STANDARD_BOX = pack(STANDARD_HENS)
COPIES = [sum(hen.kind == kind for hen in STANDARD_HENS) for kind in range(KINDS)]
CARD_IDS = [card_name(card).en for card in range(CARDS)]
HENS = Lexicon(Text("hen", "鶏カード"), [card_spellings(kind) for kind in range(KINDS)])
HENS_AND_SECOND_COPIES = Lexicon(HENS.kind, [card_spellings(card) for card in range(CARDS)])
