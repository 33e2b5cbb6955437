"""Hens as a position writes them."""

from collections.abc import Iterable, Mapping
from typing import Any, NoReturn

from librt.vecs import vec
from mypy_extensions import i16

from tomarigi._core.fields import (
    Json,
    inside,
    read_list,
    read_number,
    read_object,
    refuse,
)
from tomarigi._core.text import Text, all_of, plural
from tomarigi._games.hens.sets.cards import KINDS, VALUES, Box, value_of
from tomarigi._games.hens.sets.printed import (
    CARD_IDS,
    COLOURS,
    HENS,
    HENS_AND_SECOND_COPIES,
    MOST_EGGS,
    MOST_MEDALS,
    STANDARD_BOX,
    STANDARD_HENS,
    Hen,
    card_name,
    colour_of,
    hen_of,
    hens_in,
)

POSITION = Text("The position", "局面")
_DEEPEST_HEN = 6  # position, players, player, yard, row, hen


def read_hen(written: object, where: Text, box: Box) -> Hen:
    """`box` has the figures of a hen that is only named."""
    if not isinstance(written, Mapping):
        names = HENS if box is STANDARD_BOX else HENS_AND_SECOND_COPIES
        return _usual(names.read(written, where), where, box)
    keys = ("colour", "value", "eggs", "medals")
    card = read_object(written, where, keys, required=keys[:2])
    breed = COLOURS.read(card["colour"], where)
    value = read_number(card["value"], inside(where, "value"), 1, VALUES)
    usual = _usual(breed * VALUES + value - 1, where, box)
    return Hen(
        usual.kind,
        read_number(card.get("eggs", usual.eggs), inside(where, "eggs"), 1, MOST_EGGS),
        read_number(card.get("medals", usual.medals), inside(where, "medals"), 0, MOST_MEDALS),
    )


def spell_out(position: Json) -> Json:
    """The position as a record keeps it: a hen written with eggs but no medals has none.

    In a record, such a hen has the stand-in's medals, since records of version 1 were played so.
    """

    def spelled(data: Any, depth: int) -> Any:
        if depth and isinstance(data, list | tuple):
            return [spelled(item, depth - 1) for item in data]
        if not depth or not isinstance(data, Mapping):
            return data
        if "eggs" in data and "colour" in data:
            return {**data, "medals": data.get("medals", 0)}
        return {key: spelled(value, depth - 1) for key, value in data.items()}

    return position if position.get("box") is not None else dict(spelled(position, _DEEPEST_HEN))


def _usual(card: int, where: Text, box: Box) -> Hen:
    if card not in list(box.cards):
        name = card_name(card)
        refuse(where, f"'box' has no {name.en}.", f"{name.ja}は 'box' にありません。")
    return hen_of(card, box)


def read_hens(written: object, where: Text, box: Box) -> list[Hen]:
    cards = [] if written is None else read_list(written, where, len(STANDARD_HENS))
    return [read_hen(card, where, box) for card in cards]


def is_short(box: Box) -> bool:
    """Whether cards are left out, so that a position must list its box."""
    return len(box.cards) < len(STANDARD_HENS)


def write_hen(card: int, box: Box) -> str | Json:
    hen = hen_of(card, box)
    if is_short(box):
        return CARD_IDS[card]
    if hen in STANDARD_HENS:
        return CARD_IDS[hen.kind]
    figures = {"eggs": hen.eggs, "medals": hen.medals}
    return {"colour": colour_of(card), "value": value_of(card), **figures}


def write_hens(cards: Iterable[int], box: Box) -> list[str | Json]:
    return [write_hen(card, box) for card in cards]


def spare_hens(places: Iterable[tuple[Text, list[Hen]]], box: Box) -> list[Hen]:
    """The copies that are named nowhere. Any figures may replace a stand-in's, but no others."""
    spare = hens_in(box)
    seen: dict[int, list[Text]] = {}
    for where, hens in places:
        for hen in hens:
            seen.setdefault(hen.kind, []).append(where)
            copy = hen_of(hen.kind, box) if box is STANDARD_BOX else hen
            if copy not in spare:
                _refuse_copy(hen, seen[hen.kind], box)
            spare.remove(copy)
    return spare


def _refuse_copy(hen: Hen, places: list[Text], box: Box) -> NoReturn:
    name, where = card_name(hen.kind), places[-1]
    copies = sum(other.kind == hen.kind for other in hens_in(box))
    if len(places) <= copies:
        refuse(
            where,
            f"'box' has no further {name.en} with those eggs and medals.",
            f"卵とメダルがその数の{name.ja}は、'box' に残っていません。",
        )
    others = [place for place in dict.fromkeys(places) if place != where]
    also = all_of(others)
    refuse(
        where,
        f"{name.en} appears {len(places)} times, but the game has "
        f"{plural(copies, 'copy', 'copies')}." + (f" See also: {also.en}." if others else ""),
        f"{name.ja}が{len(places)}枚ありますが、このカードは{copies}枚しかありません。"
        + (f"{also.ja}にもあります。" if others else ""),
    )


def cards_in(hens: Iterable[Hen], box: Box, where: Text = POSITION) -> vec[i16]:
    return vec[i16]([card_in(hen, box, where) for hen in hens])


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
