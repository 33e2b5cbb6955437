"""Checked access to JSON data from outside. Every error says where the fault is."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from numbers import Integral
from typing import Any, NoReturn

from tomarigi._core.errors import InvalidInput
from tomarigi._core.names import quoted
from tomarigi._core.text import Text, same

Json = dict[str, Any]

LONGEST_NAME = 40
_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,9})(?:[.,]0{1,2})?(?:[eE]\+?0+)?")
_FLAGS = {"true": True, "false": False}


def inside(where: Text, part: Text | str) -> Text:
    part = same(part) if isinstance(part, str) else part
    return Text(f"{where.en}, {part.en}", f"{where.ja}の{part.ja}")


def refuse(where: Text, english: str, japanese: str) -> NoReturn:
    raise InvalidInput(Text(f"{where.en}: {english}", f"{where.ja}：{japanese}"))


def read_object(
    value: object, where: Text, keys: Collection[str], required: Collection[str] = ()
) -> Json:
    if not isinstance(value, Mapping):
        _wrong_kind(value, where, Text("an object", "オブジェクト"))
    for key in value:
        if key not in keys:
            _unknown_key(key, where, keys)
    for key in required:
        if key not in value:
            refuse(where, f"{key!r} is missing.", f"{key!r} がありません。")
    return dict(value)


def read_list(value: object, where: Text, longest: int) -> Sequence[Any]:
    if not isinstance(value, list | tuple):
        _wrong_kind(value, where, Text("a list", "リスト"))
    if len(value) > longest:
        refuse(
            where,
            f"there is room for {longest}, not {len(value)}.",
            f"{longest}個までですが、{len(value)}個あります。",
        )
    return value


def as_number(value: object) -> object:
    """A whole number however it is held, in quotes or as NumPy's; anything else as it is."""
    if isinstance(value, str):
        digits = _WHOLE_NUMBER.fullmatch(unicodedata.normalize("NFKC", value).strip())
        return int(digits[1]) if digits else value
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else value


def read_number(value: object, where: Text, lowest: int, highest: int) -> int:
    if not isinstance(value, int):
        value = as_number(value)
    if isinstance(value, bool) or not isinstance(value, int) or not lowest <= value <= highest:
        _wrong_kind(
            value,
            where,
            Text(f"a whole number from {lowest} to {highest}", f"{lowest}から{highest}までの整数"),
        )
    return value


def read_flag(value: object, where: Text) -> bool:
    if isinstance(value, str):
        value = _FLAGS.get(value.strip().lower(), value)
    if not isinstance(value, bool):
        _wrong_kind(value, where, Text("true or false", "true か false"))
    return value


def read_player_name(value: object, where: Text) -> str:
    if not isinstance(value, str) or len(value) > LONGEST_NAME:
        _wrong_kind(
            value,
            where,
            Text(f"text of up to {LONGEST_NAME} characters", f"{LONGEST_NAME}文字までの文字列"),
        )
    return value


def player_place(seat: int, player: object) -> Text:
    """How an error names a player of a position."""
    name = player.get("name") if isinstance(player, Mapping) else None
    called = f" ({quoted(name)})" if isinstance(name, str) and name else ""
    return Text(f"Seat {seat}{called}", f"席{seat}{called}")


def _wrong_kind(value: object, where: Text, wanted: Text) -> NoReturn:
    refuse(
        where,
        f"expected {wanted.en}, not {quoted(value)}.",
        f"{wanted.ja}が必要ですが、{quoted(value)} になっています。",
    )


def _unknown_key(key: object, where: Text, keys: Collection[str]) -> NoReturn:
    english, japanese = (
        f"{quoted(key)} is not known here.",
        f"{quoted(key)} という項目はありません。",
    )
    if close := difflib.get_close_matches(str(key)[:100].lower(), keys, n=1):
        english += f" Did you mean {close[0]!r}?"
        japanese += f"もしかして：{close[0]!r}"
    elif keys:
        english += f" Known: {', '.join(keys)}."
        japanese += f"使えるのは {'、'.join(keys)} です。"
    refuse(where, english, japanese)
