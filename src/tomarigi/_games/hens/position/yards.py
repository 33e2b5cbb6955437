"""Yards as a position writes them."""

from collections.abc import Mapping
from typing import NamedTuple

from tomarigi._core.fields import (
    Json,
    inside,
    read_list,
    read_number,
    refuse,
)
from tomarigi._core.names import fold
from tomarigi._core.text import Text
from tomarigi._games.hens.position.cards import read_hen, write_hen
from tomarigi._games.hens.rules.grid import MIDDLE, NOWHERE, ROW, SIDE, holds, joined, only
from tomarigi._games.hens.rules.yard import LONG_SIDE, SHORT_SIDE, Yard
from tomarigi._games.hens.sets.cards import Box
from tomarigi._games.hens.sets.printed import Hen
from tomarigi._games.hens.words.notation import CELL_NAMES, cell_name

_COOP_WORDS = ("coop", "鶏小屋")


class Layout(NamedTuple):
    """A yard as written. None is a coop."""

    cards: dict[int, Hen | None]
    rooster: int


def write_cell(yard: Yard, cell: int, box: Box) -> str | Json | None:
    if holds(yard.hens, cell):
        return write_hen(yard.cards[cell], box)
    return "coop" if holds(yard.coops, cell) else None


def read_layout(fields: Json, player: Text, box: Box) -> Layout:
    where = inside(player, "yard")
    cards: dict[tuple[int, int], Hen | None] = {}
    for row, line in enumerate(read_list(fields.get("yard", []), where, SIDE)):
        for column, card in enumerate(read_list(line, where, SIDE)):
            if isinstance(card, str) and fold(card) in _COOP_WORDS:
                cards[row, column] = None
            elif card is not None:
                cards[row, column] = read_hen(card, inside(where, f"[{row}, {column}]"), box)
    rooster = _read_rooster(fields.get("rooster"), cards, inside(player, "rooster"))
    if not cards:
        return Layout({}, NOWHERE)
    rows, columns = zip(*cards, strict=True)
    height, width = max(rows) - min(rows) + 1, max(columns) - min(columns) + 1
    if max(height, width) > LONG_SIDE or min(height, width) > SHORT_SIDE:
        refuse(
            where,
            f"it must fit in 3 rows by 4 columns, or 4 by 3, but is {height} by {width}.",
            f"3行4列か4行3列に収める必要がありますが、{height}行{width}列あります。",
        )
    corner = _read_corner(fields.get("corner"), height, width, inside(player, "corner"))
    cells = {at: corner + (at[0] - min(rows)) * ROW + at[1] - min(columns) for at in cards}
    whole = sum(map(only, cells.values()))
    if joined(whole & -whole, whole) != whole:
        refuse(
            where,
            "its cards must all be joined side to side.",
            "すべてのカードが辺でつながっている必要があります。",
        )
    by_cell = {cells[at]: card for at, card in cards.items()}
    return Layout(by_cell, cells[rooster] if rooster else NOWHERE)


def _read_rooster(
    written: object, cards: Mapping[tuple[int, int], Hen | None], where: Text
) -> tuple[int, int] | None:
    if written is None:
        return None
    if not isinstance(written, list | tuple) or len(written) != 2:
        refuse(where, "expected a row and a column.", "行と列の2つの数が必要です。")
    row, column = (read_number(number, where, 0, SIDE - 1) for number in written)
    if not cards.get((row, column)):
        refuse(
            where,
            f"it must stand on a hen, and there is none at [{row}, {column}].",
            f"おんどりは鶏の上に置きますが、[{row}, {column}] に鶏はいません。",
        )
    return row, column


def _read_corner(written: object, height: int, width: int, where: Text) -> int:
    corners = [cell_name(MIDDLE - up * ROW - left) for up in range(height) for left in range(width)]
    written = fold(written) if isinstance(written, str) else written
    if written is not None and written not in corners:
        refuse(
            where,
            f"a yard reaches {corners[0]}, so this one begins at one of {', '.join(corners)}.",
            f"鶏舎は{corners[0]}を含むので、左上は {'、'.join(corners)} のどれかです。",
        )
    return MIDDLE if written is None else CELL_NAMES[str(written)]
