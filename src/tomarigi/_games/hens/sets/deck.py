"""An owner's corrected deck: a CSV file like `cards.csv`, or its rows as JSON data."""

from collections import Counter
from collections.abc import Iterable
from itertools import product
from pathlib import Path

from tomarigi._core.fields import Json, inside, read_list, read_number, read_object, refuse
from tomarigi._core.files import read_text
from tomarigi._core.names import Lexicon
from tomarigi._core.spreadsheets import read_rows
from tomarigi._core.text import Text, plural
from tomarigi._games.hens.rules.state import HAND
from tomarigi._games.hens.rules.yard import FULL_YARD
from tomarigi._games.hens.sets.cards import KINDS, VALUES, breed_of, value_of
from tomarigi._games.hens.sets.printed import (
    COLOURS,
    COPIES,
    MOST_EGGS,
    MOST_MEDALS,
    Hen,
    card_name,
    colour_of,
)
from tomarigi._kit.decks import DECK, OwnDeck

_COLUMNS = Lexicon(
    Text("column", "列"),
    [
        ("colour", "color", "breed", "色", "品種"),
        ("value", "数字"),
        ("copies", "count", "枚数"),
        ("eggs", "egg", "卵"),
        ("medals", "medal", "メダル"),
    ],
)
_REQUIRED = ("colour", "value", "eggs", "medals")


def read_deck(written: object, where: Text = DECK) -> list[Hen]:
    """Every card of the deck. A breed without rows is left out."""
    by_kind: dict[int, list[tuple[Text, Hen, int | None]]] = {}
    for at, row in _rows(written, where):
        hen, copies = _read_row(row, at)
        by_kind.setdefault(hen.kind, []).append((at, hen, copies))
    if not by_kind:
        refuse(where, "it lists no cards.", "カードが1枚もありません。")
    for breed, value in product(sorted(set(map(breed_of, by_kind))), range(VALUES)):
        if (kind := breed * VALUES + value) not in by_kind:
            name = card_name(kind)
            refuse(
                where,
                f"{name.en} has no row. List all six values of a breed, with 0 copies of any card "
                "to leave out.",
                f"{name.ja}の行がありません。使う品種は1から6まですべて書き、"
                "外すカードは枚数を0にしてください。",
            )
    return sorted(hen for rows in by_kind.values() for hen in _copies(rows))


def write_deck(hens: Iterable[Hen]) -> list[Json]:
    copies = Counter(hens)
    kinds, breeds = {hen.kind for hen in copies}, {breed_of(hen.kind) for hen in copies}
    left_out = [kind for kind in range(KINDS) if breed_of(kind) in breeds and kind not in kinds]
    return [
        {
            "colour": colour_of(hen.kind),
            "value": value_of(hen.kind),
            "copies": copies[hen],
            "eggs": hen.eggs,
            "medals": hen.medals,
        }
        for hen in sorted([*copies, *(Hen(kind, 1, 0) for kind in left_out)])
    ]


def cards_to_finish(turns: int, seats: int) -> int:
    """Each turn uses one up, and the last must still find a card beside the tops of the piles."""
    return turns + max(seats, 2) + 1


def require_enough(hens: list[Hen], seats: int) -> None:
    if len(hens) < (needed := seats * HAND + cards_to_finish(seats * FULL_YARD, seats)):
        refuse(
            DECK,
            f"a game for {seats} needs {needed} cards, and it has {len(hens)}. "
            "List every breed that is in play, not only the corrected ones.",
            f"{seats}人で遊ぶには{needed}枚必要ですが、{len(hens)}枚しかありません。"
            "直した品種だけでなく、使う品種をすべて書いてください。",
        )


def _rows(written: object, where: Text) -> list[tuple[Text, object]]:
    if isinstance(written, str | bytes):
        # People leave a cell empty where a card has no medal.
        return [
            (at, {"medals": 0} | row)
            for at, row in read_rows(read_text(written, where), where, _COLUMNS, _REQUIRED)
        ]
    rows = enumerate(read_list(written, where, 2 * KINDS), start=1)
    return [(inside(where, Text(f"row {number}", f"{number}行目")), row) for number, row in rows]


def _read_row(written: object, where: Text) -> tuple[Hen, int | None]:
    row = read_object(written, where, _COLUMNS.ids, required=_REQUIRED)

    def number(key: str, lowest: int, highest: int) -> int:
        return read_number(row[key], inside(where, key), lowest, highest)

    kind = COLOURS.read(row["colour"], where) * VALUES + number("value", 1, VALUES) - 1
    hen = Hen(kind, number("eggs", 1, MOST_EGGS), number("medals", 0, MOST_MEDALS))
    return hen, number("copies", 0, COPIES[kind]) if "copies" in row else None


def _copies(rows: list[tuple[Text, Hen, int | None]]) -> list[Hen]:
    """Without a count, a card's only row is all of its copies, and each of several is one."""
    where, last, _ = rows[-1]
    most = COPIES[last.kind]
    usual = most if len(rows) == 1 else 1
    hens = [hen for _, hen, copies in rows for _ in range(usual if copies is None else copies)]
    if len(hens) > most:
        name = card_name(last.kind)
        refuse(
            where,
            f"this makes {len(hens)} of {name.en}, but the game has "
            f"{plural(most, 'copy', 'copies')}.",
            f"{name.ja}が{len(hens)}枚になりますが、このカードは{most}枚しかありません。",
        )
    return hens


OWN_DECK = OwnDeck(
    read=lambda content, where: write_deck(read_deck(content, where)),
    stand_in_file=Path(__file__).with_name("cards.csv"),
    assumed=Text(
        "A card that is not written with its own eggs and medals has our stand-in figures.",
        "卵とメダルの数が入力されていないカードには、仮の数値を使いました。",
    ),
)
