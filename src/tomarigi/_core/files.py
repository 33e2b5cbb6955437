"""Files as people save them. Whatever is opened or uploaded is read here."""

import json
import math
import os
import re
from typing import NoReturn

import charset_normalizer

from tomarigi._core.fields import Json, inside, refuse
from tomarigi._core.names import quoted
from tomarigi._core.record import FORMAT
from tomarigi._core.text import Text

MOST_BYTES = 2_000_000
DEEPEST = 20
_MOST_DIGITS = 30

# An unclosed string matches too, so that the scan never starts over.
_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_STRING_OR_BRACKET = re.compile(rf"{_STRING}|[\[\]{{}}]", re.DOTALL)
_STRING_OR_LAST_COMMA = re.compile(rf"({_STRING})|(?<=[^\s\[{{,])(\s*+),(?=\s*+[\]}}])", re.DOTALL)
_MOVE = re.compile(r'"seat"\s*:')
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp932", "cp1252"]


def read_bytes(source: str | os.PathLike[str] | int, where: Text) -> bytes:
    """A file, or as much of it as shows that it is too large."""
    try:
        with open(source, "rb") as file:  # noqa: PTH123
            return file.read(MOST_BYTES + 1)
    except (FileNotFoundError, ValueError):
        refuse(where, "there is no such file.", "ファイルが見つかりません。")
    except OSError as error:
        refuse(
            where, f"cannot read it ({error.strerror}).", f"読み込めません（{error.strerror}）。"
        )


def read_text(raw: bytes | str, where: Text) -> str:
    """The text of a file in UTF-8, 16 or 32, Shift_JIS or Windows-1252."""
    if len(raw) > MOST_BYTES:
        limit = MOST_BYTES // 1_000_000
        refuse(where, f"the file is over {limit} MB.", f"ファイルが{limit}MBを超えています。")
    text = (raw if isinstance(raw, str) else _decode(raw, where)).lstrip("\ufeff")
    if not text.strip():
        refuse(where, "the file is empty.", "ファイルが空です。")
    return text


def read_json(raw: bytes, where: Text) -> Json:
    data = _parse(read_text(raw, where), where)
    if not isinstance(data, dict):
        refuse(
            where,
            "a position or record is a JSON object, in { }.",
            "局面や棋譜は、{ } で囲んだ JSON のオブジェクトです。",
        )
    return data


def _decode(raw: bytes, where: Text) -> str:
    if raw.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        refuse(
            where,
            "this is a workbook or an archive, not text. Save a spreadsheet as CSV.",
            "テキストではなく、ブックか圧縮ファイルです。表計算ソフトでは CSV で保存してください。",
        )
    readings = charset_normalizer.from_bytes(raw, cp_isolation=_ENCODINGS, threshold=math.inf)
    if not readings:
        refuse(
            where,
            "cannot tell its text encoding. Save it as UTF-8.",
            "文字コードを判別できません。UTF-8 で保存してください。",
        )
    return str(min(readings, key=_doubt))


def _doubt(reading: charset_normalizer.CharsetMatch) -> tuple[bool, float, float, str]:
    """The library's own order goes by language, but a Japanese player's keys are English too."""
    is_utf_8 = reading.encoding == "utf_8" and "\0" not in str(reading)
    return not is_utf_8, reading.chaos, -reading.multi_byte_usage, reading.encoding


def _parse(text: str, where: Text) -> object:
    def without_repeats(pairs: list[tuple[str, object]]) -> Json:
        found: Json = {}
        for key, value in pairs:
            if key in found:
                refuse(
                    where,
                    f"the key {quoted(key)} appears twice in one object.",
                    f"同じオブジェクトに {quoted(key)} が2回あります。",
                )
            found[key] = value
        return found

    def no_number(written: str) -> NoReturn:
        shown = quoted(written)
        refuse(where, f"{shown} is not a usable number.", f"{shown} という数は使えません。")

    _check_depth(text, where)
    try:
        return json.loads(
            # A space in its place keeps the columns that an error names.
            _STRING_OR_LAST_COMMA.sub(lambda found: found[1] or f"{found[2]} ", text),
            object_pairs_hook=without_repeats,
            parse_constant=no_number,
            parse_float=_whole_if_possible,
            parse_int=lambda digits: no_number(digits) if digits[_MOST_DIGITS:] else int(digits),
        )
    except json.JSONDecodeError as error:
        near = quoted(text[max(0, error.pos - 15) : error.pos + 15])
        where = _place_in_record(text, error, where)
        refuse(
            where,
            f"not valid JSON at line {error.lineno}, column {error.colno}, near {near}: "
            f"{error.msg}.",
            f"{error.lineno}行目の{error.colno}文字目（{near} の付近）が"
            f" JSON として正しくありません（{error.msg}）。",
        )


def _place_in_record(text: str, error: json.JSONDecodeError, where: Text) -> Text:
    """Where the JSON of a record breaks, name the move too."""
    if FORMAT not in text:
        return where
    number = max(1, len(_MOVE.findall(text, 0, error.pos)))
    # After any other fault, at least the closing brace is still to come.
    if "}" in text[error.pos :]:
        return inside(where, Text(f"corrupt at move {number}", f"{number}手目が壊れています"))
    return inside(where, Text(f"cut off at move {number}", f"{number}手目が途切れています"))


def _whole_if_possible(written: str) -> float:
    """Spreadsheets and data frames write 2 as 2.0."""
    number = float(written)
    return int(number) if number.is_integer() else number


def _check_depth(text: str, where: Text) -> None:
    depth = 0
    for token in _STRING_OR_BRACKET.findall(text):
        depth += (token in "[{") - (token in "]}")
        if depth > DEEPEST:
            refuse(
                where,
                f"it is nested more than {DEEPEST} levels deep.",
                f"入れ子が{DEEPEST}段を超えています。",
            )
