"""CSV as spreadsheets save it: any common separator, a title above the header, empty rows."""

import csv
import io
from collections.abc import Collection

from tomarigi._core.fields import inside, refuse
from tomarigi._core.names import Lexicon, quoted
from tomarigi._core.text import Text

MOST_LINES = 2000
_SEPARATORS = ",;\t|，"

Line = tuple[int, list[str]]


def read_rows(
    text: str, where: Text, columns: Lexicon, required: Collection[str]
) -> list[tuple[Text, dict[str, str]]]:
    """Each row's place, and its filled cells by the id of their column."""
    if max(text.count("\n"), text.count("\r")) > MOST_LINES:
        refuse(where, f"it has over {MOST_LINES} lines.", f"{MOST_LINES}行を超えています。")
    (number, header), *lines = _from_header(text, where, columns, required)
    keys = _read_header(header, _at(where, number), columns, required)
    rows = []
    for number, cells in lines:
        if cells == header or cells[0].startswith("#"):
            continue
        at = _at(where, number)
        if len(cells) <= max(keys) or any(cells[len(header) :]):
            refuse(
                at,
                f"the header has {len(header)} cells, and this row has {len(cells)}.",
                f"見出しは{len(header)}列ですが、この行は{len(cells)}列あります。",
            )
        rows.append((at, {key: cells[index] for index, key in keys.items() if cells[index]}))
    return rows


def _at(where: Text, number: int) -> Text:
    return inside(where, Text(f"line {number}", f"{number}行目"))


def _from_header(text: str, where: Text, columns: Lexicon, required: Collection[str]) -> list[Line]:
    """The header is the first line that names most columns, by whichever separator."""
    most, found = 1, []
    for separator in _SEPARATORS:
        lines = _split(text, separator, where)
        for index, (_, cells) in enumerate(lines):
            named = len({columns.find(cell) for cell in cells[:50]} - {None})
            if named > most:
                most, found = named, lines[index:]
    if not found:
        wanted = ", ".join(required)
        refuse(
            where,
            f"no line is a header, which names the columns {wanted}.",
            f"見出しの行（{wanted}）が見つかりません。",
        )
    return found


def _split(text: str, separator: str, where: Text) -> list[Line]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        lines = [(reader.line_num, [cell.strip() for cell in cells]) for cells in reader]
    except csv.Error as error:
        at = _at(where, reader.line_num)
        refuse(at, f"this is not CSV ({error}).", f"CSV として読めません（{error}）。")
    return [line for line in lines if any(line[1])]


def _read_header(
    header: list[str], where: Text, columns: Lexicon, required: Collection[str]
) -> dict[int, str]:
    keys: dict[int, str] = {}
    missing = set(columns.ids) - {columns.id_of(cell) for cell in header}
    for index, cell in enumerate(header):
        # Any other column is the owner's notes, unless it may be a missing one, misspelt.
        if columns.id_of(cell) or missing & {columns.ids[n] for n in columns.nearest(cell, 0.7)}:
            key = columns.ids[columns.read(cell, where)]
            if key in keys.values():
                shown = quoted(key)
                refuse(where, f"two columns mean {shown}.", f"{shown} の列が2つあります。")
            keys[index] = key
    for key in required:
        if key not in keys.values():
            refuse(where, f"the column {key!r} is missing.", f"{key!r} の列がありません。")
    return keys
