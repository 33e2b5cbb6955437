"""Hens as a position writes them."""

from collections import Counter
from collections.abc import Iterable, Mapping

from librt.vecs import vec
from mypy_extensions import u8

from tomarigi._core.fields import (
    Json,
    inside,
    read_list,
    read_number,
    read_object,
    refuse,
)
from tomarigi._core.text import Text, plural
from tomarigi._hens.cards import KINDS, VALUES, Box, value_of
from tomarigi._hens.printed import (
    CARD_IDS,
    COLOURS,
    COPIES,
    HENS,
    STANDARD_BOX,
    STANDARD_HENS,
    Hen,
    card_name,
    colour_of,
    hen_of,
)

POSITION = Text("The position", "局面")

_MOST_EGGS = 3
_MOST_MEDALS = 2


def read_hen(written: object, where: Text) -> Hen:
    if not isinstance(written, Mapping):
        return hen_of(HENS.read(written, where), STANDARD_BOX)
    keys = ("colour", "value", "eggs", "medals")
    card = read_object(written, where, keys, required=keys[:2])
    breed = COLOURS.read(card["colour"], where)
    value = read_number(card["value"], inside(where, "value"), 1, VALUES)
    usual = hen_of(breed * VALUES + value - 1, STANDARD_BOX)
    return Hen(
        usual.kind,
        read_number(card.get("eggs", usual.eggs), inside(where, "eggs"), 1, _MOST_EGGS),
        read_number(card.get("medals", usual.medals), inside(where, "medals"), 0, _MOST_MEDALS),
    )


def read_hens(written: object, where: Text) -> list[Hen]:
    cards = [] if written is None else read_list(written, where, len(STANDARD_HENS))
    return [read_hen(card, where) for card in cards]


def write_hen(card: int, box: Box) -> str | Json:
    hen = hen_of(card, box)
    if hen in STANDARD_HENS:
        return CARD_IDS[hen.kind]
    figures = {"eggs": hen.eggs, "medals": hen.medals}
    return {"colour": colour_of(card), "value": value_of(card), **figures}


def write_hens(cards: Iterable[int], box: Box) -> list[str | Json]:
    return [write_hen(card, box) for card in cards]


def spare_hens(named: list[Hen]) -> list[Hen]:
    """The copies that are named nowhere."""
    used = Counter(hen.kind for hen in named)
    spare = []
    for kind, copies in enumerate(COPIES):
        if used[kind] > copies:
            name = card_name(kind)
            refuse(
                POSITION,
                f"{name.en} appears {used[kind]} times, "
                f"but the game has {plural(copies, 'copy', 'copies')}.",
                f"{name.ja}が{used[kind]}枚ありますが、このカードは{copies}枚しかありません。",
            )
        spare += [hen_of(kind, STANDARD_BOX)] * (copies - used[kind])
    return spare


def cards_in(hens: Iterable[Hen], box: Box, where: Text = POSITION) -> vec[u8]:
    return vec[u8]([card_in(hen, box, where) for hen in hens])


def card_in(hen: Hen, box: Box, where: Text = POSITION) -> int:
    card = hen.kind if hen_of(hen.kind, box) == hen else hen.kind + KINDS
    if hen_of(card, box) != hen:
        name = card_name(hen.kind)
        refuse(
            where,
            f"no {name.en} in this game has those eggs and medals.",
            f"卵とメダルがその数の{name.ja}は、このゲームにありません。",
        )
    return card
